//! A match from its countdown to its end, on a clock that can stop, recorded as it goes.

mod robot;

use ferromino_engine::{AttackRules, Key, MILLISECOND, Micros, Rulebook, SECOND};
use ferromino_formats::{
    Change, Player, PlayerConfig, Previews, Replay, ReplayFile, fumen::FumenError,
};
use ferromino_robot::{ClassicHands, HANDLING, Opponent};

use crate::{
    Phase, Recording, SeatId, Setup, Summary, View,
    advice::Request,
    links,
    pairing::Pairing,
    seats::{Controller, Seat, Seats},
    state::GameState,
    view::CLOCK_STEP,
};

const COUNTDOWN_BEAT: Micros = 600 * MILLISECOND;
const COUNTDOWN: Micros = 3 * COUNTDOWN_BEAT;
/// A longer gap between two calls means that the machine slept or stalled.
const STALL: Micros = 2 * SECOND;
/// After this much play, the restart key must be held.
const WORTH_KEEPING: Micros = 30 * SECOND;
const RESTART_HOLD: Micros = 500 * MILLISECOND;
const LONGEST_GAME: Micros = Replay::MAX_MS as Micros * MILLISECOND;
/// Only the robot, flat out, gets there before the longest game is over.
const LARGEST_TRACK: usize = Replay::MAX_BYTES / 8 * 7;
const OPPONENT: PlayerConfig = PlayerConfig { handling: HANDLING, previews: Previews::of::<5>() };

/// One seat, or two in versus, each with a board and a controller: a person at the keys or a pad,
/// the robot or an outside bot.
///
/// A method that names no seat is about the first seat, where a person always sits.
#[derive(Debug)]
pub struct Match {
    seats: Seats,
    /// The advice that the first seat has asked for.
    pub(crate) request: Option<Request>,
    /// Whatever is built around the match has stopped its clock and keys. Until it lets go, a board
    /// that has ended does not end the match.
    pub(crate) is_held: bool,
    pub(crate) allows_autoplay: bool,
    is_rated: bool,
    /// The caller's clock at the latest call.
    seen_at: Micros,
    countdown_left: Micros,
    /// The game itself is only ever advanced to whole milliseconds of this, as a replay stores them.
    played: Micros,
    paused: bool,
    retired: bool,
    /// The game time at which the restart key will have been held for long enough.
    restart_at: Option<Micros>,
}

impl Match {
    /// Starts the countdown, with a person at the keys and, in versus, the setup's opponent.
    pub fn new(setup: Setup, config: PlayerConfig, now: Micros) -> Match {
        Match { countdown_left: COUNTDOWN, ..Match::without_countdown(setup, config, now) }
    }

    /// Starts the same match at once.
    pub fn without_countdown(setup: Setup, config: PlayerConfig, now: Micros) -> Match {
        let opponent = |versus| {
            Seat::new(GameState::new(setup, OPPONENT), Controller::opponent(versus, None, 0))
        };
        let first = person(GameState::new(setup, config));
        Match::of(Seats::new(first, setup.versus.map(opponent)), now)
    }

    /// Starts the countdown of a match between two people, the left one first. It is not ranked, and
    /// the robot neither hints nor takes over. `None` unless the setup is for versus without an
    /// outside bot.
    pub fn between(
        setup: Setup,
        players: [Player; 2],
        configs: [PlayerConfig; 2],
        now: Micros,
    ) -> Option<Match> {
        if setup.versus?.is_outside_bot {
            return None;
        }
        let rulebook = Rulebook::version_1(setup.rules.set);
        let [first, second] = Pairing::both(players).map(|pairing| {
            person(GameState::start(setup, rulebook, configs[pairing.seat.0], Some(pairing)))
        });
        Some(Match { countdown_left: COUNTDOWN, ..Match::of(Seats::new(first, Some(second)), now) })
    }

    /// The same new match, with every board played by another row of the table of rules.
    ///
    /// # Panics
    /// If a piece has been placed, because a replay has one row from its start.
    #[must_use]
    pub fn with_attack_rules(self, attack_rules: AttackRules) -> Match {
        let rulebook = attack_rules.rulebook(self.setup().rules.set);
        self.with_rulebook(rulebook)
    }

