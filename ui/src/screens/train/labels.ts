// Which words go with a course and its buttons.

import type { TrainCommand, TrainView } from '../../bindings';
import { text } from '../../text';

export function courseTitle({ plan, exercise }: TrainView): string {
  if (plan.kind === 'habit') return text.insights.habits.kinds[plan.habit].name;
  if (plan.kind !== 'opener') return text.train.entries[plan.kind].name;
  const isRealBag = exercise?.kind === 'opener' && exercise.step === 'real_bag';
  return isRealBag ? text.pages.openers : plan.name;
}

export function commandLabel(command: TrainCommand, { exercise, is_waiting }: TrainView): string {
  const words = text.train;
  if (exercise?.kind === 'opener') {
    if (command === 'go_on') return text.openers.secondBag;
    if (command === 'next' && exercise.next_step)
      return exercise.next_step === exercise.step
        ? text.openers.anotherBag
        : text.openers.steps[exercise.next_step];
  }
  if (command === 'go_on') return words.puzzle.nextPiece;
  const isUndone = !is_waiting || (exercise?.kind === 'lesson' && exercise.state !== 'done');
  if (command === 'next' && isUndone) return words.skip;
  return words.commands[command];
}
