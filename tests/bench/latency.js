// Key to pixel beside a bare canvas page in Chromium, late frames, and the CPU taken by a pause.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { installDebianPackages } from '../../scripts/debian.js';
import { startDesktop, until } from '../support/desktop.js';
import { launch } from '../support/game.js';
import { cpuSeconds } from '../support/processes.js';

const PRESSES = 100;
/** A frame is late if it comes half a frame after its time at 60 Hz. */
const LATE_MS = 25;

installDebianPackages(['chromium', 'libxtst-dev', 'x11-utils']);
const scratch = mkdtempSync(join(tmpdir(), 'ferromino-bench-'));
const probe = join(scratch, 'key-to-pixel');
execFileSync('cc', ['-O2', 'tests/bench/key-to-pixel.c', '-o', probe, '-lX11', '-lXtst']);
const desktop = await startDesktop();

/** The median and the 95th percentile, for a strip of the active window. */
function lag([x, y, width]) {
  const place = desktop.run('xwininfo', '-id', desktop.xdotool('getactivewindow'));
  const [left, top] = [...place.matchAll(/Absolute upper-left .:\s+(\d+)/g)].map((match) =>
    Number(match[1]),
  );
  const times = desktop
    .run(probe, left + x, top + y, width, 1, PRESSES)
    .split('\n')
    .map(Number)
    .sort((a, b) => a - b);
  return [times[PRESSES / 2], times[0.95 * PRESSES]];
}

async function bareCanvas() {
  const page = `file://${resolve('tests/bench/bare-canvas.html')}`;
  const flags = [
    // Chromium refuses to start its sandbox as root.
    ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
    '--no-first-run',
    '--test-type',
    '--disable-background-networking',
    '--window-size=1040,740',
    `--user-data-dir=${scratch}/chromium`,
  ];
  const chromium = spawn('chromium', [...flags, `--app=${page}`], {
    env: desktop.env,
    stdio: 'ignore',
  });
  try {
    await until(
      () => desktop.xdotool('getactivewindow', 'getwindowname') === 'Bare canvas',
      'Chromium',
    );
    await sleep(4000);
    return lag([0, 400, 320]);
  } finally {
    chromium.kill();
    await once(chromium, 'exit');
  }
}

async function inGame(args, settings, measure) {
  const dataDir = mkdtempSync(join(scratch, 'data-'));
  writeFileSync(join(dataDir, 'settings.json'), JSON.stringify({ learnt: ['move'], ...settings }));
  const game = await launch(desktop, dataDir, ['--seed', '3', ...args]);
  try {
    await game.inPlay();
    return await measure(game);
  } finally {
    await game.kill();
  }
}

/** Along the floor, where only the ghost moves. */
async function ghostLag(game, board = 0) {
  const { width } = await game.board();
  const floor = (columns, board) => {
    const box = document.querySelectorAll('.board')[board].getBoundingClientRect();
    return [box.left, box.bottom - box.width / columns / 2, box.width].map(Math.round);
  };
  return lag(await game.browser.execute(floor, width, board));
}

async function lateFrames(game) {
  const gaps = await game.browser.execute(
    () =>
      new Promise((resolve) => {
        const times = [];
        const frame = () =>
          times.push(performance.now()) < 1200
            ? requestAnimationFrame(frame)
            : resolve(times.slice(1).map((time, index) => time - times[index]));
        requestAnimationFrame(frame);
      }),
  );
  return `${((100 * gaps.filter((gap) => gap > LATE_MS).length) / gaps.length).toFixed(1)} % of frames late, over ${await game.stat('Lines')} lines`;
}

async function pausedCpu(game) {
  game.keys('Escape');
  await sleep(4000);
  const before = cpuSeconds(game.pid);
  await sleep(10_000);
  return `${(10 * (cpuSeconds(game.pid) - before)).toFixed(1)} % of a core`;
}

try {
  const bare = await bareCanvas();
  const report = (name, [median, slow]) =>
    console.log(
      `${name}: median ${median} ms (${(median / bare[0]).toFixed(2)} times), 95 % within ${slow} ms (${(slow / bare[1]).toFixed(2)} times)`,
    );
  report('Bare canvas in Chromium', bare);
  report('Marathon', await inGame(['--mode', 'marathon'], {}, ghostLag));
  report('Versus, level 10', await inGame(['--mode', 'versus', '--level', '10'], {}, ghostLag));
  // The arrows are the right player's.
  report('Two players', await inGame(['--players', '2'], {}, (game) => ghostLag(game, 1)));
  report(
    '32 x 40',
    await inGame(['--mode', 'marathon', '--width', '32', '--height', '40'], {}, ghostLag),
  );
  console.log(
    'Line clears:',
    await inGame(['--mode', 'zen', '--autoplay'], { robot_speed: 4 }, lateFrames),
  );
  console.log('Paused:', await inGame(['--mode', 'marathon'], {}, pausedCpu));
} finally {
  desktop.stop();
  rmSync(scratch, { recursive: true, force: true });
}
