import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { until } from '../support/desktop.js';
import { cli } from '../support/game.js';
import { journey } from '../support/journey.js';

const MATCH = 'tests/data/imports/match.ttrm';

const accuracies = (game) =>
  game.browser.execute(() =>
    [...document.querySelectorAll('td.accuracy')].map((cell) => cell.textContent),
  );

journey(
  'games are reviewed once play stops, and a habit leads to its move and back',
  async ({ start, dataDir }) => {
    const [{ player }] = cli(dataDir, 'import', MATCH).games;
    writeFileSync(join(dataDir, 'settings.json'), JSON.stringify({ own_names: [player] }));
    const game = await start(['--mode', 'zen']);
    await game.inPlay();
    await sleep(2000);
    const waiting = () =>
      game.browser.execute(async () => {
        const filter = { mode: null, source: null, last: null };
        return (await window.__TAURI_INTERNALS__.invoke('insights', { filter })).waiting.length;
      });
    expect(await waiting()).toBe(cli(dataDir, 'games', '--player', player).length);

    game.keys('Left', 'space', 'Left', 'space', 'Left', 'space', 'Escape');
    await game.endToMenu();
    await game.click('Games');
    await until(async () => (await accuracies(game)).filter(Boolean).length === 2, 'accuracies');

    await game.click('Insights');
    await game.shows('Too few games to tell');
    await until(async () => !(await game.text()).includes('Still reviewing'), 'the last review');
    const { games, habits } = cli(dataDir, 'insights');
    await game.shows(`${games} games`);
    await game.goTo('Habits');
    game.keys('Down');
    await game.goTo('Example 1', 'Right');
    const example = await game.focused();
    game.keys('Return');
    await game.shows('Retry my mistakes');
    const shown = (await game.text()).toLowerCase();
    expect(habits.some(({ examples }) => shown.includes(`piece ${examples[0].index + 1} `))).toBe(
      true,
    );
    expect(await game.browser.execute(() => !!document.querySelector('progress'))).toBe(false);

    game.keys('Escape');
    await until(async () => (await game.focused()) === example, 'the example again');
    await game.click('Ferromino');
    await game.shows('1 game, 3 pieces');
  },
);
