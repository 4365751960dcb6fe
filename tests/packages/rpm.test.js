// Installs the .rpm under a folder of its own, so the game runs on this machine's libraries.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { installDebianPackages } from '../../scripts/debian.js';
import { installer, scratchFolder, VERSION } from './support/installer.js';
import { asRoot, expectDesktopFiles, playByKeys, playerAt } from './support/linux.js';
import { storedGames } from './support/unattended.js';

const file = installer('rpm');
const root = scratchFolder();
const home = scratchFolder();
const programs = join(root, 'usr/bin');

const rpm = (...args) => asRoot('rpm', '--root', root, ...args);

beforeAll(() => {
  installDebianPackages(['rpm']);
  rpm('--install', '--nodeps', file);
});

afterAll(() => asRoot('chown', '--recursive', String(process.getuid()), root));

test('it has the version, the licences and valid desktop files, and asks for WebKitGTK', () => {
  const facts = rpm('--query', '--queryformat', '%{VERSION} %{LICENSE}', 'ferromino');
  expect(facts).toBe(`${VERSION} MIT`);
  expect(rpm('--query', '--requires', 'ferromino')).toContain('libwebkit2gtk-4.1.so.0');
  expectDesktopFiles(root);
});

test('a game is played and stored, and the package is erased', async () => {
  await (await playByKeys(programs, home)).kill();
  expect(storedGames(programs, playerAt(home))).toMatchObject([{ mode: 'marathon' }]);
  expect(rpm('--query', '--scripts', 'ferromino')).toBe('');
  rpm('--erase', 'ferromino');
  expect(existsSync(join(programs, 'ferromino'))).toBe(false);
});
