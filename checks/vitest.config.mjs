import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: import.meta.dirname,
  test: {
    include: ['*.test.mjs'],
    globalSetup: 'support/global-setup.mjs',
    maxWorkers: 2,
    // An install from git fetches the toolchain and builds the package.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
