import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { expect } from 'vitest';
import { journey, windowJourney } from '../support/journey.js';
import { startForTour, tour } from '../support/tour.js';

windowJourney('axe-core finds nothing on any screen, in any theme', async (context) => {
  const game = await startForTour(context);
  await game.browser.execute(axe.source);
  const found = [];
  await tour(game, async (screen) => {
    const violations = await game.browser.execute(async () => {
      const all = [];
      for (const theme of ['light', 'contrast', 'dark']) {
        document.documentElement.dataset.theme = theme;
        const { violations } = await window.axe.run(
          theme === 'dark' ? {} : { runOnly: ['color-contrast'] },
        );
        all.push(
          ...violations.map(({ id, nodes }) => `${theme}, ${id}: ${nodes[0].html.slice(0, 100)}`),
        );
      }
      return all;
    });
    found.push(...violations.map((violation) => `${screen}: ${violation}`));
  });
  expect(found).toEqual([]);

  const withNamelessButton = await game.browser.execute(async () => {
    document.querySelector('main').append(document.createElement('button'));
    return (await window.axe.run()).violations.map(({ id }) => id);
  });
  expect(withNamelessButton).toContain('button-name');
});

journey(
  'a new player is in a game with one key, and sees each key until it has been used',
  async ({ start, dataDir }) => {
    const game = await start();
    game.keys('Return');
    await game.inPlay();
    await game.shows('move');
    game.keys('Left', 'space');
    await expect.poll(() => game.text()).not.toContain('move');
    await game.shows('turn');
    await expect
      .poll(() => JSON.parse(readFileSync(join(dataDir, 'settings.json'), 'utf8')).learnt)
      .toEqual(['move', 'hard']);
  },
);

windowJourney('full screen is remembered, and so is the window under it', async ({ start }) => {
  let game = await start();
  const width = () => expect.poll(() => game.browser.execute(() => innerWidth));
  await game.resize(900, 700);
  game.keys('F11');
  await width().toBe(1920);
  game.keys('alt+F4');
  await game.ended();
  game = await start();
  await width().toBe(1920);
  game.keys('F11');
  await width().toBe(900);
});

journey(
  'with patterns all eight kinds of cell differ in grey, and reduced motion draws no effect',
  async ({ start, dataDir }) => {
    writeFileSync(
      join(dataDir, 'settings.json'),
      '{"look": {"patterns": true}, "motion": {"reduced": true}}',
    );
    const game = await start(['--mode', 'practice']);
    await game.click('Edit board and queue');
    await game.shows('Edit the board');
    for (const letter of 'giotszjl') game.keys(letter, 'space', 'Right');
    await expect.poll(async () => (await game.board()).stack.length).toBe(8);
    const marks = await game.browser.execute(() => {
      const canvas = document.querySelectorAll('.board canvas')[1];
      const cell = (canvas.width - 4) / 10;
      return [...Array(8).keys()].map((column) => {
        const { data } = canvas
          .getContext('2d')
          .getImageData(2 + column * cell + 4, canvas.height - cell + 2, cell - 8, cell - 8);
        const greys = [...Array(data.length / 4).keys()].map(
          (at) => data[4 * at] + data[4 * at + 1] + data[4 * at + 2],
        );
        return greys.map((grey) => Number(grey < 0.5 * Math.max(...greys)));
      });
    });
    for (const [index, mark] of marks.entries()) {
      for (const other of marks.slice(0, index))
        expect(mark.filter((dark, at) => dark !== other[at]).length).toBeGreaterThan(12);
    }

    game.keys('Return');
    await game.inPlay();
    await game.browser.execute(() => {
      window.framesAsked = 0;
      window.requestAnimationFrame = () => (window.framesAsked += 1);
    });
    game.keys('space');
    await expect.poll(async () => (await game.board()).stack.length).toBe(12);
    expect(await game.browser.execute(() => window.framesAsked)).toBe(0);
  },
);

journey(
  'a pause ignores the robot key, a fresh result ignores Enter, and no right-click opens a menu',
  async ({ start, dataDir }) => {
    writeFileSync(join(dataDir, 'settings.json'), '{"name": "Ada"}');
    const game = await start(['--mode', 'marathon', '--height', '8']);
    await game.inPlay();
    game.keys('Escape');
    await game.shows('Paused');
    game.keys('b', 'Escape');
    await game.inPlay();
    game.keys(...Array(9).fill('space'), 'Return');
    await game.shows('The first game in this table');
    await game.listens();
    expect(await game.text()).toContain('Game over');
    const rightClick = () =>
      document.body.dispatchEvent(
        new MouseEvent('contextmenu', { bubbles: true, cancelable: true }),
      );
    expect(await game.browser.execute(rightClick)).toBe(false);
  },
);
