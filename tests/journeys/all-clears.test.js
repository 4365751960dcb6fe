import { expect } from 'vitest';
import { journey } from '../support/journey.js';
import { padOf } from '../support/pad.js';

const cells = (game) => expect.poll(async () => (await game.board()).stack.length);

journey('practice gives the chance of an all-clear, bag after bag', async ({ start }) => {
  const game = await start(['--mode', 'practice', '--seed', '1']);
  await game.inPlay();
  game.keys('g');
  await game.shows('100% to clear 4 rows');
  game.keys(...Array(6).fill('space'));
  await cells(game).toBe(24);
  await game.shows('No queue can clear the board');

  game.keys('n');
  await cells(game).toBe(0);
  await game.shows('to clear 4 rows');
  await game.click('All-clear chances');
  await expect.poll(() => game.text()).not.toContain('to clear 4 rows');
  game.keys('u');
  await cells(game).toBe(24);
});

journey('a pad starts the all-clear drill, which takes a wrong piece back', async ({ start }) => {
  const game = await start(['--mode', 'practice']);
  const pad = padOf(game);
  await game.inPlay();
  await pad.tap('Select');
  await pad.goTo('All-clear drill', 'DPadDown');
  await pad.tap('South');
  await game.shows('3 pieces to go');
  await game.inPlay();

  await expect
    .poll(async () => {
      await pad.tap('East', 'DPadLeft', 'DPadUp');
      return game.text();
    })
    .toContain('taken back');
  await game.click('End the drill');
  await game.shows('New bag');
  await cells(game).toBe(0);
});
