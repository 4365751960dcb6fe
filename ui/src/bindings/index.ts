// Generated from the Rust types by `npm run bindings`.

/**
 * What a key can be bound to. Of two actions that share a key, the earlier gets it.
 */
export type Action = "left" | "right" | "soft" | "hard" | "cw" | "ccw" | "flip" | "hold" | "hint" | "autoplay" | "undo" | "redo" | "all_clear" | "pause" | "restart" | "mute";

/**
 * A trouble of the app's own, beside the store's [`Notice`]s. It displays as one line.
 */
export type Alert = { "kind": "crashed",
/**
 * The path of the log, which has the panic.
 */
log: string,
/**
 * Whether there was a game in progress, which the menu now offers.
 */
saved_game: boolean, } | { "kind": "imported",
/**
 * Games that came in.
 */
new: number,
/**
 * Games that were in the library already.
 */
known: number,
/**
 * Games that were left out, and files that could not be read.
 */
skipped: number, } | { "kind": "file_not_imported",
/**
 * Its path.
 */
file: string,
/**
 * The cause.
 */
problem: FileProblem, } | { "kind": "game_not_imported",
/**
 * Its path.
 */
file: string,
/**
 * For its first game.
 */
why: SkipReason, } | { "kind": "scores",
/**
 * Which, and how many.
 */
finding: Finding, };

/**
 * A tool for all-clears. It does nothing outside free play.
 */
export type AllClearCommand = "toggle_chances" | { "outline": number } | "new_bag" | "drill";

export type AllClearDrillView = {
/**
 * Those that this board still takes.
 */
pieces: number, step: DrillStep,
/**
 * The boards that have been cleared, and those of them without a miss or a hint.
 */
boards: number, clean: number, streak: number, };

export type AllClearView = { "kind": "searching" } | { "kind": "found", shapes: Array<Shape>, } | { "kind": "impossible", shortage: Shortage | null, } | { "kind": "unsure" };

/**
 * How a piece gets into its place.
 */
export type Approach = "drop" | "tuck" | "spin";

/**
 * Which row of the table of rules a Modern game is played by: its spins, points and attack.
 */
export type AttackRules = "modern" | "tetrio" | "tetrio-chain";

/**
 * Whose move it was.
 */
export type Author = "player" | "robot" | "nobody";

/**
 * Which of an opener's bags.
 */
export type Bag = "first" | "second";

/**
 * A placement, with the chance that it keeps.
 */
export type BestMove = { shape: Shape, chance: Chance, };

/**
 * The keys of each action, for the keyboard or for a pad.
 */
export type Bindings = { left: Codes, right: Codes, soft: Codes, hard: Codes, cw: Codes, ccw: Codes, flip: Codes, hold: Codes, hint: Codes, autoplay: Codes, undo: Codes, redo: Codes, all_clear: Codes, pause: Codes, restart: Codes, mute: Codes, };

/**
 * Why an outside bot cannot play on.
 */
export type BotError = { "kind": "cannot_start", "detail": string } | { "kind": "needs_shell" } | { "kind": "ended" } | { "kind": "hung" } | { "kind": "flooded" } | { "kind": "rubbish", "detail": string } | { "kind": "out_of_turn" } | { "kind": "refused", "detail": string } | { "kind": "impossible" };

export type CardTry = {
/**
 * What was wrong in the game.
 */
habit: Habit, is_mirrored: boolean, judgement: GradeView | null, route: RouteView | null, had_hint: boolean,
/**
 * Whether the answer counts.
 */
is_right: boolean,
/**
 * Once it is answered, the days until it comes back. `None` if it never does.
 */
due_in: number | null, };

/**
 * All that two games must share for their results to be compared.
 */
export type Category = {
/**
 * Games of different modes are never compared.
 */
mode: Mode,
/**
 * Lines, garbage rows, seconds or rounds, as the mode counts. Classic has no goal, and here 50 for
 * PAL, its frame rate. Custom games are never compared, and have none.
 */
goal: number | null,
/**
 * For a daily challenge, days since 1970.
 */
day: number | null,
/**
 * In columns.
 */
width: number,
/**
 * In visible rows.
 */
height: number,
/**
 * The start level. In versus it is the robot's level, 0 for an outside bot, 11 for a robot
 * that is none of the levels, or 12 between two people.
 */
level: number,
/**
 * Whether the game gets faster.
 */
level_rises: boolean, };

/**
 * Why a game ended.
 */
export type Cause = "goal" | "block_out" | "lock_out" | "top_out" | "retired" | "won" | "lost" | "forfeited";

/**
 * How many queues can make an all-clear.
 */
export type Chance = {
/**
 * Those that can, if the player knows the whole queue.
 */
solved: number,
/**
 * All of them, and never 0.
 */
of: number, };

/**
 * The chance of an all-clear over all the ways that the queue can go on.
 */
export type ChancesView = { "kind": "idle" } | { "kind": "counting" } | { "kind": "possible", rows: number, chance: Chance, best: Array<BestMove>,
/**
 * Which of them is on the board.
 */
outlined: number, } | { "kind": "hopeless", rows: number, } | { "kind": "unsure" };

/**
 * The payload of the `changes` event: how a record differs from what it was.
 */
export type Changes = {
/**
 * The members that have a new value. It is null for one that has gone.
 */
replaced: Record<string, unknown>,
/**
 * The members that are records, and have changes of their own.
 */
within: Record<string, Changes>, };

/**
 * Something beside or on Classic's board that can be hidden.
 */
export type ClassicExtra = "burn" | "drought" | "transition" | "pace" | "tap_rate" | "das_meter" | "colours";

export type ClassicStats = {
/**
 * The lines cleared since the last four at once.
 */
burn: number,
/**
 * The score on reaching each of the transitions: the first, level 29 and level 39.
 */
transitions: [number | null, number | null, number | null],
/**
 * The share of a target score that is due by now, in millionths.
 */
pace_share: number,
/**
 * Of the latest burst: its rate in tenths of a tap a second, and the frames to its first tap.
 */
burst: [number, number] | null,
/**
 * The charge of the sideways repeat, and the charge at which it shifts.
 */
charge: [number, number], has_head_start: boolean, };

/**
 * What a locked piece achieved, which may be nothing.
 */
export type Clear = {
/**
 * From 0 to 4.
 */
lines: number,
/**
 * A spin counts even if it clears nothing.
 */
spin: Spin,
/**
 * How many clearing pieces came directly before this clearing one.
 */
combo: number,
/**
 * How many difficult clears came before this difficult one, with no other clear between.
 */
back_to_back: number,
/**
 * Whether it left the board empty: a perfect clear.
 */
all_clear: boolean, };

/**
 * The keys of one action, each named by its position as in `KeyboardEvent.code`, in any letter
 * case. `Shift`, `Control` and `Alt` stand for the key on either side. A pad's controls are named as in
 * `src-tauri/src/pads/controls.rs`.
 */
export type Codes = Array<string>;

/**
 * A command that needs no disk and takes microseconds. Its name in snake case, with its fields in
 * camel case, is the window's command. One that does not fit the top screen does nothing.
 */
export type Command = { "call": "move_piece", direction: Direction, pressed: boolean, } | { "call": "rotate", turn: Turn, pressed: boolean, } | { "call": "drop_piece", kind: DropKind, pressed: boolean, } | { "call": "hold", pressed: boolean, } | { "call": "player_key", seat: SeatId, action: Action, pressed: boolean, } | { "call": "pause", paused: boolean, } | { "call": "restart", pressed: boolean, } | { "call": "hint" } | { "call": "autoplay", on: boolean, } | { "call": "practise", command: PracticeCommand, } | { "call": "practise_all_clear", command: AllClearCommand, } | { "call": "control_course", command: TrainCommand, } | { "call": "new_game", mode: Mode, } | { "call": "spar", opponent: Opponent, } | { "call": "play_two" } | { "call": "play_again" } | { "call": "play_it_yourself" } | { "call": "new_board" } | { "call": "end_game" } | { "call": "propose", ending: Ending, } | { "call": "confirm" } | { "call": "leave_game" } | { "call": "type_name", typing: boolean, } | { "call": "open", page: Page, } | { "call": "back" } | { "call": "try_out", on: boolean, } | { "call": "set_trial", mode: Mode | null, } | { "call": "set_demo", on: boolean, } | { "call": "control_replay", control: Control, } | { "call": "step_key", forward: boolean, } | { "call": "open_import", id: number, } | { "call": "stop_import" } | { "call": "close_replay" } | { "call": "review" } | { "call": "review_seat", seat: SeatId, } | { "call": "control_review", control: ReviewControl, } | { "call": "close_review" } | { "call": "set_practice_attack", attack: AttackRules, } | { "call": "play_from_here" } | { "call": "retry_mistakes" } | { "call": "launch" } | { "call": "set_in_front", inFront: boolean, } | { "call": "interrupt" } | { "call": "dismiss_notices" };

