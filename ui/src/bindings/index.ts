// Generated from the Rust types by `npm run bindings`.

export type Bindings = { left: Codes, right: Codes, soft: Codes, hard: Codes, cw: Codes, ccw: Codes, flip: Codes, hold: Codes, pause: Codes, restart: Codes, };

/**
 * All that two games must share for their scores to be compared.
 */
export type Category = { mode: Mode,
/**
 * The lines that win the game, if any do.
 */
goal: number | null, width: number, height: number,
/**
 * The start level.
 */
level: number, level_rises: boolean, };

/**
 * Why a game ended.
 */
export type Cause = "goal" | "block_out" | "lock_out" | "retired";

/**
 * What a locked piece achieved, which may be nothing.
 */
export type Clear = { lines: number, spin: Spin,
/**
 * How many clearing pieces came directly before this clearing one.
 */
combo: number,
/**
 * How many difficult clears came before this difficult one, with no other clear between.
 */
back_to_back: number, all_clear: boolean, };

/**
 * The keys of one action, each named by its position as in `KeyboardEvent.code`, in any letter
 * case. `Shift`, `Control` and `Alt` stand for the key on either side.
 */
export type Codes = Array<string>;

export type Direction = "left" | "right";

export type DropKind = "soft" | "hard";

/**
 * Something to show once.
 */
export type Effect = { "kind": "locked", clear: Clear, rows: Array<number>, } | { "kind": "levelled_up", level: number, } | { "kind": "board_emptied" };

/**
 * A stored game. `ferromino-cli scores` prints these keys, so they are public.
 */
export type Entry = { id: number, name: string, score: number, lines: number, ms: number, pieces: number, ranked: boolean,
/**
 * Seconds since 1970, UTC.
 */
played_at: number, mode: Mode,
/**
 * The lines that win the game, if any do.
 */
goal: number | null, width: number, height: number,
/**
 * The start level.
 */
level: number, level_rises: boolean, };

/**
 * The board and the pieces around it.
 */
export type Field = {
/**
 * Rows of letters, top row first and the last on the floor; `.` is empty and `G` is garbage.
 */
stack: Array<string>, piece: Figure | null,
/**
 * Where `piece` would land.
 */
ghost: Figure | null,
/**
 * The piece that ended the game.
 */
culprit: Figure | null, hold: Figure | null, hold_used: boolean, next: Array<Figure>, };

/**
 * Four cells of one shape, each as (column, row) with row 0 on the floor.
 */
export type Figure = { shape: Shape, cells: [[number, number], [number, number], [number, number], [number, number]], };

export type GameResult = {
/**
 * `None` if the game could not be stored.
 */
standing: Standing | null, };

export type Handling = {
/**
 * From the press of a direction to its first repeat.
 */
das_ms: number,
/**
 * Between repeats; 0 goes straight to the wall.
 */
arr_ms: number,
/**
 * How long a spawn or a turn holds repeats back.
 */
das_cut_ms: number, soft_drop: number | "instant",
/**
 * How long hard drops are ignored after a piece has locked by itself.
 */
hard_drop_guard_ms: number, };

/**
 * The kick table. The two differ only for I, whose kicks `srs+` makes mirror each other.
 */
export type Kicks = "srs" | "srs+";

/**
 * The least and the greatest value of each kind of setting, for the controls that change them.
 */
export type Limits = { level: [number, number], width: [number, number], height: [number, number], delay_ms: [number, number], soft_drop: [number, number], ghost: [number, number], previews: [number, number], name_length: number, };

export type Mode = "marathon" | "zen";

/**
 * Any text of up to [`Name::MAX_CHARS`] characters, kept as typed. Empty until the player gives one.
 */
export type Name = string;

/**
 * Displays as one line for a terminal.
 */
export type Notice = { "kind": "damaged", file: string, problem: string, kept_as: string, } | { "kind": "bad_setting", field: string, problem: string, } | { "kind": "not_saving", file: string, problem: string, };

export type Phase = { "kind": "countdown", beat: number, } | { "kind": "playing", restarting: boolean, } | { "kind": "paused" } | { "kind": "over", cause: Cause, };

/**
 * The settings, with what follows from them.
 */
export type Preferences = { settings: Settings, defaults: Settings, limits: Limits,
/**
 * The next game of each mode, in the menu's order.
 */
categories: Array<Category>,
/**
 * At the start level.
 */
fall_interval_us: number, };

export type Settings = { name: Name,
/**
 * The start level.
 */
level: number, level_rises: boolean, width: number, height: number, marathon_endless: boolean, kicks: Kicks, handling: Handling, keys: Bindings,
/**
 * The strength of the ghost piece; 0 hides it.
 */
ghost: number, previews: number, };

export type Shape = "I" | "O" | "T" | "S" | "Z" | "J" | "L";

/**
 * The payload of the `state` event.
 */
export type Snapshot = {
/**
 * Counts up from 1.
 */
number: number,
/**
 * Counts the games of this run, so that a restart can be told from a game going on.
 */
serial: number, game: View | null,
/**
 * Comes once the game is over and has been stored, or could not be.
 */
result: GameResult | null, trial: View | null, notices: Array<Notice>, };

export type Spin = "none" | "mini" | "full";

/**
 * Where a game stands that has just been stored.
 */
export type Standing = { id: number,
/**
 * From 1, which is a new best; `None` if the game is not ranked.
 */
place: number | null,
/**
 * The best of the other games in its category.
 */
best_other: number | null, };

/**
 * The ten best games of a category, best first. Of equal games, the earlier leads.
 */
export type Table = { category: Category, entries: Array<Entry>, };

/**
 * The running totals of a game.
 */
export type Tally = { score: number, lines: number, pieces: number, attack: number, };

export type Turn = "cw" | "ccw" | "flip";

export type View = { category: Category, kicks: Kicks, phase: Phase,
/**
 * Empty during a pause, which must not be free thinking time.
 */
field: Field, tally: Tally, level: number, ms: number, effects: Array<Effect>, };
