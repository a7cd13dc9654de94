import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.ts';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    actionTimeout: 60_000,
    viewport: { width: 1366, height: 768 },
    launchOptions: launchOptions(),
    // Otherwise every test would save the whole lab for use offline.
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
  },
  // The built command serves the built site, on a free port that it then names.
  webServer: {
    command: 'node dist/cli/main.js --port 0',
    wait: { stdout: /is at (?<playwright_test_base_url>\S+)/ },
  },
});
