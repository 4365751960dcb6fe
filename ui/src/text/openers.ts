// Which words go with an opener: in the list, and while it is built.

import type { OpenerRound, OwnOpenerError } from '../bindings';
import { text } from '.';
import { list } from './format';
import { cannotOpenLink } from './troubles';

/** `name` is one of the book's. */
export function aimOf(name: string): string | undefined {
  const aims: Record<string, string> = text.openers.aims;
  return aims[name.replace(/\W/g, '')];
}

export function refusal(error: OwnOpenerError): string {
  const words = text.openers.refusals;
  switch (error.kind) {
    case 'link':
      return cannotOpenLink(error.why);
    case 'drawing':
      return text.openers.drawings[error.why];
    case 'no_name':
      return text.needsName;
    case 'name_taken':
      return words.nameTaken;
    case 'not_saved':
      return words.notSaved;
    case 'too_many':
      return words.tooMany({ most: error.why });
  }
}

export function openerSays(round: OpenerRound): string {
  const words = text.openers.says;
  const { step, is_mirrored } = round;
  switch (round.state) {
    case 'building':
      if (step === 'real_bag' && !round.built) return words.choose;
      if (step === 'outlines') return is_mirrored ? words.outlinesMirrored : words.outlines;
      return is_mirrored ? words.memoryMirrored : words.memory;
    case 'stray':
      return words.stray;
    case 'dead_end':
      return words.deadEnd;
    case 'first_bag_built':
      return words.firstBagBuilt;
    case 'built':
      if (step === 'real_bag') return words.builtOf({ names: list(round.names) });
      if (step === 'outlines') return words.built;
      return round.is_clean ? words.builtAlone : words.builtWithHelp;
  }
}
