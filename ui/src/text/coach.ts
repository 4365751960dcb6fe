// The words of the review and of practice.

import type {
  AllClearView,
  Clear,
  DrillScore,
  Finesse,
  Grade,
  GradeView,
  Problem,
  Reason,
  Stats,
} from '../bindings';
import { clearName } from './clears';

const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;
const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const spelled = (count: number): string => NUMBERS[count] ?? String(count);
const holes = (count: number): string => (count === 1 ? 'a hole' : `${spelled(count)} holes`);

function aClear(clear: Pick<Clear, 'spin' | 'lines'> & { all_clear?: boolean }): string {
  if (clear.all_clear) return 'an all-clear';
  return `a ${clearName(clear).replace(/^(?!T-)./, (first) => first.toLowerCase())}`;
}

/** What the piece did, and what the outlined move does instead. Each goes on from its subject. */
function contrast(reason: Reason): [string, string] {
  switch (reason.kind) {
    case 'tops_out':
      return ['tops out', 'stays alive'];
    case 'blocks_well':
      return [`blocks the well in column ${reason.column}`, 'keeps the well open'];
    case 'holes': {
      const where =
        reason.columns === 1 ? ` in column ${reason.column}` : `, from column ${reason.column} on`;
      return [
        `covers ${holes(reason.count)}${where}`,
        reason.better === 0 ? 'covers none' : `covers only ${spelled(reason.better)}`,
      ];
    }
    case 'misses_clear':
      return [`passes up ${aClear(reason.clear)}`, 'clears it at once'];
    case 'buries':
      return [`buries the hole in column ${reason.column} deeper`, 'stays off that column'];
    case 'no_spin_slot':
      return [
        `leaves no slot for ${aClear({ spin: 'full', lines: reason.lines })}`,
        'leaves one ready',
      ];
    case 'ends_back_to_back':
      return ['ends your back-to-back with a plain clear', 'keeps it'];
    case 'small_clear':
      return [
        `clears just ${aClear({ spin: 'none', lines: reason.lines })}, which is worth little`,
        'keeps the rows for a bigger clear',
      ];
    case 'no_place_for':
      return [`leaves no clean place for the ${reason.shape} that comes next`, 'leaves one'];
    case 'deep_gap':
      return [`opens a deep gap in column ${reason.column}, which needs an I`, 'does not'];
    case 'spends':
      return [
        `is used up without ${reason.shape === 'T' ? 'a T-spin clear' : 'a quad'}`,
        `saves the ${reason.shape} in hold`,
      ];
    case 'misses_later':
      return [
        `lets ${aClear(reason.clear)} slip away`,
        `gets it ${counted(reason.pieces - 1, 'piece')} later`,
      ];
    case 'higher':
      return [`leaves the stack ${spelled(reason.rows)} rows higher`, 'keeps it low'];
    case 'rougher':
      return ['leaves a more jagged surface', 'keeps it flatter'];
    case 'awkward':
      return ['suits the coming pieces less well', 'gets more out of them'];
  }
}

function explain({ grade, reason, played, best, holds }: GradeView): [string, string] {
  const outlined = holds ? `With hold, the outlined ${best}` : `The outlined ${best}`;
  if (grade === 'best') return ['The robot finds nothing better.', ''];
  if (!reason) return [`The ${played} is well placed.`, `${outlined} is only a little better.`];
  const [fault, better] = contrast(reason);
  return [`The ${played} ${fault}.`, `${outlined} ${better}.`];
}

const GRADES: Record<Grade, { one: string; many: string }> = {
  best: { one: 'best', many: 'best moves' },
  good: { one: 'good', many: 'good moves' },
  inaccuracy: { one: 'inaccuracy', many: 'inaccuracies' },
  mistake: { one: 'mistake', many: 'mistakes' },
  blunder: { one: 'blunder', many: 'blunders' },
};

function allClear(answer: AllClearView): string {
  switch (answer.kind) {
    case 'searching':
      return 'Searching…';
    case 'found':
      return `An all-clear in ${counted(answer.shapes.length, 'piece')}: ${answer.shapes.join(' ')}. Follow the outline.`;
    case 'impossible':
      return answer.shortage
        ? `Too few pieces are known: there is room for an all-clear in ${answer.shortage.needed}, and you can see ${answer.shortage.known}. Type a longer queue in the editor.`
        : 'The known pieces cannot clear the board within four rows.';
    case 'unsure':
      return 'None found, but there are too many ways to try them all.';
  }
}

function problem(about: Problem): string {
  switch (about.kind) {
    case 'full_row':
      return `Row ${about.row} is full. Erase one of its cells to play this board.`;
    case 'no_room':
      return `The first piece, the ${about.shape}, has no room to enter at the top.`;
    case 'unknown_piece':
      return 'The hold and the queue take only the letters I O T S Z J L.';
    case 'long_queue':
      return `The queue is too long. It takes up to ${about.most} pieces.`;
    case 'two_in_hold':
      return 'The hold takes one piece.';
  }
}

