//! Where a file keeps its games: under `data` up to version 18, and under `replay` since.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::json::{self, Capped};
use crate::import::{error::ImportError, game::GameKind, limits::MAX_GAMES};

type List<T> = Capped<T, { MAX_GAMES as usize }>;

const TOO_MANY_GAMES: ImportError = ImportError::TooManyGames { limit: MAX_GAMES };

/// A file, with its games still unparsed.
pub(super) struct Layout<'a> {
    pub(super) kind: GameKind,
    pub(super) is_quick_play: bool,
    /// In seconds since 1970.
    pub(super) played_at: Option<i64>,
    pub(super) entries: Vec<Entry<'a>>,
}

/// One player's game.
pub(super) struct Entry<'a> {
    pub(super) round: u32,
    pub(super) player_index: u32,
    /// How many games its round has.
    pub(super) players: usize,
    /// The name that stands outside the game, if any does.
    pub(super) player: Option<String>,
    pub(super) game: &'a RawValue,
}

#[derive(Deserialize)]
struct File<'a> {
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    replay: Option<&'a RawValue>,
    gametype: Option<&'a RawValue>,
    gamemode: Option<&'a RawValue>,
    ts: Option<&'a RawValue>,
    user: Option<&'a RawValue>,
    users: Option<&'a RawValue>,
}

/// A match of version 19, or a solo game of any version.
#[derive(Deserialize)]
struct Body<'a> {
    #[serde(borrow)]
    rounds: Option<List<List<Seat<'a>>>>,
    events: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Seat<'a> {
    username: Option<String>,
    #[serde(borrow)]
    replay: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct OldRound<'a> {
    #[serde(borrow)]
    replays: List<Option<&'a RawValue>>,
}

#[derive(Deserialize)]
struct User {
    username: String,
}

impl<'a> Layout<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Layout<'a>, ImportError> {
        let file: File =
            serde_json::from_str(text).map_err(|error| ImportError::of_json(&error))?;
        let body = file.replay.or(file.data).ok_or(ImportError::NotAReplay)?;
        let (rounds, is_match) = match rounds(body)? {
            Some(rounds) => (rounds, true),
            None => (vec![vec![Seat { username: file.owner(), replay: Some(body) }]], false),
        };
        let mode = file.gamemode.or(file.gametype).map(json::word);
        let kind = match mode {
            Some("league") if is_match => GameKind::League,
            _ if is_match => GameKind::Versus,
            Some("40l") => GameKind::Sprint,
            Some("blitz") => GameKind::Blitz,
            _ => GameKind::Custom,
        };
        let time = file.ts.and_then(|time| json::word(time).parse::<jiff::Timestamp>().ok());
        Ok(Layout {
            kind,
            is_quick_play: mode == Some("zenith"),
            played_at: time.map(jiff::Timestamp::as_second),
            entries: entries(rounds)?,
        })
    }
}

impl File<'_> {
    /// The player of a solo game.
    fn owner(&self) -> Option<String> {
        let user: User = match self.user {
            Some(user) => serde_json::from_str(user.get()).ok()?,
            None => {
                serde_json::from_str::<List<User>>(self.users?.get()).ok()?.0?.into_iter().next()?
            }
        };
        Some(user.username)
    }
}

/// A match's rounds, or `None` for a solo game.
fn rounds(body: &RawValue) -> Result<Option<Vec<Vec<Seat<'_>>>>, ImportError> {
    let text = body.get();
    let refusal = |_| {
        if text.contains("\"events\"") && text.contains("\"frame\"") {
            ImportError::Damaged("cannot read its list of rounds".into())
        } else {
            ImportError::NotAReplay
        }
    };
    let rounds: Option<Vec<_>> = if text.starts_with('[') {
        let rounds: List<OldRound> = serde_json::from_str(text).map_err(refusal)?;
        let rounds = rounds.0.ok_or(TOO_MANY_GAMES)?;
        let seat = |replay| Seat { username: None, replay };
        rounds.into_iter().map(|it| Some(it.replays.0?.into_iter().map(seat).collect())).collect()
    } else {
        match serde_json::from_str(text).map_err(refusal)? {
            Body { rounds: Some(rounds), .. } => {
                rounds.0.ok_or(TOO_MANY_GAMES)?.into_iter().map(|round| round.0).collect()
            }
            Body { events: Some(_), .. } => return Ok(None),
            _ => return Err(ImportError::NotAReplay),
        }
    };
    rounds.map(Some).ok_or(TOO_MANY_GAMES)
}

fn entries(rounds: Vec<Vec<Seat<'_>>>) -> Result<Vec<Entry<'_>>, ImportError> {
    match rounds.iter().map(Vec::len).sum::<usize>() {
        0 => return Err(ImportError::NotAReplay),
        games if games > MAX_GAMES as usize => return Err(TOO_MANY_GAMES),
        _ => {}
    }
    let mut entries = Vec::new();
    for (round, seats) in (0..).zip(rounds) {
        let players = seats.len();
        entries.extend((0..).zip(seats).map(|(player_index, seat)| Entry {
            round,
            player_index,
            players,
            player: seat.username,
            game: seat.replay.unwrap_or(RawValue::NULL),
        }));
    }
    Ok(entries)
}
