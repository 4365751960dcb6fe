// The words of the review.

import type { Grade, LossCause, LostRound, Strictness, TimeSpent, Topic } from '../bindings';
import { counted, spelled } from './amounts';
import { APPROACHES, explain, explainStep, marked } from './moves';

const GRADES: Record<Grade, { one: string; many: string }> = {
  best: { one: 'best', many: 'best moves' },
  good: { one: 'good', many: 'good moves' },
  inaccuracy: { one: 'inaccuracy', many: 'inaccuracies' },
  mistake: { one: 'mistake', many: 'mistakes' },
  blunder: { one: 'blunder', many: 'blunders' },
};

const TOPICS: Record<Topic, { name: string; advice: string }> = {
  holes: {
    name: 'Holes',
    advice: 'Turn each piece until it sits flat, with no empty cell under it.',
  },
  well: {
    name: 'Blocked well',
    advice: 'Keep a deep column open until an I comes, or fill it from the bottom.',
  },
  digging: {
    name: 'Buried holes',
    advice: 'Keep pieces off a column with a hole, and clear the rows above it.',
  },
  height: { name: 'Too high', advice: 'Fill the low places first, and keep the middle low.' },
  surface: {
    name: 'Bumpy stack',
    advice: 'Keep the top nearly flat, so that any piece has a place.',
  },
  gaps: { name: 'Deep gaps', advice: 'Leave one deep gap at most, since only an I fits in it.' },
  clears: { name: 'Missed clears', advice: 'Before you drop, look for a row that you can finish.' },
  big_clears: { name: 'Small clears', advice: 'Save your Ts and Is for the clears that pay most.' },
  slips: { name: 'Slips', advice: 'Glance at where the piece will land before you drop it.' },
};

const CAUSES: Record<LossCause, string> = {
  misdrop: 'a misdrop',
  stacking: 'a mistake',
  greed: 'greed',
  slow_dig: 'a slow dig',
  spike: 'a big spike',
  outpaced: 'outpaced',
  given_up: 'given up',
};

function turningPoint({ cause, moves, waiting, risen, dug }: LostRound): string {
  const ended = moves > 1 ? `it was over ${counted(moves - 1, 'piece')} later` : 'that ended it';
  switch (cause) {
    case 'misdrop':
      return `It turned on this misdrop: ${ended}.`;
    case 'stacking':
      return `It turned on this move: ${ended}.`;
    case 'greed':
      return `It turned here, building on with ${counted(waiting, 'row')} of garbage waiting: ${ended}.`;
    case 'slow_dig':
      return `From here, ${counted(moves, 'piece')} cleared ${spelled(dug)} ${dug === 1 ? 'row' : 'rows'} of garbage.`;
    case 'spike':
      return `No one move lost it: from here, ${counted(risen, 'row')} of garbage rose in ${counted(moves, 'piece')}.`;
    case 'outpaced':
      return risen > dug
        ? `No one move lost it: from here, ${counted(risen, 'row')} of garbage rose, and ${counted(dug, 'row')} went.`
        : 'No one move lost it: from here, the stack never came down.';
    case 'given_up':
      return 'It was given up here, with room to spare.';
  }
}

const TIME_PARTS: Record<Exclude<keyof TimeSpent, 'total'>, string> = {
  hesitation: 'Hesitation',
  extra_keys: 'Extra keys',
  holds: 'Holds',
  soft_drops: 'Soft drops',
  placing: 'Placing',
};

const LEVELS: Record<Strictness | 'automatic', { name: string; about: string }> = {
  automatic: { name: 'Automatic', about: 'Follows how well you have been playing.' },
  beginner: { name: 'Beginner', about: 'Three things to fix, and nothing about spins or attack.' },
  intermediate: { name: 'Intermediate', about: 'What a strong player would stop the game for.' },
  expert: { name: 'Expert', about: 'Smaller losses too.' },
};

