import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: import.meta.dirname,
  test: { testTimeout: 180_000, hookTimeout: 180_000, fileParallelism: false },
});
