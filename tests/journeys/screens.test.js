import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { cli } from '../support/game.js';
import { journey } from '../support/journey.js';

journey(
  'Back leads from practice to the review, the replay and the history as it was left',
  async ({ start, dataDir }) => {
    copyFileSync('tests/data/scores-1.db', join(dataDir, 'scores.db'));
    const game = await start();
    await game.click('Games');
    await game.shows('Export CSV');
    await game.goTo('Sprint', 'Right');
    await game.goTo('All games');
    await game.goTo('Time', 'Right');
    await game.goTo('Watch the replay');
    const [list, row] = [await game.text(), await game.focused()];
    game.keys('Return');
    await game.shows('Export…');
    game.keys('v');
    await game.shows('Retry my mistakes');
    game.keys('p');
    await game.click('Back to the review');
    await game.shows('Retry my mistakes');
    game.keys('Escape');
    await game.shows('Export…');
    game.keys('Escape');
    await expect.poll(() => game.text()).toBe(list);
    expect(await game.focused()).toBe(row);
  },
);

journey('keys that come after a game has ended make no name', async ({ start, dataDir }) => {
  const game = await start(['--mode', 'marathon', '--height', '8']);
  await game.inPlay();
  await game.lose();
  await game.shows('New best');
  game.keys('x', 'z', 'space', 'Up', 'c', 'x', 'v');
  await game.shows('Retry my mistakes');
  game.keys('Escape');
  await game.shows('Add your name');
  await game.giveName('Vera');
  await expect.poll(() => cli(dataDir, 'scores')).toMatchObject([{ name: 'Vera' }]);
});

for (const action of ['pause', 'restart', 'mute']) {
  journey(`with ${action} on Enter, Enter still works every menu`, async ({ start, dataDir }) => {
    writeFileSync(
      join(dataDir, 'settings.json'),
      JSON.stringify({ keys: { [action]: ['Enter'] } }),
    );
    const game = await start();
    await game.choose('Play');
    await game.shows('NEXT');
    await game.inPlay();
    game.keys('space', 'Escape');
    await game.shows('Paused');
    await game.choose('End game');
    await game.shows('Game ended');
    await game.listens();
    await game.choose('Menu', 'Right');
    await game.shows('All modes');
  });
}

journey('R restarts a paused game', async ({ start }) => {
  const game = await start(['--mode', 'zen']);
  await game.inPlay();
  game.keys('space', 'Escape');
  await game.shows('Paused');
  game.keys('r');
  await game.inPlay();
  expect((await game.board()).stack).toEqual([]);
});

journey('the menu is short, and Play has the last game ready', async ({ start }) => {
  const game = await start();
  const lit = () => expect.poll(async () => (await game.focused()).replace(/\s+/g, ' '));
  await lit().toBe('Play Marathon');
  game.keys('Right');
  await lit().toBe('Play Sprint');
  await game.choose('All modes');
  await lit().toBe('Sprint 40 lines');
  game.keys('Escape');
  await lit().toBe('All modes');
  game.keys('Up');
  await lit().toBe('Play Sprint');

  await game.chooseMode('Watch the robot');
  await game.shows('NEXT');
  await expect.poll(async () => (await game.board()).stack).not.toEqual([]);
  game.keys('Escape');
  await game.endToMenu('watch again');
  await lit().toBe('All modes');

  await game.chooseMode('Custom');
  await game.shows('Start from');
  game.keys('Escape');
  await lit().toBe('Custom');
  game.keys('Escape');
  await lit().toBe('All modes');

  await game.chooseMode('Dig');
  await game.inPlay();
  game.keys('space', 'Escape');
  await game.endToMenu();
  await lit().toBe('Play Dig');
  game.keys('Return');
  await game.shows('ROWS DUG');
});
