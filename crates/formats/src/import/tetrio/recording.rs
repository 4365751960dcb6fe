//! One player's game, from its JSON to a result that agrees with it.

use ferromino_engine::MILLISECOND;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{
    end_record::EndRecord,
    events::{self, Events, Kind, RawEvents},
    json,
    layout::{Entry, Layout},
    machine::{self, Outcome, Plan},
    options::Options,
    rules::Rules,
};
use crate::import::{
    error::SkipReason,
    file::Skipped,
    game::{GameKind, ImportedGame},
};

/// TETR.IO's own names have at most 16.
const MAX_NAME_CHARACTERS: usize = 64;

#[derive(Deserialize)]
struct Game<'a> {
    #[serde(borrow)]
    events: RawEvents<'a>,
    options: Option<&'a RawValue>,
    results: Option<&'a RawValue>,
}

/// The data of a `full` event.
#[derive(Deserialize)]
struct Full<'a> {
    #[serde(borrow)]
    options: &'a RawValue,
}

/// A game that has been read, but not yet played.
pub(super) struct Recording<'a> {
    entry: &'a Entry<'a>,
    player: String,
    played_at: Option<i64>,
    rules: Rules,
    events: Events,
    end: EndRecord,
}

impl<'a> Recording<'a> {
    pub(super) fn parse(entry: &'a Entry, layout: &Layout) -> Result<Recording<'a>, Skipped> {
        let mut player = entry.player.as_deref().map(name).unwrap_or_default();
        match parts(entry.game, layout, &mut player) {
            Ok((rules, events, end)) => {
                Ok(Recording { entry, player, played_at: layout.played_at, rules, events, end })
            }
            Err(why) => Err(skipped(entry, player, why)),
        }
    }

    pub(super) fn frames(&self) -> u32 {
        self.events.end
    }

    /// As stated. Play never goes beyond it.
    pub(super) fn pieces(&self) -> u32 {
        self.end.pieces()
    }

    pub(super) fn play(self, wants_film: bool) -> Result<ImportedGame, Skipped> {
        let Outcome { state, length, film, .. } = match self.reproduce(wants_film) {
            Ok(outcome) => outcome,
            Err(why) => return Err(skipped(self.entry, self.player, why)),
        };
        Ok(ImportedGame {
            round: self.entry.round,
            player_index: self.entry.player_index,
            fingerprint: self.events.fingerprint(self.rules.seed, &self.player),
            player: self.player,
            attacks: self.rules.nearest_attacks(),
            handling: Some(self.rules.controls.nearest_handling()),
            tally: state.scoring.tally,
            ms: (length / MILLISECOND) as u32,
            board: state.field.board(),
            ending: self.end.ending(self.entry.players > 1),
            film,
        })
    }

    /// By the first reading of the rules that gives all that the file states. If none does, the
    /// likeliest one's failure is the reason.
    fn reproduce(&self, wants_film: bool) -> Result<Outcome, SkipReason> {
        let mut senders = self.events.packets().map(|packet| packet.sender);
        let first_sender = senders.next();
        let plan = Plan {
            many_opponents: self.entry.players > 2 || senders.any(|it| Some(it) != first_sender),
            finishes_last_frame: self.end.finishes_last_frame(),
            stated_pieces: self.pieces(),
            wants_film,
        };
        let attempt = |rules: &Rules| {
            let outcome = machine::play(rules, &self.events, plan)?;
            self.end.check(&outcome).map(|()| outcome)
        };
        let readings = self.rules.readings(self.played_at);
        attempt(&readings[0])
            .or_else(|why| readings[1..].iter().find_map(|rules| attempt(rules).ok()).ok_or(why))
    }
}

/// Sets `player` as soon as the game names them, so that a refusal can too.
fn parts(
    game: &RawValue,
    layout: &Layout,
    player: &mut String,
) -> Result<(Rules, Events, EndRecord), SkipReason> {
    let game: Game = json::parse(game, "its list of events")?;
    let raw = game.events.0.ok_or(SkipReason::TOO_MANY_EVENTS)?;
    let options = match (game.options, events::first(&raw, Kind::Full)) {
        (Some(options), _) => options,
        (None, full) => json::parse::<Full>(full.unwrap_or(RawValue::NULL), "its options")?.options,
    };
    let options = Options::parse(options)?;
    let is_match = matches!(layout.kind, GameKind::League | GameKind::Versus);
    if (is_match || player.is_empty())
        && let Some(username) = options.get("username")
        && let Ok(username) = serde_json::from_str::<String>(username.get())
    {
        *player = name(&username);
    }
    let rules = Rules::parse(&options, layout.is_quick_play)?;
    let events = Events::parse(&raw)?;
    Ok((rules, events, EndRecord::parse(game.results, events::first(&raw, Kind::End))?))
}

fn name(username: &str) -> String {
    username.chars().filter(|letter| !letter.is_control()).take(MAX_NAME_CHARACTERS).collect()
}

fn skipped(entry: &Entry, player: String, why: SkipReason) -> Skipped {
    Skipped { round: entry.round, player_index: entry.player_index, player, why }
}
