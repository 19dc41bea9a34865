import { build, run } from './build.mjs';

build();
run('npm start -- --hostname localhost');
