import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { THOROUGH } from './tests/effort.ts';

const IN_BROWSERS = 'tests/{browser,package}/**/*.test.ts';

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['tests/**/*.test.{ts,mjs}'], exclude: [IN_BROWSERS] },
      },
      // Their state is in their pages, so they can share one import of Playwright.
      { extends: true, test: { name: 'browser', include: [IN_BROWSERS], isolate: false } },
    ],
    tags: [{ name: 'slow', description: 'Left to CI and npm run test:all.', skip: !THOROUGH }],
    setupFiles: ['tests/setup.ts'],
    // Browser tests spend much of their time waiting, so no core is held back.
    maxWorkers: Math.min(availableParallelism(), 4),
    // Generous, because these only catch hangs: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
