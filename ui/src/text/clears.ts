// The names of clears. Only a T spins in full, and a mini can be any shape's.

import type { Clear, Shape } from '../bindings';
import { text } from '.';

type Kind = Pick<Clear, 'spin' | 'lines'>;

export function clearName({ spin, lines }: Kind, shape: Shape = 'T'): string {
  if (spin === 'mini') return text.clears.name.mini({ lines, shape });
  return spin === 'full' ? text.clears.name.tSpin({ lines }) : text.clears.name.plain({ lines });
}

/** As the object of a sentence. */
export function aClear(clear: Kind & { all_clear?: boolean }, shape?: Shape | null): string {
  const words = text.clears.object;
  const { spin, lines } = clear;
  if (clear.all_clear) return words.allClear;
  if (spin === 'mini') return shape ? words.mini({ lines, shape }) : words.anyMini({ lines });
  return spin === 'full' ? words.tSpin({ lines }) : words.plain({ lines });
}
