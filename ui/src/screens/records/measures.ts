// What the history can chart.

import type { Entry, Ranking } from '../../bindings';
import { attackAMinute, piecesASecond } from '../../rates';
import type { text } from '../../text';
import { clock, count, decimal, ratio } from '../../text/format';

export interface Measure {
  name: keyof typeof text.stats;
  /** `null` for a game that has no such figure. */
  of: (game: Entry) => number | null;
  format: (value: number) => string;
}

const rate = (value: number): string => decimal(value, 2);

export const RATES: Measure[] = [
  { name: 'pace', of: (game) => piecesASecond(game.pieces, game.ms), format: rate },
  { name: 'keysAPiece', of: (game) => ratio(game.keys, game.pieces), format: rate },
  {
    name: 'attackAMinute',
    of: (game) => attackAMinute(game.attack, game.ms),
    format: rate,
  },
];

const TIME: Measure = {
  name: 'time',
  of: (game) => (game.ranked ? game.ms : null),
  format: (ms) => clock(Math.round(ms)),
};

export const RESULTS: Record<Ranking, Measure> = {
  points: {
    name: 'score',
    of: (game) => game.score,
    format: (score) => count(Math.round(score)),
  },
  time: TIME,
  wins: { ...TIME, name: 'timeToWin' },
};

/** The mean of each value and the nine before it. */
export function trend(values: number[]): number[] {
  return values.map((_, index) => {
    const recent = values.slice(Math.max(0, index - 9), index + 1);
    return recent.reduce((sum, value) => sum + value) / recent.length;
  });
}

/** A few round numbers, evenly spaced, from at or below the least value to above the greatest. */
export function gridLines(values: number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || most || 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((digit) => digit * power >= rough) ?? 10);
  const [first, last] = [Math.floor(least / step), Math.floor(most / step) + 1];
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}
