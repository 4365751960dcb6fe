// The rates of a game, as the play screen, the result and the history all give them.

import { ratio } from './text/format';

export function piecesASecond(pieces: number, ms: number): number {
  return ratio(1000 * pieces, ms);
}

export function attackAMinute(attack: number, ms: number): number {
  return ratio(60_000 * attack, ms);
}
