import { defineConfig } from 'vitest/config';

// Apart from the tests, since it rewrites docs/images.
export default defineConfig({
  test: { include: ['tests/guides/pictures.ts'], setupFiles: ['tests/setup.ts'], testTimeout: 600_000 },
});