    /// The same by any row that a replay can name, such as [`ModeOptions::rulebook`](crate::ModeOptions::rulebook) gives.
    ///
    /// # Panics
    /// If the match has begun.
    #[must_use]
    pub fn with_rulebook(mut self, rulebook: Rulebook) -> Match {
        for Seat { state, .. } in self.seats.iter_mut() {
            assert_eq!(state.pieces(), 0, "the match has begun");
            let GameState { setup, config, stats, .. } = *state;
            let pairing = state.pairing.take();
            *state = GameState { stats, ..GameState::start(setup, rulebook, config, pairing) };
        }
        self
    }

    /// The same new match against this robot, in place of the setup's level. It is not ranked. With
    /// `None`, or where no robot has the second seat, nothing changes.
    ///
    /// # Panics
    /// If the match has begun.
    #[must_use]
    pub fn with_opponent(mut self, opponent: Option<Opponent>) -> Match {
        assert_eq!(self.played, 0, "the match has begun");
        if let (Some(versus), Some(_)) = (self.setup().versus, opponent)
            && let Some(Seat { controller: robot @ Controller::Robot(_), .. }) =
                &mut self.seats.second
        {
            *robot = Controller::opponent(versus, opponent, 0);
            for seat in self.seats.iter_mut() {
                seat.state.stats.opponent = opponent;
            }
        }
        self
    }

    /// The same match with a rating at stake, in which the robot neither hints nor takes over.
    pub(crate) fn rated(self) -> Match {
        Match { is_rated: true, allows_autoplay: false, ..self }
    }

    /// Takes up a saved game where it stopped, paused. `None` if it has ended, or if its inputs
    /// do not lead to where it says that it stopped.
    pub fn resume(saved: &Recording) -> Option<Match> {
        let end = &saved.first.end;
        if end.is_over() || saved.actual() != saved.claimed() {
            return None;
        }
        let first = Seat::continuing(&saved.first, Controller::person(end.config));
        let second = saved.second.as_ref().zip(end.setup.versus).map(|(timeline, versus)| {
            let controller = match end.pairing {
                Some(_) => Controller::person(timeline.end.config),
                None => Controller::opponent(versus, end.stats.opponent, timeline.end.now),
            };
            Seat::continuing(timeline, controller)
        });
        Some(Match { paused: true, ..Match::of(Seats::new(first, second), 0) })
    }

    /// One person on a board whose piece has just spawned. Its replay means nothing.
    pub(crate) fn from_position(state: GameState, now: Micros) -> Match {
        Match::of(Seats::new(person(state), None), now)
    }

    fn of(seats: Seats, now: Micros) -> Match {
        Match {
            played: seats.now(),
            allows_autoplay: seats.first.state.pairing.is_none(),
            seats,
            request: None,
            is_held: false,
            is_rated: false,
            seen_at: now,
            countdown_left: 0,
            paused: false,
            retired: false,
            restart_at: None,
        }
    }

    /// Puts another position on the board, with no key down. A pause goes on.
    pub(crate) fn set_position(&mut self, state: GameState) {
        let state = GameState { classic_hands: self.state().classic_hands, ..state };
        self.seats = Seats::new(person(state), None);
        self.played = self.seats.now();
        self.countdown_left = 0;
        self.restart_at = None;
        self.drop_outdated_request();
    }

    pub(crate) fn state(&self) -> &GameState {
        &self.seats.first.state
    }

    /// What was decided before the first key.
    pub fn setup(&self) -> &Setup {
        &self.state().setup
    }

    /// The robot in the second seat, unless it is one of the levels.
    pub fn opponent(&self) -> Option<Opponent> {
        self.state().stats.opponent
    }

    /// The left and the right one, if two people play.
    pub fn players(&self) -> Option<&[Player; 2]> {
        self.state().players()
    }

    /// The row that its boards are played by.
    pub fn attack_rules(&self) -> AttackRules {
        self.state().game.rulebook().attack_rules()
    }

