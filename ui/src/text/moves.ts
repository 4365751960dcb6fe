// What the coach says of one move.

import type { Finesse, GradeView, Reason, Remarks, StepView } from '../bindings';
import { text } from '.';
import { aClear } from './clears';

/** A sentence, and a quieter one that follows it. */
type Said = [string, string];

const words = text.moves;

/** What the piece did, and what the outlined move does instead. */
function contrast(reason: Reason, { played, clearer }: GradeView, outlined: string): Said {
  const said = <More>(
    { did, instead }: Record<'did' | 'instead', (values: More & typeof pieces) => string>,
    more: More,
  ): Said => [did({ ...more, ...pieces }), instead({ ...more, ...pieces })];
  const pieces = { played, outlined };
  switch (reason.kind) {
    case 'holes': {
      const { count, better, column, columns } = reason;
      return said(words.reasons.holes, { holes: count, fewer: better, column, columns });
    }
    case 'blocks_well':
    case 'buries':
    case 'deep_gap':
      return said(words.reasons[reason.kind], { column: reason.column });
    case 'no_place_for':
    case 'spends':
      return said(words.reasons[reason.kind], { shape: reason.shape });
    case 'misses_clear':
      return said(words.reasons.misses_clear, { clear: aClear(reason.clear, clearer) });
    case 'misses_later': {
      const clear = aClear(reason.clear, clearer);
      return said(words.reasons.misses_later, { clear, pieces: reason.pieces - 1 });
    }
    case 'no_spin_slot':
    case 'small_clear': {
      const spin = reason.kind === 'no_spin_slot' ? 'full' : 'none';
      return said(words.reasons[reason.kind], { clear: aClear({ spin, lines: reason.lines }) });
    }
    case 'higher':
      return said(words.reasons.higher, { rows: reason.rows });
    default:
      return said(words.reasons[reason.kind], {});
  }
}

function ofGrade(judgement: GradeView): Said {
  const { grade, reason, played, best, holds, is_hard_find } = judgement;
  const outlined = holds ? words.outlined.withHold({ best }) : words.outlined.plain({ best });
  if (is_hard_find) return [words.wellFound, words.notObvious];
  if (grade === 'best') return [words.best, ''];
  if (!reason) return [words.fine({ played }), words.choice({ outlined })];
  return contrast(reason, judgement, outlined);
}

/** `index` is the move's own. A puzzle has no `remarks`. */
export function explain(judgement: GradeView, index: number, remarks?: Remarks): Said {
  if (remarks?.payoff) {
    const [clear, pieces] = [aClear(remarks.payoff.clear), remarks.payoff.index - index];
    if (pieces === 0) return [words.makes({ clear }), ''];
    return [words.builds({ clear }), words.cameLater({ pieces })];
  }
  const [fault, better] = ofGrade(judgement);
  return [fault, remarks?.slip ? words.slips[remarks.slip] : better];
}

export function explainStep({ shape, holds, clear }: StepView): Said {
  const places = holds ? words.stepWithHold({ shape }) : words.step({ shape });
  return [places, clear.lines > 0 ? words.stepClears({ clear: aClear(clear, shape) }) : ''];
}

export const tooManyKeys = ({ used, shortest }: Finesse): string =>
  text.finesse.tooMany({ used, fewest: shortest.length });
