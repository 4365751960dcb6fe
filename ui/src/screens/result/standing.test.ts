import { expect, test } from 'vitest';
import { isNewBest, standingIn } from './figures';

test('a game moves up when a better one has been deleted', () => {
  const stored = { id: 5, place: 3, best_other: { id: 1 } };
  expect(standingIn([{ id: 2 }, { id: 5 }], stored)).toEqual({
    id: 5,
    place: 2,
    best_other: { id: 2 },
  });
  expect(standingIn([{ id: 5 }], stored)).toEqual({ id: 5, place: 1, best_other: null });
});

test.each([
  [0, 'points', false],
  [2, 'points', true],
  [0, 'time', true],
])('first place with a score of %i, ranked by %s: a new best is %s', (score, ranking, isBest) => {
  expect(isNewBest({ tally: { score } }, { place: 1 }, ranking)).toBe(isBest);
});
