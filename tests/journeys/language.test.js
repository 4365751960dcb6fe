import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { LANGUAGES } from '../../ui/src/text/languages';
import { cli } from '../support/game.js';
import { journey } from '../support/journey.js';
import { layoutFaults } from '../support/layout.js';
import { startForTour, tour } from '../support/tour.js';

/** Their names are the same in every language. The longest come first, since some hold others. */
const OPENERS = readFileSync('crates/robot/data/openers.txt', 'utf8')
  .split('\n\n')
  .slice(1)
  .map((drawing) => drawing.split(/\n| \/ /)[0])
  .sort((a, b) => b.length - a.length);

/**
 * Runs in the page. Gives each text, shown or read out, that has a word which the pseudo-language
 * has not touched. `own` are the player's words, which no language changes.
 */
function untranslated(own) {
  const SPOKEN = [
    'aria-label',
    'aria-description',
    'aria-valuetext',
    'alt',
    'title',
    'placeholder',
  ];
  const DATE = /\d+ \w{3,4} \d{4}/g;
  const isPlain = (words) => {
    const ours = own.reduce((rest, name) => rest.replaceAll(name, ''), words.replace(DATE, ''));
    // A capital on its own names a key or a piece.
    return (ours.match(/\p{L}+/gu) ?? []).some((word) =>
      /[aeiou]|^(?![A-Z]$)[A-Za-z]+$/.test(word),
    );
  };
  const drawnByStyle = (element) =>
    ['::before', '::after'].map(
      (part) => /"(.*)"/.exec(getComputedStyle(element, part).content)?.[1],
    );
  return [...document.querySelectorAll('body, body *')]
    .flatMap((element) => [
      ...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data),
      ...SPOKEN.map((name) => element.getAttribute(name)),
      ...drawnByStyle(element),
    ])
    .filter((words) => words && isPlain(words));
}

journey('in a pseudo-language at 800 × 600 no text is missed or cut off', async (context) => {
  const game = await startForTour(context, { language: 'pseudo' });
  const names = [
    ...cli(context.dataDir, 'scores').map(({ name }) => name),
    ...cli(context.dataDir, 'games').map(({ player }) => player),
    'W'.repeat(16),
    // What the tour's notice quotes.
    '“ghost”',
    'invalid type: string "too bright", expected a whole number from 0 to 100',
    ...OPENERS,
    ...Object.values(LANGUAGES).map(({ name }) => name),
  ];
  const missed = () => game.browser.execute(untranslated, names);
  await game.resize(800, 600);
  /** Each fault, with the last screen that has it. */
  const found = {};
  const visit = async (screen) => {
    for (const words of await missed()) found[`not translated: ${words}`] = screen;
    for (const fault of await game.browser.execute(layoutFaults)) found[fault] = screen;
  };
  await tour(game, visit, { withLongGame: true });
  expect(found).toEqual({});

  await game.browser.execute(() => {
    document.body.insertAdjacentHTML('beforeend', '<p title="OK">Try</p><img alt="s">');
    document.styleSheets[0].insertRule('[title="OK"]::after { content: "Next" }');
  });
  expect(await missed()).toEqual(['Try', 'OK', 'Next', 's']);
});

journey('the game starts in the system’s language, and keeps the one chosen', async ({ start }) => {
  const inSwitzerland = () => start([], { LANGUAGE: 'de_CH' });
  let game = await inSwitzerland();
  await game.click('Optionen');
  await game.click('Optik');
  await game.click('日本語');
  await game.shows('言語');
  expect(await game.focused()).toBe('日本語');
  await game.kill();

  game = await inSwitzerland();
  await game.shows('マラソン');
});
