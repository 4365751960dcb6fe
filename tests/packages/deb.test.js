// Installs the .deb on this machine, and purges it again.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { apt } from '../../scripts/debian.js';
import { output } from '../../scripts/run.js';
import { expectSmall, installer, scratchFolder, VERSION } from './support/installer.js';
import {
  expectDesktopFiles,
  expectReplaysToOpenInTheGame,
  playByKeys,
  playerAt,
  playUnattendedOnLinux,
} from './support/linux.js';
import { storedGames } from './support/unattended.js';

const deb = installer('deb');
const [home, robotsHome] = [scratchFolder(), scratchFolder()];

beforeAll(() => apt('install', '--reinstall', deb));
afterAll(() => existsSync('/usr/bin/ferromino') && apt('purge', 'ferromino'));

test('it is small, and has the version, the licences and valid desktop files', () => {
  expectSmall(deb);
  expect(output('dpkg-deb', ['--field', deb, 'Version']).trim()).toBe(VERSION);
  expectDesktopFiles('/');
});

test('replays open in the game', () => expectReplaysToOpenInTheGame(home));

test('the robot plays a game, which is stored', () =>
  playUnattendedOnLinux('/usr/bin', robotsHome));

test('a score outlasts an install over the top, and a purge', async () => {
  await (await playByKeys('/usr/bin', home)).kill();
  const played = storedGames('/usr/bin', playerAt(home));
  expect(played).toMatchObject([{ mode: 'marathon' }]);

  apt('install', '--reinstall', deb);
  expect(storedGames('/usr/bin', playerAt(home))).toEqual(played);

  const scores = join(home, '.local/share/ferromino/scores.db');
  const before = readFileSync(scores);
  apt('purge', 'ferromino');
  expect(existsSync('/usr/bin/ferromino')).toBe(false);
  expect(readFileSync(scores)).toEqual(before);
});

test('it has no script, so it can touch nothing but its own files', () => {
  const control = output('dpkg-deb', ['--info', deb]);
  expect(control).toContain('md5sums');
  expect(control).not.toMatch(/(pre|post)(inst|rm)/);
});
