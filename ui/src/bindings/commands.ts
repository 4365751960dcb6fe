// Generated from the Rust types by `npm run bindings`.

import type { Category, Control, Direction, DropKind, Ending, Entry, Filter, HistoryPage, Mode, Name, Page, PracticeCommand, Preferences, ReviewControl, SavedGame, Theme, Turn, Visit, Wins } from '.';

export type Call = <Reply>(command: string, args?: Record<string, unknown>) => Promise<Reply>;

export const appCommands = (call: Call) => ({
  movePiece: (direction: Direction, pressed: boolean) => call<void>('move_piece', { direction, pressed }),
  rotate: (turn: Turn, pressed: boolean) => call<void>('rotate', { turn, pressed }),
  dropPiece: (kind: DropKind, pressed: boolean) => call<void>('drop_piece', { kind, pressed }),
  hold: (pressed: boolean) => call<void>('hold', { pressed }),
  pause: (paused: boolean) => call<void>('pause', { paused }),
  restart: (pressed: boolean) => call<void>('restart', { pressed }),
  hint: () => call<void>('hint'),
  autoplay: (on: boolean) => call<void>('autoplay', { on }),
  practise: (command: PracticeCommand) => call<void>('practise', { command }),
  newGame: (mode: Mode) => call<void>('new_game', { mode }),
  playAgain: () => call<void>('play_again'),
  endGame: () => call<void>('end_game'),
  propose: (ending: Ending) => call<void>('propose', { ending }),
  confirm: () => call<void>('confirm'),
  leaveGame: () => call<void>('leave_game'),
  typeName: (typing: boolean) => call<void>('type_name', { typing }),
  open: (page: Page) => call<void>('open', { page }),
  back: () => call<void>('back'),
  tryOut: (on: boolean) => call<void>('try_out', { on }),
  setTrial: (mode: Mode | null) => call<void>('set_trial', { mode }),
  setDemo: (on: boolean) => call<void>('set_demo', { on }),
  controlReplay: (control: Control) => call<void>('control_replay', { control }),
  closeReplay: () => call<void>('close_replay'),
  review: () => call<void>('review'),
  controlReview: (control: ReviewControl) => call<void>('control_review', { control }),
  closeReview: () => call<void>('close_review'),
  playFromHere: () => call<void>('play_from_here'),
  retryMistakes: () => call<void>('retry_mistakes'),
  launch: () => call<void>('launch'),
  setInFront: (inFront: boolean) => call<void>('set_in_front', { inFront }),
  interrupt: () => call<void>('interrupt'),
  dismissNotices: () => call<void>('dismiss_notices'),
});

export const storageCommands = (call: Call) => ({
  preferences: () => call<Preferences>('preferences'),
  changeSettings: (patch: object) => call<Preferences>('change_settings', { patch }),
  categories: (mode: Mode) => call<Array<Category>>('categories', { mode }),
  scoreTable: (category: Category) => call<Array<Entry>>('score_table', { category }),
  wins: () => call<Array<Wins>>('wins'),
  history: (filter: Filter, before: number | null) => call<HistoryPage>('history', { filter, before }),
  bestSplits: (category: Category) => call<Array<number> | null>('best_splits', { category }),
  renameScore: (id: number, name: Name) => call<void>('rename_score', { id, name }),
  deleteScore: (id: number) => call<void>('delete_score', { id }),
  savedGames: () => call<Array<SavedGame>>('saved_games'),
  continueGame: (key: number, visit: Visit | null) => call<void>('continue_game', { key, visit }),
  watchGame: (id: number, visit: Visit | null) => call<void>('watch_game', { id, visit }),
  openLink: (link: string, visit: Visit | null) => call<void>('open_link', { link, visit }),
  makeLink: (wholeGame: boolean) => call<string | null>('make_link', { wholeGame }),
});

export const windowCommands = (call: Call) => ({
  drawn: () => call<void>('drawn'),
  dressWindow: (theme: Theme, fullScreen: boolean) => call<void>('dress_window', { theme, fullScreen }),
  quit: () => call<void>('quit'),
  challengeBot: (title: string) => call<void>('challenge_bot', { title }),
  openReplay: (kind: string) => call<void>('open_replay', { kind }),
  exportReplay: (kind: string, name: string) => call<string | null>('export_replay', { kind, name }),
  exportHistory: (filter: Filter, kind: string, name: string) => call<string | null>('export_history', { filter, kind, name }),
});
