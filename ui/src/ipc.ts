// The only file that knows about Tauri. `src-tauri/src/commands` is the other end.

import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import type {
  Category,
  Control,
  Direction,
  DropKind,
  Entry,
  Filter,
  HistoryPage,
  Mode,
  PadEvent,
  Practise,
  Preferences,
  ReviewControl,
  SavedGame,
  Settings,
  Snapshot,
  Theme,
  Turn,
  Wins,
} from './bindings';
import { inOrder } from './in-order';

type Call = <T = void>(command: string, args?: Record<string, unknown>) => Promise<T>;

/** Tauri promises no order between commands, so one of a lane is in flight and the rest wait. */
function lane(): Call {
  const enqueue = inOrder();
  return (command, args) => enqueue(() => invoke(command, args));
}

const play = lane();
/** Apart from `play`, so that a busy database never holds up a key. */
const records = lane();

/** Some of the settings. A group of them, such as `handling`, may be partial too. */
export type SettingsPatch = { [Name in keyof Settings]?: Partial<Settings[Name]> };

export const backend = {
  launch: () => play('launch'),
  drawn: () => play('drawn'),
  quit: () => play('quit'),
  dismissNotices: () => play('dismiss_notices'),

  movePiece: (direction: Direction, pressed: boolean) => play('move_piece', { direction, pressed }),
  rotate: (turn: Turn, pressed: boolean) => play('rotate', { turn, pressed }),
  dropPiece: (kind: DropKind, pressed: boolean) => play('drop_piece', { kind, pressed }),
  hold: (pressed: boolean) => play('hold', { pressed }),
  pause: (paused: boolean) => play('pause', { paused }),
  restart: (pressed: boolean) => play('restart', { pressed }),
  newGame: (mode: Mode) => play('new_game', { mode }),
  playAgain: () => play('play_again'),
  setInFront: (inFront: boolean) => play('set_in_front', { inFront }),
  hint: () => play('hint'),
  autoplay: (on: boolean) => play('autoplay', { on }),
  setDemo: (on: boolean) => play('set_demo', { on }),
  endGame: () => play('end_game'),
  leaveGame: () => play('leave_game'),
  setTrial: (mode: Mode | null) => play('set_trial', { mode }),
  preferences: () => play<Preferences>('preferences'),
  /** A new game must wait for the settings just chosen, but a key in play must not wait for the disk. */
  changeSettings: (patch: SettingsPatch, inPlay: boolean) =>
    (inPlay ? records : play)<Preferences>('change_settings', { patch }),
  dressWindow: (theme: Theme, fullScreen: boolean) => play('dress_window', { theme, fullScreen }),
  controlReplay: (control: Control) => play('control_replay', { control }),
  closeReplay: () => play('close_replay'),
  review: () => play('review'),
  controlReview: (control: ReviewControl) => play('control_review', { control }),
  closeReview: () => play('close_review'),
  playFromHere: () => play('play_from_here'),
  retryMistakes: () => play('retry_mistakes'),
  practise: (command: Practise) => play('practise', { command }),

  savedGames: () => records<SavedGame[]>('saved_games'),
  continueGame: (key: number) => records('continue_game', { key }),
  categories: (mode: Mode) => records<Category[]>('categories', { mode }),
  scoreTable: (category: Category) => records<Entry[]>('score_table', { category }),
  wins: () => records<Wins[]>('wins'),
  history: (filter: Filter, before?: number) => records<HistoryPage>('history', { filter, before }),
  bestSplits: (category: Category) => records<number[] | null>('best_splits', { category }),
  renameScore: (id: number, name: string) => records('rename_score', { id, name }),
  deleteScore: (id: number) => records('delete_score', { id }),
  // These two reject with a `FumenError`.
  openLink: (link: string) => records('open_link', { link }),
  makeLink: (wholeGame: boolean) => records<string | null>('make_link', { wholeGame }),
  watchGame: (id: number) => records('watch_game', { id }),

  // These wait for a file dialog, which calls its files `kind`. An export gives the file written.
  challengeBot: (title: string) => invoke<void>('challenge_bot', { title }),
  openReplay: (kind: string) => invoke<void>('open_replay', { kind }),
  exportReplay: (kind: string, name: string) =>
    invoke<string | null>('export_replay', { kind, name }),
  exportHistory: (filter: Filter, kind: string, name: string) =>
    invoke<string | null>('export_history', { filter, kind, name }),
};

export async function onSnapshot(show: (snapshot: Snapshot) => void): Promise<void> {
  await listen<Snapshot>('state', (event) => show(event.payload));
}

/** Passes each event of a gamepad on to the window, as `pad`, like those of the keyboard. */
export async function relayPads(): Promise<void> {
  await listen<PadEvent>('pad', ({ payload }) =>
    document.body.dispatchEvent(new CustomEvent('pad', { detail: payload, bubbles: true })),
  );
}

declare global {
  interface WindowEventMap {
    pad: CustomEvent<PadEvent>;
  }
}
