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

/**
 * The mean over the next minute, as collections make it rise and fall. The program's files are
 * left out, because the system may drop their pages at any time and so hide a leak.
 */
async function allocated() {
  let total = 0;
  for (let sample = 0; sample < 12; sample += 1) {
    await sleep(5000);
    total += megabytes(game.pid, 'Anonymous');
  }
  return total / 12;
}

try {
  let baseline;
  for (let minute = 1; minute <= MINUTES; minute += 1) {
    const used = await allocated();
    if (minute === WARM_UP) baseline = { used, whole: megabytes(game.pid) };
    const growth = baseline && (100 * (used - baseline.used)) / baseline.whole;
    const share = baseline
      ? `, ${growth.toFixed(1)} % of ${baseline.whole.toFixed(0)} MB more`
      : '';
    console.log(`minute ${minute}: ${used.toFixed(1)} MB allocated${share}`);
  }
  desktop.run('import', '-window', 'root', 'target/after-an-hour.png');
} finally {
  game.kill();
  await once(game, 'exit');
  desktop.stop();
  rmSync(scratch, { recursive: true });
}
