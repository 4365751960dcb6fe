import { expect, test } from 'vitest';
import type { Clear, Figure } from '../../bindings';
import { calloutLines } from './callouts';

const PLAIN: Clear = { lines: 0, spin: 'none', combo: 0, back_to_back: 0, all_clear: false };
const PIECE: Figure = {
  shape: 'S',
  cells: [
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
  ],
};

test.each<[Partial<Clear>, string[]]>([
  [{}, []],
  [{ lines: 1 }, []],
  [{ lines: 1, combo: 3 }, ['Combo 3']],
  [{ spin: 'mini' }, ['Mini S-spin']],
  [{ lines: 2, spin: 'full', back_to_back: 3 }, ['Back-to-back × 3', 'T-spin double']],
  [{ lines: 4, all_clear: true }, ['Quad', 'All clear']],
])('%o is called %o', (clear, words) => {
  const lines = calloutLines({
    kind: 'locked',
    piece: PIECE,
    rows: [],
    fault: null,
    clear: { ...PLAIN, ...clear },
  });
  expect(lines.map((line) => line.words)).toEqual(words);
});