/**
 * What the player can ask of a replay.
 */
export type Control = { "play": boolean } | { "speed": number } | { "seek_ms": number } | { "step": {
/**
 * False goes back.
 */
forward: boolean, } };

/**
 * Each pair is how many went right, and of how many.
 */
export type CourseSummary = { puzzles: [number, number], cards: [number, number], finesse: [number, number],
/**
 * Those that have changed.
 */
ratings: Array<RatingChange>,
/**
 * Each that was built, with the step that it has reached.
 */
openers: Array<[string, OpenerStep]>, streak: number, };

/**
 * Whatever the rule set does not allow is ignored.
 */
export type Custom = { rules: RuleSet, width: number, height: number, level: number, level_rises: boolean,
/**
 * `null` leaves the speed to the rule set.
 */
fall_ms: number | null, lock_ms: number, queue: Randomizer, previews: number, hold: boolean, kicks: Kicks | null, garbage_rows: number, garbage_every_s: number | null, goal: GoalKind, goal_lines: number, goal_seconds: number,
/**
 * The row for the Modern rule set. `None` until the player has chosen one.
 */
attack?: AttackRules, };

/**
 * The way that a piece shifts.
 */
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

export type DrillStep = "playing" | "missed" | "clean" | "helped";

/**
 * Which drop key.
 */
export type DropKind = "soft" | "hard";

/**
 * Something to show once.
 */
export type Effect = { "kind": "locked",
/**
 * Where it locked.
 */
piece: Figure,
/**
 * What it scored for.
 */
clear: Clear,
/**
 * Those that were cleared, numbered as before their removal.
 */
rows: Array<number>,
/**
 * Only if the piece took more keys than it needed.
 */
fault: Finesse | null, } | { "kind": "levelled_up",
/**
 * The new one.
 */
level: number, } | { "kind": "board_emptied" };

/**
 * A way to give up a game in progress.
 */
export type Ending = "restart" | "end";

/**
 * A stored game. `ferromino-cli scores` prints these keys, so they are public.
 */
export type Entry = {
/**
 * Grows with each game, and is never used again.
 */
id: number,
/**
 * The player's, as typed.
 */
name: string,
/**
 * In points.
 */
score: number,
/**
 * Those cleared.
 */
lines: number,
/**
 * The game time.
 */
ms: number,
/**
 * Those placed.
 */
pieces: number,
/**
 * In rows.
 */
attack: number,
/**
 * Presses of play keys.
 */
keys: number,
/**
 * Whether it has a place in its table.
 */
ranked: boolean,
/**
 * Seconds since 1970, UTC.
 */
played_at: number,
/**
 * Games of different modes are never compared.
 */
mode: Mode,
/**
 * Lines, garbage rows, seconds or rounds, as the mode counts. Classic has no goal, and here 50 for
 * PAL, its frame rate. Custom games are never compared, and have none.
 */
goal: number | null,
/**
 * For a daily challenge, days since 1970.
 */
day: number | null,
/**
 * In columns.
 */
width: number,
/**
 * In visible rows.
 */
height: number,
/**
 * The start level. In versus it is the robot's level, 0 for an outside bot, 11 for a robot
 * that is none of the levels, or 12 between two people.
 */
level: number,
/**
 * Whether the game gets faster.
 */
level_rises: boolean, };

/**
 * A move that shows what an insight is about.
 */
export type Example = {
/**
 * The stored game's id.
 */
game: number,
/**
 * The move's place in it, from 0.
 */
index: number, };

export type ExerciseView = { "kind": "puzzle" } & PuzzleTry | { "kind": "opener" } & OpenerRound | { "kind": "card" } & CardTry | { "kind": "finesse" } & FinesseRound | { "kind": "lesson" } & LessonTry | { "kind": "summary" } & CourseSummary;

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
stack: Array<string>,
/**
 * The one in play.
 */
piece: Figure | null,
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
culprits: Array<[number, number]>,
/**
 * The held piece, as a preview.
 */
hold: Figure | null,
/**
 * Whether the hold key does nothing until the next lock.
 */
hold_used: boolean,
/**
 * The previews, next first.
 */
next: Array<Figure>,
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
export type Figure = {
/**
 * Which gives the cells their colour.
 */
shape: Shape,
/**
 * In no set order.
 */
cells: [[number, number], [number, number], [number, number], [number, number]], };

/**
 * Why a file gave no games.
 */
export type FileProblem = { "kind": "unreadable", "detail": string } | { "kind": "refused", "detail": ImportError } | { "kind": "not_stored" };

/**
 * Which games to list.
 */
export type Filter = "all" | { "mode": Mode } | { "category": Category };

/**
 * Something learnt while reading `scores.db`. It displays as one line for a terminal.
 */
export type Finding = { "kind": "rescued",
/**
 * Finished ones, with those that were rebuilt.
 */
games: number,
/**
 * Games of which only the replay was left. They have no name, and a neighbour's date.
 */
rebuilt: number,
/**
 * Those of finished games.
 */
replays: number,
/**
 * Games in progress.
 */
saves: number, } | { "kind": "skipped",
/**
 * How many.
 */
games: number,
/**
 * That of the first.
 */
id: number,
/**
 * The column of the first that could not be read.
 */
column: string, };

/**
 * The keys that one piece took, and the shortest way to its place.
 */
export type Finesse = {
/**
 * Presses of the shift and turn keys.
 */
used: number, shortest: Array<KeyStroke>, };

/**
 * Both lists are empty if no piece's keys were judged.
 */
export type FinesseInsight = {
/**
 * The one with the greatest share of faults first.
 */
pieces: Array<PieceFinesse>,
/**
 * Up to three, the one with the most extra keys first.
 */
places: Array<PlaceFinesse>, };

export type FinesseRound = { placed: number, of: number, miss: Miss | null, };

/**
 * A short lesson for someone who has never played well.
 */
export type FirstStep = "flat" | "hold" | "well" | "dig" | "t_spin";

/**
 * One thing to work on.
 */
export type Fix = {
/**
 * What the moves have in common.
 */
topic: Topic,
/**
 * How many weak moves it had.
 */
count: number,
/**
 * The costliest of them.
 */
example: Moment, };

/**
 * Why a link cannot be read, or pages cannot be written as one.
 */
export type FumenError = { "kind": "not_a_link" } | { "kind": "other_version", "detail": string } | { "kind": "damaged", "detail": string } | { "kind": "too_large" } | { "kind": "too_many_pages" } | { "kind": "does_not_fit" };

/**
 * What a game was played for.
 */
export type GameKind = "league" | "versus" | "sprint" | "blitz" | "ultra" | "cheese" | "all_clears" | "custom";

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

/**
 * How good a move was, by its loss. A worse grade compares as greater.
 */
export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

/**
 * How a placement compares with the best.
 */
export type GradeView = {
/**
 * From the best move down to a blunder.
 */
grade: Grade, reason: Reason | null, played: Shape, best: Shape,
/**
 * Whether the best move starts with hold.
 */
holds: boolean,
/**
 * The shape that makes the clear which the reason names. Under league rules any can spin.
 */
clearer: Shape | null, is_hard_find: boolean, };

/**
 * A kind of weak move that a player can recognise and work on.
 */
export type Habit = "misdrops" | "holes" | "blocked_well" | "slow_digging" | "wasted_t" | "missed_spins" | "missed_quads" | "small_clears" | "high_stack" | "rough_stack";

