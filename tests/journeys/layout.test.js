import { mkdirSync } from 'node:fs';
import { expect } from 'vitest';
import { LANGUAGES } from '../../ui/src/text/languages';
import { journey, windowJourney } from '../support/journey.js';
import { layoutFaults } from '../support/layout.js';
import { startForTour, tour } from '../support/tour.js';

/** Set FERROMINO_PICTURES to a folder, to get a picture of every screen at every size. */
const PICTURES = process.env.FERROMINO_PICTURES;

const EXTREMES = [
  // The text follows the window in whole pixels, and has just grown at the first two of these.
  // The others are the smallest windows of both layouts, and the flattest.
  [{ language: 'pseudo', scale: 130 }, ['805 602', '497 811', '480 480', '482 480', '1900 480']],
  [{ scale: 80 }, ['480 480', '1900 1100']],
];

async function faultsOf(game, label) {
  const faults = await game.browser.execute(layoutFaults);
  if (PICTURES) {
    mkdirSync(PICTURES, { recursive: true });
    game.screenshot(`${PICTURES}/${label.replace(/\W+/g, '-')}.png`);
  }
  return faults.map((fault) => `${label}: ${fault}`);
}

/** Runs in the page, which reads the settings again when it gets the focus. */
async function speak(language, tag) {
  await window.__TAURI_INTERNALS__.invoke('change_settings', { patch: { language } });
  dispatchEvent(new Event('focus'));
  while (document.documentElement.lang !== tag) await new Promise(requestAnimationFrame);
  // A board follows its room a frame later.
  for (let frame = 0; frame < 2; frame += 1) await new Promise(requestAnimationFrame);
}

for (const [look, sizes] of EXTREMES) {
  const label = `${look.language ?? 'English'} at ${look.scale} %`;
  const run = look.language ? journey : windowJourney;
  run(`nothing overlaps or overflows on any screen: ${label}`, async (context) => {
    const game = await startForTour(context, look);
    const found = [];
    await tour(game, async (screen) => {
      for (const size of sizes) {
        await game.resize(...size.split(' ').map(Number));
        found.push(...(await faultsOf(game, `${label}, ${size}, ${screen}`)));
      }
    });
    expect(found).toEqual([]);
  });
}

// One tour serves them all: each screen is seen in every language, and last in English.
windowJourney('nothing overlaps or overflows on any screen, in any language', async (context) => {
  const game = await startForTour(context, { scale: 130 });
  await game.resize(800, 600);
  const found = [];
  await tour(game, async (screen) => {
    for (const [language, { tag }] of Object.entries(LANGUAGES).reverse()) {
      await game.browser.execute(speak, language, tag);
      found.push(...(await faultsOf(game, `${language}, ${screen}`)));
    }
  });
  expect(found).toEqual([]);
});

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
