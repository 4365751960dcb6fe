//! One board with its statistics and its rounds: what a live game and a replay have in common.

use ferromino_engine::{Event, Game, Key, MILLISECOND, Micros, RuleSet, Rulebook, Rules, Timed};
use ferromino_formats::{Change, Claim, Player, Replay, ReplayFile, Track};
use ferromino_robot::{Aim, ClassicHands, HANDLING, Visibility};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Category, Finesse, PlayerConfig, Setup, Stats, finesse::FinesseTracker, opponent_terms,
    pairing::Pairing, setup::OTHER_ROBOT_LEVEL,
};

/// The score of a versus game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Rounds {
    /// By this board. A drawn round counts for neither.
    pub won: u16,
    /// Those that the opponent won.
    pub lost: u16,
}

#[derive(Clone, Debug)]
pub(crate) struct GameEvent {
    pub(crate) timed: Timed,
    /// Of a lock.
    pub(crate) finesse: Option<Finesse>,
    /// Whether the robot had the board.
    pub(crate) is_piloted: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct GameState {
    pub(crate) setup: Setup,
    pub(crate) config: PlayerConfig,
    pub(crate) game: Game,
    /// The game's clock, except that this one goes on between rounds.
    pub(crate) now: Micros,
    pub(crate) stats: Stats,
    /// What has happened and is yet to be shown.
    pub(crate) events: Vec<GameEvent>,
    /// For the piece in play, if its finesse can be judged.
    pub(crate) tracker: Option<FinesseTracker>,
    /// In practice, the aim of the game that the position came from.
    pub(crate) aim: Option<Aim>,
    /// What hints and grades may ask of the player.
    pub(crate) classic_hands: ClassicHands,
    /// The rows of attack that are yet to be taken to the opponent.
    pub(crate) outgoing: u32,
    /// The hundredths of a row that a handicap has left over in this round.
    pub(crate) unsent: u32,
    /// In a match between two people.
    pub(crate) pairing: Option<Pairing>,
    pub(crate) was_helped: bool,
    pub(crate) rounds: Rounds,
    /// Between rounds, whether the last one was won.
    pub(crate) round_won: Option<bool>,
    pub(crate) is_forfeited: bool,
}

impl GameState {
    pub(crate) fn new(setup: Setup, config: PlayerConfig) -> GameState {
        GameState::around(Game::new(setup.rules, config.handling, setup.seed), setup, config)
    }

    /// The same by any row, and under its player's handicap. That does not show in the setup, which
    /// both boards share.
    pub(crate) fn start(
        setup: Setup,
        rulebook: Rulebook,
        config: PlayerConfig,
        pairing: Option<Pairing>,
    ) -> GameState {
        let handicap = pairing.as_ref().map(|pairing| pairing.player().handicap());
        let garbage_rows = handicap.map_or(setup.rules.garbage_rows, |it| it.garbage_rows);
        let rules = Rules { garbage_rows, ..setup.rules };
        let game = Game::with_rulebook(rulebook, rules, config.handling, setup.seed);
        let mut state = GameState { pairing, ..GameState::around(game, setup, config) };
        state.setup.rules.garbage_rows = setup.rules.garbage_rows;
        state
    }

    /// For a game whose piece has just spawned.
    pub(crate) fn around(game: Game, setup: Setup, config: PlayerConfig) -> GameState {
        let mut state = GameState {
            now: game.now(),
            tracker: None,
            aim: None,
            classic_hands: ClassicHands::default(),
            setup: Setup { rules: *game.rules(), ..setup },
            config,
            game,
            stats: Stats::default(),
            events: Vec::new(),
            outgoing: 0,
            unsent: 0,
            pairing: None,
            was_helped: false,
            rounds: Rounds::default(),
            round_won: None,
            is_forfeited: false,
        };
        state.track_finesse();
        state
    }

    pub(crate) fn advance(&mut self, until: Micros) {
        if self.is_over() {
            return;
        }
        if self.round_won.is_none() {
            // Step by step, so that each piece is seen at its spawn however seldom this is called.
            while let Some(due) = self.game.next_deadline().filter(|&due| due <= until) {
                let had_piece = self.game.piece().is_some();
                let events = self.game.advance(due).collect();
                if !had_piece {
                    self.stats.classic.note_spawn(due);
                }
                self.note(events);
            }
            self.game.advance(until);
        }
        self.now = if self.setup.versus.is_some() { self.now.max(until) } else { self.game.now() };
    }

    /// Presses or releases a key at the game's present time.
    pub(crate) fn input(&mut self, key: Key, pressed: bool) {
        self.stats.keys += u32::from(pressed);
        if pressed && let Some(tracker) = &mut self.tracker {
            tracker.press(key);
        }
        let is_steering =
            pressed && self.setup.rules.set == RuleSet::Classic && self.game.piece().is_some();
        if is_steering && let Key::Shift(direction) = key {
            self.stats.classic.note_tap(&self.game, direction, !self.is_piloted());
        }
        let could_hold = self.game.may_hold();
        let events = self.game.input(self.game.now(), key, pressed).collect();
        self.note(events);
        if could_hold && !self.game.may_hold() {
            self.track_finesse();
        }
    }

