// Which words go with the move that a review shows.

import type { Grade, GradeView, Remarks, ReviewView } from '../../bindings';
import { sentences, text } from '../../text';
import { explain, explainStep } from '../../text/moves';
import { rings, turningPoint } from '../../text/review';

export interface Verdict {
  title: string;
  /** Gives the title its colour. */
  grade?: Grade;
  /** A sentence, and a quieter one that follows it. */
  said: [string, string];
}

export function ofGrade(index: number, judgement: GradeView, remarks?: Remarks): Verdict {
  const words = text.review;
  const { grade, is_hard_find } = judgement;
  const title = is_hard_find
    ? words.hardFind({ number: index + 1 })
    : words.move({ number: index + 1, grade: words.grades[grade] });
  return { title, grade, said: explain(judgement, index, remarks) };
}

function ofBook({ index, openers }: ReviewView): Verdict {
  const words = text.review;
  const opener = openers.find((it) => index >= it.index && index < it.index + it.moves);
  const said: Verdict['said'] = opener
    ? [words.book({ name: opener.name }), opener.came_off ? words.cameOff : words.fellThrough]
    : [words.someBook, ''];
  return { title: words.bookMove({ number: index + 1 }), grade: 'best', said };
}

export function verdictOf(review: ReviewView): Verdict {
  const words = text.review;
  const { index, judgement, remarks, line } = review;
  if (line && remarks.step)
    return {
      title: words.line({ step: line[0], steps: line[1] }),
      said: explainStep(remarks.step),
    };
  if (!judgement) return { title: words.piece({ number: index + 1 }), said: [words.notJudged, ''] };
  if (remarks.author === 'nobody')
    return { title: words.uncountedMove({ number: index + 1 }), said: [words.afterGivingUp, ''] };
  if (remarks.author === 'robot' && !review.is_robots)
    return { title: words.uncountedMove({ number: index + 1 }), said: [words.byRobot, ''] };
  return remarks.is_book ? ofBook(review) : ofGrade(index, judgement, remarks);
}

/** How a round turned on the move, and the advice of which it is a beginner's example. */
export function lessonOf(review: ReviewView): string | undefined {
  const words = text.review;
  if (review.line) return;
  const lost = review.lost_rounds.find(({ index }) => index === review.index);
  const fix = review.fixes.find(({ example }) => example.index === review.index);
  const lessons = [];
  if (lost) {
    const hasRounds = review.category.mode === 'versus' && !review.imported;
    const said = turningPoint(lost);
    lessons.push(hasRounds ? words.inRound({ round: lost.round + 1, said }) : said);
  }
  if (fix && review.strictness === 'beginner') {
    lessons.push(words.topics[fix.topic].advice);
    if (fix.count > 1) lessons.push(words.cameUp({ times: fix.count }));
  }
  return sentences(...lessons);
}

export function legendOf({ line, field, judgement, remarks }: ReviewView): string {
  const words = text.review;
  if (line) return words.line({ step: line[0], steps: line[1] });
  if (!field.hint) return words.legend.alone;
  const isMeant = remarks.slip && remarks.slip !== 'early_drop';
  const legend = isMeant ? words.legend.meant : words.legend.better;
  const { length } = remarks.marks;
  return judgement?.reason && length > 0 ? `${legend}\n${rings(judgement.reason, length)}` : legend;
}
