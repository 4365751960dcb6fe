//! Jstris replays. One holds a seed and every move that the game made, gravity and garbage
//! included, so playing it again needs no timers.

mod actions;
mod alea;
mod checks;
mod config;
mod lz_string;
mod matrix;
mod play;
mod queue;
mod scoring;
mod text;

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{
    error::{ImportError, SkipReason},
    file::{ImportedFile, Skipped, Wanted},
    game::{Attacks, GameKind, ImportedGame, Source},
};
use config::Config;
pub(super) use text::resembles_replay;

/// Both parts stay unread until the version is known, because it decides their layout.
#[derive(Deserialize)]
struct Parts<'a> {
    #[serde(rename = "c", borrow)]
    config: Option<&'a RawValue>,
    #[serde(rename = "d", borrow)]
    actions: Option<&'a RawValue>,
}

/// A replay holds one game, which is round 0.
pub(super) fn read(text: &str, wanted: Wanted) -> Result<ImportedFile, ImportError> {
    let json = text::to_json(text)?;
    let parts: Parts = serde_json::from_str(&json).map_err(|error| ImportError::of_json(&error))?;
    let config = parts.config.filter(|config| config.get().starts_with('{'));
    let config = Config::read(config.ok_or(ImportError::NotAReplay)?);
    let mut file = ImportedFile {
        source: Source::Jstris,
        kind: config.as_ref().map_or(GameKind::Custom, |config| config.mode.kind()),
        played_at: config.as_ref().ok().and_then(Config::played_at),
        games: Vec::new(),
    };
    if wanted.includes(0) {
        let game = config.and_then(|config| import(&config, parts.actions, wanted.films()));
        let skipped = |why| Skipped { round: 0, player_index: 0, player: String::new(), why };
        file.games.push(game.map_err(skipped));
    }
    Ok(file)
}

fn import(
    config: &Config,
    actions: Option<&RawValue>,
    with_film: bool,
) -> Result<ImportedGame, SkipReason> {
    let bytes = actions::from_base64(actions)?;
    let actions = actions::read(&bytes)?;
    checks::timing(config, &actions)?;
    let played = play::play(config, &actions, with_film)?;
    Ok(ImportedGame {
        round: 0,
        player_index: 0,
        player: String::new(),
        fingerprint: fingerprint(config, &bytes),
        attacks: Attacks::Modern,
        handling: config.handling,
        tally: played.tally,
        ms: config.ms,
        board: played.board,
        ending: played.ending,
        film: played.film,
    })
}

/// Libraries store it, so what goes in must never change.
fn fingerprint(config: &Config, actions: &[u8]) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(b"jstris");
    hasher.write(&config.started_ms.to_le_bytes());
    hasher.write(config.seed.as_bytes());
    hasher.write(actions);
    hasher.finish()
}