    /// The whole of that row.
    pub fn rulebook(&self) -> &Rulebook {
        self.state().game.rulebook()
    }

    /// Sets what a hint in Classic may ask of the person.
    pub fn set_classic_hands(&mut self, hands: ClassicHands) {
        self.seats.first.state.classic_hands = hands;
    }

    /// The person's own, even while the robot plays with another handling.
    pub fn config(&self) -> PlayerConfig {
        self.seats.first.config()
    }

    /// Brings the game up to `now`. Call it by every [`Match::next_deadline`]: after a gap of
    /// over two seconds, the game is paused as it stood at the gap's start.
    pub fn advance(&mut self, now: Micros) {
        let gap = now.saturating_sub(self.seen_at);
        self.seen_at += gap;
        if !self.is_live() {
            return;
        }
        if gap > STALL {
            return self.stop_clock();
        }
        let counted_down = gap.min(self.countdown_left);
        self.countdown_left -= counted_down;
        if self.countdown_left > 0 {
            return;
        }
        if counted_down > 0 && !self.seats.is_between_rounds() {
            for seat in self.seats.iter_mut() {
                seat.press_keys_held_early();
            }
        }
        self.played = (self.played + gap - counted_down).min(LONGEST_GAME);
        self.seats.advance(self.whole_ms());
        self.drop_outdated_request();
        if self.seats.is_between_rounds() {
            self.request = None;
        }
        self.retired =
            self.played == LONGEST_GAME || self.seats.first.track.most_bytes() > LARGEST_TRACK;
    }

    /// When the view next changes by itself, if it ever does.
    pub fn next_deadline(&self) -> Option<Micros> {
        if !self.is_live() {
            return None;
        }
        if self.countdown_left > 0 {
            return Some(self.seen_at + (self.countdown_left - 1) % COUNTDOWN_BEAT + 1);
        }
        let clock_step = (self.played / CLOCK_STEP + 1) * CLOCK_STEP;
        let due = [self.seats.next_deadline(), self.restart_at].into_iter().flatten();
        let due = due.fold(clock_step, Micros::min).next_multiple_of(MILLISECOND);
        Some(self.seen_at + due.saturating_sub(self.played))
    }

    /// Presses or releases a play key for the person in that seat. A paused or ended game ignores it.
    pub fn input(&mut self, now: Micros, seat: SeatId, key: Key, pressed: bool) {
        self.advance(now);
        if !self.is_running() {
            return;
        }
        let acts = self.is_in_play();
        if let Some(seat) = self.seats.get_mut(seat) {
            seat.key(key, pressed, acts);
        }
        if acts {
            self.seats.referee();
            self.drop_outdated_request();
        }
    }

    /// Presses or releases the restart key. See [`Match::wants_restart`].
    pub fn restart_key(&mut self, now: Micros, pressed: bool) {
        self.advance(now);
        if pressed && self.is_running() {
            // Two people's hands cover the keyboard, and a stray key would end the other's game too.
            let must_be_held = self.is_worth_keeping() || self.players().is_some();
            let hold = if must_be_held { RESTART_HOLD } else { 0 };
            self.restart_at.get_or_insert(self.played + hold);
        } else {
            self.restart_at = None;
        }
    }

    /// Whether the restart key has been down for long enough that the caller should start anew.
    pub fn wants_restart(&self) -> bool {
        self.is_running() && self.restart_at.is_some_and(|at| at <= self.played)
    }

    /// Pausing stops the clock and releases every key.
    pub fn set_paused(&mut self, now: Micros, paused: bool) {
        self.advance(now);
        if paused {
            self.stop_clock();
        } else {
            self.paused = false;
        }
    }

    /// Ends a pause with a countdown, during which the board shows and stands still.
    pub fn resume_after(&mut self, now: Micros, countdown: Micros) {
        self.advance(now);
        if self.paused {
            self.countdown_left = self.countdown_left.max(countdown);
            self.paused = false;
        }
    }

