// The catalogue: every word that the window shows.

import type { Category, Cause, Mode, Ranking, View } from '../bindings';
import { isByTime } from '../category';
import { isPal } from '../classic';
import { allClear } from './all-clear';
import { attack } from './attack';
import { classic } from './classic';
import { clearName } from './clears';
import { coach } from './coach';
import { clock, count, day } from './format';
import { imports } from './imports';
import { insights } from './insights';
import { keys } from './keys';
import { openers } from './openers';
import { records } from './records';
import { settings } from './settings';
import { train } from './train';
import { troubles } from './troubles';
import { twoPlayers } from './two-players';
import { versus } from './versus';

const size = (width: number, height: number): string => `${width} × ${height}`;

const joined = (...parts: string[]): string => parts.filter(Boolean).join(' · ');

const modes: Record<Mode, { name: string; about: string }> = {
  marathon: { name: 'Marathon', about: 'Score all you can while the pieces speed up.' },
  sprint: { name: 'Sprint', about: 'Clear the lines as fast as you can.' },
  ultra: { name: 'Ultra', about: 'Score all you can in two minutes.' },
  dig: { name: 'Dig', about: 'Race down through rows of garbage.' },
  daily: { name: 'Daily', about: 'One 40-line sprint a day, with the same pieces for everyone.' },
  zen: { name: 'Zen', about: 'No end and no ranking. Topping out only empties the board.' },
  classic: {
    name: 'Classic',
    about: 'The NES game, exact to the frame: no hold, hard drop or ghost.',
  },
  wide: { name: 'Wide', about: 'A broad board, a brisk steady fall, and a point a line.' },
  tower: { name: 'Tower', about: 'A tall board, a calm steady fall, and a point a line.' },
  ladder: { name: 'Ladder', about: 'Pieces arrive already turned, and speed up every 50 points.' },
  custom: { name: 'Custom', about: 'Your own rules, board and goal. Save the ones you like.' },
  versus: {
    name: 'Versus',
    about: 'Send garbage to the robot until it tops out. Ten levels, and a ladder.',
  },
  practice: {
    name: 'Practice',
    about: 'Undo, hints, a board editor and drills. It opens as you left it.',
  },
};

/** The modes whose name says all about their goal and speed. */
const UNVARIED: Mode[] = ['wide', 'tower', 'ladder', 'custom', 'practice'];

/** What tells a game from the others of its mode on the menu. */
function variant(category: Category): string {
  if (category.day !== null) return day(category.day);
  if (category.mode === 'classic')
    return joined(isPal(category) ? 'PAL' : '', `level ${category.level}`);
  if (category.mode === 'versus') return `first to ${category.goal}`;
  if (UNVARIED.includes(category.mode)) return '';
  if (category.goal === null) return 'endless';
  if (category.mode === 'ultra') return `${category.goal / 60} minutes`;
  return `${category.goal} ${category.mode === 'dig' ? 'rows' : 'lines'}`;
}

function speed(category: Category): string {
  if (category.mode === 'versus') return versus.opponent(category.level);
  if (UNVARIED.includes(category.mode)) return '';
  return category.level_rises
    ? `from level ${category.level}`
    : `level ${category.level} throughout`;
}

