// Which words go with a reviewed game.

import type { LostRound, Reason, ReviewView, Stats } from '../bindings';
import { text } from '.';

export function turningPoint({ cause, moves, waiting, risen, dug }: LostRound): string {
  const words = text.review.turningPoint;
  const ended = moves > 1 ? words.later({ pieces: moves - 1 }) : words.atOnce;
  switch (cause) {
    case 'misdrop':
      return words.misdrop({ ended });
    case 'stacking':
      return words.stacking({ ended });
    case 'greed':
      return words.greed({ waiting, ended });
    case 'slow_dig':
      return words.slowDig({ moves, dug });
    case 'spike':
      return words.spike({ risen, moves });
    case 'outpaced':
      return risen > dug ? words.outpaced({ risen, dug }) : words.neverDown;
    case 'given_up':
      return words.givenUp;
  }
}

export function notCounted({ by_robot: byRobot, given_up: givenUp }: ReviewView): string {
  const words = text.review.notCounted;
  if (byRobot > 0 && givenUp > 0) return words.both({ byRobot, givenUp });
  return byRobot > 0 ? words.byRobot({ byRobot }) : words.givenUp({ givenUp });
}

export function finesseOf({ finesse_faults, finesse_judged: judged, extra_keys }: Stats): string {
  if (extra_keys === 0) return text.finesse.clean({ judged });
  return text.finesse.ofGame({ keys: extra_keys, faults: finesse_faults, judged });
}

/** What the rings on the board stand for. */
export function rings(reason: Reason, cells: number): string {
  const words = text.review.rings;
  switch (reason.kind) {
    case 'holes':
    case 'buries':
      return words.holes({ cells });
    case 'blocks_well':
      return words.well;
    case 'deep_gap':
      return words.gap;
    case 'no_spin_slot':
      return words.slot;
    case 'misses_later':
      return words.clear;
    default:
      return words.other;
  }
}
