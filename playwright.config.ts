import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/browsers.mjs';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.js',
  globalSetup: './e2e/support/global-setup.js',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 1100, height: 720 },
    actionTimeout: 20_000,
  },
});