export const text = {
  ...attack,
  ...coach,
  allClear,
  classic,
  ...keys,
  ...records,
  ...settings,
  ...troubles,
  imports,
  insights,
  openers,
  train,
  twoPlayers,
  piece: (shape: string) => `${shape} piece`,
  lessons: { move: 'move', turn: 'turn', soft: 'down', hard: 'drop', hold: 'hold', pause: 'pause' },
  title: ['Ferro', 'mino'],
  modes,
  size,
  variant,
  setup: (category: Category) => joined(size(category.width, category.height), speed(category)),
  /** The same for a game on show, which knows more of its opponent than its category does. */
  setupOf: ({ category, stats: { opponent } }: View) =>
    joined(
      size(category.width, category.height),
      opponent ? versus.robot(opponent) : speed(category),
    ),
  modeAndGoal: (category: Category) => joined(modes[category.mode].name, variant(category)),
  /** The figure that a game is ranked by. */
  ranked: (game: { score: number; ms: number }, ranking: Ranking | null) =>
    isByTime(ranking) ? clock(game.ms, 3) : count(game.score),
  switch: ['Off', 'On'],
  savedAs: (file: string) => `Saved as ${file}`,
  dismiss: 'Dismiss',
  back: 'Back',
  cancel: 'Cancel',
  close: 'Close',
  board: (width: number, height: number) => `The board, ${size(width, height)}`,
  name: 'Name',
  noName: 'Player',
  needsName: 'Type a name first.',
  addName: 'Add your name',
  pages: {
    scores: 'High scores',
    history: 'Games',
    insights: 'Insights',
    train: 'Train',
    openers: 'Openers',
    settings: 'Settings',
    help: 'Help',
    custom: 'Custom game',
    versus: 'Versus',
  },
  hints: {
    done: 'done',
    again: 'play again',
    watchAgain: 'watch again',
    review: 'review',
    menu: 'menu',
  },
  stats: {
    score: 'Score',
    level: 'Level',
    lines: 'Lines',
    time: 'Time',
    pieces: 'Pieces',
    pace: 'Pieces a second',
    timeLeft: 'Time left',
    dug: 'Rows dug',
    split: 'Against best',
    drought: 'Since an I piece',
    longestDrought: 'Longest I drought',
    quadRate: 'Lines in quads',
    keysAPiece: 'Keys a piece',
    attackAMinute: 'Attack a minute',
    attack: 'Attack',
    surge: 'Surge',
    attackRate: 'Attack/m',
    shortPace: 'Pieces/s',
    timeToWin: 'Time to win',
  },
  menu: {
    quit: 'Quit',
    best: (result: string) => `best ${result}`,
    simple: 'Simple',
    level: (level: number) => `level ${level}`,
    continue: 'Continue',
    continueAbout: 'An unfinished game, paused where you left it.',
    oneOf: (place: number, all: number) => `${place} of ${all}`,
    step: (label: string, by: number) => `${label}: ${by < 0 ? 'previous' : 'next'} option`,
  },
  play: {
    title: 'The game',
    hold: 'Hold',
    next: 'Next',
    clearName,
    backToBack: (run: number) => (run > 1 ? `Back-to-back × ${run}` : 'Back-to-back'),
    combo: (combo: number) => `Combo ${combo}`,
    surge: (rows: number) => `Surge ${rows}`,
    allClear: 'All clear',
    levelUp: (level: number) => `Level ${level}`,
    boardEmptied: 'A fresh board',
    waiting: (rows: number) => `Garbage about to rise: ${rows}`,
    counts: 'Pieces',
    keepHolding: 'Keep holding to restart',
  },
  robot: {
    watch: 'Watch the robot',
    watchAbout: 'The robot plays any mode, at any speed. You can take over whenever you like.',
    isPlaying: 'The robot is playing',
    isResting: 'The robot is resting',
    speed: 'Robot’s speed',
    speedAbout: 'For when it plays your game. The faster it goes, the less it thinks.',
    pace: (speed: number) => `${speed} ${speed === 1 ? 'piece' : 'pieces'} a second`,
    flatOut: 'flat out',
    holdFirst: 'Hold first',
    unranked: 'The robot has helped, so this game is not ranked.',
    hints: { speed: 'speed', takeOver: 'take over' },
  },
  versus,
  pause: {
    title: 'Paused',
    resume: 'Resume',
    restart: { action: 'Restart', question: 'Restart?', detail: 'This game will be thrown away.' },
    end: {
      action: 'End game',
      question: 'End the game?',
      detail: 'It will be stored as it stands.',
    },
    leave: 'Save and leave',
  },
  result: {
    titles: {
      goal: 'Finished',
      block_out: 'Game over',
      lock_out: 'Game over',
      top_out: 'Game over',
      retired: 'Game ended',
      won: 'Victory',
      lost: 'Defeat',
      forfeited: 'The bot forfeits',
    } satisfies Record<Cause, string>,
    causes: {
      goal: 'You reached the goal.',
      block_out: 'The next piece had no room to enter. Its place is marked.',
      lock_out: 'The marked piece locked wholly above the board.',
      top_out: 'Garbage pushed the marked cells out of the top.',
      retired: 'You ended the game.',
      won: 'Your opponent topped out.',
      lost: 'Your stack reached the top.',
      forfeited: 'It broke the protocol, and was ended.',
    } satisfies Record<Cause, string>,
    timeIsUp: 'The time is up.',
    robotFinished: 'The robot reached the goal.',
    firstWin: 'Your first win in this table.',
    helped: 'Kept, but not ranked: the robot played or hinted.',
    outsideBot: 'Kept, but not ranked: outside bots have no table.',
    otherRules: 'Kept, but not ranked: the tables are for Modern’s attack rules.',
    notWon: 'Kept, but not ranked: only wins are.',
    newBest: 'New best',
    first: 'The first game in this table.',
    beats: (by: number, ranking: Ranking | null) =>
      isByTime(ranking)
        ? `${(by / 1000).toFixed(3)} s faster than the old best.`
        : `${count(by)} more than the old best.`,
    place: (place: number, best: string) => `Place ${place}. The best is ${best}.`,
    unrankedMode: (mode: Mode) => `Kept, but not ranked: ${modes[mode].name} has no table.`,
    unfinished: 'Kept, but not ranked: it did not reach its goal.',
    miniSpin: 'Mini T-spin',
    otherSpins: 'Spins of other pieces',
    bestCombo: 'Best combo',
    watch: 'Replay',
    unsaved: 'This game could not be saved.',
    deleted: 'This game has been deleted.',
    again: 'Play again',
    watchAgain: 'Watch again',
    playIt: 'Play it yourself',
    menu: 'Menu',
  },
  help: {
    keys: 'Keys',
    byPosition:
      'Keys go by their place on the keyboard, and are shown as they are printed on yours.',
    playing: 'How to play',
    aim: 'Fill a row from wall to wall to clear it. The game ends when the stack reaches the top.',
    /** Each term as it stands in other texts, what it means in any game, and what Modern pays. */
    terms: [
      ['T-spin', 'A T turned into a slot with three corners filled.', 'Two lines pay 1,200.'],
      [
        'Back-to-back',
        'Quads and spins with no other clear between.',
        'They pay half as much again.',
      ],
      ['Quad', 'Four lines at once.', 'It pays 800 points, against 100 for one.'],
      ['Combo', 'Pieces in a row that each clear a line.', 'Each adds 50 points more.'],
      ['All-clear', 'A clear that leaves the board empty.', 'It pays up to 3,200 on top.'],
      ['Finesse', 'Placing a piece with the fewest keys.', ''],
      ['Hold', 'Sets the piece aside for later, once for each piece.', ''],
      [
        'DAS and ARR',
        'The wait before a held direction repeats, and the time between repeats.',
        '',
      ],
    ] as [string, string, string][],
    levels: 'Points are multiplied by the level. Classic and the Simple games score differently.',
  },
};
