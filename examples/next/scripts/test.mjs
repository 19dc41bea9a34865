import { build, run } from './build.mjs';

// Otherwise better-sqlite3 first asks GitHub for a binary, and a test needs only the registry.
process.env.npm_config_build_from_source = 'true';

await build();
run('node ../../node_modules/vitest/vitest.mjs run --config tests/vitest.config.mjs');
