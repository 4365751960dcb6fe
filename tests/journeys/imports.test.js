import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from 'vitest';
import { until } from '../support/desktop.js';
import { cli } from '../support/game.js';
import { journey, windowJourney } from '../support/journey.js';

const MATCH = resolve('tests/data/imports/match.ttrm');
const SPRINT = resolve('tests/data/imports/jstris-sprint.txt');

const settingsIn = (dataDir) => JSON.parse(readFileSync(join(dataDir, 'settings.json'), 'utf8'));

journey(
  'a match leads to the review of its last round in three keys',
  async ({ start, dataDir }) => {
    const game = await start([MATCH]);
    await game.shows('Which one is you?');
    const games = cli(dataDir, 'games');
    const last = games.at(-1);
    const name = `${last.player}, round ${last.round + 1}`;

    await game.choose(last.player, 'Right');
    await until(async () => (await game.focused()) === `Review: ${name}`, 'the offer');
    game.keys('Return');
    await game.shows(name.toUpperCase());
    await game.shows('accuracy');
    expect(settingsIn(dataDir).own_names).toEqual([last.player]);

    game.keys('Escape');
    await game.shows('This is me');
    await game.choose(`Watch the replay: ${name}`, 'Right');
    await game.shows('play from here');
    await game.shows(games.at(-2).player);
    game.keys('End');
    await game.shows(`piece ${last.pieces} of ${last.pieces}`);
    game.keys('Home', 'Right', 'Right', 'p');
    await game.shows('Back to the replay');
    await game.click('Back to the replay');
    await game.shows(`piece 2 of ${last.pieces}`);
    game.keys('Escape');

    await game.click('Use this handling');
    await game.shows('Your handling is now');
    await until(() => settingsIn(dataDir).handling.das_ms === last.handling.das_ms, 'the handling');
    await game.click(`Delete: ${name}`);
    await game.click('Delete');
    await until(() => cli(dataDir, 'games').length === games.length - 1, 'the game to go');
    await game.click('Delete all');
    await game.click('Delete');
    await game.shows('Marathon');
    await until(() => cli(dataDir, 'games').length === 0, 'the match to go');
    expect(cli(dataDir, 'scores')).toEqual([]);
  },
);

journey('a folder opens on the list of games, and names stay text', async ({ start, dataDir }) => {
  const folder = join(dataDir, 'Downloads');
  mkdirSync(folder);
  const [{ player }] = cli(join(dataDir, 'other'), 'import', MATCH).games;
  const renamed = readFileSync(MATCH, 'utf8').replaceAll(`"${player}"`, '"<b>x</b>"');
  writeFileSync(join(folder, 'match.ttrm'), renamed);
  writeFileSync(join(folder, 'page.ttr'), '<!DOCTYPE html><html></html>');
  copyFileSync(SPRINT, join(folder, 'sprint'));

  const game = await start([folder]);

  for (const words of ['<b>x</b>', 'Jstris Sprint', 'Left out: 1', 'it is a saved web page'])
    await game.shows(words);
});

windowJourney(
  'a watched folder brings replays in until it is turned off',
  async ({ start, dataDir }) => {
    const folder = join(dataDir, 'Downloads');
    mkdirSync(folder);
    writeFileSync(join(dataDir, 'settings.json'), JSON.stringify({ watched_folder: folder }));
    const game = await start();
    await game.click('Games');

    copyFileSync(SPRINT, join(folder, 'sprint.txt'));
    await game.shows('Games imported: 1');
    await game.shows('Jstris Sprint');

    await game.click('Import…');
    await game.shows(folder);
    game.type('https://jstris.jezevec10.com/replay/1');
    game.keys('Return');
    await game.shows('it is a link');
    await game.click('Stop watching');
    await game.shows('Watch a folder…');
    await until(() => !settingsIn(dataDir).watched_folder, 'the setting to go');
  },
);
