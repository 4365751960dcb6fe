import { expect, test } from 'vitest';
import type { Clear } from '../bindings';
import { occasionOf } from './occasion';

const SINGLE: Clear = { lines: 1, spin: 'none', combo: 0, back_to_back: 0, all_clear: false };

test.each<[Partial<Clear>, number, string]>([
  [{}, 0, 'nothing'],
  [{ lines: 0, spin: 'full' }, 0, 'nothing'],
  [{ combo: 3 }, 0, 'nothing'],
  [{ combo: 4 }, 0, 'streak 1'],
  [{ combo: 20 }, 0, 'streak 5'],
  [{ spin: 'mini', back_to_back: 9 }, 0, 'spin 1'],
  [{ lines: 2, spin: 'full' }, 0, 'spin 2'],
  [{ lines: 3, spin: 'full', back_to_back: 4 }, 0, 'spin 5'],
  [{ lines: 4 }, 0, 'quad 2'],
  [{ lines: 4, all_clear: true }, 0, 'gold 5'],
  [{}, 4, 'gold 3'],
  [{}, 8, 'gold 4'],
])('%o with a surge of %i is %s', (clear, surge, expected) => {
  const occasion = occasionOf({ ...SINGLE, ...clear }, surge);
  expect(occasion ? `${occasion.tone} ${occasion.size}` : 'nothing').toBe(expected);
});
