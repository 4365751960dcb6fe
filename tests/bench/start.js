// Start time and memory of the release build, measured from outside under Xvfb.
// The baseline is a bare Tauri canvas app, whose figures are in docs/performance.md.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startDesktop, until } from '../support/desktop.js';
import { megabytes } from '../support/processes.js';

const RUNS = 7;
/** The accent colour as the screen stores it. The menu's title has it. */
const ACCENT = Buffer.from([0x3d, 0x8a, 0xff]);

const scratch = mkdtempSync(join(tmpdir(), 'ferromino-bench-'));
const desktop = await startDesktop('-fbdir', scratch);
const screen = openSync(join(scratch, 'Xvfb_screen0'));

/** Reads only every 16th row, so that looking takes little from the game's two cores. */
function accentIsOnScreen() {
  const row = Buffer.alloc(1920 * 4);
  for (let y = 16; y < 1200; y += 16) {
    readSync(screen, row, 0, row.length, y * row.length);
    if (row.includes(ACCENT)) return true;
  }
  return false;
}

async function measure() {
  const started = performance.now();
  const env = { ...desktop.env, FERROMINO_DATA_DIR: scratch };
  const game = spawn('target/release/ferromino', { env, stdio: 'ignore' });
  try {
    await until(accentIsOnScreen, 'the menu');
    const seconds = (performance.now() - started) / 1000;
    await sleep(1000);
    const inMenu = megabytes(game.pid);
    desktop.xdotool(
      'key',
      'Return',
      'sleep',
      2,
      'key',
      '--delay',
      300,
      'Left',
      'space',
      'Up',
      'space',
      'Right',
      'space',
    );
    return { seconds, inMenu, inPlay: megabytes(game.pid) };
  } finally {
    game.kill();
    await once(game, 'exit');
    await until(() => !accentIsOnScreen(), 'the window to close');
  }
}

try {
  const runs = [];
  while (runs.length < RUNS) runs.push(await measure());
  const spread = (name, digits) => {
    const sorted = runs
      .map((run) => run[name])
      .sort((a, b) => a - b)
      .map((value) => value.toFixed(digits));
    return `${sorted[RUNS >> 1]} (${sorted[0]} to ${sorted.at(-1)})`;
  };
  console.log(`Median and range of ${RUNS} runs`);
  console.log(`start to menu, s:   ${spread('seconds', 2)}`);
  console.log(`memory in menu, MB: ${spread('inMenu', 0)}`);
  console.log(`memory in play, MB: ${spread('inPlay', 0)}`);
} finally {
  desktop.stop();
  rmSync(scratch, { recursive: true });
}
