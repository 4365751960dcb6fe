import { mkdirSync } from 'node:fs';
import { expect } from 'vitest';
import { journey, windowJourney } from '../support/journey.js';
import { layoutFaults } from '../support/layout.js';
import { startForTour, tour } from '../support/tour.js';

/** Set FERROMINO_PICTURES to a folder, to get a picture of every screen at every size. */
const PICTURES = process.env.FERROMINO_PICTURES;

const EXTREMES = [
  // The text follows the window in whole pixels, and has just grown at the first two of these.
  // The others are the smallest windows of both layouts, and the flattest.
  [{ language: 'pseudo', scale: 130 }, ['805 602', '497 811', '480 480', '482 480', '1900 480']],
  [{ scale: 130 }, ['800 600']],
  [{ scale: 80 }, ['480 480', '1900 1100']],
];

for (const [look, sizes] of EXTREMES) {
  const label = `${look.language ?? 'English'} at ${look.scale} %`;
  const run = look.language ? journey : windowJourney;
  run(`nothing overlaps or overflows on any screen: ${label}`, async (context) => {
    const game = await startForTour(context, look);
    const found = [];
    await tour(game, async (screen) => {
      for (const size of sizes) {
        await game.resize(...size.split(' ').map(Number));
        const faults = await game.browser.execute(layoutFaults);
        found.push(...faults.map((fault) => `${screen}, ${size}: ${fault}`));
        if (!PICTURES) continue;
        mkdirSync(PICTURES, { recursive: true });
        game.screenshot(`${PICTURES}/${`${label} ${size} ${screen}`.replace(/\W+/g, '-')}.png`);
      }
    });
    expect(found).toEqual([]);
  });
}

journey('a layout that overlaps, overflows or is squeezed is found out', async ({ start }) => {
  const game = await start();
  const faultsWith = async (selector, style) => {
    const restyle = (selector, style) => {
      document.querySelector(selector).style.cssText = style;
    };
    await game.browser.execute(restyle, selector, style);
    const faults = await game.browser.execute(layoutFaults);
    await game.browser.execute(restyle, selector, '');
    return faults.join('\n');
  };
  expect(await faultsWith('h1', '')).toBe('');
  expect(await faultsWith('h1', 'translate: 0 4rem')).toContain('overlap: Ferromino');
  expect(await faultsWith('figcaption', 'translate: 0 50vh')).toContain('out of its main');
  const ellipsis = 'width: 3rem; overflow: hidden; text-overflow: ellipsis';
  expect(await faultsWith('h1', ellipsis)).toContain('squeezed: Ferromino');
});
