// Generated from the Rust types by `npm run bindings`.

export type AllClearView = { "kind": "searching" } | { "kind": "found", shapes: Array<Shape>, } | { "kind": "impossible" } | { "kind": "unsure" };

export type Bindings = { left: Codes, right: Codes, soft: Codes, hard: Codes, cw: Codes, ccw: Codes, flip: Codes, hold: Codes, hint: Codes, autoplay: Codes, undo: Codes, redo: Codes, all_clear: Codes, pause: Codes, restart: Codes, mute: Codes, };

export type BotError = { "kind": "cannot_start", "detail": string } | { "kind": "needs_shell" } | { "kind": "ended" } | { "kind": "hung" } | { "kind": "flooded" } | { "kind": "rubbish", "detail": string } | { "kind": "out_of_turn" } | { "kind": "refused", "detail": string } | { "kind": "impossible" };

/**
 * All that two games must share for their results to be compared.
 */
export type Category = { mode: Mode,
/**
 * Lines, garbage rows, seconds or rounds, as the mode counts. Custom games are never compared, and have none.
 */
goal: number | null,
/**
 * For a daily challenge, days since 1970.
 */
day: number | null, width: number, height: number,
/**
 * The start level. In versus it is the robot's level, or 0 for an outside bot.
 */
level: number, level_rises: boolean, };

/**
 * Why a game ended.
 */
export type Cause = "goal" | "block_out" | "lock_out" | "top_out" | "retired" | "won" | "lost" | "forfeited";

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
 * case. `Shift`, `Control` and `Alt` stand for the key on either side. A pad's controls are named as in
 * `src-tauri/src/pads/controls.rs`.
 */
export type Codes = Array<string>;

export type Control = { "play": boolean } | { "speed": number } | { "seek_ms": number } | { "step": { forward: boolean, } };

/**
 * Whatever the rule set does not allow is ignored.
 */
export type Custom = { rules: RuleSet, width: number, height: number, level: number, level_rises: boolean,
/**
 * `null` leaves the speed to the rule set.
 */
fall_ms: number | null, lock_ms: number, queue: Randomizer, previews: number, hold: boolean, kicks: Kicks | null, garbage_rows: number, garbage_every_s: number | null, goal: GoalKind, goal_lines: number, goal_seconds: number, };

export type Direction = "left" | "right";

export type Draft = {
/**
 * As [`crate::Field::stack`].
 */
stack: Array<string>,
/**
 * As typed.
 */
hold: string, queue: string, problem: Problem | null, };

export type DrillScore = { right: number, tries: number, streak: number,
/**
 * What was wrong with the last try at this place.
 */
miss: Miss | null, };

export type DropKind = "soft" | "hard";

/**
 * Something to show once.
 */
export type Effect = { "kind": "locked", piece: Figure, clear: Clear, rows: Array<number>,
/**
 * Only if the piece took more keys than it needed.
 */
fault: Finesse | null, } | { "kind": "levelled_up", level: number, } | { "kind": "board_emptied" };

/**
 * A stored game. `ferromino-cli scores` prints these keys, so they are public.
 */
export type Entry = { id: number, name: string, score: number, lines: number, ms: number, pieces: number, attack: number, keys: number, ranked: boolean,
/**
 * Seconds since 1970, UTC.
 */
played_at: number, mode: Mode,
/**
 * Lines, garbage rows, seconds or rounds, as the mode counts. Custom games are never compared, and have none.
 */
goal: number | null,
/**
 * For a daily challenge, days since 1970.
 */
day: number | null, width: number, height: number,
/**
 * The start level. In versus it is the robot's level, or 0 for an outside bot.
 */
level: number, level_rises: boolean, };

/**
 * Why a file could not be used.
 */
export type Fault = { "kind": "replay", "detail": ReplayError } | { "kind": "newer_scores" } | { "kind": "deleted" } | { "kind": "other", "detail": string };

/**
 * The board and the pieces around it.
 */
export type Field = {
/**
 * Rows of letters, top row first and the last on the floor; `.` is empty and `G` is grey.
 */
stack: Array<string>, piece: Figure | null,
/**
 * Where `piece` would land.
 */
ghost: Figure | null,
/**
 * Where the robot would put it or, if this is another shape, the piece that hold brings.
 */
hint: Figure | null,
/**
 * The cells that ended the game: a piece's, or those that garbage pushed above the field.
 */
culprits: Array<[number, number]>, hold: Figure | null, hold_used: boolean, next: Array<Figure>,
/**
 * The rows of garbage that are about to rise.
 */
waiting: number,
/**
 * Whether the stack, with that garbage, is in the top fifth of the board.
 */
danger: boolean, };