function notCounted(byRobot: number, givenUp: number): string {
  const robots = `${counted(byRobot, 'move')} by the robot`;
  const late = `${counted(givenUp, 'move')} after giving up`;
  if (byRobot > 0 && givenUp > 0) return `Not counted: ${robots}, and ${late}.`;
  return `Not counted: ${byRobot > 0 ? robots : late}.`;
}

export const review = {
  title: 'Review',
  accuracy: '% accuracy',
  counted: (grade: Grade, count: number) => GRADES[grade][count === 1 ? 'one' : 'many'],
  notCounted,
  robotsGame: 'The robot played this game, so the grades are its own.',
  chart: 'Room above the stack',
  progress: 'Moves judged',
  stop: 'Stop',
  stopped: (judged: number, moves: number) => `Stopped at ${judged} of ${moves}`,
  costliest: 'Cost most',
  toFix: 'To fix',
  topics: TOPICS,
  advice: (topic: Topic, count: number) =>
    count > 1
      ? `${TOPICS[topic].advice} It came up ${count === 2 ? 'twice' : `${spelled(count)} times`}.`
      : TOPICS[topic].advice,
  noWeakMoves: 'No weak moves.',
  hardFinds: (count: number) => counted(count, 'hard find'),
  opener: (name: string) => `Opener: ${name}`,
  openers: (count: number) => `${count} openers`,
  lost: (cause: LossCause) => `Lost: ${CAUSES[cause]}`,
  lostRounds: (count: number) => `${count} lost rounds`,
  inRound: (round: number, said: string) => `Round ${round + 1}. ${said}`,
  turningPoint,
  piece: (number: number) => `Piece ${number}`,
  move: (number: number, grade?: Grade) =>
    grade ? `Piece ${number} · ${GRADES[grade].one}` : `Piece ${number}`,
  grade: (grade: Grade) => GRADES[grade].one,
  bookMove: (number: number) => `Piece ${number} · book`,
  hardFind: (number: number) => `Piece ${number} · hard find`,
  uncountedMove: (number: number) => `Piece ${number} · not counted`,
  book: (name: string) => `It builds the opener ${name}.`,
  someBook: 'It fits a known opener.',
  cameOff: 'The opener came off.',
  fellThrough: 'The T-spin or all-clear that it leads to did not come.',
  byRobot: 'The robot placed this piece.',
  afterGivingUp: 'This piece fell untouched, after the game was given up.',
  notJudged: 'Not judged yet.',
  explain,
  explainStep,
  approaches: APPROACHES,
  times: (key: string, times: number) => `${key} × ${times}`,
  queue: 'Queue',
  legend: {
    alone: 'The move played',
    better: 'Solid: played · Outline: better',
    meant: 'Solid: played · Outline: meant',
    rings: (legend: string, ...about: Parameters<typeof marked>) =>
      `${legend}\nRings: ${marked(...about)}`,
  },
  line: (step: number, steps: number) => `The robot’s piece ${step} of ${steps}`,
  time: {
    title: 'Where the time went',
    show: 'Time',
    hide: 'Moves',
    parts: TIME_PARTS,
    seconds: 'Seconds',
    best: 'Your best',
    gap: 'Gap',
    inAll: (pieces: number, against?: number) =>
      against
        ? `In all, ${pieces} pieces against ${against}`
        : `In all, ${counted(pieces, 'piece')}`,
    unknown: 'not known',
    slowest: 'Slowest',
    ofPiece: (took: string, hesitation: string) =>
      `It took ${took} s, of which ${hesitation} s was hesitation.`,
  },
  strictness: {
    setting: 'Reviews',
    current: (level: Strictness) => `Strictness: ${LEVELS[level].name}`,
    levels: LEVELS,
  },
  playFromHere: 'Play from here',
  nextMistake: 'Next mistake',
  followRobot: 'Robot’s line',
  retry: 'Retry my mistakes',
};
