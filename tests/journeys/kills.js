// Kills the game at random moments, every other time in the middle of a write. After each kill,
// every game whose result was seen must be stored, and all that is stored must open.
// Usage: node tests/journeys/kills.js [KILLS]

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startDesktop } from '../support/desktop.js';
import { cli, launch } from '../support/game.js';

const KILLS = Number(process.argv[2] ?? 100);
/** SQLite keeps this file only while a transaction is open. */
const JOURNAL = 'scores.db-journal';

const dataDir = mkdtempSync(join(tmpdir(), 'ferromino-kills-'));
const desktop = await startDesktop();
const counts = { seen: 0, stored: 0, continued: 0, midWrite: 0 };

/** Loses and pauses games as fast as it can, until the process dies under it. */
async function play(game) {
  for (let step = 0; ; step += 1) {
    const words = await game.text();
    assert(!/damaged|Nothing is being saved|default/.test(words), words);
    if (words.includes('Play again')) {
      counts.seen += 1;
      await game.listens();
      game.keys('Return', 'Return');
      while ((await game.text()).includes('Play again')) await sleep(10);
    } else if (words.includes('Paused') || words.includes('Quit')) {
      counts.continued += Number(words.includes('Continue'));
      game.keys('Return');
      await sleep(50);
    } else {
      game.keys(step % 4 === 3 ? 'Escape' : 'space');
    }
  }
}

function killLater(game, duringWrite) {
  const kill = () => process.kill(game.pid, 'SIGKILL');
  const delay = 1000 + Math.random() * 4000;
  if (!duringWrite) return sleep(delay).then(kill);
  // A process of its own, because this one is often busy sending keys.
  const script = `setTimeout(() => require('node:fs').watch(process.argv[1], (_, file) => {
    if (file === '${JOURNAL}') { process.kill(${game.pid}, 'SIGKILL'); process.exit(); }
  }), ${delay})`;
  const watcher = spawn(process.execPath, ['--eval', script, dataDir]);
  return new Promise((resolve) => watcher.on('exit', resolve));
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
    const game = await launch(desktop, dataDir, ['--height', '8']);
    try {
      await sleep(200);
      const playing = play(game).catch((error) =>
        assert(!(error instanceof assert.AssertionError), error),
      );
      await Promise.all([killLater(game, kills % 2 === 1).then(() => game.kill()), playing]);
    } finally {
      await game.kill();
    }
    // A journal left by an earlier kill stays until the next write.
    const journal = statSync(join(dataDir, JOURNAL), { throwIfNoEntry: false });
    counts.midWrite += Number(journal?.mtimeMs > launchedAt);
    checkData();
  }
  const { stored, continued, midWrite } = counts;
  console.log(
    `${KILLS} kills, ${midWrite} inside a transaction: ${stored} games stored, ${continued} continued, none lost`,
  );
} finally {
  desktop.stop();
  rmSync(dataDir, { recursive: true, force: true });
}
