import { expect, test } from 'vitest';
import type { Ranking, Standing, View } from '../../bindings';
import { figures, verdict } from './figures';

/** Only the fields that a test needs, each still checked against the backend's type. */
type Some<Whole> = { [Name in keyof Whole]?: Some<Whole[Name]> };

const UNPLACED: Some<Standing> = { place: null };
const MODERN: Some<View['stats']> = { attack_rules: 'modern' };

test.each<[Some<View>, Ranking | null, string]>([
  [{ category: { mode: 'zen' } }, null, 'Zen has no table'],
  [{ category: { mode: 'marathon' }, helped: true }, 'points', 'the robot played or hinted'],
  [{ category: { mode: 'sprint' }, stats: MODERN }, 'time', 'did not reach its goal'],
  [{ category: { mode: 'versus', level: 3 }, stats: MODERN }, 'wins', 'only wins'],
  [{ category: { mode: 'versus' }, stats: { attack_rules: 'tetrio' } }, 'wins', 'attack rules'],
  [{ category: { mode: 'versus', level: 0 } }, 'wins', 'outside bots'],
])('an unranked result says why: %j', (game, ranking, why) => {
  expect(verdict(game as View, UNPLACED as Standing, ranking)).toContain(why);
});

test('Classic gives the share of lines cleared in fours, and the score at its transitions', () => {
  const game: Some<View> = {
    rule_set: 'classic',
    tally: { lines: 16, pieces: 50 },
    category: { level: 0, level_rises: true },
    stats: { plain_clears: [4, 0, 0, 3], keys: 0, classic: { transitions: [2400, null, null] } },
    ms: 60_000,
  };
  expect(figures(game as View, 'points')).toContainEqual({ label: 'Lines in quads', value: '75%' });
  expect(figures(game as View, 'points').at(-1)).toEqual({ label: 'At level 1', value: '2,400' });
});