/**
 * Four cells of one shape, each as (column, row) with row 0 on the floor.
 */
export type Figure = { shape: Shape, cells: [[number, number], [number, number], [number, number], [number, number]], };

/**
 * Which games to list.
 */
export type Filter = "all" | { "mode": Mode } | { "category": Category };

export type Finesse = {
/**
 * Presses of the shift and turn keys.
 */
used: number, shortest: Array<KeyStroke>, };

export type FumenError = { "kind": "not_a_link" } | { "kind": "other_version", "detail": string } | { "kind": "damaged", "detail": string } | { "kind": "too_large" } | { "kind": "too_many_pages" } | { "kind": "does_not_fit" };

export type GameResult = {
/**
 * `None` if the game could not be stored.
 */
standing: Standing | null, };

/**
 * What wins a game.
 */
export type Goal = { "kind": "lines", "amount": number } | { "kind": "seconds", "amount": number } | { "kind": "dig", "amount": number };

export type GoalKind = "none" | "lines" | "time";

export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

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
hard_drop_guard_ms: number,
/**
 * How long soft drop waits after its first row.
 */
soft_drop_delay_ms: number,
/**
 * A turn key that is down at a spawn acts at once (IRS).
 */
initial_turn: boolean,
/**
 * A hold key that is down at a spawn acts at once (IHS).
 */
initial_hold: boolean,
/**
 * A direction that takes over from the other charges its DAS afresh.
 */
fresh_das: boolean, };

export type HistoryPage = { games: Array<Entry>,
/**
 * If there are older games, the id that they come before.
 */
older: number | null, };

/**
 * How a placement compares with the best.
 */
export type Judgement = { grade: Grade, reason: Reason | null, played: Shape, best: Shape,
/**
 * Whether the best move starts with hold.
 */
holds: boolean, };

export type KeyStroke = { key: 'left' | 'right' | 'cw' | 'ccw' | 'flip',
/**
 * Until the piece stops.
 */
held: boolean, };

/**
 * The kick table. The two differ only for I, whose kicks `srs+` makes mirror each other.
 */
export type Kicks = "srs" | "srs+";

export type Language = "english" | "pseudo";

/**
 * What a new player is shown until they have used it.
 */
export type Lesson = "move" | "turn" | "soft" | "hard" | "hold" | "pause";

/**
 * The least and the greatest value of each kind of setting, for the controls that change them.
 */
export type Limits = { level: [number, number], width: [number, number], height: [number, number], delay_ms: [number, number], soft_drop: [number, number], percent: [number, number], scale: [number, number], previews: [number, number], classic_level: [number, number], versus_level: [number, number], fall_ms: [number, number], lock_ms: [number, number], garbage_rows: [number, number], seconds: [number, number], goal_lines: [number, number],
/**
 * Every length that is allowed, as for `dig_rows`.
 */
sprint_lines: [number, number, number], dig_rows: [number, number, number], versus_rounds: [number, number, number], name_length: number, };

export type Look = { theme: Theme, palette: Palette,
/**
 * Whether each shape has a pattern of its own.
 */
patterns: boolean, scale: number, full_screen: boolean, language: Language, };

export type Miss = { is_elsewhere: boolean, finesse: Finesse, };

export type Mode = "marathon" | "sprint" | "ultra" | "dig" | "daily" | "zen" | "classic" | "wide" | "tower" | "ladder" | "custom" | "versus" | "practice";

export type Moment = { index: number, grade: Grade, loss: number, room: number, };

export type Motion = {
/**
 * `None` follows the system.
 */
reduced: boolean | null, trail: boolean, flash: boolean, sweep: boolean, nudge: boolean, danger: boolean, celebration: boolean, };

/**
 * Any text of up to [`Name::MAX_CHARS`] characters, kept as typed. Empty until the player gives one.
 */
export type Name = string;

export type NextGame = { category: Category, ranking: Ranking | null, };

/**
 * Displays as one line for a terminal.
 */
export type Notice = { "kind": "damaged", file: string, problem: string, kept_as: string, } | { "kind": "bad_setting", field: string, problem: string, } | { "kind": "not_saving", file: string, problem: Fault, } | { "kind": "cannot_open", file: string, problem: Fault, } | { "kind": "cannot_write", file: string, problem: Fault, } | { "kind": "bot_forfeits", bot: string, problem: BotError, };

