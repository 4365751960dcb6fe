//! What a snapshot changes. The page follows this, because reading a whole snapshot for each key
//! would take it longer than drawing the key does.

use std::{collections::BTreeMap, mem};

use ferromino_app::Snapshot;
use serde::Serialize;
use serde_json::{Map, Value, json};
use ts_rs::TS;

type Record = Map<String, Value>;

/// The members that are compared in their turn. Any other is replaced whole.
const FOLLOWED: [&str; 7] = ["game", "rival", "trial", "demo", "replay", "field", "stats"];

/// The payload of the `changes` event: how a record differs from what it was.
#[derive(Debug, Default, Serialize, TS)]
#[ts(export)]
pub(crate) struct Changes {
    /// The members that have a new value. It is null for one that has gone.
    #[ts(type = "Record<string, unknown>")]
    replaced: Record,
    /// The members that are records, and have changes of their own.
    #[ts(type = "Record<string, Changes>")]
    within: BTreeMap<String, Changes>,
}

/// Remembers what the page has been told.
#[derive(Default)]
pub(super) struct Told(Record);

impl Told {
    /// A page that has just been launched knows nothing, and is told all.
    pub(super) fn update(&mut self, snapshot: &Snapshot) -> Changes {
        let Value::Object(now) = json!(snapshot) else { unreachable!("a snapshot is a struct") };
        let before = mem::replace(&mut self.0, now);
        let is_same_page = before.get("launches") == self.0.get("launches");
        between(is_same_page.then_some(&before), &self.0)
    }
}

fn between(before: Option<&Record>, now: &Record) -> Changes {
    let mut changes = Changes::default();
    for (name, value) in now {
        let old = before.and_then(|before| before.get(name));
        match value {
            Value::Object(record) if FOLLOWED.contains(&name.as_str()) => {
                let inner = between(old.and_then(Value::as_object), record);
                if !inner.replaced.is_empty() || !inner.within.is_empty() {
                    changes.within.insert(name.clone(), inner);
                }
            }
            _ if old != Some(value) || has_happened(name, value) => {
                changes.replaced.insert(name.clone(), value.clone());
            }
            _ => {}
        }
    }
    let gone = before.into_iter().flat_map(Record::keys).filter(|&name| !now.contains_key(name));
    changes.replaced.extend(gone.map(|name| (name.clone(), Value::Null)));
    changes
}

/// An effect that is like the last one has still happened again.
fn has_happened(name: &str, value: &Value) -> bool {
    name == "effects" && value.as_array().is_some_and(|effects| !effects.is_empty())
}

#[cfg(test)]
mod tests {
    use ferromino_app::{App, Command};
    use ferromino_engine::Direction;
    use ferromino_play::Mode;

    use super::*;

    fn changes(before: Value, now: Value) -> Value {
        json!(between(before.as_object(), now.as_object().unwrap()))
    }

    fn in_game(replaced: Value) -> Value {
        json!({ "replaced": {}, "within": { "game": { "replaced": replaced, "within": {} } } })
    }

    #[test]
    fn a_game_comes_whole_and_goes_as_null() {
        let (none, some) = (json!({ "game": null }), json!({ "game": { "ms": 0, "rival": null } }));
        assert_eq!(changes(none.clone(), some.clone()), in_game(some["game"].clone()));
        assert_eq!(changes(some, none.clone()), json!({ "replaced": none, "within": {} }));
    }

    #[test]
    fn a_member_that_is_left_out_goes_as_null() {
        let (with, without) = (json!({ "game": { "opponent": {} } }), json!({ "game": {} }));
        assert_eq!(changes(with, without), in_game(json!({ "opponent": null })));
    }

    #[test]
    fn the_same_effect_twice_running_is_two_effects() {
        let with = |effects| json!({ "game": { "ms": 0, "effects": effects } });
        let again = in_game(json!({ "effects": ["locked"] }));
        assert_eq!(changes(with(json!(["locked"])), with(json!(["locked"]))), again);
        assert_eq!(changes(with(json!([])), with(json!([])))["within"], json!({}));
    }

    #[test]
    fn a_move_tells_of_the_piece_and_its_ghost_and_a_launch_of_everything() {
        // After the countdown, and too soon to be taken for a stall, which would pause the game.
        let now = 1_900_000;
        let (mut app, mut told) = (App::default(), Told::default());
        app.command(0, Command::NewGame { mode: Mode::Marathon });
        app.advance(now);
        told.update(&app.take_snapshot());

        app.command(now, Command::MovePiece { direction: Direction::Left, pressed: true });
        let moved = told.update(&app.take_snapshot());
        let field = &moved.within["game"].within["field"];
        assert_eq!(field.replaced.keys().collect::<Vec<_>>(), ["piece", "ghost"]);

        app.command(now, Command::Launch);
        let snapshot = app.take_snapshot();
        assert_eq!(json!(told.update(&snapshot)), changes(Value::Null, json!(snapshot)));
    }
}
