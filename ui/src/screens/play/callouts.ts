import type { Effect } from '../../bindings';
import { occasionOf } from '../../board/occasion';
import { text } from '../../text';
import { clearName } from '../../text/clears';

/** One line beside the board. `tone` is its colour and weight. */
export interface CalloutLine {
  tone: 'streak' | 'spin' | 'quad' | 'plain' | 'gold';
  words: string;
  /** That of the occasion which it names, if it names one. */
  size?: number;
}

/** Names what is worth naming: not a plain lock, and not a lone single. */
export function calloutLines(effect: Effect, surge = 0): CalloutLine[] {
  if (effect.kind === 'levelled_up')
    return [{ tone: 'gold', words: text.play.levelUp({ level: effect.level }) }];
  if (effect.kind === 'board_emptied') return [{ tone: 'plain', words: text.play.boardEmptied }];
  const { clear } = effect;
  const lines: CalloutLine[] = [];
  if (clear.back_to_back > 0) {
    lines.push({ tone: 'streak', words: text.play.backToBack({ run: clear.back_to_back }) });
  }
  if (clear.spin !== 'none' || clear.lines > 1) {
    const tone = clear.spin !== 'none' ? 'spin' : clear.lines === 4 ? 'quad' : 'plain';
    lines.push({ tone, words: clearName(clear, effect.piece.shape) });
  }
  if (clear.combo > 0)
    lines.push({ tone: 'streak', words: text.play.combo({ combo: clear.combo }) });
  if (surge > 0 && clear.lines > 0)
    lines.push({ tone: 'gold', words: text.play.surge({ rows: surge }) });
  if (clear.all_clear) lines.push({ tone: 'gold', words: text.play.allClear });
  const occasion = occasionOf(clear, clear.lines > 0 ? surge : 0);
  const named = lines.filter(({ tone }) => tone === occasion?.tone).at(-1);
  if (named) named.size = occasion?.size;
  return lines;
}
