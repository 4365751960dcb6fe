// Installs the .msi on this Windows, plays as this user and removes it. It needs an administrator.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { output } from '../../scripts/run.js';
import { expectSmall, installer } from './support/installer.js';
import { playUnattended } from './support/unattended.js';
import { expectWindowsFiles } from './support/windows.js';

test('the game installs, plays, and leaves its scores when it is removed', async () => {
  const msi = installer('msi');
  const programs = join(process.env.ProgramFiles, 'Ferromino');
  expectSmall(msi);
  output('msiexec', ['/i', msi, '/qn', '/norestart']);
  try {
    expectWindowsFiles(programs);
    expect(output('reg', ['query', 'HKCR\\.ferro', '/ve'])).toContain('Ferromino.ferro');
    await playUnattended(programs);
  } finally {
    output('msiexec', ['/x', msi, '/qn', '/norestart']);
  }
  expect(existsSync(join(programs, 'ferromino.exe'))).toBe(false);
  expect(existsSync(join(process.env.APPDATA, 'ferromino/scores.db'))).toBe(true);
});
