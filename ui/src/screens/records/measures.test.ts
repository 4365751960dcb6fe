import { expect, test } from 'vitest';
import { gridLines, trend } from './measures';

test('grid lines are round and enclose the values, even equal ones', () => {
  expect(gridLines([61_200, 48_900, 75_000])).toEqual([40_000, 50_000, 60_000, 70_000, 80_000]);
  expect(gridLines([0, 0])).toEqual([0, 0.5]);
});

test('the trend is the mean of the last ten values', () => {
  const means = trend([100, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
  expect([means[0], means[1], means[9], means[10]]).toEqual([100, 50, 10, 0]);
});
