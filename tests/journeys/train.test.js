import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { until } from '../support/desktop.js';
import { journey, windowJourney } from '../support/journey.js';
import { padOf } from '../support/pad.js';
import { steer } from '../support/steering.js';

/** Whatever the time, the date in the second zone is the one after that in the first. */
const [TODAY, TOMORROW] = [{ TZ: 'Etc/GMT+12' }, { TZ: 'Etc/GMT-12' }];
/** Four pieces that make no known opener. */
const OWN_OPENER = 'v115@HhzhFeRpAeilywAeRpAeglCewwLeAgH';

function withInstantSoftDrop(dataDir) {
  writeFileSync(join(dataDir, 'settings.json'), '{"handling": {"soft_drop": "instant"}}');
}

async function openTrain(game) {
  await game.choose('Train');
  await game.shows('Puzzle of the day');
}

windowJourney(
  'a newcomer learns TKI, solves a puzzle, and is asked a mistake again the next day',
  async ({ start, dataDir }) => {
    withInstantSoftDrop(dataDir);
    const saved = () => JSON.parse(readFileSync(join(dataDir, 'training.json'))).saved;
    const game = await start(['--mode', 'marathon', '--seed', '3'], TODAY);
    const player = await steer(game);
    await game.inPlay();
    for (let pieces = 0; pieces < 8; pieces += 1) game.keys('x', 'Left', 'Left', 'space');
    game.keys('Escape');
    await game.endToMenu();
    await openTrain(game);
    await until(async () => /[1-9] due/.test(await game.text()), 'a card');
    await game.choose('Your mistakes');
    await game.inPlay();
    const mistake = (await player.field()).stack;
    await player.press('h');
    await until(async () => (await player.field()).hint, 'the hint');
    await player.press('space');
    await game.shows('it comes back tomorrow');
    await game.click('Back to Train');

    await game.shows('Puzzle of the day');
    await game.choose('Openers');
    await game.shows('67% of first bags');
    game.keys('Return');
    await game.inPlay();
    for (const next of ['Another bag', 'From memory']) {
      while ((await player.exercise()).state === 'building') await player.followOutline();
      await game.shows(next);
      await player.press('Return');
    }
    await game.click('Back to the openers');
    // With a fixed seed, each visit begins with the same bag or puzzle.
    let moves;
    for (const says of ['Do it twice with no help', 'Built, with no help', 'You have learnt it']) {
      await game.click('From memory');
      await game.inPlay();
      if (moves) for (const move of moves) await player.place(...move);
      else moves = await player.byHints(({ state }) => state === 'building');
      await game.shows(says);
      await game.click('Back to the openers');
    }
    await game.shows('A real bag');
    game.keys('Escape');

    await game.shows('1 learnt');
    await game.choose('Puzzles', 'Up');
    await game.inPlay();
    moves = await player.byHints(({ state }) => state.kind === 'open');
    await game.click('Back to Train');
    await game.shows('0 of 1 solved');
    for (const button of ['Reset…', 'Ratings', 'Reset', 'Close']) await game.click(button);
    await game.shows('No puzzles yet');
    await game.click('Puzzles');
    await game.inPlay();
    for (const move of moves) await player.place(...move);
    await game.shows('Solved.');
    await until(() => saved().rating.solved === 1, 'the rating on disk');
    await game.kill();

    const again = await start([], TOMORROW);
    const nextDay = await steer(again);
    await openTrain(again);
    await again.shows('1 of 1 solved');
    expect(await again.text()).toContain('1 day');
    again.keys('Return');
    await again.shows('You went wrong here in a game');
    expect((await nextDay.field()).stack).toEqual(mistake);
  },
);

journey(
  'a pad takes the first steps from the menu, and they are offered no more',
  async ({ start }) => {
    const game = await start();
    const pad = padOf(game);
    await pad.goTo('New here?', 'DPadUp');
    await pad.tap('South');
    await game.shows('Clear two rows');
    await game.inPlay();
    await pad.tap('DPadUp');
    await expect.poll(async () => (await game.board()).stack.length).toBe(4);
    await pad.tap('DPadUp');
    await game.shows('That covers an empty cell');
    await pad.tap('South');
    await game.shows('Clear two rows');
    expect((await game.board()).stack).toHaveLength(4);
    await pad.tap('DPadUp');
    await game.shows('That covers an empty cell');
    await pad.goTo('Skip', 'DPadDown');
    await pad.tap('South');
    await game.shows('2 of 5');
    await pad.tap('Select');
    await pad.goTo('Menu', 'DPadDown');
    await pad.tap('South');
    await game.shows('Marathon');
    expect(await game.text()).not.toContain('New here?');
  },
);

journey('an opener is added from a link, under a name that stays text', async ({ start }) => {
  const game = await start();
  await openTrain(game);
  await game.click('Openers');
  await game.click('Add your own…');
  await until(async () => (await game.focused()) === 'Name', 'the name field');
  game.type('<b>Mine</b>');
  game.keys('Tab');
  game.type('v115@vhAAgH');
  game.keys('Return');
  await game.shows('four pieces at least');
  game.keys('ctrl+a');
  game.type(OWN_OPENER);
  game.keys('Return');
  await game.shows('Reviews know it too');
  await game.click('With outlines');
  await game.shows('Put each piece on its outline');
  expect(await game.text()).toContain('<b>Mine</b>');
  await game.click('Back to the openers');
  await game.click('Delete');
  await game.shows('gone for good');
  await game.choose('Delete', 'Right');
  await until(async () => !(await game.text()).includes('Mine'), 'the opener to go');
});
