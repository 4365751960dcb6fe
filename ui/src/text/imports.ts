// The words for games from other programs. A `detail` quotes the file or its parser.

import type {
  FileProblem,
  GameKind,
  Handling,
  ImportError,
  ImportedEnding,
  SkipReason,
  Source,
  StatedFigure,
} from '../bindings';
import { count } from './format';

const SOURCES: Record<Source, string> = { tetrio: 'TETR.IO', jstris: 'Jstris' };

const KINDS: Record<GameKind, string> = {
  league: 'League',
  versus: 'Versus',
  sprint: 'Sprint',
  blitz: 'Blitz',
  ultra: 'Ultra',
  cheese: 'Cheese race',
  all_clears: 'All-clears',
  custom: 'Custom',
};

const FIGURES: Record<StatedFigure, string> = {
  pieces: 'number of pieces',
  lines: 'number of lines',
  attack: 'attack',
  sent: 'number of rows sent',
  score: 'score',
  time: 'time',
  board: 'final board',
};

function refusal(about: ImportError): string {
  switch (about.kind) {
    case 'not_a_replay':
      return 'it is not a replay from Ferromino, TETR.IO or Jstris. Choose a .ttr or .ttrm file, or a Jstris replay’s text';
    case 'cut_off':
      return 'it is cut off. Download or copy it again, all of it';
    case 'damaged':
      return `it is damaged or has been edited (${about.detail}). Download or copy it again`;
    case 'web_page':
      return 'it is a saved web page. Open the replay on its site, and download it from there';
    case 'tetrio_link':
      return 'it is a link, and Ferromino never goes online. Open it in TETR.IO, download the replay, and drop that file here';
    case 'jstris_link':
      return 'it is a link, and Ferromino never goes online. Open it in Jstris, copy the replay’s text from the box under the board, and paste that';
    case 'too_large':
      return `it is larger than ${about.detail.limit_mb} MB. Choose a single replay`;
    case 'too_long':
      return `its games add up to more than ${about.detail.hours} hours or ${count(about.detail.pieces)} pieces. Choose a shorter match`;
    case 'too_many_games':
      return `it has more than ${count(about.detail.limit)} games. Choose a shorter match`;
  }
}

function problem(about: FileProblem): string {
  if (about.kind === 'refused') return refusal(about.detail);
  return about.kind === 'unreadable' ? about.detail : 'the library could not be written';
}

function skipReason(about: SkipReason): string {
  switch (about.kind) {
    case 'unsupported_version':
      return `it was played on version ${about.detail} of its game, which Ferromino cannot follow`;
    case 'unsupported_rules':
      return `it was played with ${about.detail}, which Ferromino cannot follow`;
    case 'differs':
      return `played again from its keys, its ${FIGURES[about.detail]} differs from what the file states. If the file was edited, download it again`;
    case 'damaged':
      return `its part of the file is damaged or incomplete (${about.detail}). Download or copy it again`;
    case 'blocked_move':
      return `played again, its piece ${count(about.detail.piece)} cannot move as the file says. If the file was edited, copy it again`;
    case 'unfinished':
      return 'it ends short of its goal, and so cannot be checked';
    case 'too_many_events':
      return `it has more than ${count(about.detail.limit)} key presses and other events`;
    case 'too_long':
      return `it is longer than ${about.detail.minutes} minutes or ${count(about.detail.pieces)} pieces`;
  }
}

function summary(came: { new: number; known: number; skipped: number }): string {
  if (came.new + came.known + came.skipped === 0) return 'No TETR.IO or Jstris replay was found.';
  const known = came.known > 0 ? ` Here already: ${count(came.known)}.` : '';
  const skipped = came.skipped > 0 ? ` Left out: ${count(came.skipped)}.` : '';
  return `Games imported: ${count(came.new)}.${known}${skipped}`;
}

const handling = ({ das_ms, arr_ms, soft_drop }: Handling): string =>
  `DAS ${das_ms} ms, ARR ${arr_ms} ms, soft drop ${soft_drop === 'instant' ? 'instant' : `${soft_drop}×`}`;

export const imports = {
  title: (source: Source, kind: GameKind) => `${SOURCES[source]} ${KINDS[kind]}`,
  tab: 'Imported',
  open: 'Import…',
  empty: 'Drop a TETR.IO or Jstris replay on this window, or choose Import.',
  summary,
  fileRefused: (file: string, why: FileProblem) => `Cannot import ${file}: ${problem(why)}.`,
  gameRefused: (file: string, why: SkipReason) => `Cannot import ${file}: ${skipReason(why)}.`,
  progress: (done: number, total: number) =>
    total === 0 ? 'Looking for replays…' : `Importing file ${count(done + 1)} of ${count(total)}`,
  stop: 'Stop',
  dialog: {
    title: 'Import replays',
    about: 'You can also drop files or a folder on the window, at any time.',
    files: 'Choose files…',
    folder: 'Choose a folder…',
    paste: 'A replay’s text',
    pasteHere: 'Paste a replay’s text here',
    pasted: 'the pasted text',
    tetrio: 'TETR.IO: open the replay or the match’s results, and choose Download replay.',
    jstris: 'Jstris: open the replay, and copy the text in the box under the board.',
    watch: 'Watch a folder…',
    watchAbout: 'New replays in a folder such as Downloads can come in by themselves.',
    watching: (folder: string) => `New replays in ${folder} come in by themselves.`,
    unwatch: 'Stop watching',
  },
  show: 'Open',
  entry: (title: string, players: string) => `${title}, ${players}`,
  unnamed: 'Player',
  against: (names: string[]) => `against ${names.join(', ')}`,
  between: (names: string[]) => names.join(' and '),
  score: (wins: number[]) => wins.join(' – '),
  outcome: (won: boolean, score: string) => `${won ? 'Won' : 'Lost'} ${score}`,
  round: (round: number) => `Round ${round + 1}`,
  endings: {
    won: 'Won',
    topped_out: 'Topped out',
    buried: 'Buried by garbage',
    finished: 'Finished',
    stopped: 'Stopped',
  } satisfies Record<ImportedEnding, string>,
  pace: (pace: number) => `${pace.toFixed(2)} pieces/s`,
  attack: (attack: number) => `${attack.toFixed(1)} attack/m`,
  lines: (lines: number) => `${count(lines)} ${lines === 1 ? 'line' : 'lines'}`,
  game: (name: string, round: number) => `${name}, round ${round + 1}`,
  leftOut: (why: SkipReason) => `Left out: ${skipReason(why)}.`,
  whoAreYou: 'Which one is you?',
  neither: 'None of them',
  isMe: 'This is me',
  takeHandling: 'Use this handling',
  handling,
  handlingTaken: (taken: Handling) => `Your handling is now ${handling(taken)}.`,
  undo: 'Undo',
  remove: 'Delete all',
  confirm: 'Delete this import?',
  confirmDetail: (name: string) => `${name} will leave the library. Your own file is not touched.`,
  deleted: 'This import has been deleted.',
};
