import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: import.meta.dirname,
  test: {
    include: ['*.test.mjs'],
    globalSetup: 'support/global-setup.mjs',
    // Pages are built in the tests' own process, and must come out as they would for a stranger.
    env: { NODE_ENV: 'production', NODE_PATH: '' },
    maxWorkers: 2,
    // An install from git fetches the toolchain and builds the package.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