/**
 * The payload of the `pad` event.
 */
export type PadEvent = { "kind": "changed", control: string, pressed: boolean, } | { "kind": "unplugged" };

/**
 * The page of a fumen link that the board came from.
 */
export type PageView = { index: number, total: number, comment: string, };

/**
 * The last two are named for the colours that they do not rely on telling apart.
 */
export type Palette = "standard" | "red_green" | "blue_yellow";

export type Phase = { "kind": "countdown", beat: number, } | { "kind": "playing", restarting: boolean, } | { "kind": "between_rounds", won: boolean, } | { "kind": "paused", worth_keeping: boolean, } | { "kind": "over", cause: Cause, };

export type PracticeView = { gravity: boolean, can_undo: boolean, can_redo: boolean,
/**
 * Once the game has ended, whether that was by reaching its goal.
 */
ended: boolean | null, all_clear: AllClearView | null, page: PageView | null, draft: Draft | null, puzzle: PuzzleView | null, drill: DrillScore | null, };

export type Practise = "undo" | "redo" | "restart" | { "gravity": boolean } | "find_all_clear" | { "page": number } | "edit" | { "fill": { x: number, y: number, shape: Shape | null, } } | { "erase": { x: number, y: number, } } | "erase_all" | { "type": { hold: string, queue: string, } } | "apply" | "drill" | "next_puzzle" | "leave";

/**
 * The settings, with what follows from them.
 */
export type Preferences = { settings: Settings, defaults: Settings, limits: Limits,
/**
 * One for each mode.
 */
next_games: Array<NextGame>,
/**
 * Each rule set's usual game, to start a custom one from.
 */
rule_sets: Array<Custom>,
/**
 * At the start level.
 */
fall_interval_us: number, };

export type Preset = { name: Name, custom: Custom, };

/**
 * Why a draft cannot be played.
 */
export type Problem = { "kind": "full_row", row: number, } | { "kind": "no_room", shape: Shape, } | { "kind": "unknown_piece" } | { "kind": "long_queue", most: number, } | { "kind": "two_in_hold" };

export type PuzzleView = { solved: number, total: number,
/**
 * The move's place in its game, from 0.
 */
index: number, judgement: Judgement | null,
/**
 * Whether the answer counts.
 */
is_right: boolean, };

export type Randomizer = "bag" | "uniform" | "classic";

/**
 * What makes one game better than another.
 */
export type Ranking = "points" | "time" | "wins";

/**
 * Something that is true of the played move and not of the better one. Columns count from 1.
 */
export type Reason = { "kind": "tops_out" } | { "kind": "blocks_well", column: number, } | { "kind": "holes", count: number, column: number, columns: number, better: number, } | { "kind": "misses_clear", clear: Clear, } | { "kind": "buries", column: number, } | { "kind": "no_spin_slot", lines: number, } | { "kind": "ends_back_to_back" } | { "kind": "small_clear", lines: number, } | { "kind": "no_place_for", shape: Shape, } | { "kind": "deep_gap", column: number, } | { "kind": "spends", shape: Shape, } | { "kind": "misses_later", clear: Clear, pieces: number, } | { "kind": "higher", rows: number, } | { "kind": "rougher" } | { "kind": "awkward" };

export type ReplayError = { "kind": "other_file" } | { "kind": "cut_short" } | { "kind": "damaged", "detail": string } | { "kind": "newer" } | { "kind": "too_large" } | { "kind": "too_long" };

export type ReplayView = { game: View,
/**
 * The names of the keys that are down, or were pressed since the last view.
 */
keys: Array<string>, playing: boolean, speed_in_quarters: number, total_ms: number, total_pieces: number,
/**
 * Whether the inputs give the result that the file states.
 */
verified: boolean, };

export type ReviewControl = { "show": number } | { "step": { forward: boolean, } } | { "step_to_weak_move": { forward: boolean, } } | "follow_robot" | "stop";

export type ReviewView = { category: Category, stats: Stats, moves: number, judged: number, is_judging: boolean,
/**
 * Of the moves judged so far.
 */
accuracy: number | null,
/**
 * For each grade, from the best down.
 */
counts: [number, number, number, number, number], chart: Array<Moment>, costliest: Array<Moment>,
/**
 * The move on show.
 */
index: number,
/**
 * Its `piece` is the player's placement and its `hint` the better one.
 */
field: Field, judgement: Judgement | null, finesse: Finesse | null,
/**
 * While the robot's line is on show: which of its placements, from 1, and of how many.
 */
line: [number, number] | null, };

