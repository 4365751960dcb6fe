//! A replay of any version, with what the later ones add to it.

use ferromino_engine::{AttackRules, Cartridge, RuleSet, Rulebook};

use super::{content::Replay, player::Player};

/// All that a replay file holds. [`Replay`] is the part that version 1 has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReplayFile {
    /// The setup and the keys. They give the game only by [`ReplayFile::rulebook`].
    pub game: Replay,
    /// The row that every board was played by. Only a Modern game can have another than its own.
    pub attack_rules: AttackRules,
    /// That of a Classic game, unless it was played by its row of version 1.
    pub cartridge: Option<Cartridge>,
    /// The robot of a versus game, unless it was one of the levels.
    pub opponent: Option<OpponentTerms>,
    /// The left and the right one, if two people played the boards.
    pub players: Option<[Player; 2]>,
}

/// A robot that is none of the levels. The keys give the game without it, but a saved game needs it to go on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OpponentTerms {
    /// In hundredths of a piece a second.
    pub speed: u16,
    /// In tenths of a level.
    pub skill: u16,
    /// The name of its way to attack.
    pub tactic: String,
}

impl OpponentTerms {
    /// Whether this version has such a robot is not checked here.
    pub fn new(speed: u16, skill: u16, tactic: &str) -> OpponentTerms {
        OpponentTerms { speed, skill, tactic: tactic.to_owned() }
    }
}

impl ReplayFile {
    /// A game that was played by `attack_rules`, if its rule set has that choice.
    pub fn new(game: Replay, attack_rules: AttackRules) -> ReplayFile {
        let attack_rules = attack_rules.rulebook(game.rules.set).attack_rules();
        ReplayFile { game, attack_rules, cartridge: None, opponent: None, players: None }
    }

    /// The same game as played by a cartridge, if it is a Classic one.
    #[must_use]
    pub fn with_cartridge(self, cartridge: Option<Cartridge>) -> ReplayFile {
        let is_classic = self.game.rules.set == RuleSet::Classic;
        ReplayFile { cartridge: if is_classic { cartridge } else { None }, ..self }
    }

    /// The same game against that robot, if it has a second board that nobody else plays.
    #[must_use]
    pub fn with_opponent(self, opponent: Option<OpponentTerms>) -> ReplayFile {
        let has_robot = self.has_own_second_seat() && self.players.is_none();
        ReplayFile { opponent: if has_robot { opponent } else { None }, ..self }
    }

    /// The same game between those people, if it has a second board that nobody else plays.
    #[must_use]
    pub fn with_players(self, players: Option<[Player; 2]>) -> ReplayFile {
        let has_seat = self.has_own_second_seat() && self.opponent.is_none();
        ReplayFile { players: if has_seat { players } else { None }, ..self }
    }

    fn has_own_second_seat(&self) -> bool {
        self.game.rival.as_ref().is_some_and(|(versus, _)| !versus.is_outside_bot)
    }

    /// The row of the table of rules. Played by any other, the inputs give another game.
    pub fn rulebook(&self) -> Rulebook {
        self.cartridge.map_or(self.attack_rules.rulebook(self.game.rules.set), Cartridge::rulebook)
    }

    /// For a caller that knows only version 1. A game that needs more gets a mode such as
    /// `versus+tetrio`, which is refused as newer, so that it is never played by the wrong row.
    pub fn into_version_1(self) -> Replay {
        if self.fits_version_1() {
            return self.game;
        }
        let row = match (self.cartridge, &self.opponent) {
            (Some(_), _) => "cartridge",
            (_, Some(_)) => "opponent",
            _ if self.players.is_some() => "players",
            _ => self.attack_rules.name(),
        };
        Replay { mode: format!("{}+{row}", self.game.mode), ..self.game }
    }

    pub(super) fn fits_version_1(&self) -> bool {
        self.opponent.is_none()
            && self.players.is_none()
            && self.rulebook() == Rulebook::version_1(self.game.rules.set)
    }
}