/**
 * One habit over the games.
 */
export type HabitInsight = {
/**
 * Which one.
 */
kind: Habit,
/**
 * How often it happens.
 */
per_100_pieces: number,
/**
 * The sum of its moves' losses, for each 100 pieces.
 */
cost: number,
/**
 * The later half of the games against the earlier. `None` if they are too few.
 */
trend: Trend | null,
/**
 * `per_100_pieces` in each of up to eight runs of games, the oldest first.
 */
over_time: Array<number>,
/**
 * The costliest moves of late, from different games.
 */
examples: Array<Example>, };

/**
 * What holds the stronger of two people back. The default holds nobody back.
 */
export type Handicap = {
/**
 * How much of their attack arrives, once it has cancelled their own waiting garbage in full.
 * Parts of a row add up until the round ends.
 */
attack_percent: number,
/**
 * Those that their board has at the start of each round, in place of the rules' own.
 */
garbage_rows: number, };

/**
 * DAS, ARR and the other key settings. Classic ignores them.
 */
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
das_cut_ms: number,
/**
 * The speed of the fall while soft drop is held.
 */
soft_drop: number | "instant",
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

/**
 * Up to 100 games of the history.
 */
export type HistoryPage = {
/**
 * Newest first.
 */
games: Array<Entry>,
/**
 * If there are older games, the id that they come before.
 */
older: number | null, };

/**
 * One imported file: a match, or a game alone.
 */
export type Import = {
/**
 * No game has the same.
 */
id: number,
/**
 * By round and player. There is one at least.
 */
games: Array<LibraryGame>,
/**
 * The games that were left out.
 */
skipped: Array<Skipped>,
/**
 * Each name with the rounds that it won, in order of appearance.
 */
wins: Array<[string, number]>, };

/**
 * What a list shows of an [`Import`].
 */
export type ImportEntry = {
/**
 * Its first game, which also names the import, its source and its date.
 */
first: LibraryGame,
/**
 * Each name with the rounds that it won, in order of appearance.
 */
wins: Array<[string, number]>, };

/**
 * Why nothing can be read from a file.
 */
export type ImportError = { "kind": "not_a_replay" } | { "kind": "cut_off" } | { "kind": "damaged", "detail": string } | { "kind": "web_page" } | { "kind": "tetrio_link" } | { "kind": "jstris_link" } | { "kind": "too_large", "detail": {
/**
 * The limit that it passed.
 */
limit_mb: number, } } | { "kind": "too_many_games", "detail": {
/**
 * The most in one file.
 */
limit: number, } } | { "kind": "too_long", "detail": {
/**
 * The longest time.
 */
hours: number,
/**
 * The most pieces.
 */
pieces: number, } };

/**
 * Where a game that was not played here comes from.
 */
export type ImportLabel = { source: Source, kind: GameKind,
/**
 * From 0.
 */
round: number,
/**
 * Any text, or none.
 */
player: string, };

/**
 * How far an import has got, in files.
 */
export type ImportProgress = {
/**
 * Those that have been read.
 */
done: number,
/**
 * 0 while they are being counted.
 */
total: number, };

/**
 * How a player's game ended.
 */
export type ImportedEnding = "won" | "topped_out" | "buried" | "finished" | "stopped";

/**
 * Which of a person's games Insights is about. The default is all of them.
 */
export type InsightsFilter = {
/**
 * An imported game counts as the nearest of ours.
 */
mode: Mode | null,
/**
 * Where they were played.
 */
source: Origin | null,
/**
 * How many at most, from the latest back.
 */
last: number | null, };

/**
 * Insights, with what is known of the games that they leave out. `ferromino-cli insights` prints
 * these keys, so they are public.
 */
export type InsightsReport = {
/**
 * The ids of those that have not, the latest first.
 */
waiting: Array<number>,
/**
 * The modes of the person's games, whatever the filter.
 */
modes: Array<Mode>,
/**
 * The same for where they were played.
 */
sources: Array<Origin>,
/**
 * How many stored games are someone else's.
 */
other_games: number,
/**
 * How many games they are about.
 */
games: number,
/**
 * The moves in those.
 */
pieces: number,
/**
 * False if the games are too few to tell.
 */
is_enough: boolean,
/**
 * The mean of the moves. `None` if there are none.
 */
accuracy: number | null,
/**
 * Over all of them.
 */
pieces_per_second: number,
/**
 * Up to 100 points, the oldest first.
 */
over_time: Array<ProgressPoint>,
/**
 * The three that cost most, the costliest first.
 */
habits: Array<HabitInsight>,
/**
 * The most used first.
 */
openers: Array<OpenerInsight>,
/**
 * How rounds were lost, the most common way first.
 */
losses: Array<LossInsight>,
/**
 * Of the games whose keys were judged.
 */
finesse: FinesseInsight, };

export type KeyStroke = { key: 'left' | 'right' | 'cw' | 'ccw' | 'flip',
/**
 * Until the piece stops.
 */
held: boolean, };

/**
 * For each scope, the bindings that are in force. Every other key is the screen's.
 */
export type Keymaps = { keys: { [key in Scope]?: { [key in Action]?: Array<string> } }, pad: { [key in Scope]?: { [key in Action]?: Array<string> } },
/**
 * These take their place while two people play, and under their pause.
 */
two_players: TwoPlayerKeymaps, };

/**
 * The kick table. The two differ only for I, whose kicks `srs+` makes mirror each other.
 */
export type Kicks = "srs" | "srs+";

/**
 * Where the player stands, and who is next.
 */
export type LadderView = { rating: number, is_settled: boolean, best: number | null, wins: number, losses: number,
/**
 * The rating before the last 100 matches, and after each of them.
 */
climb: Array<number>, next: Offer, first_to: number, };

export type Language = "system" | "english" | "german" | "spanish" | "french" | "portuguese" | "japanese" | "korean" | "chinese";

/**
 * What a new player is shown until they have used it.
 */
export type Lesson = "move" | "turn" | "soft" | "hard" | "hold" | "pause";

export type LessonState = "open" | "hole" | "astray" | "out_of_pieces" | "done";

export type LessonTry = { step: FirstStep, state: LessonState, route: RouteView | null, };

/**
 * One player's imported game. `ferromino-cli games` prints these keys, so they are public.
 */
export type LibraryGame = {
/**
 * No game played here has the same.
 */
id: number,
/**
 * The [`Import`] that it belongs to.
 */
import: number,
/**
 * The path that it was imported from.
 */
file: string,
/**
 * The program that it was played in.
 */
source: Source,
/**
 * What it was played for.
 */
mode: GameKind,
/**
 * Seconds since 1970, UTC.
 */
played_at: number,
/**
 * From 0, in the file's order.
 */
round: number,
/**
 * Any text. It is empty if the file names nobody.
 */
player: string,
/**
 * The place among its round's games, from 0.
 */
player_index: number,
/**
 * Those placed.
 */
pieces: number,
/**
 * Those cleared.
 */
lines: number,
/**
 * In rows.
 */
attack: number,
/**
 * In its own game's points.
 */
score: number,
/**
 * Its length.
 */
ms: number,
/**
 * How it ended.
 */
ending: ImportedEnding,
/**
 * The last one, as rows of letters with the top one first.
 */
board: Array<string>,
/**
 * The player's, as near as ours can be set.
 */
handling: Handling | null, };

/**
 * Up to 100 rows of the library.
 */
export type LibraryPage = {
/**
 * The latest to be played here or imported comes first.
 */
rows: Array<Listed>,
/**
 * If there are earlier rows, the id that they come before.
 */
older: number | null, };

/**
 * The least and the greatest value of each kind of setting, for the controls that change them.
 */
export type Limits = { level: [number, number], width: [number, number], height: [number, number], delay_ms: [number, number], resume_ms: [number, number], soft_drop: [number, number], percent: [number, number], scale: [number, number], previews: [number, number], classic_level: [number, number], tap_hz: [number, number], reaction_ms: [number, number], pace_target: [number, number], versus_level: [number, number], versus_speed: [number, number], versus_skill: [number, number], fall_ms: [number, number], lock_ms: [number, number], garbage_rows: [number, number], seconds: [number, number], goal_lines: [number, number],
/**
 * Every length that is allowed, as for `dig_rows`.
 */
sprint_lines: [number, number, number], dig_rows: [number, number, number], versus_rounds: [number, number, number], name_length: number, };

