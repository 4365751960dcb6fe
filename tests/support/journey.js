// Gives each journey a desktop and an empty data folder, and clears up after it.

import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject, test } from 'vitest';
import { launchInChromium } from './chromium.js';
import { startDesktop } from './desktop.js';
import { launch } from './game.js';

/** Gets a picture of the desktop of each journey that fails. */
const FAILURES = 'target/failures';
const inChromium = inject('browser') === 'chromium';

/** Runs in the game's window, and again in Chromium if `vitest.config.js` lists its file. */
export function journey(name, steps) {
  test(name, async ({ task, onTestFinished }) => {
    const dataDir = mkdtempSync(join(tmpdir(), 'ferromino-'));
    const desktop = await startDesktop();
    onTestFinished(() => {
      desktop.stop();
      rmSync(dataDir, { recursive: true, force: true });
    });
    const start = async (args, env) => {
      const game = await (inChromium ? launchInChromium : launch)(desktop, dataDir, args, env);
      onTestFinished(() => game.kill());
      return game;
    };
    try {
      await steps({ start, desktop, dataDir });
    } catch (error) {
      // A second try that passes would otherwise leave no word of this one.
      console.error(error);
      mkdirSync(FAILURES, { recursive: true });
      const file = `${task.file.projectName} ${name}`.replace(/\W+/g, '-');
      desktop.run('import', '-window', 'root', `${FAILURES}/${file}.png`);
      throw error;
    }
  });
}

/**
 * A journey for the game's own window alone. It needs file dialogs, full screen or sound, or it is
 * slow and would show nothing new in Chromium.
 */
export function windowJourney(name, steps) {
  if (!inChromium) journey(name, steps);
}
