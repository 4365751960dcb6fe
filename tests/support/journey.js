// Gives each journey a desktop and an empty data folder, and clears up after it.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'vitest';
import { startDesktop } from './desktop.js';
import { launch } from './game.js';

export function journey(name, steps) {
  test(name, async ({ onTestFinished }) => {
    const dataDir = mkdtempSync(join(tmpdir(), 'ferromino-'));
    const desktop = await startDesktop();
    onTestFinished(() => {
      desktop.stop();
      rmSync(dataDir, { recursive: true, force: true });
    });
    const start = async (args, env) => {
      const game = await launch(desktop, dataDir, args, env);
      onTestFinished(() => game.kill());
      return game;
    };
    await steps({ start, desktop, dataDir });
  });
}
