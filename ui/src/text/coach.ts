// The words of the review and of practice.

import type { AllClearView, DrillScore, Finesse, Problem, ScreenKind, Stats } from '../bindings';
import { counted } from './amounts';
import { review } from './review';

function allClear(answer: AllClearView): string {
  switch (answer.kind) {
    case 'searching':
      return 'Searching…';
    case 'found':
      return `An all-clear in ${counted(answer.shapes.length, 'piece')}: ${answer.shapes.join(' ')}. Follow the outline.`;
    case 'impossible':
      return answer.shortage
        ? `Too few pieces are known: there is room for an all-clear in ${answer.shortage.needed}, and you can see ${answer.shortage.known}. Type a longer queue in the editor.`
        : 'The known pieces cannot clear the board within eight rows.';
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
  review,
  finesse: {
    held: (key: string) => `hold ${key}`,
    justDrop: 'just drop it',
    cue: (used: number) => `${counted(used, 'key')}. Shorter:`,
    tooMany: ({ used, shortest }: Finesse) =>
      `Finesse: ${counted(used, 'key')}, where ${shortest.length} would do:`,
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
    backTo: {
      review: 'Back to the review',
      replay: 'Back to the replay',
      train: 'Back to Train',
      openers: 'Back to the openers',
      insights: 'Back to Insights',
    } as Partial<Record<ScreenKind, string>>,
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
