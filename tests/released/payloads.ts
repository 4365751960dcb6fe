// Compiles only while a page written against the release fits today's program. Types may be
// renamed: what counts is the payload, so put the new name on the `Today` side.

import type * as Today from '../../ui/src/bindings';
import type * as Released from './bindings';

type Fits<Sent extends Expected, Expected> = Sent;

export type Events = {
  state: Fits<Today.Snapshot, Released.Snapshot>;
  pad: Fits<Today.PadEvent, Released.PadEvent>;
};

export type Answers = {
  categories: Fits<Today.Category, Released.Category>;
  history: Fits<Today.HistoryPage, Released.HistoryPage>;
  preferences: Fits<Today.Preferences, Released.Preferences>;
  saved_games: Fits<Today.SavedGame, Released.SavedGame>;
  score_table: Fits<Today.Entry, Released.Entry>;
  wins: Fits<Today.Wins, Released.Wins>;
};

export type Refusals = {
  open_link: Fits<Today.FumenError, Released.FumenError>;
};

export type Arguments = {
  control_replay: Fits<Released.Control, Today.Control>;
  control_review: Fits<Released.ReviewControl, Today.ReviewControl>;
  dress_window: Fits<Released.Theme, Today.Theme>;
  drop_piece: Fits<Released.DropKind, Today.DropKind>;
  history: Fits<Released.Filter, Today.Filter>;
  move_piece: Fits<Released.Direction, Today.Direction>;
  new_game: Fits<Released.Mode, Today.Mode>;
  practise: Fits<Released.Practise, Today.PracticeCommand>;
  rotate: Fits<Released.Turn, Today.Turn>;
  score_table: Fits<Released.Category, Today.Category>;
};

/** A patch may leave out any setting, so those added since do no harm. */
export type SettingsPatch = Fits<Released.Settings, Patch<Today.Settings>>;

type Patch<Whole> = { [Name in keyof Whole]?: Partial<Whole[Name]> };
