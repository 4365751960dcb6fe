// A walk through every screen and dialog, in any language of the catalogue.

import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from './desktop.js';
import { cli } from './game.js';

/** A little longer than the game that is given up without a question. */
const WORTH_KEEPING_MS = 30_500;
/** Two pages of an empty board. */
const LINK = 'v115@vhBAgHAAA';

/** Starts the game as full as it gets: with stored games, buttons, the mute sign, a clash and a notice. */
export function startForTour({ start, dataDir }, look = {}) {
  copyFileSync('tests/data/scores-1.db', join(dataDir, 'scores.db'));
  cli(dataDir, 'import', 'tests/data/imports/match.ttrm');
  const keys = { flip: ['Numpad5', 'Home'], mute: ['CapsLock', 'Home'] };
  const settings = {
    look,
    keys,
    buttons: true,
    sound: { muted: true },
    versus_rounds: 1,
    ghost: 'too bright',
  };
  writeFileSync(join(dataDir, 'settings.json'), JSON.stringify(settings));
  return start();
}

/** Runs in the page. Presses the button whose name, out of the pseudo-language, starts so. */
function clickButton(name) {
  const plain = (words) => words.normalize('NFD').replace(/(.)\u0301\1\u0301|ø/g, '$1');
  const scope = document.querySelector('dialog[open]') ?? document;
  const button = [...scope.querySelectorAll('button:enabled')]
    .filter((button) => button.offsetWidth && !button.closest('[inert]'))
    .find((button) =>
      [button.innerText, button.getAttribute('aria-label') ?? ''].some((words) =>
        plain(words).trim().startsWith(name),
      ),
    );
  button?.focus();
  button?.click();
  return !!button;
}

/**
 * Calls `visit` with the name of each screen while it is on show. The game is from `startForTour`.
 * `withLongGame` takes half a minute more, to see the questions before a game is given up.
 */
