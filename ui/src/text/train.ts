// The words of Train: its screen, and the panel beside a course's board.

import type {
  CardTry,
  FirstStep,
  LessonState,
  PuzzleGoal,
  PuzzleResult,
  PuzzleTheme,
  Reset,
  TrainCommand,
  TrainingView,
} from '../bindings';
import { counted } from './amounts';
import { clearName } from './clears';

const themes: Record<PuzzleTheme, string> = {
  't-spin': 'T-spins',
  'all-clear': 'All-clears',
  dig: 'Digging',
  combo: 'Combos',
  attack: 'Attack',
};

function goal({ kind, amount }: PuzzleGoal): string {
  switch (kind) {
    case 't_spin':
      return `Make a ${clearName({ spin: 'full', lines: amount })}.`;
    case 'all_clear':
      return 'Clear the whole board.';
    case 'garbage':
      return `Clear ${counted(amount, 'grey row')}.`;
    case 'combo':
      return `Make a combo: ${amount} pieces in a row that each clear a line.`;
    case 'attack':
      return `Send ${counted(amount, 'row')} of attack.`;
  }
}

const inDays = (days: number): string => (days <= 1 ? 'tomorrow' : `in ${days} days`);

function cardsAbout({ cards, cards_due, next_card_in }: TrainingView): string {
  if (cards === 0)
    return 'Mistakes from your games come here, once the coach has seen them. Play or import a game.';
  if (cards_due === 0) return `Nothing is due. The next comes back ${inDays(next_card_in ?? 1)}.`;
  return 'Find the better move in positions from your own games. Each comes back at growing intervals.';
}

function comesBack({ is_right, had_hint, due_in }: CardTry): string {
  if (due_in === null) return 'You have learnt this one. It will not come back.';
  if (is_right) return due_in > 0 ? `It comes back ${inDays(due_in)}.` : '';
  return had_hint ? 'You took a hint, so it comes back tomorrow.' : 'It comes back tomorrow.';
}

interface Lesson {
  name: string;
  idea: string;
  task: string;
  /** What is said of a move that goes against it, other than by a hole. */
  astray: string;
  done: string;
}

const lessons: Record<FirstStep, Lesson> = {
  flat: {
    name: 'Stack flat',
    idea: 'A full row clears. An empty cell with a piece over it is a hole, and keeps its row from filling.',
    task: 'Clear two rows, and make no hole.',
    astray: '',
    done: 'On a flat stack, every piece has a place.',
  },
  hold: {
    name: 'Use hold',
    idea: 'Hold sets a piece aside. Press it again later to get that piece back.',
    task: 'Hold the I, drop the O, then take the I back for the gap on the right.',
    astray: 'That clears nothing. Hold brings a piece that does.',
    done: 'Hold a piece that does not fit, and keep an I for when it counts.',
  },
  well: {
    name: 'Keep a well',
    idea: 'Four rows at once, a quad, pay twice as much as four single ones.',
    task: 'Fill four rows but for the right column. Then drop an I down it.',
    astray: 'Keep the right column open until an I can clear four rows.',
    done: 'Stack nine columns, and leave the tenth for the I.',
  },
  dig: {
    name: 'Dig',
    idea: 'Grey rows are garbage. Each has one gap, and clears when you fill that.',
    task: 'Clear all three. Keep the column over the next gap free.',
    astray: '',
    done: 'Before you place a piece, look where the next gap is.',
  },
  t_spin: {
    name: 'A first T-spin',
    idea: 'A T that is turned into a slot under a roof pays more than a quad.',
    task: 'Make the roof with the O. Then let the T down on its side, and turn it in.',
    astray: 'The T has to get in by a turn, under a roof. Follow the keys.',
    done: 'That is a T-spin double, the heart of the modern game.',
  },
};

function lessonSays(step: FirstStep, state: LessonState): string {
  const { task, astray, done } = lessons[step];
  const hole = 'That covers an empty cell. Take it back, and find a place where it lies flush.';
  return { open: task, hole, astray, done, out_of_pieces: 'The pieces have run out.' }[state];
}

