import { build, run } from './build.mjs';

await build();
run('npm start -- --hostname localhost');
