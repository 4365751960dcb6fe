//! One game of any rule set, behind one interface.

use std::vec::Drain;

use crate::{
    AttackRules, Board, Ending, Goal, Handling, Key, Keys, MILLISECOND, Micros, Piece, RuleSet,
    Rulebook, Rules, SECOND, Shape, Spin, Streaks, Tally, Timed,
    classic::{self, Classic},
    modern::Modern,
    queue::{Deal, Queue},
    state::State,
};

/// One game. Its course depends on the rules, the handling, the seed and the timed inputs, and
/// never on how often it is advanced.
#[derive(Clone, Debug)]
pub struct Game {
    state: State,
    machine: Machine,
}

/// What can be changed of a game between two pieces.
#[derive(Clone, Debug)]
pub struct Arrangement {
    /// Taken as they are, without [`Rules::allowed`].
    pub rules: Rules,
    /// Of the rules' size.
    pub board: Board,
    /// The shape in hold. Classic ignores it.
    pub held: Option<Shape>,
    /// Dealt first, in place of the piece in play and the queue, and then the randomizer goes on.
    pub queue: Option<Vec<Shape>>,
}

#[derive(Clone, Debug)]
enum Machine {
    Modern(Modern),
    Classic(Classic),
}

impl Game {
    /// Starts a game by [`Rulebook::version_1`]. The first piece spawns at time 0.
    pub fn new(rules: Rules, handling: Handling, seed: u64) -> Game {
        Game::with_rulebook(Rulebook::version_1(rules.set), rules, handling, seed)
    }

    /// Starts a game by any row of the table of rules. New rounds and rearrangements keep the row.
    pub fn with_rulebook(rulebook: Rulebook, rules: Rules, handling: Handling, seed: u64) -> Game {
        Game::start(rulebook, rules, handling, seed, Board::empty(rules.allowed().size), &[])
    }

    /// As [`Game::new`], but on `board`, and with `first` dealt before the seed's pieces.
    ///
    /// # Panics
    /// If the board's size is not that of [`Rules::allowed`].
    pub fn from_position(
        rules: Rules,
        handling: Handling,
        seed: u64,
        board: Board,
        first: &[Shape],
    ) -> Game {
        Game::start(Rulebook::version_1(rules.set), rules, handling, seed, board, first)
    }

    /// As [`Game::from_position`], by any row.
    pub fn start(
        rulebook: Rulebook,
        rules: Rules,
        handling: Handling,
        seed: u64,
        board: Board,
        first: &[Shape],
    ) -> Game {
        let rules = rules.allowed();
        assert_eq!(board.size(), rules.size);
        let queue = Queue::new(Deal::of(rules.randomizer, rulebook.cartridge()), seed, first);
        let mut state = State::new(rulebook, rules, seed, board, queue);
        let machine = match rules.set {
            RuleSet::Classic => Machine::Classic(Classic::start(&mut state)),
            _ => Machine::Modern(Modern::start(&mut state, handling, None)),
        };
        Game { state, machine }
    }

    /// The same game, played by another row from the next turn of a piece on. Only Modern has a choice.
    #[must_use]
    pub fn with_attack_rules(mut self, attack_rules: AttackRules) -> Game {
        if self.state.rules.set == RuleSet::Modern {
            self.state.rulebook = attack_rules.rulebook(RuleSet::Modern);
        }
        self
    }

    /// The same game with the totals and streaks of a position that is taken from another. The
    /// level and the opener phase follow the tally, all of whose attack counts as sent.
    #[must_use]
    pub fn with_progress(mut self, tally: Tally, streaks: Streaks) -> Game {
        let state = &mut self.state;
        state.tally = tally;
        state.level = state.rules.level_at(state.console(), tally.lines);
        (state.garbage.pieces, state.garbage.sent) = (tally.pieces, tally.attack);
        if let Machine::Modern(modern) = &mut self.machine
            && state.rulebook.has_streaks
        {
            modern.streaks = streaks;
        }
        self
    }

