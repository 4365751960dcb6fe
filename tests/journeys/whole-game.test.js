import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { cli } from '../support/game.js';
import { journey } from '../support/journey.js';

const NAME = "<b>x</b>'); --";

journey(
  'a game is played, paused, changed, lost, and found after a kill',
  async ({ start, dataDir }) => {
    // Seed 3 deals T first.
    let game = await start(['--seed', '3']);
    await game.choose('Play');
    await game.inPlay();
    expect(await game.columns()).toEqual([3, 4, 5]);
    game.keys('Left', 'Left');
    await expect.poll(() => game.columns()).toEqual([1, 2, 3]);
    game.keys('Up');
    await expect.poll(() => game.columns()).toEqual([2, 3]);
    game.keys('space');
    const stack = async () => (await game.board()).stack;
    await expect.poll(stack).toEqual([
      [2, 0],
      [2, 1],
      [2, 2],
      [3, 1],
    ]);

    game.keys('Escape');
    await game.shows('Paused');
    const pausedAt = await game.stat('Time');
    await sleep(600);
    expect(await game.stat('Time')).toBe(pausedAt);
    expect(await game.board()).toMatchObject({ stack: [], piece: [] });
    game.keys('Down', 'space', 'Up', 'Return');
    await expect.poll(() => game.stat('Time')).not.toBe(pausedAt);
    expect(await stack()).toHaveLength(4);

    game.keys('Escape');
    await game.shows('Paused');
    await game.choose('Settings');
    await game.shows('Start level');
    await game.goTo('Start level');
    game.keys('Right', 'Right');
    await game.shows('A row every 618 ms');
    await game.goTo('Width');
    game.keys('8', 'Return');
    await game.goTo('Height');
    game.keys('1', '2', 'Return');
    await expect.poll(() => game.board()).toMatchObject({ width: 8, height: 12 });
    await game.shows('applies to the next game');
    await game.choose('Restart now');
    await expect.poll(() => game.stat('Level')).toBe('3');
    await game.inPlay();
    expect(await game.board()).toMatchObject({ width: 8, height: 12, stack: [] });

    await game.lose();
    await game.shows('New best');
    await game.giveName(NAME);
    await expect
      .poll(() => cli(dataDir, 'scores'))
      .toMatchObject([
        { name: NAME, mode: 'marathon', goal: 150, level: 3, width: 8, height: 12, ranked: true },
      ]);
    await game.kill();

    const [{ score }] = cli(dataDir, 'scores');
    game = await start();
    await game.shows(`best ${score}`);
    await game.choose('High scores');
    await game.shows(NAME);
    expect(await game.text()).toContain('8 × 12 · from level 3');

    await game.goTo('Marathon · 150');
    await game.choose('Delete', 'Right');
    await game.shows('Delete this game?');
    game.keys('Escape');
    await expect.poll(() => game.text()).not.toContain('Delete this game?');
    expect(cli(dataDir, 'scores')).toHaveLength(1);
    game.keys('Return');
    await game.shows('Delete this game?');
    game.keys('Right', 'Return');
    await game.shows('No games here yet');
    expect(cli(dataDir, 'scores')).toEqual([]);
  },
);

journey('a listed game that has been deleted meanwhile says so', async ({ start, dataDir }) => {
  const game = await start(['--mode', 'marathon']);
  await game.lose();
  await game.click('High scores');
  await game.goTo('Marathon · 150');
  await game.goTo('Watch the replay', 'Right');
  rmSync(`${dataDir}/scores.db`);
  game.keys('Return');
  await game.shows('that game has been deleted');
});
