//! One player's imported game, ready to be shown and judged.

use ferromino_engine::{
    AttackRules, Game, Handling, Key, Kicks, MILLISECOND, Micros, RuleSet, Rules, Shape,
};
use ferromino_formats::{
    Input, PlayerConfig, Previews,
    import::{Attacks, Ending, Frame, GameKind, ImportedFile, ImportedGame, Source, Stage},
};
use ferromino_robot::{Aim, Placement};
use serde::Serialize;
use ts_rs::TS;

use crate::{Mode, Setup, Stats, state::GameState};

/// An attack that arrives later than this before a lock could not have changed the move.
const REACTION: Micros = 500 * MILLISECOND;
/// Of the game's own pieces, after which practice from it deals random ones.
const PIECES_GIVEN: usize = 70;

/// Where a game that was not played here comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ImportLabel {
    pub(crate) source: Source,
    kind: GameKind,
    /// From 0.
    round: u32,
    /// Any text, or none.
    player: String,
}

/// One player's game from another program, with its film.
#[derive(Debug)]
pub struct Footage {
    pub(crate) game: ImportedGame,
    pub(crate) label: ImportLabel,
    /// The nearest of ours.
    pub(crate) setup: Setup,
    /// After none, one, two … of its locks.
    stats: Vec<Stats>,
}

impl Footage {
    /// Of a round that was read with its films: the game at `player_index`, then the others.
    /// `None` if that game was skipped.
    pub fn of_round(file: ImportedFile, player_index: u32) -> Option<Vec<Footage>> {
        let (source, kind) = (file.source, file.kind);
        let games = file.games.into_iter().flatten().filter(|game| !game.film.frames.is_empty());
        let mut all: Vec<_> = games.map(|game| Footage::new(source, kind, game)).collect();
        let chosen = all.iter().position(|it| it.game.player_index == player_index)?;
        all[..=chosen].rotate_right(1);
        Some(all)
    }

    fn new(source: Source, kind: GameKind, game: ImportedGame) -> Footage {
        let mode = Mode::nearest_to(kind);
        let rules = Rules {
            size: game.board.size(),
            kicks: Some(if source == Source::Tetrio { Kicks::SrsPlus } else { Kicks::Srs }),
            level_rises: false,
            gravity: false,
            ..Rules::default()
        };
        let setup = Setup { mode, day: None, rules, seed: game.fingerprint, versus: None };
        let label = ImportLabel { source, kind, round: game.round, player: game.player.clone() };
        let mut stats = vec![Stats::default()];
        for lock in &game.film.locks {
            let mut next = stats[stats.len() - 1];
            let at = game.film.frames[lock.frame as usize].at;
            next.count_clear(lock.piece.shape, lock.clear, lock.clear.lines.into(), at);
            stats.push(next);
        }
        Footage { game, label, setup, stats }
    }

    pub(crate) fn frame(&self, index: usize) -> (&Frame, &Stage) {
        let frame = &self.game.film.frames[index];
        (frame, &self.game.film.stages[frame.stage as usize])
    }

    /// The last frame at or before a time.
    pub(crate) fn frame_at(&self, time: Micros) -> usize {
        self.game.film.frames.partition_point(|frame| frame.at <= time).saturating_sub(1)
    }

    /// How many pieces have locked by a frame.
    pub(crate) fn locks_by(&self, frame: usize) -> usize {
        self.game.film.locks.partition_point(|lock| lock.frame as usize <= frame)
    }

    pub(crate) fn stats_after(&self, locks: usize) -> Stats {
        self.stats[locks]
    }

    pub(crate) fn previews(&self) -> Previews {
        Previews::new(self.game.film.previews.into()).unwrap_or(Previews::of::<6>())
    }

    pub(crate) fn coming(&self, stage: &Stage) -> impl Iterator<Item = Shape> {
        self.game.film.queue.iter().skip(stage.dealt as usize).copied()
    }

    /// With the time of the lock.
    pub(crate) fn placement(&self, index: usize) -> (Placement, Micros) {
        let lock = self.game.film.locks[index];
        (
            Placement { piece: lock.piece, spin: lock.clear.spin },
            self.frame(lock.frame as usize).0.at,
        )
    }

    /// The presses and releases from the lock before this one up to it.
    pub(crate) fn inputs_of_piece(&self, index: usize) -> Vec<Input> {
        let lock = self.game.film.locks[index];
        let frames = &self.game.film.frames[lock.spawn_frame as usize..=lock.frame as usize];
        let changes = |[before, after]: &[Frame; 2]| {
            let (before, after) = (*before, *after);
            let changed = Key::ALL
                .into_iter()
                .filter(move |&it| before.keys.contains(it) != after.keys.contains(it));
            changed.map(move |key| Input {
                at_ms: (after.at / MILLISECOND) as u32,
                key,
                pressed: after.keys.contains(key),
            })
        };
        frames.array_windows().flat_map(changes).collect()
    }

