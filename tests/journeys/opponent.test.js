import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { cli } from '../support/game.js';
import { journey } from '../support/journey.js';

const stored = (dataDir, file) => JSON.parse(readFileSync(join(dataDir, file), 'utf8'));

/** From the main menu, by keys. */
async function openTab(game, tab) {
  await game.choose('Versus');
  await game.shows('Play the robot');
  await game.goTo('Levels', 'Up');
  await game.goTo(tab, 'Right');
}

journey('a rated match is lost, and so is one that a kill ends', async ({ start, dataDir }) => {
  let game = await start();
  await openTab(game, 'Ladder');
  await game.shows('Your climb will show here');
  const first = Number.parseInt(await game.stat('Your rating'), 10);
  await game.choose('Play a rated match');
  await game.shows(`You, rated ${first}`);
  await game.inPlay();
  game.keys('b', 'h');
  await game.lose('Defeat');
  await game.shows('Your ladder rating: ');
  await game.choose('Next match', 'Right');
  await game.inPlay();
  game.keys('space');
  await expect.poll(() => stored(dataDir, 'training.json').saved.ladder.length).toBe(2);
  await game.kill();

  game = await start();
  await openTab(game, 'Ladder');
  await expect.poll(async () => (await game.stat('Lost'))?.trim()).toBe('2');
  expect(Number.parseInt(await game.stat('Your rating'), 10)).toBeLessThan(first);
  await game.click('Reset…');
  await game.click('Reset');
  await game.shows('Your climb will show here');
});

journey(
  'a custom robot is kept by a saved game, and an imported opponent has a stand-in',
  async ({ start, dataDir }) => {
    const [{ player }] = cli(dataDir, 'import', 'tests/data/imports/match.ttrm').games;
    const settings = { own_names: [player], versus_level: 5 };
    writeFileSync(join(dataDir, 'settings.json'), JSON.stringify(settings));
    const game = await start();
    await openTab(game, 'Custom');
    await game.goTo('Pieces a second');
    game.keys('Left', 'Left');
    await game.goTo('Skill');
    game.keys('Right');
    await game.click('Combos');
    await game.click('Play the robot');
    const robot = 'Robot, skill 5.5, Combos, 0.90 pieces a second';
    await game.shows(robot);
    await game.inPlay();
    game.keys('space', 'Escape');
    await game.choose('Save and leave');
    await game.click('Continue');
    await game.shows(robot);
    await game.choose('Save and leave');

    await game.click('Games');
    await game.click('Insights');
    await game.click('Sparring');
    await game.shows('Stand-in: skill');
    await game.choose('Spar with a robot like');
    await game.shows('Robot, skill');
    await game.inPlay();
  },
);
