//! Which of the player's bindings are in force on which screen. Whatever is bound, the keys that
//! work a menu go to that menu, and there is a way out of a game.

use std::collections::BTreeMap;

use ferromino_store::{Action, Bindings, PieceBindings, Settings};
use serde::Serialize;
use ts_rs::TS;

const PAUSE_MENU_KEYS: &[&str] = &["ArrowUp", "ArrowDown", "Enter", "NumpadEnter", "Tab"];
const OTHER_MENU_KEYS: &[&str] = &["ArrowLeft", "ArrowRight", "Escape"];
const PAUSE_MENU_CONTROLS: &[&str] =
    &["DPadUp", "DPadDown", "LeftStickUp", "LeftStickDown", "South"];

/// What the top screen takes keys for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Scope {
    /// A game or practice that is running.
    Play,
    /// The live board beside the settings.
    Trial,
    /// The pause menu.
    Paused,
    /// Nothing: a game has just ended, and the keys that still come were meant for it.
    Deaf,
    /// A game's result.
    Result,
    /// The result's name field, and nothing else.
    Name,
    /// Any other screen's controls.
    Menu,
}

impl Scope {
    pub(crate) fn is_play(self) -> bool {
        matches!(self, Scope::Play | Scope::Trial)
    }
}

/// The codes of each action. Of two actions that share a code, the earlier gets it.
type Keymap = BTreeMap<Action, Vec<String>>;

/// For each scope, the bindings that are in force. Every other key is the screen's.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Keymaps {
    keys: BTreeMap<Scope, Keymap>,
    pad: BTreeMap<Scope, Keymap>,
    /// These take their place while two people play, and under their pause.
    two_players: TwoPlayerKeymaps,
}

#[derive(Clone, Debug, Serialize, TS)]
struct TwoPlayerKeymaps {
    keys: BTreeMap<Scope, SharedKeymap>,
    pad: BTreeMap<Scope, SharedKeymap>,
}

/// A key is the left player's, or else the right one's, or else for both.
#[derive(Clone, Debug, Serialize, TS)]
struct SharedKeymap {
    players: [Keymap; 2],
    both: Keymap,
}

impl Keymaps {
    /// Those that follow from the player's bindings.
    pub fn of(settings: &Settings) -> Keymaps {
        let scopes = [Scope::Play, Scope::Trial, Scope::Paused, Scope::Result, Scope::Menu];
        let of_a_match = [Scope::Play, Scope::Paused];
        Keymaps {
            keys: scopes.map(|scope| (scope, of_keyboard(scope, settings.keys()))).into(),
            pad: scopes.map(|scope| (scope, of_pad(scope, settings.pad()))).into(),
            two_players: TwoPlayerKeymaps {
                keys: of_a_match.map(|scope| (scope, of_shared_keyboard(scope, settings))).into(),
                pad: of_a_match.map(|scope| (scope, of_two_pads(scope, settings))).into(),
            },
        }
    }

    /// What a key does in a scope, named as in `KeyboardEvent.code`. `None` leaves it to the screen.
    pub fn action(&self, scope: Scope, code: &str) -> Option<Action> {
        action_of(self.keys.get(&scope)?, code)
    }
}

fn of_keyboard(scope: Scope, bindings: &Bindings) -> Keymap {
    let is_menu_key =
        |code: &str| is_among(code, PAUSE_MENU_KEYS) || is_among(code, OTHER_MENU_KEYS);
    // Space is no menu key where a player who has not seen the screen change is still dropping with it.
    let is_space = |code: &str| code.eq_ignore_ascii_case("Space");
    let mut keymap = keep(bindings.iter(), |action, code| match (scope, action) {
        (Scope::Play, _) => true,
        (Scope::Trial, action) => !is_for_a_real_game(action),
        // Play keys stay bound, so that one held through the pause acts when it ends.
        (Scope::Paused, action) => !is_for_a_real_game(action) && !is_among(code, PAUSE_MENU_KEYS),
        (Scope::Result, Action::Hard) => is_space(code),
        (Scope::Result, Action::Restart | Action::Mute) => !is_menu_key(code),
        (Scope::Menu, Action::Mute) => !is_menu_key(code) && !is_space(code),
        _ => false,
    });
    if matches!(scope, Scope::Play | Scope::Trial | Scope::Paused) {
        give_escape_to_pause(&mut keymap);
    }
    keymap
}

/// Outside play, a pad's controls stand for the keyboard's menu keys.
fn of_pad(scope: Scope, bindings: &Bindings) -> Keymap {
    keep(bindings.iter(), |action, control| match scope {
        Scope::Play => true,
        Scope::Trial => !is_for_a_real_game(action),
        Scope::Paused => {
            matches!(action, Action::Pause | Action::Restart)
                && !is_among(control, PAUSE_MENU_CONTROLS)
        }
        _ => false,
    })
}

/// Esc always pauses, because the two may have taken any other key that does.
fn of_shared_keyboard(scope: Scope, settings: &Settings) -> SharedKeymap {
    let is_free = |code: &str| {
        !is_among(code, &["Escape"]) && (scope == Scope::Play || !is_among(code, PAUSE_MENU_KEYS))
    };
    let own = |keys: &PieceBindings| keep(keys.iter(), |_, code| is_free(code));
    let mut both = keep(settings.keys().iter(), |action, code| is_shared(action) && is_free(code));
    both.entry(Action::Pause).or_default().push("Escape".to_owned());
    SharedKeymap { players: settings.two_players().keys().map(own), both }
}

fn of_two_pads(scope: Scope, settings: &Settings) -> SharedKeymap {
    let own = |pad: &PieceBindings| keep(pad.iter(), |_, _| scope == Scope::Play);
    let mut both = of_pad(scope, settings.pad());
    both.retain(|&action, _| is_shared(action));
    SharedKeymap { players: settings.two_players().pads().map(own), both }
}

fn is_shared(action: Action) -> bool {
    matches!(action, Action::Pause | Action::Restart | Action::Mute)
}

/// Esc pauses, unless it has another job and some other key does.
fn give_escape_to_pause(keymap: &mut Keymap) {
    let pauses = |code: &String| action_of(keymap, code) == Some(Action::Pause);
    let can_pause = keymap[&Action::Pause].iter().any(pauses);
    if can_pause && action_of(keymap, "Escape").is_some() {
        return;
    }
    for codes in keymap.values_mut() {
        codes.retain(|code| !code.eq_ignore_ascii_case("Escape"));
    }
    keymap.entry(Action::Pause).or_default().push("Escape".to_owned());
}

fn keep<'a>(
    bindings: impl Iterator<Item = (Action, &'a [String])>,
    is_in_force: impl Fn(Action, &str) -> bool,
) -> Keymap {
    let in_force = |(action, codes): (Action, &[String])| {
        (action, codes.iter().filter(|code| is_in_force(action, code)).cloned().collect())
    };
    bindings.map(in_force).collect()
}

fn action_of(keymap: &Keymap, code: &str) -> Option<Action> {
    keymap.iter().find(|(_, codes)| is_among(code, codes)).map(|(&action, _)| action)
}

fn is_for_a_real_game(action: Action) -> bool {
    matches!(
        action,
        Action::Hint | Action::Autoplay | Action::Undo | Action::Redo | Action::AllClear
    )
}

fn is_among(code: &str, codes: &[impl AsRef<str>]) -> bool {
    codes.iter().any(|other| other.as_ref().eq_ignore_ascii_case(code))
}
