import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { journey } from '../support/journey.js';

const cells = (game) => expect.poll(async () => (await game.board()).stack.length);

for (const signal of ['SIGTERM', 'SIGHUP', 'SIGINT']) {
  journey(
    `${signal} saves every piece, and the game goes on after a countdown`,
    async ({ start }) => {
      let game = await start(['--mode', 'zen', '--height', '40']);
      await game.inPlay();
      game.keys(...Array(6).fill('space'));
      await cells(game).toBe(24);
      process.kill(game.pid, signal);
      await game.ended();

      game = await start();
      await expect.poll(() => game.focused()).toContain('Continue');
      game.keys('Return');
      await game.shows('Paused');
      await game.browser.execute(() => {
        new MutationObserver(() => {
          window.hasCounted ||= !!document.querySelector('[role="timer"]');
        }).observe(document.body, { childList: true, subtree: true });
      });
      game.keys('Return');
      await cells(game).toBe(24);
      expect(await game.browser.execute(() => window.hasCounted)).toBe(true);
    },
  );
}

journey(
  'a drawn board outlasts R and a closed game, and is saved under a name',
  async ({ start }) => {
    let game = await start(['--mode', 'practice']);
    await game.click('Edit board and queue');
    await game.shows('Edit the board');
    game.keys('space', 'Right', 'space', 'Right', 'space', 'Return');
    await game.shows('Saved positions');
    game.keys('space', 'space', 'r', 'space');
    await cells(game).toBe(7);
    process.kill(game.pid, 'SIGTERM');
    await game.ended();

    game = await start();
    await game.chooseMode('Practice');
    await game.shows('Saved positions');
    await cells(game).toBe(7);
    game.keys('r');
    await cells(game).toBe(3);
    await game.click('Saved positions');
    await game.shows('No positions yet');
    game.keys('Return');
    await game.shows('Type a name first');
    game.type('<i>Slot');
    game.keys('Return');
    await game.shows('<i>Slot');
    await game.click('New board');
    await cells(game).toBe(0);
    await game.click('Saved positions');
    await sleep(300);
    await game.click('<i>Slot');
    await cells(game).toBe(3);
  },
);

journey('a paste that is refused stays in its box', async ({ start }) => {
  const game = await start(['--mode', 'practice']);
  await game.click('Open a fumen link');
  await game.shows('Fumen is the format');
  game.type('no link');
  game.keys('ctrl+a', 'ctrl+x', 'ctrl+v');
  await game.shows('it is not a fumen link');
  expect(await game.browser.execute(() => document.activeElement.value)).toBe('no link');
});
