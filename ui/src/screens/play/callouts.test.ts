import { expect, test } from 'vitest';
import { calloutLines } from './callouts';

const PLAIN = { lines: 0, spin: 'none', combo: 0, back_to_back: 0, all_clear: false };

test.each([
  [{}, []],
  [{ lines: 1 }, []],
  [{ lines: 1, combo: 3 }, ['Combo 3']],
  [{ spin: 'mini' }, ['Mini T-spin']],
  [{ lines: 2, spin: 'full', back_to_back: 3 }, ['Back-to-back × 3', 'T-spin double']],
  [{ lines: 4, all_clear: true }, ['Quad', 'All clear']],
])('%o is called %o', (clear, words) => {
  const lines = calloutLines({ kind: 'locked', rows: [], clear: { ...PLAIN, ...clear } });
  expect(lines.map((line) => line.words)).toEqual(words);
});
