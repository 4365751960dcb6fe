import { expect, test } from 'vitest';
import { toFrames, toMs } from './frames';

test('frames become the nearest millisecond', () => {
  expect([0, 1, 7.5, 10, 60].map(toMs)).toEqual([0, 17, 125, 167, 1000]);
});

test('every tenth of a frame is shown again as it was typed', () => {
  const tenths = Array.from({ length: 601 }, (_, index) => index / 10);
  expect(tenths.map(toMs).map(toFrames)).toEqual(tenths);
});
