// Which words go with a puzzle, a card and a lesson.

import type { CardTry, FirstStep, LessonState, PuzzleGoal, TrainingView } from '../bindings';
import { text } from '.';
import { aClear } from './clears';

export function goalOf({ kind, amount }: PuzzleGoal): string {
  const words = text.train.puzzle.goals;
  switch (kind) {
    case 't_spin':
      return words.tSpin({ clear: aClear({ spin: 'full', lines: amount }) });
    case 'all_clear':
      return words.allClear;
    case 'garbage':
      return words.garbage({ rows: amount });
    case 'combo':
      return words.combo({ pieces: amount });
    case 'attack':
      return words.attack({ rows: amount });
  }
}

export function cardsAbout({ cards, cards_due, next_card_in }: TrainingView): string {
  const words = text.train.entries.cards;
  if (cards === 0) return words.none;
  return cards_due > 0 ? words.about : words.noneDue({ days: Math.max(1, next_card_in ?? 1) });
}

export function comesBack({ is_right, had_hint, due_in }: CardTry): string {
  const words = text.train.card;
  if (due_in === null) return words.learnt;
  if (is_right) return due_in > 0 ? words.comesBack({ days: due_in }) : '';
  return had_hint ? words.comesBackForHint : words.comesBack({ days: 1 });
}

export function lessonSays(step: FirstStep, state: LessonState): string {
  const lesson: { task: string; astray?: string; done: string } = text.train.lessons[step];
  if (state === 'open') return lesson.task;
  return state === 'astray' || state === 'done'
    ? (lesson[state] ?? '')
    : text.train.anyLesson[state];
}
