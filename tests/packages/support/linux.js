// Playing an installed game on Linux, and the files that the desktop reads.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { validateMetainfo } from '../../../scripts/packaging/linux-files.js';
import { output } from '../../../scripts/run.js';
import { startDesktop } from '../../support/desktop.js';
import { expectLicences, VERSION } from './installer.js';
import { playUnattended } from './unattended.js';

const REPLAY = 'application/x-ferromino-replay';

export function asRoot(...command) {
  return output(process.getuid() === 0 ? 'env' : 'sudo', command);
}

/** The environment of a player with this home folder, whose data goes to the usual place. */
export function playerAt(home) {
  return { ...process.env, HOME: home, XDG_DATA_HOME: '', FERROMINO_DATA_DIR: '' };
}

/**
 * Starts the game from the player's home and loses a marathon with real keys.
 * @returns the game, still showing its result
 */
export async function playByKeys(programs, home) {
  // The game's driver takes its folder of programs when it is loaded.
  vi.stubEnv('FERROMINO_PROGRAMS', programs);
  vi.resetModules();
  const { launch } = await import('../../support/game.js');

  const desktop = await startDesktop();
  onTestFinished(() => desktop.stop());
  const checkout = process.cwd();
  process.chdir(home);
  const env = { HOME: home, XDG_DATA_HOME: '' };
  const game = await launch(desktop, '', ['--mode', 'marathon'], env).finally(() =>
    process.chdir(checkout),
  );
  onTestFinished(() => game.kill());
  await game.inPlay();
  await game.lose();
  return game;
}

/** The same as on the other systems, on a desktop of its own. */
export async function playUnattendedOnLinux(programs, home) {
  const desktop = await startDesktop();
  onTestFinished(() => desktop.stop());
  const { DISPLAY, GDK_BACKEND } = desktop.env;
  await playUnattended(programs, { ...playerAt(home), DISPLAY, GDK_BACKEND });
}

/** `root` is where the package's `usr` is. */
export function expectDesktopFiles(root) {
  const share = join(root, 'usr/share');
  expectLicences(join(share, 'doc/ferromino'), 'copyright');

  const entry = join(share, 'applications/Ferromino.desktop');
  expect(output('desktop-file-validate', [entry])).toBe('');
  expect(readFileSync(entry, 'utf8').split('\n')).toEqual(
    expect.arrayContaining(['Exec=ferromino %f', `MimeType=${REPLAY};`]),
  );
  expect(readFileSync(join(share, 'icons/hicolor/scalable/apps/ferromino.svg'), 'utf8')).toContain(
    '<svg',
  );

  const metainfo = join(share, 'metainfo/games.ferromino.desktop.metainfo.xml');
  validateMetainfo(metainfo);
  expect(readFileSync(metainfo, 'utf8')).toContain(`<release version="${VERSION}"`);
}

/** Asks the desktop, as a file manager does, which program opens a replay. */
export function expectReplaysToOpenInTheGame(home) {
  const replay = join(home, 'game.ferro');
  writeFileSync(replay, Buffer.from([0, 1, 2]));
  const env = playerAt(home);
  expect(output('gio', ['info', '-a', 'standard::content-type', replay], { env })).toContain(
    REPLAY,
  );
  expect(output('gio', ['mime', REPLAY], { env })).toContain('Ferromino.desktop');
}
