// Which words go with the editor, the all-clear finder and its chances.

import type { AllClearView, Chance, Problem } from '../bindings';
import { text } from '.';
import { share } from './format';

export function finderSays(answer: AllClearView): string {
  const words = text.practice.finder;
  switch (answer.kind) {
    case 'searching':
      return words.searching;
    case 'found':
      return words.found({ pieces: answer.shapes.length, shapes: answer.shapes.join(' ') });
    case 'impossible':
      return answer.shortage ? words.shortage(answer.shortage) : words.impossible;
    case 'unsure':
      return words.unsure;
  }
}

export function draftProblem(about: Problem): string {
  const words = text.editor.problems;
  switch (about.kind) {
    case 'full_row':
      return words.fullRow(about);
    case 'no_room':
      return words.noRoom(about);
    case 'unknown_piece':
      return words.unknownPiece;
    case 'long_queue':
      return words.longQueue(about);
    case 'two_in_hold':
      return words.twoInHold;
  }
}

/** Only a certainty reads 100%, and only no chance 0%. */
export function percent({ solved, of }: Chance): string {
  if (solved === 0 || solved === of) return share(solved, of);
  return share(Math.min(0.99, Math.max(0.01, solved / of)), 1);
}
