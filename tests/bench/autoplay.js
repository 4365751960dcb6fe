// The game's memory over an hour of autoplay, flat out, under Xvfb. The baseline is its own fifth minute.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startDesktop } from '../support/desktop.js';
import { megabytes } from '../support/processes.js';

const MINUTES = 60;
const WARM_UP = 5;

const scratch = mkdtempSync(join(tmpdir(), 'ferromino-bench-'));
writeFileSync(join(scratch, 'settings.json'), '{"robot_speed": 100}');
const desktop = await startDesktop();
const program = join(process.env.FERROMINO_PROGRAMS ?? 'target/release', 'ferromino');
const env = { ...desktop.env, FERROMINO_DATA_DIR: scratch };
const game = spawn(program, ['--autoplay', '--mode', 'zen'], { env, stdio: 'ignore' });

/** The mean over the next minute, as collections make it rise and fall. */
async function resident() {
  let total = 0;
  for (let sample = 0; sample < 12; sample += 1) {
    await sleep(5000);
    // Proportional sizes would shrink whenever another copy of the web view ran.
    total += megabytes(game.pid, 'Rss');
  }
  return total / 12;
}

try {
  let baseline;
  for (let minute = 1; minute <= MINUTES; minute += 1) {
    const used = await resident();
    if (minute === WARM_UP) baseline = used;
    const growth = baseline ? `, ${(100 * (used / baseline - 1)).toFixed(1)} % more` : '';
    console.log(`minute ${minute}: ${used.toFixed(1)} MB${growth}`);
  }
  desktop.run('import', '-window', 'root', 'target/after-an-hour.png');
} finally {
  game.kill();
  await once(game, 'exit');
  desktop.stop();
  rmSync(scratch, { recursive: true });
}
