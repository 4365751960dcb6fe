// Opens and closes the real window many times, at different moments of its life, and fails unless
// every close ends the process with code 0. Usage: node tests/bench/closes.js [closes]

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startDesktop, until } from '../support/desktop.js';
import { PROGRAMS } from '../support/game.js';

const CLOSES = Number(process.argv[2] ?? 500);
const OPENINGS = [[], ['--mode', 'marathon'], ['--autoplay', '--mode', 'versus']];
/** Up to how long after the window has the focus a close comes. */
const LATEST_MS = 1_200;

const dataDir = mkdtempSync(join(tmpdir(), 'ferromino-'));
const desktop = await startDesktop('-noreset');
const env = { ...desktop.env, FERROMINO_DATA_DIR: dataDir };
const endings = {};
for (let close = 0; close < CLOSES; close += 1) {
  const args = OPENINGS[close % OPENINGS.length];
  const game = spawn(`${PROGRAMS}/ferromino`, args, { env, stdio: 'ignore' });
  const exit = once(game, 'exit');
  const isInFront = () => desktop.xdotool('getactivewindow', 'getwindowpid') === String(game.pid);
  await until(async () => (await sleep(40)) || isInFront(), 'the window');
  const wait = (close * 137) % LATEST_MS;
  await sleep(wait);
  // Key events that come while the process ends are what it is most likely to crash on.
  const askToClose = () =>
    desktop.xdotool('key', 'alt+F4', 'key', '--delay', 2, '--repeat', 60, 'shift');
  askToClose();
  // A window does not hear a close in its first milliseconds.
  const again = setTimeout(askToClose, 5_000);
  const hang = setTimeout(() => game.kill('SIGKILL'), 30_000);
  const [code, signal] = await exit;
  clearTimeout(again);
  clearTimeout(hang);
  const ending = signal ?? `exit ${code}`;
  endings[ending] = (endings[ending] ?? 0) + 1;
  if (code !== 0) console.log(`close ${close} (${args.join(' ')}) after ${wait} ms: ${ending}`);
}
desktop.stop();
rmSync(dataDir, { recursive: true, force: true });
console.log(endings);
process.exitCode = endings['exit 0'] === CLOSES ? 0 : 1;