/**
 * The score of a versus game.
 */
export type Rounds = { won: number, lost: number, };

/**
 * Classic is a machine of its own. Wide, Tower and Ladder, the Simple games, are settings of the
 * Modern machine.
 */
export type RuleSet = "modern" | "classic" | "wide" | "tower" | "ladder";

export type SavedGame = { key: number, mode: Mode, ms: number, };

export type Settings = { name: Name,
/**
 * The start level.
 */
level: number, level_rises: boolean, width: number, height: number, marathon_endless: boolean, sprint_lines: number, dig_rows: number, classic_level: number, versus_level: number,
/**
 * The rounds that win a versus game.
 */
versus_rounds: number,
/**
 * The pieces a second that the robot places when it plays for the player.
 */
robot_speed: number, kicks: Kicks, handling: Handling, keys: Bindings, pad: Bindings,
/**
 * Whether a pad's Up is ignored while its Left or Right is held.
 */
pad_guard: boolean, learnt: Array<Lesson>, look: Look, motion: Motion, sound: Sound,
/**
 * The strength of the ghost piece; 0 hides it.
 */
ghost: number, previews: number,
/**
 * Whether a piece that took too many keys is pointed out during play.
 */
finesse_cue: boolean,
/**
 * Whether buttons for the play keys are on screen.
 */
buttons: boolean, custom: Custom, presets: Array<Preset>, };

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
serial: number,
/**
 * Counts the writes to the player's files, after which the page reads them again.
 */
writes: number, game: View | null,
/**
 * Whether the settings would now give the game other rules.
 */
outdated: boolean,
/**
 * Comes once the game is over and has been stored, or could not be.
 */
result: GameResult | null, replay: ReplayView | null, review: ReviewView | null,
/**
 * Whether leaving the game goes back to a review.
 */
is_over_review: boolean, trial: View | null, demo: View | null,
/**
 * What the outside bot in this game calls itself.
 */
bot_name: string | null, notices: Array<Notice>, };

export type Sound = { effects: number, music: number, muted: boolean, };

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
best_other: Entry | null, };

export type Stats = {
/**
 * Presses of play keys.
 */
keys: number,
/**
 * Clears of one to four lines that were no spin.
 */
plain_clears: [number, number, number, number],
/**
 * T-spins of none to three lines.
 */
full_spins: [number, number, number, number], mini_spins: number, all_clears: number, best_combo: number,
/**
 * The pieces placed of each shape, in the order I O T S Z J L.
 */
shapes: [number, number, number, number, number, number, number],
/**
 * The pieces placed since the last I.
 */
drought: number, longest_drought: number,
/**
 * The pieces whose finesse could be judged, those of them that took too many keys, and the keys too many.
 */
finesse_judged: number, finesse_faults: number, extra_keys: number,
/**
 * Garbage rows cleared in a dig, and lines in any other game.
 */
progress: number,
/**
 * When `progress` last grew.
 */
progress_ms: number,
/**
 * When the latest piece was placed.
 */
placed_ms: number, };

/**
 * The running totals of a game.
 */
export type Tally = { score: number, lines: number, pieces: number, attack: number,
/**
 * How many of the lines were garbage.
 */
dug: number, };

export type Theme = "dark" | "light" | "contrast";

export type Turn = "cw" | "ccw" | "flip";

export type View = { category: Category, rule_set: RuleSet, goal: Goal | null, has_hold: boolean, previews: number, phase: Phase,
/**
 * Empty during a pause, which must not be free thinking time.
 */
field: Field, tally: Tally, stats: Stats,
/**
 * In Classic, a picture for each of the counts in `stats.shapes`.
 */
counted: [Figure, Figure, Figure, Figure, Figure, Figure, Figure] | null, level: number, ms: number, effects: Array<Effect>,
/**
 * Whether the robot has played or hinted, so that the game will not be ranked.
 */
helped: boolean,
/**
 * Whether the robot is playing now.
 */
piloted: boolean, rounds: Rounds,
/**
 * The opponent's board.
 */
rival: View | null, practice: PracticeView | null, };

/**
 * The player's record against one level of the robot.
 */
export type Wins = { level: number,
/**
 * Without the robot's help.
 */
wins: number, };
