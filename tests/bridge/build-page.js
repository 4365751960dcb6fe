// Builds the page once for all the journeys in Chromium, as the game's own build does.

import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';

export const PAGE_FOLDER = resolve('target/page');

export function setup() {
  // Vitest's own NODE_ENV would make it a development build.
  const env = { ...process.env, NODE_ENV: 'production' };
  execFileSync(process.execPath, ['scripts/build-page.js', PAGE_FOLDER], { env });
}
