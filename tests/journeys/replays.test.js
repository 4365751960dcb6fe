import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from 'vitest';
import { cli } from '../support/game.js';
import { journey, windowJourney } from '../support/journey.js';

const SPRINT = resolve('tests/data/replays-1/sprint.ferro');

windowJourney(
  'a lost game is watched, stepped through and exported, and so is the history',
  async ({ start, dataDir }) => {
    const game = await start(['--mode', 'marathon', '--height', '10']);
    await game.inPlay();
    await game.lose();
    await game.giveName('=1+1');
    await game.choose('Replay', 'Right');
    const [{ id, pieces, score }] = cli(dataDir, 'scores');
    await game.shows(`piece ${pieces} of ${pieces}`);
    expect(await game.stat('Score')).toBe(String(score));
    game.keys('Home', 'Right', 'Right', 'Right', 'Left');
    await game.shows(`piece 2 of ${pieces}`);
    await expect.poll(async () => (await game.board()).stack.length).toBe(8);

    const file = join(dataDir, 'my game.ferro');
    await game.click('Export…');
    await game.answerFileDialog(file);
    await game.shows('Saved as');
    expect(cli(dataDir, 'replay', 'verify', file)).toMatchObject({ ok: true, score, pieces });
    cli(dataDir, 'replay', 'export', String(id), '--out', `${file}.2`);
    expect(readFileSync(file)).toEqual(readFileSync(`${file}.2`));

    game.keys('Escape');
    await game.shows('Play again');
    game.keys('Escape');
    await game.shows('Games');
    await game.click('Games');
    await game.shows('=1+1');
    await game.click('Export CSV…');
    await game.answerFileDialog(join(dataDir, 'history.csv'));
    await game.shows('Saved as');
    expect(readFileSync(join(dataDir, 'history.csv'), 'utf8')).toContain(`,"'=1+1","marathon",`);

    writeFileSync(file, readFileSync(file).subarray(0, 40));
    await game.click('Import…');
    await game.click('Choose files…');
    await game.answerFileDialog(file);
    await game.shows('it is cut short');
  },
);

journey(
  'a replay file opens from the command line and plays to its end',
  async ({ start, dataDir }) => {
    const { pieces } = cli(dataDir, 'replay', 'verify', SPRINT);
    const game = await start([SPRINT]);
    await game.shows('Sprint · 40 lines');
    const speed = () => document.querySelector('fieldset [aria-pressed="true"]').innerText;
    for (const faster of ['2×', '4×', '8×']) {
      game.keys('Up');
      await expect.poll(() => game.browser.execute(speed)).toBe(faster);
    }
    game.keys('Next', 'Next', 'Next', 'Next', 'Next');
    await game.shows(`piece ${pieces} of ${pieces}`);
    expect(cli(dataDir, 'scores')).toEqual([]);
  },
);