/**
 * A game played here or an import.
 */
export type Listed = { "own": Entry } | { "imported": ImportEntry };

export type Look = { theme: Theme, palette: Palette,
/**
 * Whether each shape has a pattern of its own.
 */
patterns: boolean, scale: number, full_screen: boolean, language: LookLanguage, };

/**
 * It is released, and so cannot grow. The real languages are in the setting `language`.
 */
export type LookLanguage = "english" | "pseudo";

/**
 * Why a round was lost. It is the same at every strictness.
 */
export type LossCause = "misdrop" | "stacking" | "greed" | "slow_dig" | "spike" | "outpaced" | "given_up";

/**
 * One way to lose a round.
 */
export type LossInsight = {
/**
 * What turned them.
 */
cause: LossCause,
/**
 * How many were lost so.
 */
rounds: number,
/**
 * The move at which the latest turned.
 */
example: Example, };

/**
 * A round of versus, or a game alone, that the player lost by topping out.
 */
export type LostRound = {
/**
 * From 0, as its match counts.
 */
round: number,
/**
 * The move at which it turned.
 */
index: number,
/**
 * Why it did.
 */
cause: LossCause,
/**
 * The moves from that one to the last that the player made, both included.
 */
moves: number,
/**
 * The rows of garbage that were waiting at that move.
 */
waiting: number,
/**
 * The rows of garbage that rose from then on.
 */
risen: number,
/**
 * The rows of garbage that were cleared from then on.
 */
dug: number, };

/**
 * What was wrong with a try at a place that was asked for.
 */
export type Miss = { is_elsewhere: boolean, finesse: Finesse, };

/**
 * A way to play. [`crate::ModeOptions`] makes a game of it.
 */
export type Mode = "marathon" | "sprint" | "ultra" | "dig" | "daily" | "zen" | "classic" | "wide" | "tower" | "ladder" | "custom" | "versus" | "practice";

/**
 * A point of the chart.
 */
export type Moment = {
/**
 * The move's place in the game, from 0.
 */
index: number,
/**
 * The move's grade.
 */
grade: Grade, loss: number, room: number, is_own: boolean, is_hard_find: boolean, };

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
 * Something that the player must be told. It displays as one line for a terminal.
 */
export type Notice = { "kind": "damaged",
/**
 * Its name, without the folder.
 */
file: string,
/**
 * In the parser's or SQLite's words.
 */
problem: string,
/**
 * The path that it has now.
 */
kept_as: string, } | { "kind": "bad_setting",
/**
 * Its key, with dots between the levels.
 */
field: string,
/**
 * What was expected.
 */
problem: string, } | { "kind": "not_saving",
/**
 * Its path.
 */
file: string,
/**
 * The cause.
 */
problem: Fault, } | { "kind": "cannot_open",
/**
 * Its path.
 */
file: string,
/**
 * The cause.
 */
problem: Fault, } | { "kind": "cannot_write",
/**
 * Its path.
 */
file: string,
/**
 * The cause.
 */
problem: Fault, } | { "kind": "bot_forfeits",
/**
 * What it calls itself, or else its file's name.
 */
bot: string,
/**
 * What it did.
 */
problem: BotError, };

/**
 * An opponent, with how hard it attacks.
 */
export type Offer = {
/**
 * Its speed, skill and tactic.
 */
opponent: Opponent,
/**
 * In rows, as measured on 10 × 20 against its equal.
 */
attack_a_minute: number, };

export type OpenScreen = { id: ScreenId, kind: ScreenKind,
/**
 * The import that it shows, if it is that kind.
 */
import: number | null, };

/**
 * A known way to begin, which the player built.
 */
export type Opener = {
/**
 * From 0, as its match counts.
 */
round: number,
/**
 * As the book has it.
 */
name: string,
/**
 * Its first move.
 */
index: number,
/**
 * How many moves in a row were book.
 */
moves: number,
/**
 * Whether the T-spin or all-clear that it leads to was made.
 */
came_off: boolean, };

/**
 * An opener, and how far the player has got with it.
 */
export type OpenerEntry = { name: string,
/**
 * Rows of letters: the first bag, and then the choices for the second.
 */
pictures: Array<Array<string>>,
/**
 * Of the 5,040 orders, those that allow it.
 */
bags: number, starts_holding: Shape | null, is_own: boolean,
/**
 * `None` until it has been built once.
 */
step: OpenerStep | null, };

/**
 * One opener over the games.
 */
export type OpenerInsight = {
/**
 * As the book has it.
 */
name: string,
/**
 * The rounds that began with it.
 */
uses: number,
/**
 * Those of them in which it came off.
 */
successes: number,
/**
 * The last move of its latest use.
 */
example: Example, };

export type OpenerRound = { step: OpenerStep,
/**
 * The opener or, in a real bag, the learnt ones. Once it is built, those that the bag allowed.
 */
names: Array<string>,
/**
 * The one that has been built, or whose first bag has.
 */
built: string | null, bag: Bag, state: OpenerState,
/**
 * Whether only the mirror image can be built.
 */
is_mirrored: boolean,
/**
 * Of the whole bag, where outlines are shown.
 */
picture: Array<string> | null,
/**
 * The places of the pieces that are left, in that case.
 */
outlines: Array<Figure>, route: RouteView | null,
/**
 * Whether there has been no wrong piece or hint.
 */
is_clean: boolean,
/**
 * The step of the next round, once this one is over.
 */
next_step: OpenerStep | null, };

export type OpenerState = "building" | "stray" | "dead_end" | "first_bag_built" | "built";

/**
 * The steps in which an opener is learnt.
 */
export type OpenerStep = "outlines" | "memory" | "real_bag";

/**
 * Why a drawing is no opener.
 */
export type OpeningError = "does_not_fit" | "grey" | "not_pieces" | "too_few_pieces" | "too_many_pieces" | "cannot_be_built";

/**
 * A robot to play against. Its speed, its skill and its tactic are set apart.
 */
export type Opponent = {
/**
 * In hundredths of a piece a second. It thinks as much at any speed.
 */
speed: number,
/**
 * In tenths of a level. It decides how far it sees, and how often it errs.
 */
skill: number,
/**
 * What it goes for.
 */
tactic: Tactic, };

/**
 * Where a game was played.
 */
export type Origin = "here" | "tetrio" | "jstris";

/**
 * Why an opener is not added.
 */
export type OwnOpenerError = { "kind": "link", "why": FumenError } | { "kind": "drawing", "why": OpeningError } | { "kind": "no_name" } | { "kind": "name_taken" } | { "kind": "too_many", "why": number } | { "kind": "not_saved" };

/**
 * The payload of the `pad` event. `pad` tells a pad from the others that are plugged in.
 */
export type PadEvent = { "kind": "changed", pad: number, control: string, pressed: boolean, } | { "kind": "unplugged", pad: number, };

/**
 * A screen that needs nothing loaded.
 */
export type Page = "versus" | "custom" | "settings" | "scores" | "history" | "insights" | "train" | "openers" | "help";

/**
 * The page of a fumen link that the board came from.
 */
export type PageView = { index: number, total: number, comment: string,
/**
 * Whether any page of the link places a piece, so that it can be reviewed.
 */
has_moves: boolean, };

/**
 * The last two are named for the colours that they do not rely on telling apart.
 */
export type Palette = "standard" | "red_green" | "blue_yellow";

/**
 * A T-spin or an all-clear that the player made.
 */
export type Payoff = {
/**
 * The move that made it.
 */
index: number,
/**
 * What that cleared.
 */
clear: Clear, };

/**
 * Where a game is in its life.
 */
