// A walk through every screen, in any language of the catalogue.

import { setTimeout as sleep } from 'node:timers/promises';
import { until } from './desktop.js';

/** Calls `visit` with the name of each screen while it is on show. The game must be at its menu. */
export async function tour(game, visit) {
  const press = async (name) => {
    const click = (name) => {
      const plain = (words) => words.normalize('NFD').replace(/(.)\u0301\1\u0301/g, '$1');
      const scope = document.querySelector('dialog[open]') ?? document;
      const buttons = [...scope.querySelectorAll('button:enabled')].filter(
        (button) => button.offsetWidth && !button.closest('[inert]'),
      );
      const button = buttons.find((button) => plain(button.innerText).trim().startsWith(name));
      button?.focus();
      button?.click();
      return !!button;
    };
    await until(() => game.browser.execute(click, name), `the button "${name}"`);
  };
  const see = async (screen) => {
    await sleep(300);
    await visit(screen);
  };
  const open = async (name, screen = name) => {
    await press(name);
    await see(screen);
  };

  await see('Menu');
  await press('Settings');
  for (const tab of [
    'Game',
    'Handling',
    'Extras',
    'Keys',
    'Pad',
    'Aids',
    'Look',

    'Sound',
  ])
    await open(tab, `Settings, ${tab}`);
  await press('Esc');
  await press('Custom');
  for (const tab of ['Rules', 'Speed', 'Board', 'Presets']) await open(tab, `Custom, ${tab}`);
  await press('Esc');
  await open('Help');
  await press('Esc');
  await open('Versus', 'Choosing an opponent');
  await press('Play the robot');
  await game.inPlay();
  game.keys('b');
  await see('Versus, with the robot playing');
  game.keys('Escape');
  await see('Pause');
  await press('Save and leave');

  await press('Marathon');
  await game.inPlay();
  await see('Play');
  await until(async () => {
    game.keys('Left', 'Right', 'space');
    return game.browser.execute(() => !!document.querySelector('.headline'));
  }, 'the result');
  await game.listens();
  await see('Result');
  await press('Replay');
  await see('Replay');
  await press('Review');
  await until(
    () =>
      game.browser.execute(
        () => document.querySelector('.costliest') && !document.querySelector('progress'),
      ),
    'the review',
  );
  await see('Review');
  await open('Copy as fumen');
  await press('Close');
  await press('Retry my mistakes');
  await game.inPlay();
  game.keys('space');
  await see('Puzzle');
  await open('Play from here', 'Practice');
  await open('Edit board');
  await press('Cancel');
  await open('Open a fumen');
  await press('Cancel');
  await open('Finesse drill');
  await press('Back to the review');
  await press('Esc');
  await see('Replay, after its review');
  await press('Esc');
  await press('Menu');
  await open('High scores');
  await press('Esc');
  await open('History');
}
