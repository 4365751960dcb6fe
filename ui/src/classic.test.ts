import { expect, test } from 'vitest';
import type { Settings, View } from './bindings';
import { paceLead, transitions } from './classic';

const from = (level: number, scores: (number | null)[], level_rises = true) =>
  ({ category: { level, level_rises }, stats: { classic: { transitions: scores } } }) as View;

test('each transition above the start is listed once', () => {
  expect(transitions(from(18, [500, null, null]))).toEqual([
    { level: 19, score: 500 },
    { level: 29, score: null },
    { level: 39, score: null },
  ]);
  expect(transitions(from(28, [7, 7, null])).map(({ level }) => level)).toEqual([29, 39]);
  expect(transitions(from(29, [7, null, 9]))).toEqual([
    { level: 30, score: 7 },
    { level: 39, score: 9 },
  ]);
  expect(transitions(from(18, [], false))).toEqual([]);
});

test('the pace is the lead over what is due of the target', () => {
  const game = { tally: { score: 300_000 }, stats: { classic: { pace_share: 250_000 } } } as View;
  expect(paceLead(game, {} as Settings)).toBe(50_000);
  expect(paceLead(game, { classic_pace_target: 1400 } as Settings)).toBe(-50_000);
});