export type Phase = { "kind": "countdown",
/**
 * Counts 3, 2, 1.
 */
beat: number, } | { "kind": "playing",
/**
 * True while the restart key is being held.
 */
restarting: boolean, } | { "kind": "between_rounds",
/**
 * False on both boards after a drawn round.
 */
won: boolean, } | { "kind": "paused",
/**
 * Such a game is not thrown away without asking.
 */
worth_keeping: boolean, } | { "kind": "over",
/**
 * Why it ended.
 */
cause: Cause, };

/**
 * The keys that move the piece, which is all that one of two people has to themselves.
 */
export type PieceBindings = { left: Codes, right: Codes, soft: Codes, hard: Codes, cw: Codes, ccw: Codes, flip: Codes, hold: Codes, };

/**
 * The finesse of one shape.
 */
export type PieceFinesse = {
/**
 * Which one.
 */
shape: Shape,
/**
 * The pieces whose keys were judged.
 */
judged: number,
/**
 * Those of them that took too many.
 */
faults: number, };

/**
 * The finesse of one place on a board ten wide.
 */
export type PlaceFinesse = {
/**
 * As it would lie on the floor.
 */
piece: Figure,
/**
 * The pieces that took too many keys to get there.
 */
faults: number,
/**
 * The keys too many, over all of those.
 */
extra_keys: number, shortest: Array<KeyStroke>,
/**
 * The latest of them.
 */
example: Example, };

/**
 * One side of a match between two people.
 */
export type Player = { name: string, handicap: Handicap, };

export type PlayerSettings = { name: Name, handicap: Handicap, handling: Handling, keys: PieceBindings, pad: PieceBindings, };

/**
 * A tool of practice. One that does not fit what is going on does nothing.
 */
export type PracticeCommand = "undo" | "redo" | "restart" | { "gravity": boolean } | "find_all_clear" | { "page": number } | "edit" | { "fill": {
/**
 * From 0, on the left.
 */
x: number,
/**
 * From 0, on the floor.
 */
y: number,
/**
 * Whose colour it gets. Without one it is garbage.
 */
shape: Shape | null, } } | { "erase": {
/**
 * From 0, on the left.
 */
x: number,
/**
 * From 0, on the floor.
 */
y: number, } } | "erase_all" | { "type": {
/**
 * One letter or none.
 */
hold: string,
/**
 * Letters, the piece in play first.
 */
queue: string, } } | "apply" | "drill" | "next_puzzle" | "leave";

/**
 * The panel beside the board.
 */
export type PracticeView = { gravity: boolean, can_undo: boolean, can_redo: boolean,
/**
 * Once the game has ended, whether that was by reaching its goal.
 */
ended: boolean | null, all_clear: AllClearView | null,
/**
 * While they are on show.
 */
chances: ChancesView | null, all_clear_drill: AllClearDrillView | null, page: PageView | null, draft: Draft | null, puzzle: PuzzleView | null, drill: DrillScore | null, train: TrainView | null, };

/**
 * The settings, with what follows from them.
 */
export type Preferences = { settings: Settings, defaults: Settings,
/**
 * Which hold while the settings name none.
 */
default_two_players: TwoPlayers, limits: Limits,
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
fall_interval_us: number,
/**
 * The countdown after a pause, whether or not the settings name one.
 */
resume_ms: number, keymaps: Keymaps,
/**
 * The robot's ten, under the chosen attack rules.
 */
levels: Array<Offer>, custom_opponent: Offer,
/**
 * The system's, such as `de-CH`, the most wanted first.
 */
locales: Array<string>, };

export type Preset = { name: Name, custom: Custom, };

/**
 * Why a draft cannot be played.
 */
export type Problem = { "kind": "full_row", row: number, } | { "kind": "no_room", shape: Shape, } | { "kind": "unknown_piece" } | { "kind": "long_queue", most: number, } | { "kind": "two_in_hold" };

/**
 * One game, or several in a row.
 */
export type ProgressPoint = {
/**
 * The id of the last one.
 */
game: number,
/**
 * Of the last one, in seconds since 1970, UTC.
 */
played_at: number,
/**
 * How many.
 */
games: number,
/**
 * The mean of their moves.
 */
accuracy: number,
/**
 * Over all of them.
 */
pieces_per_second: number, };

/**
 * What solves a puzzle.
 */
export type PuzzleGoal = {
/**
 * What is counted.
 */
kind: PuzzleGoalKind,
/**
 * The least that will do.
 */
amount: number, };

/**
 * What a goal counts.
 */
export type PuzzleGoalKind = "t_spin" | "all_clear" | "garbage" | "combo" | "attack";

/**
 * How the first try at a puzzle went.
 */
export type PuzzleResult = "solved" | "mended" | "failed";

export type PuzzleState = { "kind": "open" } | { "kind": "met" } | { "kind": "failed" } | { "kind": "watching", piece: number, of: number, } | { "kind": "watched" };

/**
 * What a puzzle trains. Each theme has one kind of goal.
 */
export type PuzzleTheme = "t-spin" | "all-clear" | "dig" | "combo" | "attack";

export type PuzzleTry = { goal: PuzzleGoal, rating: number, moves_left: number,
/**
 * Of the goal's amount.
 */
done: number, state: PuzzleState,
/**
 * Of the first try, once that is over.
 */
result: PuzzleResult | null,
/**
 * To the outline, or to the solution's piece.
 */
route: RouteView | null, };

export type PuzzleView = { solved: number, total: number,
/**
 * The move's place in its game, from 0.
 */
index: number, judgement: GradeView | null,
/**
 * To the better move, if that takes a tuck or a spin.
 */
route: RouteView | null,
/**
 * Whether the answer counts.
 */
is_right: boolean,
/**
 * Whether it was given after a hint, which never counts.
 */
had_hint: boolean, };

/**
 * How the seed is turned into pieces.
 */
export type Randomizer = "bag" | "uniform" | "classic";

/**
 * What makes one game better than another.
 */
export type Ranking = "points" | "time" | "wins";

export type RatingChange = {
/**
 * `None` for the overall rating.
 */
theme: PuzzleTheme | null, before: number, after: number, };

export type RatingView = { theme: PuzzleTheme | null, value: number, is_settled: boolean, tried: number, solved: number, };

/**
 * Something that is true of the played move and not of the better one. Columns count from 1.
 */
export type Reason = { "kind": "tops_out" } | { "kind": "blocks_well",
/**
 * Where the well is.
 */
column: number, } | { "kind": "holes",
/**
 * The empty cells that it covers.
 */
count: number,
/**
 * The leftmost column that gains a hole.
 */
column: number,
/**
 * How many columns gain one.
 */
columns: number,
/**
 * The holes that the better move makes, which are fewer.
 */
better: number, } | { "kind": "misses_clear",
/**
 * A quad, full spin or all-clear that pays more, or else more lines. Where big clears count, those are of garbage.
 */
clear: Clear, } | { "kind": "buries",
/**
 * That of the board's highest hole.
 */
column: number, } | { "kind": "no_spin_slot",
/**
 * Two or three.
 */
lines: number, } | { "kind": "ends_back_to_back" } | { "kind": "small_clear",
/**
 * From one to three.
 */
lines: number, } | { "kind": "no_place_for",
/**
 * After the better move it has such a place.
 */
shape: Shape, } | { "kind": "deep_gap",
/**
 * It lies three or more below both neighbours.
 */
column: number, } | { "kind": "spends",
/**
 * T or I.
 */
shape: Shape, } | { "kind": "misses_later",
/**
 * A quad, a full spin, an all-clear, or the clear that ends a race.
 */
clear: Clear,
/**
 * The better move itself is the first.
 */
pieces: number, } | { "kind": "higher",
/**
 * By how much: two at least.
 */
rows: number, } | { "kind": "rougher" } | { "kind": "awkward" };

/**
 * The television standard that a console was made for.
 */
export type Region = "ntsc" | "pal";

/**
 * What is said of the move on show, beside its grade.
 */
export type Remarks = {
/**
 * Once it has been judged.
 */
author: Author | null, is_book: boolean, payoff: Payoff | null,
/**
 * The field's outline is then where the piece was meant to go, unless it was dropped early.
 */
slip: SlipKind | null,
/**
 * The cells that the reason is about.
 */
marks: Array<[number, number]>,
/**
 * To the outline: always in the robot's line, and else if it takes a tuck or a spin.
 */
route: RouteView | null, step: StepView | null, };

