import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    // The slow tests build the whole project again, and need the network.
    include: [mode === 'slow' ? 'tests/**/*.slow.ts' : 'tests/**/*.test.{ts,mjs}'],
    setupFiles: ['tests/setup.ts'],
    // Browser tests spend much of their time waiting, so no core is held back.
    maxWorkers: Math.min(availableParallelism(), 4),
    // Generous, because these only catch hangs: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
}));
