import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

const PATIENCE = {
  testTimeout: 900_000,
  hookTimeout: 60_000,
  retry: 1,
  expect: { poll: { timeout: 15_000 } },
};

/** The journeys that are about the page. The others are about the shell or the player's files. */
const IN_CHROMIUM = [
  'access',
  'all-clears',
  'classic',
  'coach',
  'keys',
  'layout',
  'modes',
  'opponent',
  'pad-and-sound',
  'records',
  'replays',
  'robot',
  'screens',
  'train',
  'two-players',
  'whole-game',
  'window-and-files',
];

export default defineConfig({
  test: {
    // Each journey has a whole desktop to itself, and two at once would starve each other.
    fileParallelism: false,
    projects: [
      {
        plugins: [svelte({ configFile: false })],
        test: {
          name: 'page',
          include: ['ui/src/**/*.test.ts'],
          setupFiles: 'tests/support/english.js',
        },
      },
      { test: { name: 'journeys', include: ['tests/journeys/*.test.js'], ...PATIENCE } },
      {
        test: {
          name: 'chromium',
          include: IN_CHROMIUM.map((name) => `tests/journeys/${name}.test.js`),
          globalSetup: 'tests/bridge/build-page.js',
          provide: { browser: 'chromium' },
          ...PATIENCE,
        },
      },
    ],
  },
});