/**
 * Why a file is refused. Each message completes a sentence about the file.
 */
export type ReplayError = { "kind": "other_file" } | { "kind": "cut_short" } | { "kind": "damaged", "detail": string } | { "kind": "newer" } | { "kind": "too_large" } | { "kind": "too_long" };

/**
 * A moment of a replay.
 */
export type ReplayView = {
/**
 * The boards, as a live game shows them.
 */
game: View,
/**
 * The names of the keys that are down, or were pressed since the last view.
 */
keys: Array<string>, playing: boolean, speed_in_quarters: number, total_ms: number,
/**
 * The first seat's, in the whole game.
 */
total_pieces: number,
/**
 * Whether the inputs give the result that the file states.
 */
verified: boolean,
/**
 * For each board, if the game was not played here.
 */
imported: Array<ImportLabel>,
/**
 * The left and the right one, if two people played.
 */
players: [Player, Player] | null, };

/**
 * A part of training that the player can start afresh.
 */
export type Reset = "ratings" | "cards" | "openers" | "streak" | "ladder";

/**
 * What the player can ask of a review.
 */
export type ReviewControl = { "show": number } | { "step": {
/**
 * False goes back.
 */
forward: boolean, } } | { "step_to_weak_move": {
/**
 * False goes back.
 */
forward: boolean, } } | "follow_robot" | "stop";

/**
 * A review's totals, and the move on show.
 */
export type ReviewView = { category: Category, stats: Stats,
/**
 * If the game was not played here.
 */
imported: ImportLabel | null,
/**
 * Whose board it is, if two people played.
 */
player: [SeatId, Player] | null, strictness: Strictness,
/**
 * How many the game has.
 */
moves: number,
/**
 * How many of them have been graded.
 */
judged: number,
/**
 * Whether more grades are to come.
 */
is_judging: boolean,
/**
 * Of the player's own moves so far or, if the robot played the whole game, of the robot's.
 */
accuracy: number | null,
/**
 * Of the same moves: for each grade, from the best down.
 */
counts: [number, number, number, number, number],
/**
 * Whether the player made no move, so that the grades are the robot's.
 */
is_robots: boolean,
/**
 * How many moves so far were the robot's, and how many came after giving up.
 */
by_robot: number, given_up: number, hard_finds: number,
/**
 * The first after the move on show, round the end of the game if need be.
 */
next_hard_find: number | null, chart: Array<Moment>,
/**
 * Up to three weak moves, the worst first. For a beginner they are the examples of `fixes`.
 */
costliest: Array<Moment>, fixes: Array<Fix>, openers: Array<Opener>, lost_rounds: Array<LostRound>, sprint: SprintView | null,
/**
 * The move on show.
 */
index: number,
/**
 * Its `piece` is the player's placement and its `hint` the better one.
 */
field: Field,
/**
 * The grade of the move on show, once it has one.
 */
judgement: GradeView | null, remarks: Remarks, finesse: Finesse | null,
/**
 * While the robot's line is on show: which of its placements, from 1, and of how many.
 */
line: [number, number] | null, };

/**
 * The score of a versus game.
 */
export type Rounds = {
/**
 * By this board. A drawn round counts for neither.
 */
won: number,
/**
 * Those that the opponent won.
 */
lost: number, };

export type RouteKey = { key: 'left' | 'right' | 'cw' | 'ccw' | 'flip' | 'soft' | 'hold',
/**
 * Until the piece stops.
 */
held: boolean,
/**
 * In a row.
 */
times: number, };

/**
 * The way to a placement, up to the drop that locks it.
 */
export type RouteView = { approach: Approach, keys: Array<RouteKey>, };

/**
 * Classic is a machine of its own. Wide, Tower and Ladder, the Simple games, are settings of the
 * Modern machine.
 */
export type RuleSet = "modern" | "classic" | "wide" | "tower" | "ladder";

export type RushView = { seconds_left: number, solved: number, failed: number,
/**
 * Before this one.
 */
best: number, };

export type SavedGame = { key: number, mode: Mode, ms: number, has_two_players: boolean, };

/**
 * What the top screen takes keys for.
 */
export type Scope = "play" | "trial" | "paused" | "deaf" | "result" | "name" | "menu";

/**
 * Names a screen for as long as it is open. It is never used again.
 */
export type ScreenId = number;

/**
 * What the page draws for a screen.
 */
export type ScreenKind = "menu" | "versus" | "custom" | "settings" | "scores" | "history" | "insights" | "train" | "openers" | "help" | "game" | "result" | "practice" | "editor" | "import" | "replay" | "review" | "confirm_restart" | "confirm_end";

/**
 * A seat's place in its match. In JSON it is 0 or 1.
 */
export type SeatId = 0 | 1;

/**
 * All that the player can set. It serializes as `settings.json` has it.
 */
export type Settings = {
/**
 * Which finished games are stored under.
 */
name: Name,
/**
 * The start level.
 */
level: number, level_rises: boolean, width: number, height: number, marathon_endless: boolean, sprint_lines: number, dig_rows: number, classic_level: number,
/**
 * This and the next are `None` until the player has chosen.
 */
classic_region?: Region,
/**
 * Whether pieces fall two rows a frame from there.
 */
classic_level_39?: boolean,
/**
 * The transition that a game starts just before.
 */
classic_start?: Transition,
/**
 * `None` goes by `classic_measured_hz`.
 */
classic_style?: ShiftStyle,
/**
 * For the style `tap`.
 */
classic_tap_hz?: number,
/**
 * Of the last long game. `None` if that was not tapped.
 */
classic_measured_hz?: number,
/**
 * To a new preview.
 */
classic_reaction_ms?: number,
/**
 * The score that is due at 230 lines, in thousands.
 */
classic_pace_target?: number,
/**
 * What is not shown.
 */
classic_hidden?: Array<ClassicExtra>, versus_level: number,
/**
 * The rounds that win a versus game.
 */
versus_rounds: number,
/**
 * The pieces a second that the robot places when it plays for the player.
 */
robot_speed: number,
/**
 * The countdown after a pause. `None` until the player has chosen one.
 */
resume_ms?: number,
/**
 * The row for games against the robot. `None` until the player has chosen one.
 */
versus_attack?: AttackRules,
/**
 * Of the custom opponent, in hundredths of a piece a second. This and the next two are `None`
 * until the player has chosen.
 */
versus_speed?: number,
/**
 * In tenths of a level.
 */
versus_skill?: number, versus_style?: Tactic,
/**
 * The row for new practice. `None` until the player has chosen one.
 */
practice_attack?: AttackRules, kicks: Kicks, handling: Handling, keys: Bindings, pad: Bindings,
/**
 * Whether a pad's Up is ignored while its Left or Right is held.
 */
pad_guard: boolean,
/**
 * Left out until something in it has been changed.
 */
two_players?: TwoPlayers, learnt: Array<Lesson>, look: Look,
/**
 * `None` leaves it to `look.language`.
 */
language?: Language,
/**
 * `None` is the soft one.
 */
skin?: Skin, motion: Motion,
/**
 * The volumes.
 */
sound: Sound,
/**
 * The strength of the ghost piece; 0 hides it.
 */
ghost: number, previews: number,
/**
 * Whether a piece that took too many keys is pointed out during play.
 */
finesse_cue: boolean,
/**
 * How much a review asks. `None` follows the player's own games.
 */
strictness?: Strictness,
/**
 * Whether buttons for the play keys are on screen.
 */
buttons: boolean, custom: Custom, presets: Array<Preset>,
/**
 * The player's names in other games. `None` until they have been asked.
 */
own_names?: Array<string>,
/**
 * The folder whose new replays are imported, if there is one.
 */
watched_folder?: string, };

/**
 * A tetromino, by the letter that it looks like.
 */
export type Shape = "I" | "O" | "T" | "S" | "Z" | "J" | "L";

/**
 * A key is the left player's, or else the right one's, or else for both.
 */
export type SharedKeymap = { players: [{ [key in Action]?: Array<string> }, { [key in Action]?: Array<string> }], both: { [key in Action]?: Array<string> }, };

