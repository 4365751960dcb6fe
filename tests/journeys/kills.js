// Kills the game at random moments, every other time in the middle of a write. After each kill,
// every game whose result was seen must be stored, and all that is stored must open.
// The time to each kill starts once a game has been played to its result.
// Usage: node tests/journeys/kills.js [KILLS]

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startDesktop, until } from '../support/desktop.js';
import { cli, launch } from '../support/game.js';

const KILLS = Number(process.argv[2] ?? 100);
const PATIENCE_MS = 60_000;
/** SQLite keeps this file only while a transaction is open. */
const JOURNAL = 'scores.db-journal';

const dataDir = mkdtempSync(join(tmpdir(), 'ferromino-kills-'));
// With a countdown after each pause, the next pause would come before any play.
writeFileSync(join(dataDir, 'settings.json'), '{"resume_ms": 0, "versus_rounds": 1}');
const desktop = await startDesktop();
const counts = { seen: 0, stored: 0, continued: 0, midWrite: 0 };

/** Pauses and loses a game as fast as it can, and starts the next. */
async function playOne(game) {
  const deadline = Date.now() + PATIENCE_MS;
  for (let step = 0; Date.now() < deadline; step += 1) {
    const words = await game.text();
    assert(!/damaged|Nothing is being saved|default/.test(words), words);
    if (words.includes('Play again')) {
      counts.seen += 1;
      await game.listens();
      game.keys('Return');
      await until(async () => !(await game.text()).includes('Play again'), 'the next game');
      return;
    }
    if (words.includes('Paused') || words.includes('Quit')) {
      counts.continued += Number(words.includes('Continue'));
      game.keys('Return');
      await until(async () => (await game.text()) !== words, 'Enter to be taken');
    } else {
      const drop = words.includes('Left player') ? 'w' : 'space';
      game.keys(step % 4 === 3 ? 'Escape' : drop);
    }
  }
  assert.fail('no game reached its result');
}

/** Plays until the process dies under it. A failure before that is a real one. */
async function playOn(game) {
  try {
    for (;;) await playOne(game);
  } catch (error) {
    if (error instanceof assert.AssertionError) throw error;
    await game.ended().catch(() => Promise.reject(error));
  }
}

async function killLater(game, duringWrite, signal) {
  const delay = 1000 + Math.random() * 4000;
  if (!duringWrite) {
    await sleep(delay, null, { signal });
    process.kill(game.pid, 'SIGKILL');
    return;
  }
  // A process of its own, because this one is often busy sending keys.
  const script = `setTimeout(() => require('node:fs').watch(process.argv[1], (_, file) => {
    if (file === '${JOURNAL}') { process.kill(${game.pid}, 'SIGKILL'); process.exit(); }
  }), ${delay})`;
  const watcher = spawn(process.execPath, ['--eval', script, dataDir], { signal });
  const [status] = await once(watcher, 'exit');
  assert.equal(status, 0, 'the game had died by itself');
}

function checkData() {
  const games = cli(dataDir, 'scores');
  const fresh = games.slice(0, games.length - counts.stored);
  assert(
    fresh.length >= counts.seen,
    `${counts.seen} results were seen, but ${fresh.length} stored`,
  );
  for (const { id, score } of fresh) {
    const file = join(dataDir, 'game.ferro');
    cli(dataDir, 'replay', 'export', String(id), '--out', file);
    assert.equal(cli(dataDir, 'replay', 'verify', file).score, score);
  }
  Object.assign(counts, { seen: 0, stored: games.length });
}

try {
  for (let kills = 0; kills < KILLS; kills += 1) {
    const launchedAt = Date.now();
    const players = kills % 5 === 4 ? '2' : '1';
    const game = await launch(desktop, dataDir, ['--height', '8', '--players', players]);
    const round = new AbortController();
    const signal = AbortSignal.any([round.signal, AbortSignal.timeout(2 * PATIENCE_MS)]);
    try {
      await sleep(200);
      await playOne(game);
      const killed = killLater(game, kills % 2 === 1, signal).then(() => game.kill());
      await Promise.all([killed, playOn(game)]);
    } finally {
      round.abort();
      await game.kill();
    }
    // A journal left by an earlier kill stays until the next write.
    const journal = statSync(join(dataDir, JOURNAL), { throwIfNoEntry: false });
    counts.midWrite += Number(journal?.mtimeMs > launchedAt);
    checkData();
  }
  const { stored, continued, midWrite } = counts;
  assert(stored > 0, 'no game was played');
  assert(KILLS < 10 || midWrite > 0, 'no kill came inside a transaction');
  console.log(
    `${KILLS} kills, ${midWrite} inside a transaction: ${stored} games stored, ${continued} continued, none lost`,
  );
} finally {
  desktop.stop();
  rmSync(dataDir, { recursive: true, force: true });
}
