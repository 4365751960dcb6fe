import { expect, test } from 'vitest';
import type { ImportEntry } from '../../bindings';
import { outline, toggled } from './names';

const entry = (wins: [string, number][], first = {}) => ({ first, wins }) as ImportEntry;
const match = entry([
  ['north', 4],
  ['south', 7],
]);

test.each([
  [[], 'north and south', '4 – 7'],
  [['SOUTH'], 'against north', 'Won 7 – 4'],
  [['elsewhere', 'north'], 'against south', 'Lost 4 – 7'],
])('a match is told from the side of %j', (own, players, result) => {
  expect(outline(own, match)).toEqual({ players, result });
});

test.each([
  [{ mode: 'sprint', ending: 'finished', ms: 41_250, score: 900 }, '0:41.250'],
  [{ mode: 'sprint', ending: 'topped_out', ms: 9_000, score: 900 }, 'Topped out'],
  [{ mode: 'blitz', ending: 'finished', ms: 120_000, score: 123_456 }, '123,456'],
])('a game alone gives what it was played for', (first, result) => {
  expect(outline([], entry([['', 0]], first))).toEqual({ players: 'Player', result });
});

test('a name is given up in any letter case', () => {
  expect(toggled(toggled(['other'], 'North'), 'NORTH')).toEqual(['other']);
});