/**
 * How the player takes a piece sideways.
 */
export type ShiftStyle = "das" | "tap";

/**
 * An all-clear that the board has room for takes more pieces than are known.
 */
export type Shortage = {
/**
 * The piece in play, the hold and the queue.
 */
known: number,
/**
 * For the lowest all-clear that these are too few for.
 */
needed: number, };

/**
 * How a cell is shaded, if not softly.
 */
export type Skin = "flat" | "ingot" | "bead";

/**
 * Why one game is left out. The file's other games still come in.
 */
export type SkipReason = { "kind": "unsupported_version", "detail": string } | { "kind": "unsupported_rules", "detail": string } | { "kind": "differs", "detail": StatedFigure } | { "kind": "blocked_move", "detail": {
/**
 * From 1.
 */
piece: number, } } | { "kind": "unfinished" } | { "kind": "damaged", "detail": string } | { "kind": "too_many_events", "detail": {
/**
 * The most in one game.
 */
limit: number, } } | { "kind": "too_long", "detail": {
/**
 * The longest time.
 */
minutes: number,
/**
 * The most pieces.
 */
pieces: number, } };

/**
 * A game that is left out.
 */
export type Skipped = {
/**
 * From 0, in the file's order.
 */
round: number,
/**
 * The place among that round's games, from 0.
 */
player_index: number,
/**
 * Any text. It is empty if the file names nobody.
 */
player: string,
/**
 * What to tell the player.
 */
why: SkipReason, };

/**
 * What the fingers did.
 */
export type SlipKind = "tap_too_many" | "tap_too_few" | "held_too_long" | "held_too_briefly" | "column_off" | "turned_wrong_way" | "turn_off" | "early_drop" | "forgot_hold" | "stray_hold";

/**
 * The payload of the `state` event.
 */
export type Snapshot = {
/**
 * Counts up from 1.
 */
number: number,
/**
 * Counts the times that a page has called `launch`.
 */
launches: number,
/**
 * Counts the games of this run, so that a restart can be told from a game going on.
 */
serial: number,
/**
 * Counts the writes to the player's files, after which the page reads them again.
 */
writes: number,
/**
 * The same for the reviews that have been stored.
 */
reviews: number,
/**
 * The stack, from the menu up.
 */
screens: Array<OpenScreen>,
/**
 * What the top screen takes keys for.
 */
scope: Scope, visit: Visit,
/**
 * The uppermost game or practice, even under another screen.
 */
game: View | null,
/**
 * Whether the settings would now give the game other rules.
 */
outdated: boolean,
/**
 * Comes once the game is over and has been stored, or could not be.
 */
result: GameResult | null,
/**
 * What the outside bot in the game calls itself.
 */
bot_name: string | null,
/**
 * The rating, if the game is a match of the ladder.
 */
stakes: Stakes | null,
/**
 * The left and the right one, if two people play the game.
 */
players: [Player, Player] | null,
/**
 * Whether leaving the game goes back to a review.
 */
is_over_review: boolean,
/**
 * The uppermost replay, unless a game or practice is over it.
 */
replay: ReplayView | null, review: ReviewView | null, trial: View | null, demo: View | null,
/**
 * The keys that the player has used, and is no longer shown.
 */
learnt: Array<Lesson>, importing: ImportProgress | null, notices: Array<Notice>, alerts: Array<Alert>, };

/**
 * How loud the game is.
 */
export type Sound = {
/**
 * In percent.
 */
effects: number,
/**
 * In percent.
 */
music: number,
/**
 * Silences both, and keeps their volumes.
 */
muted: boolean, };

/**
 * The program that a replay comes from.
 */
export type Source = "tetrio" | "jstris";

/**
 * Someone from an imported match, and the robot that plays most like them.
 */
export type SparringPartner = {
/**
 * Any text.
 */
player: string,
/**
 * Those that the figures are from.
 */
rounds: number, pieces_per_second: number, attack_a_minute: number, robot: Offer, };

/**
 * What a piece's last turn counts as when it locks.
 */
export type Spin = "none" | "mini" | "full";

/**
 * Where a sprint's time went.
 */
export type SprintView = { whole: TimeSpent,
/**
 * Of the fastest other game that it can be compared with, and that game's pieces.
 */
best: [TimeSpent, number] | null,
/**
 * Of the move on show.
 */
piece: TimeSpent,
/**
 * The indices of the pieces that took longest.
 */
slowest: Array<number>, };

/**
 * The player's rating around a match of the ladder.
 */
export type Stakes = { before: number,
/**
 * If the match ended now.
 */
after: number, };

/**
 * Where a game stands that has just been stored.
 */
export type Standing = {
/**
 * The stored game's.
 */
id: number,
/**
 * From 1, which is a new best; `None` if the game is not ranked.
 */
place: number | null,
/**
 * The best of the other games in its category.
 */
best_other: Entry | null, };

/**
 * Something that a file states about the end of a game.
 */
export type StatedFigure = "pieces" | "lines" | "attack" | "sent" | "score" | "time" | "board";

/**
 * What a game's events add up to, beyond the engine's tally.
 */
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
full_spins: [number, number, number, number],
/**
 * Those of a T.
 */
mini_spins: number,
/**
 * Spins of the other shapes, with or without a clear.
 */
other_spins: number, all_clears: number, best_combo: number,
/**
 * The pieces placed of each shape, in the order I O T S Z J L.
 */
shapes: [number, number, number, number, number, number, number],
/**
 * The pieces placed since the last I.
 */
drought: number, longest_drought: number,
/**
 * The pieces whose finesse could be judged.
 */
finesse_judged: number,
/**
 * Those of them that took too many keys.
 */
finesse_faults: number,
/**
 * The keys too many, over all of those.
 */
extra_keys: number,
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
placed_ms: number,
/**
 * The row that spins and attack are counted by.
 */
attack_rules: AttackRules,
/**
 * The rows that ending the back-to-back run would release.
 */
surge: number, classic: ClassicStats,
/**
 * The robot of a versus game, unless it is one of the levels. A category cannot say which.
 */
opponent?: Opponent, };

/**
 * A placement of the robot's line.
 */
export type StepView = { shape: Shape,
/**
 * Whether it starts with the hold key.
 */
holds: boolean, clear: Clear, };

/**
 * Those with a `visit` open a screen, unless the player has moved on from that visit. Without one
 * it is the visit during which the command is run.
 */
export type StorageCommand = { "call": "preferences" } | { "call": "change_settings", patch: object, } | { "call": "categories", mode: Mode, } | { "call": "score_table", category: Category, } | { "call": "wins" } | { "call": "history", filter: Filter, before: number | null, } | { "call": "best_splits", category: Category, } | { "call": "rename_score", id: number, name: Name, } | { "call": "delete_score", id: number, } | { "call": "saved_games" } | { "call": "continue_game", key: number, visit: Visit | null, } | { "call": "watch_game", id: number, visit: Visit | null, } | { "call": "open_link", link: string, visit: Visit | null, } | { "call": "make_link", wholeGame: boolean, } | { "call": "library", withOwn: boolean, before: number | null, } | { "call": "import", id: number, } | { "call": "import_text", name: string, text: string, visit: Visit | null, } | { "call": "watch_imported", id: number, visit: Visit | null, } | { "call": "review_game", id: number, index: number | null, visit: Visit | null, } | { "call": "accuracies", ids: Array<number>, } | { "call": "insights", filter: InsightsFilter, } | { "call": "continue_practice", visit: Visit | null, } | { "call": "positions" } | { "call": "save_position", name: Name, } | { "call": "open_position", name: Name, visit: Visit | null, } | { "call": "delete_position", name: Name, } | { "call": "training" } | { "call": "train", plan: TrainingPlan, visit: Visit | null, } | { "call": "reset_training", part: Reset, } | { "call": "openers" } | { "call": "add_opener", name: Name, link: string, } | { "call": "delete_opener", name: string, } | { "call": "ladder" } | { "call": "play_ladder", visit: Visit | null, } | { "call": "sparring_partners" } | { "call": "tally", names: [Name, Name], };