export const train = {
  about: 'Puzzles, openers and your own mistakes, in ten minutes a day.',
  workoutKey: (key: string) => `${key} starts today’s workout.`,
  offer: 'New here? First steps',
  themes,
  entries: {
    workout: {
      name: 'Today’s workout',
      about:
        'About ten minutes: your mistakes that are due, puzzles for your costliest habit, an opener and finesse.',
    },
    puzzles: { name: 'Puzzles', about: 'Boards from real play, as hard as your rating. No end.' },
    daily: { name: 'Puzzle of the day', about: 'The same for everyone. It is not rated.' },
    rush: { name: 'Rush', about: 'Solve all you can in three minutes. They get harder as you go.' },
    cards: { name: 'Your mistakes' },
    openers: { name: 'Openers', about: 'Learn a strong way to play the first pieces of a game.' },
    all_clear: { name: 'All-clear drill', about: 'Empty the board, with pieces that always can.' },
    finesse: {
      name: 'Finesse',
      about: 'Twenty pieces with the fewest keys, mostly to your worst places.',
    },
    first_steps: { name: 'First steps', about: 'Five short lessons on how to play well.' },
  },
  cardsAbout,
  mixed: 'Mixed',
  solved: 'solved',
  change: (by: number) => `${by < 0 ? '−' : '+'}${Math.abs(by)}`,
  placed: (placed: number, of: number) => `Finesse: ${placed} of ${of}`,
  due: (cards: number) => `${cards} due`,
  learnt: (openers: number) => `${openers} learnt`,
  ofAll: (some: number, all: number) => `${some} of ${all}`,
  lessonNumber: (index: number) => `Lesson ${index + 1}`,
  rating: 'Puzzle rating',
  ratedAt: (theme: PuzzleTheme | null) => (theme ? themes[theme] : 'Overall'),
  provisional: (rating: number) => `${rating}?`,
  solvedOf: (solved: number, tried: number) =>
    tried === 0 ? 'No puzzles yet' : `${solved} of ${tried} solved`,
  streak: 'Streak',
  days: (days: number) => counted(days, 'day'),
  week: (days: number) => `You trained on ${days} of the last seven days`,
  trainThis: 'Train this',
  reset: {
    open: 'Reset…',
    title: 'Start afresh',
    action: 'Reset',
    parts: {
      ratings: ['Ratings', 'Your puzzle ratings and your best rush will be gone for good.'],
      cards: ['Your mistakes', 'They will be gone for good. New games bring new ones.'],
      openers: [
        'Openers and lessons',
        'None will count as learnt. The openers that you added stay.',
      ],
      streak: ['Streak', 'The days on which you trained will be gone for good.'],
      ladder: ['Versus ladder', 'Your ladder rating and its climb will be gone for good.'],
    } satisfies Record<Reset, [string, string]>,
    question: (part: string) => `Reset: ${part}?`,
  },
  commands: {
    next: 'Next',
    go_on: 'Go on',
    undo: 'Take back',
    retry: 'Try again',
    hint: 'Hint',
    solution: 'Watch the solution',
  } satisfies Record<TrainCommand, string>,
  skip: 'Skip',
  puzzle: {
    goal,
    rated: (rating: number) => `Puzzle rated ${rating}`,
    left: (moves: number, done: number) =>
      `${counted(moves, 'move')} left${done > 0 ? `, ${done} done` : ''}`,
    met: {
      solved: 'Solved.',
      mended: 'Solved. Taking a piece back counts half.',
      failed: 'Solved.',
    } satisfies Record<PuzzleResult, string>,
    failed: 'Not this way.',
    watching: (piece: number, of: number) => `The solution: piece ${piece} of ${of}.`,
    watched: 'That was the solution.',
    forHabit: (habit: string) => `For your habit: ${habit}.`,
    nextPiece: 'Next piece',
    yours: (theme: PuzzleTheme | null) =>
      theme ? `Your rating at ${themes[theme]}` : 'Your rating',
  },
  rush: {
    solved: 'Solved',
    failed: 'Missed',
    result: (solved: number) => `${counted(solved, 'puzzle')} solved.`,
    newBest: 'A new best.',
    best: (best: number) => (best > 0 ? `Your best is ${best}.` : ''),
  },
  card: {
    title: 'From your games',
    ask: 'You went wrong here in a game. Find a good move.',
    mirrored: 'The board is mirrored.',
    was: (habit: string) => `In your game: ${habit}.`,
    comesBack,
  },
  lessons,
  lessonSays,
  summary: {
    title: 'Done',
    puzzles: 'Puzzles solved',
    cards: 'Mistakes put right',
    finesse: 'With the fewest keys',
    daily: 'A new one comes at midnight UTC.',
    dailyOpen: 'It stays until midnight UTC, if you want another try.',
    firstSteps: 'Try them in a game. Afterwards, the review shows what to work on.',
  },
};
