import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { until } from '../support/desktop.js';
import { cli } from '../support/game.js';
import { journey } from '../support/journey.js';
import { padOf } from '../support/pad.js';

journey('two people play on keys and a pad, save, go on and see who won', async (context) => {
  const two_players = {
    left: { name: 'Ada', handicap: { garbage_rows: 2 } },
    right: { name: 'Bo' },
  };
  const settings = { versus_rounds: 1, two_players };
  writeFileSync(join(context.dataDir, 'settings.json'), JSON.stringify(settings));
  const game = await context.start(['--mode', 'versus', '--players', '2', '--seed', '3']);
  const stacks = async () => [(await game.board(0)).stack, (await game.board(1)).stack];
  const cells = async () => (await stacks()).map((stack) => stack.length);
  await game.inPlay();
  game.keys('a', 'a', 'a', 'a', 'w', 'Right', 'Right', 'Right', 'Right', 'Up');
  await expect.poll(cells).toEqual([22, 4]);
  const [left, right] = await stacks();
  expect(left.some(([column, row]) => column === 0 && row > 1)).toBe(true);
  expect(right.some(([column]) => column === 9)).toBe(true);

  const pad = padOf(game, 5);
  await pad.tap('South', 'DPadUp');
  await expect.poll(cells).toEqual([26, 4]);
  await pad.unplug();
  await game.choose('Controls: Bo');
  await game.click('Hard drop, key 2: None');
  game.keys('w');
  await game.shows('W is set for both players');
  game.keys('Return', 'p');
  await until(async () => !(await game.text()).includes('both players'), 'the clash to go');
  await game.click('Close');
  await game.choose('Save and leave');
  await game.click('Continue');
  await game.choose('Resume');
  await game.inPlay();
  expect(await cells()).toEqual([26, 4]);

  await until(async () => {
    game.keys('p');
    return (await game.text()).includes('Ada wins');
  }, 'the match to end');
  await expect.poll(() => game.text()).toMatch(/Matches won: \W?Ada\W? 1, \W?Bo\W? 0/);
  await game.listens();
  await game.click('Review: Bo');
  await expect.poll(() => game.text()).toMatch(/review · bo/i);

  const [stored] = cli(context.dataDir, 'scores');
  expect(stored).toMatchObject({ mode: 'versus', name: 'Ada', level: 12, ranked: false });
  const file = join(context.dataDir, 'match.ferro');
  cli(context.dataDir, 'replay', 'export', String(stored.id), '--out', file);
  expect(cli(context.dataDir, 'replay', 'verify', file)).toMatchObject({ ok: true, pieces: 2 });
  const moves = (side) => cli(context.dataDir, 'review', file, '--side', side).moves.length;
  expect(moves('right')).toBeGreaterThan(moves('left'));
});