    /// Starts a new round at `at`, whether or not the last has ended: an empty board, new pieces
    /// and no key down. The clock and the tally go on. Classic has no rounds.
    pub fn next_round(&mut self, at: Micros, seed: u64) {
        let Machine::Modern(modern) = &mut self.machine else { return };
        let State { rulebook, rules, now, tally, level, .. } = self.state;
        let queue = Queue::new(Deal::of(rules.randomizer, rulebook.cartridge()), seed, &[]);
        let fresh = State::new(rulebook, rules, seed, Board::empty(rules.size), queue);
        self.state = State { now: now.max(at), tally, level, ..fresh };
        *modern = Modern::start(&mut self.state, modern.handling, None);
    }

    /// Starts the piece in play afresh with no key down, after any changes, even in a game that has
    /// ended. The clock, the tally and the streaks go on. Here Classic too can be without gravity.
    /// A change to another rule set brings that set's [`Rulebook::version_1`].
    pub fn rearranged(&self, handling: Handling, change: impl FnOnce(&mut Arrangement)) -> Game {
        let mut state = self.state.clone();
        let mut arrangement =
            Arrangement { rules: state.rules, board: state.board, held: self.held(), queue: None };
        change(&mut arrangement);
        let Arrangement { rules, board, held, queue } = arrangement;
        assert_eq!(board.size(), rules.size);
        match (queue, self.piece()) {
            (Some(first), _) => state.queue.replace(&first),
            (None, Some(piece)) => state.queue.put_back(piece.shape),
            (None, None) => {}
        }
        if rules.set != state.rules.set {
            state.rulebook = Rulebook::version_1(rules.set);
        }
        let now = state.now.next_multiple_of(MILLISECOND);
        let mut state = State {
            rules,
            board,
            now,
            keys: Keys::default(),
            ending: None,
            events: Vec::new(),
            ..state
        };
        let machine = match rules.set {
            RuleSet::Classic => Machine::Classic(Classic::start(&mut state)),
            _ => {
                let mut modern = Modern::start(&mut state, handling, held);
                modern.streaks = self.streaks();
                Machine::Modern(modern)
            }
        };
        Game { state, machine }
    }