/**
 * What the command of the same name gives. The others give nothing.
 */
export type StorageReply = { "call": "preferences", "reply": Preferences } | { "call": "change_settings", "reply": Preferences } | { "call": "categories", "reply": Array<Category> } | { "call": "score_table", "reply": Array<Entry> } | { "call": "wins", "reply": Array<Wins> } | { "call": "history", "reply": HistoryPage } | { "call": "best_splits", "reply": Array<number> | null } | { "call": "saved_games", "reply": Array<SavedGame> } | { "call": "make_link", "reply": string | null } | { "call": "positions", "reply": Array<Name> } | { "call": "library", "reply": LibraryPage } | { "call": "import", "reply": Import | null } | { "call": "import_text", "reply": Alert | null } | { "call": "accuracies", "reply": Array<[number, number]> } | { "call": "insights", "reply": InsightsReport | null } | { "call": "training", "reply": TrainingView } | { "call": "openers", "reply": Array<OpenerEntry> } | { "call": "ladder", "reply": LadderView } | { "call": "sparring_partners", "reply": Array<SparringPartner> } | { "call": "tally", "reply": [number, number] } | { "call": "done" };

/**
 * How much a review asks of the player. A stricter one compares as greater.
 */
export type Strictness = "beginner" | "intermediate" | "expert";

/**
 * A way to attack that can be told from the others on the board. Players read "style".
 */
export type Tactic = "balanced" | "openers" | "fours" | "t_spins" | "combos";

/**
 * The running totals of a game.
 */
export type Tally = {
/**
 * Points for clears and for drops.
 */
score: number,
/**
 * Rows cleared, those of garbage included.
 */
lines: number,
/**
 * Pieces locked.
 */
pieces: number,
/**
 * Rows of attack, those that cancelled garbage included.
 */
attack: number,
/**
 * How many of the lines were garbage.
 */
dug: number, };

/**
 * The colours of all but the pieces.
 */
export type Theme = "dark" | "light" | "contrast";

/**
 * A span of play in milliseconds, by what it was spent on. The parts add up to `total`.
 */
export type TimeSpent = {
/**
 * From the lock before, or the start, to the last lock.
 */
total: number,
/**
 * Before a piece's first key, and in pauses between its keys.
 */
hesitation: number,
/**
 * The share of shifting and turning that the fewest keys would have saved. `None` where the
 * presses are not known, and it is then part of `placing`.
 */
extra_keys: number | null,
/**
 * Steering a piece that then went into hold, and from the hold key to the next.
 */
holds: number,
/**
 * From each soft drop to the next key.
 */
soft_drops: number,
/**
 * The rest: the keys that were needed.
 */
placing: number, };

/**
 * What weak moves can have in common, so that one piece of advice serves for all of them.
 */
export type Topic = "holes" | "well" | "digging" | "height" | "surface" | "gaps" | "clears" | "big_clears" | "slips";

/**
 * A button beside the board in training. One that is not on offer does nothing.
 */
export type TrainCommand = "next" | "go_on" | "undo" | "retry" | "hint" | "solution";

export type TrainView = { plan: TrainingPlan,
/**
 * The one that a workout's puzzles are for.
 */
habit: Habit | null,
/**
 * The exercise's number and how many there are, in a course of several that has an end.
 */
place: [number, number] | null, rush: RushView | null,
/**
 * The player's at the theme of a rated puzzle, with its change once there is one.
 */
rating: RatingChange | null,
/**
 * `None` while the first puzzle is being made.
 */
exercise: ExerciseView | null,
/**
 * While the board waits, the first is the way on.
 */
offers: Array<TrainCommand>, is_waiting: boolean, };

/**
 * What a course is made of.
 */
export type TrainingPlan = { "kind": "workout" } | { "kind": "habit",
/**
 * As Insights names it.
 */
habit: Habit, } | { "kind": "puzzles",
/**
 * With `None`, the themes are mixed.
 */
theme: PuzzleTheme | null, } | { "kind": "daily" } | { "kind": "rush" } | { "kind": "cards" } | { "kind": "opener",
/**
 * A standard one's, or one of the player's own.
 */
name: string,
/**
 * Where to begin.
 */
step: OpenerStep, } | { "kind": "finesse" } | { "kind": "first_steps",
/**
 * The later ones follow it.
 */
from: FirstStep, };

/**
 * Where the player stands today.
 */
export type TrainingView = {
/**
 * The overall one first.
 */
ratings: Array<RatingView>, is_daily_solved: boolean, best_rush: number, cards: number, cards_due: number,
/**
 * The days until the first card is due, if there is any.
 */
next_card_in: number | null, openers_learnt: number,
/**
 * Each with whether it has been done.
 */
first_steps: Array<[FirstStep, boolean]>, streak: number,
/**
 * The last seven days, today last.
 */
week: [boolean, boolean, boolean, boolean, boolean, boolean, boolean], };

/**
 * A rise in level that players mark.
 */
export type Transition = "first" | "level_29" | "level_39";

/**
 * Where a habit is heading.
 */
export type Trend = "falling" | "steady" | "rising";

/**
 * A rotation of the piece in play.
 */
export type Turn = "cw" | "ccw" | "flip";

export type TwoPlayerKeymaps = { keys: { [key in Scope]?: SharedKeymap }, pad: { [key in Scope]?: SharedKeymap }, };

/**
 * The settings of both sides of a match between two people.
 */
export type TwoPlayers = { left: PlayerSettings, right: PlayerSettings, };

/**
 * One board at one moment, with all that is shown around it.
 */
export type View = {
/**
 * The mode, the board and the level that it began with.
 */
category: Category,
/**
 * Which decides the keys and figures on offer.
 */
rule_set: RuleSet,
/**
 * What ends the game, other than a top-out.
 */
goal: Goal | null,
/**
 * Whether the rules have hold.
 */
has_hold: boolean,
/**
 * How many places the queue has on screen.
 */
previews: number,
/**
 * Where the game is in its life.
 */
phase: Phase,
/**
 * Empty during a pause, which must not be free thinking time.
 */
field: Field,
/**
 * Score, lines, pieces and attack so far.
 */
tally: Tally,
/**
 * Keys, clears and finesse so far.
 */
stats: Stats,
/**
 * In Classic, a picture for each of the counts in `stats.shapes`.
 */
counted: [Figure, Figure, Figure, Figure, Figure, Figure, Figure] | null,
/**
 * The present one.
 */
level: number,
/**
 * The game time.
 */
ms: number,
/**
 * What has happened since the last view.
 */
effects: Array<Effect>,
/**
 * Whether the robot has played or hinted, so that the game will not be ranked.
 */
helped: boolean,
/**
 * Whether the robot is playing now.
 */
piloted: boolean,
/**
 * The score in versus.
 */
rounds: Rounds,
/**
 * The opponent's board.
 */
rival: View | null,
/**
 * The panel, in practice.
 */
practice: PracticeView | null, };

/**
 * One stay on the top screen: it changes whenever a screen opens or closes. Whatever was loaded
 * for an earlier visit is not shown.
 */
export type Visit = number;

/**
 * A `kind` is what a file dialog calls such files, and a `name` is the one that it suggests.
 */
export type WindowCommand = { "call": "drawn" } | { "call": "dress_window", theme: Theme, fullScreen: boolean, } | { "call": "quit" } | { "call": "key_labels" } | { "call": "open_files", title: string, } | { "call": "import_folder", title: string, } | { "call": "watch_folder", title: string, } | { "call": "challenge_bot", title: string, } | { "call": "open_replay", kind: string, } | { "call": "export_replay", kind: string, name: string, } | { "call": "export_history", filter: Filter, kind: string, name: string, };

/**
 * What the command of the same name gives. An export gives the file that was written, if one was.
 */
export type WindowReply = { "call": "export_replay", "reply": string | null } | { "call": "export_history", "reply": string | null } | { "call": "key_labels", "reply": { [key in string]: string } } | { "call": "done" };

/**
 * The player's record against one level of the robot.
 */
export type Wins = {
/**
 * The robot's.
 */
level: number,
/**
 * Without the robot's help.
 */
wins: number, };
