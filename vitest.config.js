import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Each journey has a whole desktop to itself, and two at once would starve each other.
    fileParallelism: false,
    projects: [
      {
        plugins: [svelte({ configFile: false })],
        test: { name: 'page', include: ['ui/src/**/*.test.ts'] },
      },
      {
        test: {
          name: 'journeys',
          include: ['tests/journeys/*.test.js'],
          testTimeout: 180_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