    pub(crate) fn apply(&mut self, change: Change) {
        match change {
            Change::Retune(config) => {
                self.config = config;
                self.game.set_handling(config.handling);
                if self.is_piloted() {
                    self.tracker = None;
                }
            }
            Change::Help => self.was_helped = true,
            Change::Garbage(rows) => self.game.receive_garbage(rows.into()),
            // Other games have no rounds, and no opponent to give up.
            _ if self.setup.versus.is_none() => {}
            Change::RoundOver { won } => {
                self.round_won = Some(won);
                if won {
                    self.rounds.won += 1;
                } else {
                    self.rounds.lost += 1;
                }
            }
            Change::NextRound => {
                self.round_won = None;
                self.unsent = 0;
                let round = self.rounds.won + self.rounds.lost;
                // Far from the seeds that people type, so that no round repeats another game's.
                self.game.next_round(self.now, self.setup.seed ^ u64::from(round) << 48);
                self.track_finesse();
            }
            Change::Forfeit => self.is_forfeited = true,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        match self.setup.versus {
            Some(versus) => {
                self.is_forfeited || self.rounds.won.max(self.rounds.lost) >= versus.first_to.get()
            }
            None => self.game.ending().is_some(),
        }
    }

    /// When the game next changes by itself.
    pub(crate) fn next_deadline(&self) -> Option<Micros> {
        match self.round_won {
            Some(_) => None,
            None => self.game.next_deadline(),
        }
    }

    pub(crate) fn visibility(&self) -> Visibility {
        Visibility {
            aim: self.aim.unwrap_or_else(|| self.setup.aim(&self.game)),
            previews: self.config.previews.get().into(),
        }
    }

    pub(crate) fn category(&self) -> Category {
        let category = self.setup.category_under(self.game.rulebook());
        match (&self.pairing, self.stats.opponent) {
            (Some(_), _) => Category { level: Category::TWO_PLAYERS_LEVEL, ..category },
            (None, Some(_)) => Category { level: OTHER_ROBOT_LEVEL, ..category },
            (None, None) => category,
        }
    }

    pub(crate) fn players(&self) -> Option<&[Player; 2]> {
        self.pairing.as_ref().map(|pairing| &*pairing.players)
    }

    pub(crate) fn pieces(&self) -> u32 {
        self.game.tally().pieces
    }

    pub(crate) fn ms(&self) -> u32 {
        (self.now / MILLISECOND) as u32
    }

    pub(crate) fn claim(&self) -> Claim {
        let tally = self.game.tally();
        Claim { score: tally.score, lines: tally.lines, pieces: tally.pieces, ms: self.ms() }
    }

    /// The replay of this game, given the tracks that led to it.
    pub(crate) fn replay(&self, track: &Track, rival: Option<&Track>) -> ReplayFile {
        let Setup { mode, day, rules, seed, versus } = self.setup;
        let game = Replay {
            mode: mode.name().to_owned(),
            day,
            rules,
            seed,
            track: track.clone(),
            rival: versus.zip(rival.cloned()),
            until_ms: self.now.div_ceil(MILLISECOND) as u32,
            claim: self.claim(),
        };
        let rulebook = self.game.rulebook();
        ReplayFile::new(game, rulebook.attack_rules())
            .with_cartridge(rulebook.cartridge())
            .with_opponent(self.stats.opponent.map(opponent_terms::of))
            .with_players(self.players().cloned())
    }

    fn send(&mut self, rows: u32) {
        let handicap = self.pairing.as_ref().map(|pairing| pairing.player().handicap());
        let percent = handicap.unwrap_or_default().attack_percent.get();
        let hundredths = self.unsent + rows * u32::from(percent);
        self.outgoing += hundredths / 100;
        self.unsent = hundredths % 100;
    }

    fn note(&mut self, events: Vec<Timed>) {
        let mut is_new_piece = false;
        for timed in events {
            let mut finesse = None;
            if let Event::Locked(lock) = timed.event {
                self.stats.count(&lock, timed.at, self.setup.rules.goal);
                self.send(lock.sent);
                finesse = self.tracker.take().and_then(|tracker| tracker.judge(lock.into()));
                if let Some(finesse) = &finesse {
                    self.stats.count_finesse(finesse);
                }
                is_new_piece = true;
            }
            if matches!(timed.event, Event::LevelledUp(_))
                && self.setup.rules.set == RuleSet::Classic
            {
                self.stats.classic.note_rise(&self.game);
            }
            self.events.push(GameEvent { timed, finesse, is_piloted: self.is_piloted() });
        }
        if is_new_piece {
            self.track_finesse();
        }
    }

    /// The robot's are not judged.
    fn track_finesse(&mut self) {
        self.tracker = if self.is_piloted() { None } else { FinesseTracker::on(&self.game) };
    }

    /// A track tells the robot's keys from a person's only by their handling.
    fn is_piloted(&self) -> bool {
        self.config.handling == HANDLING
    }
}
