// A game with no player, for systems where the tests cannot press keys.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import { output } from '../../../scripts/run.js';

export function storedGames(programs, env = process.env) {
  return JSON.parse(output(join(programs, 'ferromino-cli'), ['scores', '--json'], { env }));
}

/**
 * Lets pieces pile up on the smallest board until the game is over and stored. `--mode` waits for
 * the page, so this passes only if the web view works. `cli` is the folder of ferromino-cli.
 */
export async function playUnattended(programs, env = process.env, cli = programs) {
  const before = storedGames(cli, env).length;
  const flags = ['--mode', 'marathon', '--level', '30', '--width', '4', '--height', '8'];
  const game = spawn(join(programs, 'ferromino'), flags, { env, cwd: tmpdir(), stdio: 'inherit' });
  const ended = once(game, 'exit');
  try {
    await expect
      .poll(() => storedGames(cli, env), { timeout: 90_000, interval: 1000 })
      .toHaveLength(before + 1);
  } finally {
    game.kill();
    await ended;
  }
}
