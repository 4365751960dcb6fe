import { expect, test } from 'vitest';
import { figures, verdict } from './figures';

test.each([
  [{ category: { mode: 'zen' } }, null, 'Zen has no table'],
  [{ category: { mode: 'marathon' }, helped: true }, 'score', 'the robot played or hinted'],
  [{ category: { mode: 'sprint' } }, 'time', 'did not reach its goal'],
  [{ category: { mode: 'versus', level: 3 } }, 'wins', 'only wins'],
  [{ category: { mode: 'versus', level: 0 } }, 'wins', 'outside bots'],
])('an unranked result says why: %j', (game, ranking, why) => {
  expect(verdict(game, { place: null }, ranking)).toContain(why);
});

test('Classic gives the share of lines cleared in fours', () => {
  const stats = { plain_clears: [4, 0, 0, 3], keys: 0 };
  const game = { rule_set: 'classic', tally: { lines: 16, pieces: 50 }, stats, ms: 60_000 };
  expect(figures(game, 'score')).toContainEqual({ label: 'Lines in quads', value: '75%' });
});
