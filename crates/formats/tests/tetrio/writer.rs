//! Writes `.ttr` and `.ttrm` files in the layouts of versions 15 to 19.

use ferromino_formats::import::{self, ImportedGame, SkipReason};
use serde_json::{Value, json};

pub(crate) const MATCH: &str = include_str!("../../../../tests/data/imports/match.ttrm");
pub(crate) const SPRINT: &str = include_str!("../../../../tests/data/imports/sprint.ttr");

/// One player's game. Its seed deals O J I L S T Z, and nothing falls unless `g` is set.
#[derive(Clone)]
pub(crate) struct Game {
    version: u64,
    options: Value,
    events: Vec<Value>,
    record: Value,
    board: Option<Value>,
    end: u64,
}

impl Game {
    pub(crate) fn new(version: u64) -> Game {
        let handling = json!({"das": 10, "arr": 2, "dcd": 0, "sdf": 20, "safelock": false});
        Game {
            version,
            options: json!({"version": version, "seed": 1, "g": 0, "handling": handling}),
            events: Vec::new(),
            record: json!({"gameoverreason": null, "stats": {"piecesplaced": 0, "lines": 0}}),
            board: None,
            end: 60,
        }
    }

    pub(crate) fn option(mut self, name: &str, value: impl Into<Value>) -> Game {
        self.options[name] = value.into();
        self
    }

    pub(crate) fn handling(mut self, name: &str, value: impl Into<Value>) -> Game {
        self.options["handling"][name] = value.into();
        self
    }

    pub(crate) fn event(mut self, frame: u64, kind: &str, data: Value) -> Game {
        self.events.push(json!({"frame": frame, "type": kind, "data": data}));
        self
    }

    pub(crate) fn press(self, frame: u64, key: &str) -> Game {
        self.event(frame, "keydown", json!({"key": key, "subframe": 0}))
    }

    pub(crate) fn release(self, frame: u64, key: &str) -> Game {
        self.event(frame, "keyup", json!({"key": key, "subframe": 0}))
    }

    /// Presses and releases each of the keys, which are separated by spaces.
    pub(crate) fn tap(self, frame: u64, keys: &str) -> Game {
        keys.split(' ').fold(self, |game, key| game.press(frame, key).release(frame, key))
    }

    /// An attack that arrives in frame 0. Only versions before 18 heed `column`.
    pub(crate) fn garbage(self, rows: u64, column: u8) -> Game {
        let (version, cid) = (self.version, self.events.len());
        let mut packet = json!({"type": "garbage", "amt": rows, "ackiid": 0, "column": column});
        if version >= 19 {
            packet["cid"] = cid.into();
        }
        ["interaction", "interaction_confirm"].into_iter().fold(self, |game, kind| {
            let data = match version {
                19.. => json!({"type": kind, "data": packet}),
                _ => json!({"type": "ige", "data": {"type": kind, "data": packet, "cid": cid}}),
            };
            game.event(0, "ige", data)
        })
    }

    pub(crate) fn stating(mut self, figure: &str, value: impl Into<Value>) -> Game {
        self.record["stats"][figure] = value.into();
        self
    }

    pub(crate) fn pieces(self, count: u32) -> Game {
        self.stating("piecesplaced", count)
    }

    /// States the final board, in the letters of `Board::from_text`.
    pub(crate) fn board(mut self, rows: &[&str]) -> Game {
        let cell = |letter: char| match letter {
            '.' => Value::Null,
            'G' => "gb".into(),
            _ => letter.to_lowercase().to_string().into(),
        };
        let rows = std::iter::repeat_n(&"..........", 40 - rows.len()).chain(rows);
        self.board = Some(rows.map(|row| row.chars().map(cell).collect::<Value>()).collect());
        self
    }

    pub(crate) fn ending(mut self, frame: u64, reason: impl Into<Value>) -> Game {
        (self.end, self.record["gameoverreason"]) = (frame, reason.into());
        self
    }

    fn json(&self) -> Value {
        let game = json!({"board": self.board});
        if self.version >= 19 {
            let events = self.clone().event(self.end, "end", json!({"game": game})).events;
            return json!({"events": events, "options": self.options, "results": self.record});
        }
        let mut export = self.record.clone();
        export["game"] = game;
        let mut events = self.clone().event(self.end, "end", json!({"export": export})).events;
        events.insert(0, json!({"frame": 0, "type": "full", "data": {"options": self.options}}));
        json!({"events": events})
    }

    /// A solo file, played by ada.
    pub(crate) fn ttr(&self, mode: &str) -> String {
        let user = json!({"username": "ada"});
        match self.version {
            19.. => json!({"version": 1, "gamemode": mode, "users": [user], "replay": self.json()}),
            _ => json!({"gametype": mode, "user": user, "data": self.json()}),
        }
        .to_string()
    }

    pub(crate) fn import(&self) -> Result<ImportedGame, SkipReason> {
        let mut games = import::read_round(self.ttr("custom").as_bytes(), 0).unwrap().games;
        assert_eq!(games.len(), 1);
        games.remove(0).map_err(|skipped| skipped.why)
    }
}

/// A room's match, in the layout of its first game's version.
pub(crate) fn ttrm(rounds: &[&[Game]]) -> String {
    let is_new = rounds[0][0].version >= 19;
    let round = |games: &&[Game]| -> Value {
        if is_new {
            games.iter().map(|game| json!({"replay": game.json()})).collect()
        } else {
            json!({"replays": games.iter().map(Game::json).collect::<Value>()})
        }
    };
    let rounds: Value = rounds.iter().map(round).collect();
    if is_new { json!({"replay": {"rounds": rounds}}) } else { json!({"data": rounds}) }.to_string()
}
