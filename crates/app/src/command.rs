//! What the page may ask of the app.

use ferromino_engine::{AttackRules, Direction, Turn};
use ferromino_play::{
    AllClearCommand, Control, Mode, Opponent, PracticeCommand, ReviewControl, SeatId, TrainCommand,
};
use ferromino_store::Action;
use serde::Deserialize;
use ts_rs::TS;

/// A command that needs no disk and takes microseconds. Its name in snake case, with its fields in
/// camel case, is the window's command. One that does not fit the top screen does nothing.
#[derive(Clone, Debug, Deserialize, TS, strum::VariantNames)]
#[serde(tag = "call", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[strum(serialize_all = "snake_case")]
#[ts(export)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Command {
    /// Presses or releases a direction.
    MovePiece { direction: Direction, pressed: bool },
    /// Presses or releases a turn key.
    Rotate { turn: Turn, pressed: bool },
    /// Presses or releases a drop key.
    DropPiece { kind: DropKind, pressed: bool },
    /// Presses or releases the hold key.
    Hold { pressed: bool },
    /// Presses or releases a key of one of two people. Only the actions that move a piece do anything.
    PlayerKey { seat: SeatId, action: Action, pressed: bool },
    /// The pause key or the pause menu's "Resume".
    Pause { paused: bool },
    /// Presses or releases the restart key, in play, under a pause or on a result.
    Restart { pressed: bool },
    /// Asks the robot where the piece should go.
    Hint,
    /// Hands the game to the robot, or takes it back.
    Autoplay { on: bool },
    /// Uses a tool of practice.
    Practise { command: PracticeCommand },
    /// Uses one of its tools for all-clears.
    PractiseAllClear { command: AllClearCommand },
    /// Presses a button of a course of training.
    ControlCourse { command: TrainCommand },

    /// Closes every screen down to the menu, saving any game, and starts one.
    NewGame { mode: Mode },
    /// The same for a versus game against a robot that is none of the levels.
    Spar { opponent: Opponent },
    /// The same for a match between the two people of the settings.
    PlayTwo,
    /// Throws the game away and starts one like it, without asking.
    PlayAgain,
    /// The same, but for the player even if the robot had this one.
    PlayItYourself,
    /// Opens practice on an empty board, in place of the practice on show.
    NewBoard,
    /// Ends the game as it stands, without asking.
    EndGame,
    /// Restarts or ends the game, and asks first if it is worth keeping.
    Propose { ending: Ending },
    /// Says yes to that question. `Back` says no.
    Confirm,
    /// Closes the game or the practice, and all that is over it. A game is saved.
    LeaveGame,
    /// Gives the keys to the result's name field, or takes them back.
    TypeName { typing: bool },

    /// Opens a page over the top screen.
    Open { page: Page },
    /// Closes the top screen. A name field or a live board first gives the keys back.
    Back,
    /// Gives the play keys to the live board beside the settings, or takes them back.
    TryOut { on: bool },
    /// Opens the settings with a live board of this mode or, without one, closes them.
    SetTrial { mode: Option<Mode> },
    /// Whether the robot plays beside the menu.
    SetDemo { on: bool },

    /// Plays, pauses or seeks in the replay.
    ControlReplay { control: Control },
    /// Pauses the replay at the next press or release, or at the one before.
    StepKey { forward: bool },
    /// Opens the rounds of an import.
    OpenImport { id: i64 },
    /// Stops the import that is under way. What has come in stays.
    StopImport,
    /// Closes the replay, and all that is over it.
    CloseReplay,
    /// Starts to load the review of the replay or the link on show, or of the game that has just ended.
    Review,
    /// The same for either board of a game that was played here.
    ReviewSeat { seat: SeatId },
    /// Changes what the review shows.
    ControlReview { control: ReviewControl },
    /// Closes the review, and all that is over it.
    CloseReview,
    /// Changes the row of the table of rules that free practice is played by.
    SetPracticeAttack { attack: AttackRules },
    /// Opens practice on the position that the replay or the review shows.
    PlayFromHere,
    /// Opens the review's worst moments as puzzles.
    RetryMistakes,

    /// The page's first call, once it listens for snapshots.
    Launch,
    /// The window has gained or lost the focus.
    SetInFront { in_front: bool },
    /// Pauses for a reason other than the pause key, such as a pad that was unplugged.
    Interrupt,
    /// Takes the notices off the screen.
    DismissNotices,
}

/// Which drop key.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DropKind {
    /// Falls faster while it is held.
    Soft,
    /// Falls and locks at once.
    Hard,
}

/// A way to give up a game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// Throw it away and start one like it.
    Restart,
    /// Store it as it stands.
    End,
}

/// A screen that needs nothing loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Page {
    /// Choosing an opponent.
    Versus,
    /// The custom mode's rules, beside a live board.
    Custom,
    /// The settings, beside a live board.
    Settings,
    /// The high scores.
    Scores,
    /// Every stored game.
    History,
    /// What the last games have in common.
    Insights,
    /// What there is to train.
    Train,
    /// The openers to learn.
    Openers,
    /// The keys and the terms.
    Help,
}
