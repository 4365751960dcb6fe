// Times the import of a folder of real replays, and the opening of one match in the real window.
// Usage: node tests/bench/imports.js FOLDER MATCH

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startDesktop } from '../support/desktop.js';
import { launch, PROGRAMS } from '../support/game.js';

const [folder, match] = process.argv.slice(2);
if (!match) throw new Error('usage: node tests/bench/imports.js FOLDER MATCH');
const RUNS = 5;
const scratch = mkdtempSync(join(tmpdir(), 'ferromino-'));
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

const command = ['-f', '%e s, at most %M KB', `${PROGRAMS}/ferromino-cli`, 'import', folder];
const env = { ...process.env, FERROMINO_DATA_DIR: join(scratch, 'folder') };
const { stdout, stderr } = spawnSync('/usr/bin/time', command, { env, encoding: 'utf8' });
console.log(stdout.trim().split('\n').at(-1), stderr.trim());

/** Runs in the page: the milliseconds from a command until a frame has `selector` in it. */
function timeUntil(command, args, selector, done) {
  const begun = performance.now();
  window.__TAURI_INTERNALS__.invoke(command, args);
  const look = () =>
    document.querySelector(selector)
      ? done(performance.now() - begun)
      : requestAnimationFrame(look);
  look();
}

const desktop = await startDesktop();
const text = readFileSync(match, 'utf8');
const times = { rounds: [], review: [] };
for (let run = 0; run < RUNS; run += 1) {
  const game = await launch(desktop, join(scratch, String(run)));
  const time = (...args) => game.browser.executeAsync(timeUntil, ...args);
  await game.shows('Marathon');
  times.rounds.push(await time('import_text', { name: 'match', text }, '.sides'));
  // The import has the first id, and its first game the second.
  times.review.push(await time('review_imported', { id: 2 }, '.costliest'));
  await game.kill();
}
desktop.stop();
rmSync(scratch, { recursive: true, force: true });
for (const [screen, ms] of Object.entries(times))
  console.log(`${screen} on screen: ${median(ms).toFixed(0)} ms`);
