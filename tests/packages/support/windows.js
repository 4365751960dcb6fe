// What both kinds of .msi install.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { expectLicences } from './installer.js';

const SUBSYSTEMS = { 2: 'window', 3: 'console' };

/** Windows opens a console for a program whose PE header asks for one. */
function subsystem(program) {
  const bytes = readFileSync(program);
  return SUBSYSTEMS[bytes.readUInt16LE(bytes.readUInt32LE(0x3c) + 92)];
}

export function expectWindowsFiles(folder) {
  expectLicences(folder);
  expect(readFileSync(join(folder, 'THIRD-PARTY-NOTICES.txt'), 'utf8')).toMatch(
    /WebView2 loader\n\nCopyright \(C\) Microsoft/,
  );
  expect(subsystem(join(folder, 'ferromino.exe'))).toBe('window');
  expect(subsystem(join(folder, 'ferromino-cli.exe'))).toBe('console');
}
