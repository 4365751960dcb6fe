// Every word that the window shows.

import type { Category, Cause, Clear, Mode, Notice } from './bindings';
import { count } from './format';
import type { Action } from './input/bindings';

const size = (width: number, height: number): string => `${width} × ${height}`;

const modes: Record<Mode, { name: string; about: string }> = {
  marathon: { name: 'Marathon', about: 'Score all you can while the pieces speed up.' },
  zen: { name: 'Zen', about: 'No end and no ranking. Topping out only empties the board.' },
};

const goal = (category: Category): string =>
  category.goal === null ? 'endless' : `${category.goal} lines`;

const speed = (category: Category): string =>
  category.level_rises ? `from level ${category.level}` : `level ${category.level} throughout`;

const LINE_NAMES = ['', 'single', 'double', 'triple', 'quad'];

function clearName(clear: Clear): string {
  const spin = { none: '', mini: 'mini T-spin', full: 'T-spin' }[clear.spin];
  const name = `${spin} ${LINE_NAMES[clear.lines]}`.trim();
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function notice(about: Notice): string {
  switch (about.kind) {
    case 'damaged':
      return `${about.file} was damaged, so a new one takes its place. The old one is kept as ${about.kept_as}.`;
    case 'bad_setting':
      return `The setting “${about.field}” is back at its default (${about.problem}).`;
    case 'not_saving':
      return `Nothing is being saved to ${about.file} (${about.problem}). You can still play.`;
  }
}

export const text = {
  title: ['Ferro', 'mino'],
  modes,
  size,
  goal,
  setup: (category: Category) => `${size(category.width, category.height)} · ${speed(category)}`,
  modeAndGoal: (category: Category) => `${modes[category.mode].name} · ${goal(category)}`,
  notice,
  dismiss: 'Dismiss',
  back: 'Back',
  cancel: 'Cancel',
  board: (width: number, height: number) => `The board, ${size(width, height)}`,
  name: 'Name',
  noName: 'Player',
  pages: { scores: 'High scores', settings: 'Settings', help: 'Help' },
  hints: { choose: 'choose', select: 'select', back: 'back', again: 'play again', menu: 'menu' },
  keyNames: {
    arrowleft: '←',
    arrowright: '→',
    arrowup: '↑',
    arrowdown: '↓',
    escape: 'Esc',
    control: 'Ctrl',
    comma: ',',
    period: '.',
    slash: '/',
    semicolon: ';',
    quote: "'",
    bracketleft: '[',
    bracketright: ']',
    backslash: '\\',
    backquote: '`',
    minus: '-',
    equal: '=',
  } as Record<string, string>,
  actions: {
    left: 'Move left',
    right: 'Move right',
    soft: 'Soft drop',
    hard: 'Hard drop',
    cw: 'Turn clockwise',
    ccw: 'Turn anticlockwise',
    flip: 'Half turn',
    hold: 'Hold',
    pause: 'Pause',
    restart: 'Restart',
  } satisfies Record<Action, string>,
  stats: {
    score: 'Score',
    level: 'Level',
    lines: 'Lines',
    time: 'Time',
    pieces: 'Pieces',
    pace: 'Pieces a second',
  },
  menu: { quit: 'Quit', best: (score: number) => `best ${count(score)}` },
  play: {
    hold: 'Hold',
    next: 'Next',
    clearName,
    backToBack: (run: number) => (run > 1 ? `Back-to-back × ${run}` : 'Back-to-back'),
    combo: (combo: number) => `Combo ${combo}`,
    allClear: 'All clear',
    levelUp: (level: number) => `Level ${level}`,
    boardEmptied: 'A fresh board',
    keepHolding: 'Keep holding to restart',
  },
  pause: { title: 'Paused', resume: 'Resume', restart: 'Restart', end: 'End game' },
  result: {
    titles: {
      goal: 'Finished',
      block_out: 'Game over',
      lock_out: 'Game over',
      retired: 'Game ended',
    } satisfies Record<Cause, string>,
    causes: {
      goal: 'You reached the goal.',
      block_out: 'The next piece had no room to enter. Its place is marked.',
      lock_out: 'The marked piece locked wholly above the board.',
      retired: 'You ended the game.',
    } satisfies Record<Cause, string>,
    newBest: 'New best',
    firstScore: 'The first score in this table.',
    beats: (by: number) => `${count(by)} more than the old best.`,
    place: (place: number, best: number) => `Place ${place}. The best is ${count(best)}.`,
    unranked: 'Kept, but not ranked: Zen has no table.',
    unsaved: 'This game could not be saved.',
    again: 'Play again',
    menu: 'Menu',
  },
  scores: {
    tables: 'Tables',
    place: 'Place',
    date: 'Date',
    empty: 'No games here yet. Finish one, and it takes first place.',
    remove: 'Delete',
    removeEntry: (name: string, score: number) => `Delete ${name}’s ${count(score)}`,
    confirm: 'Delete this score?',
    confirmDetail: (name: string, score: number) =>
      `${name}’s game of ${count(score)} points will be gone for good.`,
  },
  settings: {
    tabs: { game: 'Game', handling: 'Handling', keys: 'Keys', look: 'Look' },
    sections: 'Sections',
    speed: 'Speed',
    level: 'Start level',
    rises: 'Speeds up',
    risesOptions: ['Every 10 lines', 'Never'],
    fall: (microseconds: number) =>
      microseconds === 0
        ? 'Pieces land at once.'
        : `A row every ${Number((microseconds / 1000).toPrecision(3))} ms at the start.`,
    board: 'Board',
    size: 'Size',
    width: 'Width',
    height: 'Height',
    ownTable: 'Each size and speed has its own high scores.',
    rules: 'Rules',
    marathonEnds: 'Marathon ends',
    marathonOptions: ['At 150 lines', 'Never'],
    kicks: 'Wall kicks',
    kicksOptions: ['SRS', 'SRS+'],
    kicksAbout: 'SRS is the standard. In SRS+, the I kicks the same to both sides.',
    nextGame: 'This change applies to the next game.',
    restartNow: 'Restart now',
    sideways: 'Sideways',
    das: 'Delay (DAS)',
    dasAbout: 'How long a direction is held before it repeats.',
    arr: 'Repeat (ARR)',
    arrAbout: 'The time between repeats. 0 goes straight to the wall.',
    dasCut: 'DAS cut',
    dasCutAbout: 'Holds repeats back after a turn or a new piece.',
    dropping: 'Dropping',
    softDrop: 'Soft drop',
    softDropOptions: ['Faster fall', 'Instant'],
    softDropFactor: 'Times faster',
    guard: 'Hard-drop guard',
    guardAbout: 'Ignores a hard drop just after a piece has locked by itself.',
    units: { ms: 'ms', times: '×', percent: '%' },
    typed: (label: string) => `${label}, as a number`,
    allowed: (least: number, most: number) => `Type a whole number from ${least} to ${most}.`,
    preview: 'Live preview',
    tryOut: 'Try it on the board',
    trying: 'Play! Esc comes back',
    pressKey: 'Press a key',
    noKey: 'None',
    keySlot: (action: string, slot: number, key: string) => `${action}, key ${slot}: ${key}`,
    keysAbout: 'Choose a slot, then press its new key. Backspace empties it and Esc leaves it.',
    clash: (key: string, actions: string[]) =>
      `${key} is set for ${actions.join(' and ')}. Only the first of them gets it.`,
    resetKeys: 'Reset keys',
    aids: 'Aids',
    ghost: 'Ghost piece',
    ghostAbout: 'The outline that shows where the piece will land. 0 hides it.',
    previews: 'Next pieces',
    player: 'Player',
    nameAbout: 'Goes into the high scores.',
  },
  help: {
    keys: 'Keys',
    byPosition: 'Keys go by their place on the keyboard, whatever its layout.',
    playing: 'How to play',
    aim: 'Fill a row from wall to wall to clear it. The game ends when the stack reaches the top.',
    terms: [
      ['Hold', 'Sets the piece aside for later, once for each piece.'],
      ['Quad', 'Four lines at once: 800 points, against 100 for one.'],
      ['T-spin', 'A T turned into a slot with three corners filled. Two lines pay 1,200.'],
      [
        'Back-to-back',
        'Quads and T-spin clears with no other clear between pay half as much again.',
      ],
      ['Combo', 'Each piece in a row that clears a line adds 50 points more.'],
      ['All clear', 'An empty board pays up to 3,200 on top.'],
    ],
    levels: 'Points for clears are multiplied by the level.',
  },
};