    /// A game of ours as the piece of a lock came into play, on the board that it locked on.
    pub(crate) fn before_piece(&self, index: usize) -> GameState {
        let lock = self.game.film.locks[index];
        let (spawn, stage) = self.frame(lock.spawn_frame as usize);
        let last_frame = (lock.frame as usize).saturating_sub(1);
        let in_time = self.frame_at(self.placement(index).1.saturating_sub(REACTION));
        let waiting = self.frame(in_time.min(last_frame).max(lock.spawn_frame as usize)).0.waiting;

        let (setup, handling) = (self.setup, Handling::default());
        let first = spawn.piece.unwrap_or(lock.piece).shape;
        let mut game = Game::with_rulebook(
            self.attack_rules().rulebook(RuleSet::Modern),
            setup.rules,
            handling,
            setup.seed,
        )
        .rearranged(handling, |arrangement| {
            arrangement.board = self.frame(last_frame).1.board.clone();
            arrangement.held = stage.held;
            let coming = self.coming(stage).take(PIECES_GIVEN);
            arrangement.queue = Some([first].into_iter().chain(coming).collect());
        })
        .with_progress(stage.tally, stage.streaks);
        if waiting > 0 {
            game.receive_garbage(waiting);
        }
        let config = PlayerConfig { handling, previews: self.previews() };
        GameState {
            aim: Some(self.aim()),
            stats: self.stats[index],
            ..GameState::around(game, setup, config)
        }
    }

    /// In a game that goes on only while each run of pieces ends in one.
    pub(crate) fn builds_wanted_all_clear(&self, index: usize) -> bool {
        let mut locks = self.game.film.locks[index..].iter();
        self.label.kind == GameKind::AllClears && locks.any(|lock| lock.clear.all_clear)
    }

    pub(crate) fn topped_out(&self) -> bool {
        matches!(self.game.ending, Ending::ToppedOut | Ending::Buried)
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.game.ending == Ending::Finished
    }

    pub(crate) fn has_real_keys(&self) -> bool {
        self.label.source == Source::Tetrio
    }

    pub(crate) fn attack_rules(&self) -> AttackRules {
        match self.game.attacks {
            Attacks::Surge => AttackRules::Tetrio,
            Attacks::Chain => AttackRules::TetrioChain,
            _ => AttackRules::Modern,
        }
    }

    fn aim(&self) -> Aim {
        match self.setup.mode {
            Mode::Versus => Aim::Attack,
            Mode::Sprint => Aim::Survive,
            Mode::Dig => Aim::Dig,
            _ => Aim::Points,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Mutex};

    use ferromino_engine::Piece;
    use ferromino_formats::import;

    use super::*;
    use crate::GameRecord;

    fn sprint() -> Footage {
        let file = include_bytes!("../../../tests/data/imports/jstris-sprint.txt");
        Footage::of_round(import::read_round(file, 0).unwrap(), 0).unwrap().remove(0)
    }

    #[test]
    fn the_moves_up_to_the_last_all_clear_are_best_only_where_that_is_the_goal() {
        let first_loss = |kind| {
            let mut footage = sprint();
            footage.label.kind = kind;
            footage.game.film.locks[40].clear.all_clear = true;
            let losses = Mutex::new(Vec::new());
            GameRecord::of_footage(Arc::new(footage)).grade(|it| {
                losses.lock().unwrap().extend((it.graded.loss > 0.0).then_some(it.index));
                true
            });
            losses.into_inner().unwrap().into_iter().min().unwrap()
        };
        assert!(first_loss(GameKind::Sprint) <= 40);
        assert!(first_loss(GameKind::AllClears) > 40);
    }

    #[test]
    fn practice_starts_before_a_piece_that_our_rules_have_no_room_for() {
        let mut footage = sprint();
        let spawned = footage.before_piece(9).game.piece().unwrap();
        let stage = footage.frame(footage.game.film.locks[9].frame as usize - 1).0.stage as usize;
        footage.game.film.stages[stage].board.lock(spawned);
        footage.game.film.stages[stage].board.lock(Piece { y: spawned.y + 2, ..spawned });
        let record = GameRecord::of_footage(Arc::new(footage));

        assert!(record.position(9).ending().is_some());
        assert_eq!(record.playable_state(9).game.board(), record.position(8).board());
    }
}
