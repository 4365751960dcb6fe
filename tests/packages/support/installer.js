// Finding an installer, and what must hold for each.

import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect } from 'vitest';
import { manifest, TARGET } from '../../../scripts/packaging/project.js';

export const VERSION = manifest.version;

/** The one that `npm run package` left. */
export function installer(extension) {
  const folder = join(TARGET, 'release/bundle', extension.toLowerCase());
  const name = readdirSync(folder).find((file) => file.endsWith(`.${extension}`));
  if (!name) throw new Error(`There is no .${extension} in ${folder}. Package it first.`);
  return join(folder, name);
}

/** A folder outside the checkout that lasts as long as the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'ferromino-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** A universal installer holds the program once for each architecture. */
export function expectSmall(file, architectures = 1) {
  expect(statSync(file).size).toBeLessThanOrEqual(architectures * 10_000_000);
}

export function expectLicences(folder, ownLicence = 'LICENSE.txt') {
  expect(readFileSync(join(folder, ownLicence), 'utf8')).toBe(readFileSync('LICENSE', 'utf8'));
  const notices = readFileSync(join(folder, 'THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const library of ['tauri', 'rusqlite', 'svelte', '@fontsource-variable/inter']) {
    expect(notices).toContain(`\n${library} `);
  }
  expect(notices).toContain('SIL OPEN FONT LICENSE');
}
