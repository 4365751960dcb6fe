import { expect, test } from 'vitest';
import type { Entry, Ranking, Standing, View } from '../../bindings';
import { isNewBest, standingIn } from './figures';

const entry = (id: number) => ({ id }) as Entry;

test('a game moves up when a better one has been deleted', () => {
  const stored = { id: 5, place: 3, best_other: entry(1) };
  expect(standingIn([entry(2), entry(5)], stored)).toEqual({
    id: 5,
    place: 2,
    best_other: { id: 2 },
  });
  expect(standingIn([entry(5)], stored)).toEqual({ id: 5, place: 1, best_other: null });
});

test.each<[number, Ranking, boolean]>([
  [0, 'points', false],
  [2, 'points', true],
  [0, 'time', true],
])('first place with a score of %i, ranked by %s: a new best is %s', (score, ranking, isBest) => {
  expect(isNewBest({ tally: { score } } as View, { place: 1 } as Standing, ranking)).toBe(isBest);
});