    /// Changes the person's handling and previews from now on.
    pub fn configure(&mut self, now: Micros, config: PlayerConfig) {
        self.configure_seat(now, SeatId::FIRST, config);
    }

    /// The same for the person in any seat.
    pub fn configure_seat(&mut self, now: Micros, seat: SeatId, config: PlayerConfig) {
        self.advance(now);
        if !self.retired
            && let Some(seat) = self.seats.get_mut(seat)
        {
            seat.configure(config);
        }
    }

    /// Ends the game as it stands.
    pub fn retire(&mut self, now: Micros) {
        self.advance(now);
        self.retired = true;
    }

    /// Ends a versus game because the opponent has broken down.
    pub fn accept_forfeit(&mut self, now: Micros) {
        self.advance(now);
        if !self.retired {
            self.seats.first.change(Change::Forfeit);
        }
    }

    /// Whether it has been won, lost or ended.
    pub fn is_over(&self) -> bool {
        self.retired || (self.state().is_over() && !self.is_held)
    }

    /// Whether a piece has been placed on a person's board.
    pub fn has_begun(&self) -> bool {
        let right = self.seats.second.iter().filter(|seat| seat.state.pairing.is_some());
        right.chain([&self.seats.first]).any(|seat| seat.state.pieces() > 0)
    }

    /// Whether it is neither paused nor over.
    pub fn is_running(&self) -> bool {
        !self.paused && !self.is_over()
    }

    /// Whether so much has been played, or is at stake, that it must not be thrown away without asking.
    pub fn is_worth_keeping(&self) -> bool {
        let is_long = self.played >= WORTH_KEEPING && !self.setup().mode.is_restarted_freely();
        is_long || (self.is_rated && self.state().pieces() > 0)
    }

    /// The game as it stands, as if it ended now.
    pub fn summary(&self) -> Summary {
        Summary::of(self.state())
    }

    /// The game so far. That of an unfinished game is its saved form.
    pub fn replay(&self) -> ReplayFile {
        let second = self.seats.second.as_ref().map(|second| &second.track);
        self.state().replay(&self.seats.first.track, second)
    }

    /// The board as a fumen link, with the hold and the known pieces as a quiz.
    pub fn position_link(&self) -> Result<String, FumenError> {
        links::position_link(self.state())
    }

    /// What to draw now. Each effect is in one view only.
    pub fn take_view(&mut self) -> View {
        let mut view = match self.phase() {
            // The piece in play stays on its board, where the first is still in the queue.
            phase @ Phase::Countdown { .. } if self.played > 0 => {
                View { phase, ..self.seats.take_view(Phase::Playing { restarting: false }) }
            }
            phase => self.seats.take_view(phase),
        };
        if view.field.piece.is_some()
            && let Some(request) = &self.request
        {
            view.field.hint = request.outline(&self.state().game);
        }
        view
    }

    fn phase(&self) -> Phase {
        if self.is_over() {
            Phase::Over { cause: self.summary().cause }
        } else if self.paused {
            Phase::Paused { worth_keeping: self.is_worth_keeping() }
        } else if self.countdown_left > 0 {
            Phase::Countdown { beat: self.countdown_left.div_ceil(COUNTDOWN_BEAT) as u8 }
        } else {
            Phase::Playing { restarting: self.restart_at.is_some() }
        }
    }

    /// Whether the clock runs.
    fn is_live(&self) -> bool {
        self.is_running() && !self.is_held
    }

    /// Whether keys act on the boards.
    fn is_in_play(&self) -> bool {
        self.is_live() && self.countdown_left == 0 && !self.seats.is_between_rounds()
    }

    fn stop_clock(&mut self) {
        if self.is_running() {
            for seat in self.seats.iter_mut() {
                seat.release_keys();
            }
            self.restart_at = None;
            self.paused = true;
            self.postpone_finder();
        }
    }

    /// The time played, as far as the boards may be advanced.
    fn whole_ms(&self) -> Micros {
        self.played - self.played % MILLISECOND
    }
}

fn person(state: GameState) -> Seat {
    let controller = Controller::person(state.config);
    Seat::new(state, controller)
}
