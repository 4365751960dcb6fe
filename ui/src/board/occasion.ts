// Which clears are worth a show, and how large a one.

import type { Clear } from '../bindings';

export interface Occasion {
  tone: 'spin' | 'quad' | 'streak' | 'gold';
  /** From 1 to 5. */
  size: number;
}

/** The largest that applies. `surge` is the rows of one that the clear has released. */
export function occasionOf(clear: Clear, surge: number): Occasion | undefined {
  const run = Math.min(2, Math.ceil(clear.back_to_back / 3));
  const spun = clear.spin === 'full' ? clear.lines + run : 1;
  const sizes: [Occasion['tone'], number][] = [
    ['gold', clear.all_clear ? 5 : 0],
    ['gold', surge > 0 ? 2 + Math.floor(surge / 4) : 0],
    ['spin', clear.spin !== 'none' && clear.lines > 0 ? spun : 0],
    ['quad', clear.lines === 4 ? 2 + run : 0],
    ['streak', Math.floor(clear.combo / 2) - 1],
  ];
  const [tone, size] = sizes.reduce((best, next) => (next[1] > best[1] ? next : best));
  return size > 0 ? { tone, size: Math.min(size, 5) } : undefined;
}
