import type { Effect } from '../../bindings';
import { text } from '../../text';

/** One line beside the board. `tone` is its colour and weight. */
export interface CalloutLine {
  tone: 'streak' | 'spin' | 'quad' | 'plain' | 'gold';
  words: string;
}

/** Names what is worth naming: not a plain lock, and not a lone single. */
export function calloutLines(effect: Effect): CalloutLine[] {
  if (effect.kind === 'levelled_up')
    return [{ tone: 'gold', words: text.play.levelUp(effect.level) }];
  if (effect.kind === 'board_emptied') return [{ tone: 'plain', words: text.play.boardEmptied }];
  const { clear } = effect;
  const lines: CalloutLine[] = [];
  if (clear.back_to_back > 0) {
    lines.push({ tone: 'streak', words: text.play.backToBack(clear.back_to_back) });
  }
  if (clear.spin !== 'none' || clear.lines > 1) {
    const tone = clear.spin !== 'none' ? 'spin' : clear.lines === 4 ? 'quad' : 'plain';
    lines.push({ tone, words: text.play.clearName(clear, effect.piece.shape) });
  }
  if (clear.combo > 0) lines.push({ tone: 'streak', words: text.play.combo(clear.combo) });
  if (clear.all_clear) lines.push({ tone: 'gold', words: text.play.allClear });
  return lines;
}
