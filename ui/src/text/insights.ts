// The words of Insights.

import type { Figure, Habit, LossCause, Origin, Trend } from '../bindings';
import { count, date, share, some } from './format';

const kinds: Record<Habit, { name: string; advice: string }> = {
  misdrops: {
    name: 'Misdrops',
    advice: 'Pieces land one step or turn from a good place. Check the ghost before you drop.',
  },
  holes: {
    name: 'Covering holes',
    advice: 'Find a place where the piece lies flush. If there is none, try hold.',
  },
  blocked_well: {
    name: 'Blocking the well',
    advice: 'Keep the well open until the I comes, and put awkward pieces on the far side.',
  },
  slow_digging: {
    name: 'Slow digging',
    advice: 'Keep the column over the next hole free, and take the clears that open it.',
  },
  wasted_t: {
    name: 'Wasting the T',
    advice: 'Hold the T until a slot is ready, and spin it in when one is.',
  },
  missed_spins: {
    name: 'Passing up spins',
    advice: 'When a T is on its way, look for a slot to roof, and keep it open.',
  },
  missed_quads: {
    name: 'Passing up big clears',
    advice: 'Keep the I for four lines at once, and take them when the well is ready.',
  },
  small_clears: {
    name: 'Burning small clears',
    advice: 'While the stack is safe, build on. Small clears pay little and end a back-to-back.',
  },
  high_stack: {
    name: 'Stacking too high',
    advice: 'Fill the low side first, and clear lines before the middle nears the top.',
  },
  rough_stack: {
    name: 'A rough stack',
    advice: 'Keep the top nearly flat, with one well, so that every piece has a place.',
  },
};

const trends: Record<Trend, string> = {
  falling: 'Getting rarer',
  steady: 'Steady',
  rising: 'Getting worse',
};

const causes: Record<LossCause, string> = {
  misdrop: 'A misdrop',
  stacking: 'A mistake in stacking',
  greed: 'Greed under garbage',
  slow_dig: 'A slow dig',
  spike: 'A spike of garbage',
  outpaced: 'Outpaced',
  given_up: 'Given up',
};

const sources: Record<Origin, string> = { here: 'Ferromino', tetrio: 'TETR.IO', jstris: 'Jstris' };

function place({ shape, cells }: Figure): string {
  const columns = cells.map(([x]) => x + 1);
  const [first, last] = [Math.min(...columns), Math.max(...columns)];
  return first === last ? `${shape} in column ${first}` : `${shape} in columns ${first}–${last}`;
}

export const insights = {
  parts: 'Parts',
  accuracy: 'Accuracy',
  last: 'Last games',
  lastGames: (most: number | null) => (most === null ? 'All' : count(most)),
  source: 'Played in',
  sources,
  basis: (games: number, pieces: number) => `${some(games, 'game')}, ${some(pieces, 'piece')}`,
  waiting: (games: number) => `Still reviewing ${some(games, 'game')}…`,
  tooFew: 'Too few games to tell for sure. Play a few more, and this will settle.',
  empty: 'Play or import a few games, and the coach will show what they have in common.',
  onlyOthers:
    'None of the imported games is under your name. Open one in Games, and choose “This is me”.',
  noneChosen: 'None of your games is of this mode and was played there.',
  firstReview: 'The first review is on its way.',
  unreadable: 'The reviews cannot be read just now.',
  latest: 'See the latest',
  habits: {
    title: 'Habits',
    kinds,
    trends,
    rate: (rate: number) => rate.toFixed(rate < 0.1 ? 2 : 1),
    about: 'The habit that costs you most comes first.',
    unit: 'times in 100 pieces',
    course: (rates: number[]) =>
      `In 100 pieces, oldest games first: ${rates.map((rate) => rate.toFixed(1)).join(', ')}`,
    example: (number: number) => `Example ${number}`,
    none: 'The coach has found no weak move that you make twice.',
  },
  progress: {
    title: 'Progress',
    speed: 'Pieces a second',
    span: (from: number, to: number, games: number) =>
      `${date(from) === date(to) ? date(to) : `${date(from)} to ${date(to)}`}. ${
        games === 1 ? 'Each dot is a game' : `Each dot is about ${games} games`
      }, and the line is the mean of ten dots.`,
    latest: 'Review the last game',
  },
  openers: {
    title: 'Openers',
    about: 'How often you began each opener. The bright part came off.',
    figures: (successes: number, uses: number) => `${count(successes)} of ${count(uses)} came off`,
    none: 'None of these games began with an opener that the coach knows.',
  },
  losses: {
    title: 'Lost rounds',
    about: (rounds: number) => `What turned the ${some(rounds, 'round')} that you lost.`,
    causes,
    figures: (rounds: number, lost: number) => `${some(rounds, 'round')}, ${share(rounds, lost)}`,
    none: 'No round was lost in these games.',
  },
  finesse: {
    title: 'Finesse',
    pieces: 'How often each piece took more keys than it needed.',
    ofPiece: (faults: number, judged: number) => `${count(faults)} of ${some(judged, 'piece')}`,
    places: 'The places where most keys were wasted.',
    noPlaces: 'No place took extra keys in a Modern game ten wide.',
    place,
    ofPlace: (keys: number, faults: number) =>
      `${some(keys, 'extra key')}, in ${some(faults, 'piece')}`,
    shortest: 'Shortest:',
    none: 'Finesse is only judged in games played here, and not in Classic.',
  },
};
