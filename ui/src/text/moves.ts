// What the coach says of one move.

import type {
  Approach,
  Clear,
  GradeView,
  Reason,
  Remarks,
  Shape,
  SlipKind,
  StepView,
} from '../bindings';
import { counted, spelled } from './amounts';
import { clearName } from './clears';

/** A sentence, and a quieter one that follows it. */
type Said = [string, string];

const holes = (count: number): string => (count === 1 ? 'a hole' : `${spelled(count)} holes`);

function aClear(
  clear: Pick<Clear, 'spin' | 'lines'> & { all_clear?: boolean },
  by?: Shape,
): string {
  if (clear.all_clear) return 'an all-clear';
  return `a ${clearName(clear, by).replace(/^(?!T-)./, (first) => first.toLowerCase())}`;
}

/** What the piece did, and what the outlined move does instead. Each goes on from its subject. */
function contrast(reason: Reason, clearer?: Shape): [string, string] {
  switch (reason.kind) {
    case 'tops_out':
      return ['tops out', 'stays alive'];
    case 'blocks_well':
      return [`blocks the well in column ${reason.column}`, 'keeps the well open'];
    case 'holes': {
      const where =
        reason.columns === 1 ? ` in column ${reason.column}` : `, from column ${reason.column} on`;
      return [
        `covers ${holes(reason.count)}${where}`,
        reason.better === 0 ? 'covers none' : `covers only ${spelled(reason.better)}`,
      ];
    }
    case 'misses_clear':
      return [`passes up ${aClear(reason.clear, clearer)}`, 'clears it at once'];
    case 'buries':
      return [`buries the hole in column ${reason.column} deeper`, 'stays off that column'];
    case 'no_spin_slot':
      return [
        `leaves no slot for ${aClear({ spin: 'full', lines: reason.lines })}`,
        'leaves one ready',
      ];
    case 'ends_back_to_back':
      return ['ends your back-to-back with a plain clear', 'keeps it'];
    case 'small_clear':
      return [
        `clears just ${aClear({ spin: 'none', lines: reason.lines })}, which is worth little`,
        'keeps the rows for a bigger clear',
      ];
    case 'no_place_for':
      return [`leaves no clean place for the ${reason.shape} that comes next`, 'leaves one'];
    case 'deep_gap':
      return [`opens a deep gap in column ${reason.column}, which needs an I`, 'does not'];
    case 'spends':
      return [
        `is used up without ${reason.shape === 'T' ? 'a T-spin clear' : 'a quad'}`,
        `saves the ${reason.shape} in hold`,
      ];
    case 'misses_later':
      return [
        `lets ${aClear(reason.clear, clearer)} slip away`,
        `gets it ${counted(reason.pieces - 1, 'piece')} later`,
      ];
    case 'higher':
      return [`leaves the stack ${spelled(reason.rows)} rows higher`, 'keeps it low'];
    case 'rougher':
      return ['leaves a more jagged surface', 'keeps it flatter'];
    case 'awkward':
      return ['suits the coming pieces less well', 'gets more out of them'];
  }
}

const SLIPS: Record<SlipKind, string> = {
  tap_too_many: 'one tap too many',
  tap_too_few: 'one tap too few',
  held_too_long: 'a held key was let go late',
  held_too_briefly: 'the held key had not got it there yet',
  column_off: 'it is one column off',
  turned_wrong_way: 'it was turned the wrong way',
  turn_off: 'it is one turn off',
  early_drop: 'it was dropped a moment after the piece before',
  forgot_hold: 'the hold was forgotten',
  stray_hold: 'one hold too many',
};

function slipWords(slip: SlipKind): string {
  const what = `Likely a slip: ${SLIPS[slip]}.`;
  if (slip === 'early_drop') return what;
  return slip === 'forgot_hold' || slip === 'stray_hold'
    ? `${what} The same keys put the other piece on the outline.`
    : `${what} It was meant for the outline.`;
}

function ofGrade({ grade, reason, played, best, holds, clearer, is_hard_find }: GradeView): Said {
  const outlined = holds ? `With hold, the outlined ${best}` : `The outlined ${best}`;
  if (is_hard_find) return ['Well found!', 'It is clearly better than the obvious moves.'];
  if (grade === 'best') return ['The robot finds nothing better.', ''];
  if (!reason) return [`The ${played} is fine here.`, `${outlined} is the robot’s choice.`];
  const [fault, better] = contrast(reason, clearer ?? undefined);
  return [`The ${played} ${fault}.`, `${outlined} ${better}.`];
}

/** `index` is the move's own. A puzzle has no `remarks`. */
export function explain(judgement: GradeView, index: number, remarks?: Remarks): Said {
  if (remarks?.payoff) {
    const { clear, index: made } = remarks.payoff;
    return made === index
      ? [`It makes ${aClear(clear)}.`, '']
      : [`It builds ${aClear(clear)}.`, `That came ${counted(made - index, 'piece')} later.`];
  }
  const [fault, better] = ofGrade(judgement);
  return [fault, remarks?.slip ? slipWords(remarks.slip) : better];
}

export function explainStep({ shape, holds, clear }: StepView): Said {
  const places = holds
    ? `With hold, the ${shape} goes on the outline.`
    : `The ${shape} goes on the outline.`;
  if (clear.lines === 0) return [places, ''];
  return [places, `That clears ${aClear(clear, shape)}.`];
}

export const APPROACHES: Record<Approach, string> = {
  drop: 'Keys:',
  tuck: 'The outline takes a tuck:',
  spin: 'The outline takes a spin:',
};

/** What the rings on the board stand for. */
export function marked(reason: Reason, cells: number): string {
  switch (reason.kind) {
    case 'holes':
    case 'buries':
      return cells === 1 ? 'the hole' : 'the holes';
    case 'blocks_well':
      return 'the well';
    case 'deep_gap':
      return 'the gap';
    case 'no_spin_slot':
      return 'the T’s slot';
    case 'misses_later':
      return 'where it clears';
    default:
      return 'the trouble';
  }
}
