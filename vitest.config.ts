import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts'],
    setupFiles: ['src/engine/testing/seed.ts'],
    // Files share their modules, so that each scenario is read and checked once.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 60_000,
  },
});
