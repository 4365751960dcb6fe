import { copyFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from 'vitest';
import { cli } from '../support/game.js';
import { journey } from '../support/journey.js';

async function history({ start, dataDir }) {
  copyFileSync('tests/data/scores-1.db', join(dataDir, 'scores.db'));
  const game = await start();
  await game.click('Games');
  await game.shows('Export CSV');
  const hasRows = () => game.browser.execute(() => !!document.querySelector('tbody tr'));
  await expect.poll(hasRows).toBe(true);
  return game;
}

journey('the arrows reach Export without changing what is listed', async (context) => {
  const game = await history(context);
  await game.goTo('Sprint', 'Right');
  await game.shows('40 lines');
  await game.goTo('Export CSV');
  const chosen = () =>
    [
      ...document.querySelectorAll('nav [aria-current="true"] strong, .wide [aria-pressed="true"]'),
    ].map((it) => it.textContent.trim());
  expect(await game.browser.execute(chosen)).toEqual(['Sprint', 'All games']);
});

journey('deleting a game keeps the place in the list', async (context) => {
  const game = await history(context);
  const games = cli(context.dataDir, 'scores').length;
  const place = () =>
    game.browser.execute(() => ({
      row: document.activeElement.closest('tr')?.sectionRowIndex,
      rows: document.querySelectorAll('tbody tr').length,
      isScrolled: document.querySelector('.list').scrollTop > 0,
    }));
  await game.resize(1000, 560);
  await game.browser.execute(() =>
    document.querySelector('tbody tr:nth-last-child(2) button:last-child').focus(),
  );
  game.keys('Return');
  await game.shows('Delete this game?');
  game.keys('Right', 'Return');
  await expect.poll(place).toEqual({ row: games - 2, rows: games - 1, isScrolled: true });
});

journey('a result says that its game has been deleted', async ({ start }) => {
  const game = await start(['--mode', 'marathon', '--height', '8']);
  await game.lose();
  await game.click('High scores');
  await game.shows('DATE');
  await game.goTo('Marathon · 150');
  await game.choose('Delete', 'Right');
  await game.shows('Delete this game?');
  game.keys('Right', 'Return');
  await game.shows('No games here yet');
  game.keys('Escape');
  await game.shows('This game has been deleted');
  expect(await game.text()).not.toMatch(/New best|Replay|Add your name/);
});

journey('a seek takes away what was said of the last clear', async ({ start }) => {
  const game = await start([resolve('tests/data/replays-1/versus.ferro')]);
  const said = () =>
    game.browser.execute(() =>
      [...document.querySelectorAll('.callout')].map((it) => it.textContent.trim()).join(''),
    );
  // Or the words would go by themselves in the end.
  await game.browser.execute(() => {
    const later = window.setTimeout;
    window.setTimeout = (job, ms) => (ms === 1800 ? 0 : later(job, ms));
  });
  game.keys('Up', 'Up', 'Up');
  await expect.poll(said, { timeout: 60_000 }).not.toBe('');
  game.keys('space', 'Home');
  await game.shows('piece 0 of');
  expect(await said()).toBe('');
});