export const coach = {
  review: {
    title: 'Review',
    accuracy: '% accuracy',
    counted: (grade: Grade, count: number) => GRADES[grade][count === 1 ? 'one' : 'many'],
    chart: 'Room above the stack',
    progress: 'Moves judged',
    stop: 'Stop',
    stopped: (judged: number, moves: number) => `Stopped at ${judged} of ${moves}`,
    costliest: 'Cost most',
    noWeakMoves: 'No weak moves.',
    piece: (number: number) => `Piece ${number}`,
    move: (number: number, grade?: Grade) =>
      grade ? `Piece ${number} · ${GRADES[grade].one}` : `Piece ${number}`,
    notJudged: 'Not judged yet.',
    explain,
    queue: 'Queue',
    legend: 'Solid: played · Outline: better',
    legendAlone: 'The move played',
    line: (step: number, steps: number) => `The robot’s piece ${step} of ${steps}`,
    playFromHere: 'Play from here',
    nextMistake: 'Next mistake',
    followRobot: 'Robot’s line',
    retry: 'Retry my mistakes',
  },
  finesse: {
    held: (key: string) => `hold ${key}`,
    justDrop: 'just drop it',
    cue: (used: number) => `${counted(used, 'key')}. Shorter:`,
    tooMany: ({ used, shortest }: Finesse) =>
      `Finesse: ${counted(used, 'key')}, where ${shortest.length} would do:`,
    fewest: 'Finesse: no extra keys.',
    ofGame: ({ finesse_faults, finesse_judged, extra_keys }: Stats) =>
      extra_keys === 0
        ? `Finesse: no extra keys in ${counted(finesse_judged, 'piece')}`
        : `Finesse: ${counted(extra_keys, 'extra key')}, in ${finesse_faults} of ${counted(finesse_judged, 'piece')}`,
    faults: 'Finesse faults',
    cueSetting: 'Finesse cue',
    about:
      'Finesse is placing a piece with the fewest keys. The cue shows the shorter way as you play.',
  },
  practice: {
    backTo: { review: 'Back to the review', replay: 'Back to the replay' },
    solved: (solved: number, total: number) => `${solved} of ${total} solved`,
    findBetter: (piece: number, hasHold: boolean) =>
      `This is piece ${piece} of your game. Find a better place for it${hasHold ? ', with hold if you like' : ''}.`,
    comesBack: 'This one will come back.',
    comesBackForHint: 'You took a hint, so this one will come back.',
    allSolved: 'You have solved them all.',
    next: 'Next',
    drill: 'Finesse drill',
    drillAbout:
      'Drop the piece on its outline with the fewest shifts and turns. Holding a direction counts as one key.',
    drillScore: ({ right, tries, streak }: DrillScore) =>
      `${right} of ${tries} right, ${streak} in a row`,
    elsewhere: 'That was another place. The way there:',
    endDrill: 'End the drill',
    toppedOut: 'You topped out. Undo, or restart.',
    dugOut: 'The dig is done. Undo, or restart.',
    allClear,
    gravity: 'Gravity',
    edit: 'Edit board and queue',
    tabHint: 'to use these by keys',
  },
  positions: {
    title: 'Saved positions',
    name: 'Name of the position',
    save: 'Save',
    about: 'Saves this board, hold and queue. A position of the same name is replaced.',
    toppedOut: 'A board that has topped out cannot be saved. Undo first.',
    none: 'No positions yet.',
    confirm: 'Delete this position?',
    confirmDetail: (name: string) => `“${name}” will be gone for good.`,
    newBoard: 'New board',
  },
  editor: {
    title: 'Edit the board',
    colour: 'Paint',
    grey: 'Grey',
    about:
      'Drag to paint, and with the right button to erase. By keys: the arrows move, Space paints, Backspace erases, and a letter picks its colour.',
    hold: 'Hold',
    queue: 'Queue',
    queueAbout: 'Letters such as TISZ, from the piece in play on. Random pieces follow them.',
    problem,
    play: 'Play this board',
    eraseAll: 'Erase all',
    cursor: (column: number, row: number) => `Column ${column} · Row ${row}`,
    cell: (column: number, row: number, letter: string) =>
      `Column ${column}, row ${row}: ${letter === '.' ? 'empty' : letter}`,
    hints: { next: 'next control', play: 'play', cancel: 'cancel' },
  },
  fumen: {
    open: 'Open a fumen link',
    about: 'Fumen is the format in which players share boards. Its links have “v115@” in them.',
    review: 'Review the link',
    pasteHere: 'Paste it here',
    openNow: 'Open',
    copy: 'Copy as fumen',
    what: 'Of',
    whatOptions: ['This position', 'The whole game'],
    link: 'The link',
    copyNow: 'Copy',
    copied: 'Copied.',
    page: (page: number, pages: number) => `Page ${page} of ${pages}`,
    previous: 'Previous page',
    next: 'Next page',
  },
};
