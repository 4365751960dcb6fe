//! Which keys, and which controls of a pad, do what.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

const KEYS_AN_ACTION: usize = 2;
const MAX_CODE_LENGTH: usize = 32;

/// The keys of one action, each named by its position as in `KeyboardEvent.code`, in any letter
/// case. `Shift`, `Control` and `Alt` stand for the key on either side. A pad's controls are named as in
/// `src-tauri/src/pads/controls.rs`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "Vec<String>")]
pub(super) struct Codes(Vec<String>);

impl TryFrom<Vec<String>> for Codes {
    type Error = String;

    fn try_from(codes: Vec<String>) -> Result<Codes, String> {
        let codes: Vec<String> = codes.iter().map(|code| code.trim().to_owned()).collect();
        let is_code = |code: &String| {
            (2..=MAX_CODE_LENGTH).contains(&code.len())
                && code.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        if codes.len() <= KEYS_AN_ACTION && codes.iter().all(is_code) {
            Ok(Codes(codes))
        } else {
            Err(format!(
                "expected up to {KEYS_AN_ACTION} key codes, such as [\"KeyX\", \"ArrowUp\"]"
            ))
        }
    }
}

/// What a key can be bound to. Of two actions that share a key, the earlier gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Shifts the piece left.
    Left,
    /// Shifts it right.
    Right,
    /// The soft drop.
    Soft,
    /// The hard drop.
    Hard,
    /// Turns clockwise.
    Cw,
    /// Turns the other way.
    Ccw,
    /// Half a turn.
    Flip,
    /// Swaps with the held piece.
    Hold,
    /// Asks the robot where the piece should go.
    Hint,
    /// Hands the game to the robot, or takes it back.
    Autoplay,
    /// Takes a piece back, in practice.
    Undo,
    /// Plays it again, in practice.
    Redo,
    /// Searches for a perfect clear, in practice.
    AllClear,
    /// Pauses or resumes.
    Pause,
    /// Starts the game anew.
    Restart,
    /// Turns the sound off or on.
    Mute,
}

/// The keys of each action, for the keyboard or for a pad.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Bindings {
    left: Codes,
    right: Codes,
    soft: Codes,
    hard: Codes,
    cw: Codes,
    ccw: Codes,
    flip: Codes,
    hold: Codes,
    hint: Codes,
    autoplay: Codes,
    undo: Codes,
    redo: Codes,
    all_clear: Codes,
    pause: Codes,
    restart: Codes,
    mute: Codes,
}

/// The keys that move the piece, which is all that one of two people has to themselves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PieceBindings {
    left: Codes,
    right: Codes,
    soft: Codes,
    hard: Codes,
    cw: Codes,
    ccw: Codes,
    flip: Codes,
    hold: Codes,
}

fn codes(codes: &[&str]) -> Codes {
    Codes(codes.iter().map(ToString::to_string).collect())
}

impl Bindings {
    /// Each action in order, with the codes of its keys as they were written.
    pub fn iter(&self) -> impl Iterator<Item = (Action, &[String])> {
        let all = [
            (Action::Left, &self.left),
            (Action::Right, &self.right),
            (Action::Soft, &self.soft),
            (Action::Hard, &self.hard),
            (Action::Cw, &self.cw),
            (Action::Ccw, &self.ccw),
            (Action::Flip, &self.flip),
            (Action::Hold, &self.hold),
            (Action::Hint, &self.hint),
            (Action::Autoplay, &self.autoplay),
            (Action::Undo, &self.undo),
            (Action::Redo, &self.redo),
            (Action::AllClear, &self.all_clear),
            (Action::Pause, &self.pause),
            (Action::Restart, &self.restart),
            (Action::Mute, &self.mute),
        ];
        all.into_iter().map(|(action, Codes(codes))| (action, codes.as_slice()))
    }

    pub(super) fn of_pad() -> Bindings {
        Bindings {
            left: codes(&["DPadLeft", "LeftStickLeft"]),
            right: codes(&["DPadRight", "LeftStickRight"]),
            soft: codes(&["DPadDown", "LeftStickDown"]),
            hard: codes(&["DPadUp"]),
            cw: codes(&["East"]),
            ccw: codes(&["South"]),
            flip: codes(&["North"]),
            hold: codes(&["LeftBumper", "RightBumper"]),
            hint: codes(&["West"]),
            autoplay: codes(&[]),
            undo: codes(&["LeftTrigger"]),
            redo: codes(&["RightTrigger"]),
            all_clear: codes(&[]),
            pause: codes(&["Start"]),
            restart: codes(&[]),
            mute: codes(&[]),
        }
    }

    pub(super) fn of_keyboard() -> Bindings {
        Bindings {
            left: codes(&["ArrowLeft"]),
            right: codes(&["ArrowRight"]),
            soft: codes(&["ArrowDown"]),
            hard: codes(&["Space"]),
            cw: codes(&["ArrowUp", "KeyX"]),
            ccw: codes(&["KeyZ"]),
            flip: codes(&["KeyA"]),
            hold: codes(&["KeyC", "Shift"]),
            hint: codes(&["KeyH"]),
            autoplay: codes(&["KeyB"]),
            undo: codes(&["KeyU"]),
            redo: codes(&["KeyY"]),
            all_clear: codes(&["KeyF"]),
            pause: codes(&["Escape"]),
            restart: codes(&["KeyR"]),
            mute: codes(&["KeyM"]),
        }
    }
}

impl PieceBindings {
    /// Each action in order, with the codes of its keys as they were written.
    pub fn iter(&self) -> impl Iterator<Item = (Action, &[String])> {
        use Action::{Ccw, Cw, Flip, Hard, Hold, Left, Right, Soft};
        let PieceBindings { left, right, soft, hard, cw, ccw, flip, hold } = self;
        let codes = [left, right, soft, hard, cw, ccw, flip, hold].map(|it| it.0.as_slice());
        [Left, Right, Soft, Hard, Cw, Ccw, Flip, Hold].into_iter().zip(codes)
    }

    pub(super) fn of_pad() -> PieceBindings {
        let Bindings { left, right, soft, hard, cw, ccw, flip, hold, .. } = Bindings::of_pad();
        PieceBindings { left, right, soft, hard, cw, ccw, flip, hold }
    }

    pub(super) fn of_left_keys() -> PieceBindings {
        PieceBindings::of_keys(["KeyA", "KeyD", "KeyS", "KeyW", "KeyV", "KeyB", "KeyC"])
    }

    pub(super) fn of_right_keys() -> PieceBindings {
        let keys = ["ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp", "Comma", "Period", "Slash"];
        PieceBindings::of_keys(keys)
    }

    fn of_keys(keys: [&str; 7]) -> PieceBindings {
        let [left, right, soft, hard, ccw, cw, hold] = keys.map(|key| codes(&[key]));
        PieceBindings { left, right, soft, hard, cw, ccw, flip: codes(&[]), hold }
    }
}
