// Copies the app out of the .dmg, as a player does, and starts it.

import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { TARGET } from '../../scripts/packaging/project.js';
import { output } from '../../scripts/run.js';
import {
  expectLicences,
  expectSmall,
  installer,
  scratchFolder,
  VERSION,
} from './support/installer.js';
import { playUnattended } from './support/unattended.js';

const dmg = installer('dmg');
const scratch = scratchFolder();
const app = join(scratch, 'Ferromino.app');
const programs = join(app, 'Contents/MacOS');

beforeAll(() => {
  const volume = join(scratch, 'volume');
  output('hdiutil', ['attach', '-nobrowse', '-readonly', '-mountpoint', volume, dmg]);
  output('ditto', [join(volume, 'Ferromino.app'), app]);
  output('hdiutil', ['detach', '-force', volume]);
});

test('it is small, signed and universal, with the version, the licences and the replay type', () => {
  expectSmall(dmg, 2);
  output('codesign', ['--verify', '--deep', '--strict', app]);
  output('lipo', [join(programs, 'ferromino'), '-verify_arch', 'arm64', 'x86_64']);
  const plist = join(app, 'Contents/Info.plist');
  expect(JSON.parse(output('plutil', ['-convert', 'json', '-o', '-', plist]))).toMatchObject({
    CFBundleShortVersionString: VERSION,
    CFBundleDocumentTypes: [{ CFBundleTypeExtensions: ['ferro'] }],
  });
  expectLicences(join(app, 'Contents/Resources'));
});

test('a game is played and stored', async () => {
  const env = { ...process.env, FERROMINO_DATA_DIR: join(scratch, 'data') };
  await playUnattended(programs, env, join(TARGET, 'universal-apple-darwin/release'));
});
