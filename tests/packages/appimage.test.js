// Starts the AppImage as a player does, which mounts it through FUSE.

import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { installDebianPackages } from '../../scripts/debian.js';
import { output } from '../../scripts/run.js';
import { installer, scratchFolder } from './support/installer.js';
import { expectDesktopFiles, playByKeys, playerAt } from './support/linux.js';
import { storedGames } from './support/unattended.js';

const downloads = scratchFolder();
const image = join(downloads, 'Ferromino.AppImage');
const [firstHome, secondHome] = [scratchFolder(), scratchFolder()];

beforeAll(() => {
  installDebianPackages(['fuse3']);
  cpSync(installer('AppImage'), image);
  for (const name of ['ferromino', 'ferromino-cli']) symlinkSync(image, join(downloads, name));
});

/** The path of the WebKitGTK that the game has loaded. */
function webKitOf(game) {
  return /\/\S+libwebkit2gtk-4\.1\S+/.exec(readFileSync(`/proc/${game.pid}/maps`, 'utf8'))[0];
}

test('it has the licences and valid desktop files, and leaves Wayland to the system', () => {
  output(image, ['--appimage-extract'], { cwd: downloads });
  const root = join(downloads, 'squashfs-root');
  expectDesktopFiles(root);
  const libraries = readdirSync(join(root, 'usr/lib'));
  expect(libraries).toContain('libgtk-3.so.0');
  expect(libraries).not.toContain('libwayland-client.so.0');
});

test("a game is played on the system's WebKitGTK", async () => {
  const game = await playByKeys(downloads, firstHome);
  expect(webKitOf(game)).toMatch(/^\/usr\//);
  expect(storedGames(downloads, playerAt(firstHome))).toHaveLength(1);
});

test("a game is played on the image's WebKitGTK where the system's does not load", async () => {
  const programs = join(downloads, 'without-webkit');
  mkdirSync(programs);
  writeFileSync(join(programs, 'libwebkit2gtk-4.1.so.0'), 'not a library');
  const starter = `#!/bin/sh\nLD_LIBRARY_PATH='${programs}' exec '${image}' "$@"\n`;
  writeFileSync(join(programs, 'ferromino'), starter, { mode: 0o755 });

  const game = await playByKeys(programs, secondHome);
  expect(webKitOf(game)).toContain('/.mount_');
  expect(storedGames(downloads, playerAt(secondHome))).toHaveLength(1);
});