export async function tour(game, visit, { withLongGame = false } = {}) {
  const press = (name) =>
    until(() => game.browser.execute(clickButton, name), `the button "${name}"`);
  const has = (selector) =>
    game.browser.execute((selector) => !!document.querySelector(selector)?.offsetWidth, selector);
  const waitFor = (selector) => until(() => has(selector), selector);
  /** `proof` is a selector for what only that state shows. */
  const see = async (screen, proof = 'body') => {
    await waitFor(proof);
    await sleep(200);
    await visit(screen);
  };
  const open = async (name, screen = name, proof = undefined) => {
    await press(name);
    await see(screen, proof);
  };
  const ask = async (name, screen) => {
    await open(name, screen, 'dialog');
    await press('Cancel');
    await until(async () => !(await has('dialog')), 'the question to close');
  };
  const typeIn = async (selector, words) => {
    await waitFor(selector);
    await game.browser.execute((selector) => document.querySelector(selector).focus(), selector);
    game.type(words);
    const isTyped = (words) => document.activeElement.value.includes(words);
    await until(() => game.browser.execute(isTyped, words), `"${words}" in ${selector}`);
  };
  const lose = async (...keys) => {
    await until(() => {
      game.keys(...keys);
      return has('.headline');
    }, 'the result');
    await game.listens();
  };

  await see('Menu, with a notice', 'aside [role="alert"]');
  await press('Settings');
  await typeIn('[inputmode="numeric"]', '999');
  await see('Settings, Game, with a refused number', '.refused');
  for (const tab of ['Handling', 'Extras', 'Keys', 'Pad', 'Aids', 'Classic', 'Look', 'Sound'])
    await open(tab, `Settings, ${tab}`);
  await press('Esc');
  await open('All modes');
  await press('Custom');
  for (const tab of ['Rules', 'Speed', 'Board', 'Presets']) await open(tab, `Custom, ${tab}`);
  await typeIn('form input', 'W'.repeat(16));
  await press('Save');
  await ask('Delete', 'Deleting a preset');
  await press('Esc');
  await waitFor('nav .item');
  await press('Esc');
  await open('Help');
  await press('Esc');

  await open('Train', 'Train', 'main dl');
  await open('Reset…', 'Resetting training', 'dialog');
  await press('Close');
  await open('Openers', 'Openers', '.first');
  await press('Add your own');
  await press('Add');
  await see('An opener that is refused', 'dialog .problem');
  await press('Cancel');
  await open('With outlines', 'An opener', '.exercise:has(svg)');
  await press('Back to the openers');
  await press('Esc');
  await open('Today’s workout', 'A workout', '[data-panel] .task');
  await press('Back to Train');
  await press('Puzzle of the day');
  await open('Watch the solution', 'A puzzle’s solution', '.watching');
  await press('Try again');
  await until(() => {
    game.keys('space');
    return has('.failed');
  }, 'the puzzle to fail');
  await see('A puzzle that has failed');
  await open('Next', 'The end of a course', '[data-panel] dl');
  await press('Back to Train');
  await open('Rush', 'A rush', '[data-panel] .task');
  await press('Back to Train');
  await open('First steps', 'A lesson', '[data-panel] .task');
  await press('Back to Train');
  await press('Esc');

  await open('Versus', 'Choosing an opponent');
  await open('Custom', 'A custom opponent', 'main [type="range"]');
  await open('Ladder', 'The ladder, before a match', '.rating');
  await press('Play a rated match');
  await waitFor('.versus');
  await game.inPlay();
  await see('A rated match');
  await lose('space');
  await see('Result of a rated match');
  await press('Menu');
  await open('Versus', 'The ladder', '.card:has(.rating):has(svg)');
  await ask('Reset…', 'Resetting the ladder');
  await press('Levels');
  await press('Play the robot');
  await waitFor('.versus');
  await game.inPlay();
  game.keys('b');
  await see('Versus, with the robot playing', 'main [type="range"]');
  game.keys('b');
  await lose('space');
  await see('Result of versus');
  await open('Replay', 'Replay of versus', '.versus');
  await press('Esc');
  await press('Menu');

  await press('Versus');
  await open('Two players', 'Setting up two players', 'main [type="range"]');
  await typeIn('main input', 'W'.repeat(16));
  await open('Controls:', 'A player’s keys', 'dialog .binding');
  await open('Handling', 'A player’s handling', 'dialog [type="range"]');
  await press('Close');
  await press('Start the match');
  await waitFor('.versus');
  await game.inPlay();
  await see('Two players');
  game.keys('Escape');
  await see('Pause of two players', 'main[inert]');
  await press('Resume');
  await lose('Up');
  await see('Result of two players');
  await open('Replay', 'Replay of two players', '.versus');
  await press('Esc');
  await press('Menu');

  await press('All modes');
  await press('Classic');
  await see('Classic', 'dl.counts');
  await game.inPlay();
  game.keys('Escape');
  await see('Pause', 'main[inert]');
  await press('Save and leave');

  await press('All modes');
  await press('Marathon');
  await waitFor('.well');
  await game.inPlay();
  await see('Play');
  await lose('Left', 'Right', 'space');
  await see('Result');
  game.keys('n');
  await typeIn('main input', 'W'.repeat(16));
  await see('Result, with the name field');
  game.keys('Return');
  await until(async () => !(await has('main input')), 'the name field to close');
  await open('Replay', 'Replay', '.position');
  await press('Review');
  await until(async () => (await has('.costliest')) && !(await has('progress')), 'the review');
  await see('Review');
  await open('Lost:', 'Review, where the game turned', '.lesson');
  await open('Robot’s line', 'Review, in the robot’s line', '[role="status"] .note');
  await open('Strictness', 'Review, at another strictness');
  await open('Copy as fumen', 'Copying a link', 'dialog input');
  await press('Close');
  await press('Retry my mistakes');
  await waitFor('[data-panel]');
  await game.inPlay();
  game.keys('space');
  await see('Puzzle', '[data-panel] [data-grade]');
  await open('Play from here', 'Practice');
  await press('Open a fumen');
  await typeIn('dialog input', '?');
  game.keys('Return');
  await see('A link that is refused', 'dialog .problem');
  game.keys('ctrl+a');
  await typeIn('dialog input', LINK);
  game.keys('Return');
  await until(async () => !(await has('dialog')), 'the link to open');
  await open('Find an all-clear', 'Practice, with a link and the finder');
  await open('Saved positions', 'Saved positions', 'dialog input');
  await press('Close');
  await open('Rules:', 'Choosing the rules of practice', 'dialog');
  await press('Close');
  await press('Edit board');
  await typeIn('.queue input', '?');
  game.keys('Return');
  await see('Editor, with a refused queue', '.problem:not(:empty)');
  await press('Cancel');
  await open('All-clear drill');
  await press('End the drill');
  await open('Finesse drill');
  await press('Back to the review');
  await press('Esc');
  await waitFor('.position');
  await press('Esc');
  await press('Menu');

  await open('High scores', 'High scores', 'table');
  await press('Esc');
  await open('Games', 'Games', 'table');
  await open('Import…', 'Importing', 'dialog input');
  await typeIn('dialog input', '<html>');
  game.keys('Return');
  await see('A paste that is refused', 'dialog .problem');
  await press('Close');
  await ask('Delete', 'Deleting an import');
  await open('Open', 'A match, asking whose it is', '.question');
  await press('None of them');
  await open('Use this handling', 'A match', 'main [role="status"]');
  await ask('Delete:', 'Deleting a game');
  await open('Watch the replay', 'Replay of a match', '.versus');
  await press('Review');
  await until(async () => (await has('.costliest')) && !(await has('progress')), 'the review');
  await see('Review of a match');
  await press('Esc');
  await waitFor('.position');
  await press('Esc');
  await waitFor('.sides');
  await press('Esc');
  await waitFor('table');
  await press('Insights');
  await until(async () => (await has('article')) && !(await has('.waiting')), 'the reviews');
  for (const tab of ['Habits', 'Progress', 'Openers', 'Lost rounds', 'Finesse', 'Sparring'])
    await open(tab, `Insights, ${tab}`);
  await press('Esc');
  await waitFor('table');
  if (!withLongGame) return;

  await press('Esc');
  await press('All modes');
  await press('Zen');
  await waitFor('.well');
  await game.inPlay();
  await sleep(WORTH_KEEPING_MS);
  game.keys('Escape');
  await waitFor('main[inert]');
  await ask('Restart', 'Restarting');
  await ask('End game', 'Ending a game');
}