    /// Does all that is due by `at`, then presses or releases the key. A time in the past counts
    /// as now.
    pub fn input(&mut self, at: Micros, key: Key, pressed: bool) -> Drain<'_, Timed> {
        self.run_until(at);
        if self.state.is_live() && self.state.keys.set(key, pressed) {
            match &mut self.machine {
                Machine::Modern(modern) => modern.key(&mut self.state, key, pressed),
                Machine::Classic(classic) => classic.key(key, pressed),
            }
        }
        self.advance(at)
    }

    /// Does all that is due by `until`, and returns what has happened since the last call.
    pub fn advance(&mut self, until: Micros) -> Drain<'_, Timed> {
        self.run_until(until);
        self.state.events.drain(..)
    }

    /// The game does not change by itself before this time. With `None`, it never does.
    pub fn next_deadline(&self) -> Option<Micros> {
        if !self.state.is_live() {
            return None;
        }
        let of_piece = match &self.machine {
            Machine::Modern(modern) => modern.next_deadline(&self.state),
            Machine::Classic(classic) => Some(classic.next_deadline(&self.state)),
        };
        [of_piece, self.next_timed_garbage(), self.time_limit()].into_iter().flatten().min()
    }

    /// Receives an attack now. Classic has none.
    pub fn receive_garbage(&mut self, rows: u32) {
        if let Machine::Modern(_) = self.machine {
            self.state.garbage.receive(rows, self.state.now, &self.state.board);
        }
    }

    /// Changes the handling from now on. Classic's is fixed.
    pub fn set_handling(&mut self, handling: Handling) {
        if let Machine::Modern(modern) = &mut self.machine {
            modern.handling = handling;
        }
    }

    /// The rules in force, which are the given ones after [`Rules::allowed`].
    pub fn rules(&self) -> &Rules {
        &self.state.rules
    }

    /// The row of the table of rules that the game is played by.
    pub fn rulebook(&self) -> &Rulebook {
        &self.state.rulebook
    }

    /// The game's clock, which stops when the game ends.
    pub fn now(&self) -> Micros {
        self.state.now
    }

    /// The locked cells, without the piece in play.
    pub fn board(&self) -> &Board {
        &self.state.board
    }

    /// The piece in play; `None` between pieces and once the game has ended.
    pub fn piece(&self) -> Option<Piece> {
        if !self.state.is_live() {
            return None;
        }
        match &self.machine {
            Machine::Modern(modern) => Some(modern.piece()),
            Machine::Classic(classic) => classic.piece(),
        }
    }

    /// What the piece in play would count as if it locked where it is.
    pub fn spin(&self) -> Spin {
        match &self.machine {
            Machine::Modern(modern) => modern.spin(),
            Machine::Classic(_) => Spin::None,
        }
    }

    /// The coming shapes, next first: seven at least.
    pub fn upcoming(&self) -> impl Iterator<Item = Shape> {
        self.state.queue.upcoming()
    }

    /// How many of the coming shapes were given rather than rolled.
    pub fn given_pieces(&self) -> usize {
        self.state.queue.given
    }

    /// The shapes left in the bag once `previews` more have come, in no telling order: what a
    /// player who counts can know. Empty between two bags, and where there are no bags.
    pub fn rest_of_bag(&self, previews: usize) -> Vec<Shape> {
        self.state.queue.rest_of_bag(previews)
    }

    /// The combo and back-to-back under way; none where the rulebook does not count them.
    pub fn streaks(&self) -> Streaks {
        match &self.machine {
            Machine::Modern(modern) => modern.streaks,
            Machine::Classic(_) => Streaks::default(),
        }
    }

    /// The rows that ending the back-to-back run would release. 0 in a row without surge.
    pub fn surge(&self) -> u32 {
        self.state.rulebook.attack.surge(self.streaks())
    }

    /// The time that the piece in play takes to fall a row; 0 is instant.
    pub fn fall_interval(&self) -> Micros {
        match &self.machine {
            Machine::Modern(_) => {
                self.state.rules.fall_interval(self.state.level, self.state.tally.score)
            }
            Machine::Classic(_) => classic::fall_interval(&self.state),
        }
    }

    /// The shape in hold; `None` until hold is first used.
    pub fn held(&self) -> Option<Shape> {
        match &self.machine {
            Machine::Modern(modern) => modern.held,
            Machine::Classic(_) => None,
        }
    }

    /// Whether the hold key would work now: the rules have it, and this piece has not used it.
    pub fn may_hold(&self) -> bool {
        matches!(&self.machine, Machine::Modern(modern) if modern.may_hold)
    }

    /// In Classic, the frames that count towards a held direction's next shift.
    pub fn repeat_charge(&self) -> Option<u8> {
        match &self.machine {
            Machine::Modern(_) => None,
            Machine::Classic(classic) => Some(classic.repeat),
        }
    }

    /// The keys that have been pressed and not released.
    pub fn keys_down(&self) -> Keys {
        self.state.keys
    }

    /// The rows of attacks that have yet to enter.
    pub fn waiting_garbage(&self) -> u32 {
        self.state.garbage.waiting()
    }

    /// The totals so far, over all rounds.
    pub fn tally(&self) -> Tally {
        self.state.tally
    }

    /// The level now, which sets the gravity. Classic's count from 0, the others' from 1.
    pub fn level(&self) -> u32 {
        self.state.level
    }

    /// `None` while the game goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.state.ending
    }

    fn run_until(&mut self, until: Micros) {
        let until = until.max(self.state.now).min(self.time_limit().unwrap_or(Micros::MAX));
        while let Some(arrival) = self.next_timed_garbage().filter(|&at| at <= until) {
            self.run_machine(arrival);
            if !self.state.is_live() {
                return;
            }
            self.receive_garbage(1);
        }
        self.run_machine(until);
        if self.state.is_live() && self.time_limit() == Some(until) {
            self.state.end(Ending::GoalReached);
        }
    }

    fn run_machine(&mut self, until: Micros) {
        match &mut self.machine {
            Machine::Modern(modern) => modern.run_until(&mut self.state, until),
            Machine::Classic(classic) => classic.run_until(&mut self.state, until),
        }
    }

    fn time_limit(&self) -> Option<Micros> {
        match self.state.rules.goal {
            Some(Goal::Seconds(seconds)) => Some(Micros::from(seconds) * SECOND),
            _ => None,
        }
    }

    fn next_timed_garbage(&self) -> Option<Micros> {
        let period = Micros::from(self.state.rules.garbage_every?.get()) * SECOND;
        Some((self.state.now / period + 1) * period)
    }
}
