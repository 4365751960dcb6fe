use ferromino_engine::{
    Bounded, Direction, Goal, Handling, Key, MILLISECOND, Micros, RuleSet, Rules, SECOND, Size,
    Turn,
};
use ferromino_play::{Cause, Effect, Mode, Phase, Previews, Session, Setup, Tuning, View};

const LEFT: Key = Key::Shift(Direction::Left);
const RIGHT: Key = Key::Shift(Direction::Right);
const PLAYING: Phase = Phase::Playing { restarting: false };
const PAUSED: Phase = Phase::Paused { worth_keeping: false };
const NARROW: Size = Size { width: Bounded::of::<4>(), height: Bounded::of::<20>() };

fn game(mode: Mode, rules: Rules) -> Setup {
    Setup { mode, day: None, rules, seed: 3, versus: None }
}

fn marathon() -> Setup {
    game(Mode::Marathon, Rules::default())
}

fn tuning(handling: Handling) -> Tuning {
    Tuning { handling, previews: Previews::of::<5>() }
}

/// A session with a clock, advanced at each deadline as the tick thread does.
struct Player {
    session: Session,
    now: Micros,
}

impl Player {
    fn counting_down(setup: Setup) -> Player {
        Player {
            session: Session::new(setup, tuning(Handling::default()), 5 * SECOND),
            now: 5 * SECOND,
        }
    }

    fn playing(setup: Setup) -> Player {
        let mut player = Player::counting_down(setup);
        player.wait(1800);
        player
    }

    fn wait(&mut self, ms: u64) {
        self.now += ms * MILLISECOND;
        while let Some(due) = self.session.next_deadline().filter(|&due| due < self.now) {
            self.session.advance(due);
            if self.session.wants_restart() {
                break;
            }
        }
        self.session.advance(self.now);
    }

    fn key(&mut self, key: Key, pressed: bool) {
        self.session.input(self.now, key, pressed);
    }

    fn tap(&mut self, key: Key) {
        self.key(key, true);
        self.key(key, false);
    }

    fn pause(&mut self, paused: bool) {
        self.session.set_paused(self.now, paused);
    }

    fn handle(&mut self, handling: Handling) {
        self.session.retune(self.now, tuning(handling));
    }

    fn view(&mut self) -> View {
        self.session.take_view()
    }

    fn left_edge(&mut self) -> i8 {
        self.view().field.piece.unwrap().cells.map(|(x, _)| x).into_iter().min().unwrap()
    }
}

#[test]
fn the_countdown_shows_the_first_piece_in_the_queue_and_then_deals_it() {
    let mut player = Player::counting_down(marathon());
    let queue = player.view().field.next;
    for beat in [3, 2, 1] {
        let view = player.view();
        assert_eq!((view.phase, view.field.piece, view.ms), (Phase::Countdown { beat }, None, 0));
        player.wait(600);
    }
    let view = player.view();
    assert_eq!((view.phase, view.ms), (PLAYING, 0));
    assert_eq!(view.field.piece.unwrap().shape, queue[0].shape);
    assert_eq!(view.field.next[..4], queue[1..]);
}

#[test]
fn a_direction_held_in_the_countdown_is_a_press_at_time_0_and_a_hard_drop_is_nothing() {
    let mut player = Player::counting_down(marathon());
    player.tap(RIGHT);
    player.key(LEFT, true);
    player.key(Key::Hard, true);
    player.wait(1800 + 166);
    player.key(Key::Hard, true);
    assert_eq!((player.left_edge(), player.view().tally.pieces), (2, 0));
    player.wait(1);
    assert_eq!(player.left_edge(), 1);
}

#[test]
fn pause_stops_the_clock_hides_the_field_and_ignores_keys() {
    let mut player = Player::playing(marathon());
    player.tap(Key::Hold);
    player.tap(Key::Hard);
    player.wait(700);
    let before = player.view();
    player.pause(true);
    player.tap(Key::Hard);
    player.wait(60_000);
    let paused = player.view();
    assert_eq!((paused.phase, paused.ms, paused.field), (PAUSED, 700, Default::default()));
    assert_eq!(player.session.next_deadline(), None);
    player.pause(false);
    assert_eq!(player.view().field, before.field);
    player.wait(100);
    assert_eq!(player.view().ms, 800);
}

#[test]
fn pause_releases_every_key_without_moving_the_piece() {
    let handling = Handling { arr_ms: Bounded::of::<0>(), ..Handling::default() };
    let mut player = Player::playing(marathon());
    player.handle(handling);
    player.key(LEFT, true);
    player.wait(200);
    player.key(RIGHT, true);
    player.pause(true);
    player.pause(false);
    player.wait(500);
    assert_eq!(player.left_edge(), 1);
}

#[test]
fn a_gap_of_over_two_seconds_pauses_at_its_start() {
    let mut player = Player::playing(marathon());
    player.session.advance(player.now + 2 * SECOND);
    assert_eq!(player.view().phase, PLAYING);
    player.session.input(player.now + 4 * SECOND + 1, Key::Hard, true);
    let view = player.view();
    assert_eq!((view.phase, view.ms, view.tally.pieces), (PAUSED, 2000, 0));
}

#[test]
fn restart_is_instant_at_first_and_must_be_held_after_30_seconds() {
    let mut player = Player::playing(marathon());
    player.wait(29_999);
    player.session.restart_key(player.now, true);
    assert!(player.session.wants_restart());
    player.session.restart_key(player.now, false);

    player.wait(1);
    for (held_ms, restarts) in [(499, false), (499, false), (500, true)] {
        player.session.restart_key(player.now, true);
        assert_eq!(player.view().phase, Phase::Playing { restarting: true });
        player.wait(held_ms);
        assert_eq!(player.session.wants_restart(), restarts);
        player.session.restart_key(player.now, false);
    }
}

#[test]
fn new_handling_applies_to_the_game_in_play() {
    let mut player = Player::playing(marathon());
    let instant =
        Handling { das_ms: Bounded::of::<1>(), arr_ms: Bounded::of::<0>(), ..Handling::default() };
    player.handle(instant);
    player.key(LEFT, true);
    player.wait(1);
    assert_eq!(player.left_edge(), 0);
}

#[test]
fn a_lost_game_names_its_cause_marks_the_cells_and_stops_its_clock() {
    let mut player = Player::playing(marathon());
    player.wait(250);
    while !player.session.is_over() {
        player.tap(Key::Hard);
    }
    player.wait(1000);
    let view = player.view();
    assert!(matches!(view.phase, Phase::Over { cause: Cause::BlockOut | Cause::LockOut }));
    assert!(view.field.culprits.iter().all(|&(_, y)| y >= 20));
    assert_eq!(view.field.culprits.len(), 4);
    assert_eq!(player.session.summary().ms, 250);
}

#[test]
fn marathon_ends_at_its_goal() {
    let rules = Rules { goal: Some(Goal::Lines(1)), size: NARROW, ..Rules::default() };
    let mut player = Player::playing(game(Mode::Marathon, rules));
    while !player.session.is_over() {
        player.tap(Key::Hard);
    }
    assert_eq!(player.view().phase, Phase::Over { cause: Cause::Goal });
}

#[test]
fn zen_empties_the_board_and_goes_on_at_its_level() {
    let rules = Rules { forgiving: true, level_rises: false, size: NARROW, ..Rules::default() };
    let mut player = Player::playing(game(Mode::Zen, rules));
    (0..300).for_each(|_| player.tap(Key::Hard));
    let view = player.view();
    assert_eq!((view.phase, view.level, view.tally.pieces), (PLAYING, 1, 300));
    assert!(view.tally.lines > 10 && view.effects.contains(&Effect::BoardEmptied));
    assert!(player.view().effects.is_empty());
}

#[test]
fn previews_show_no_more_than_was_asked() {
    let mut player = Player::playing(marathon());
    for count in 0..=6 {
        let previews = Previews::new(count).unwrap();
        player.session.retune(player.now, Tuning { previews, ..tuning(Handling::default()) });
        let view = player.view();
        assert_eq!(view.field.next.len(), usize::from(count));
    }
}

#[test]
fn a_race_restarts_at_once_however_long_it_has_run() {
    for mode in [Mode::Sprint, Mode::Dig, Mode::Daily] {
        let mut player = Player::playing(game(mode, Rules::default()));
        player.wait(40_000);
        player.session.restart_key(player.now, true);
        assert!(player.session.wants_restart());
    }
}

#[test]
fn a_turn_held_in_the_countdown_acts_only_with_the_initial_turn_on() {
    for (initial_turn, left_edge) in [(false, 3), (true, 4)] {
        let mut player = Player::counting_down(marathon());
        player.handle(Handling { initial_turn, ..Handling::default() });
        player.key(Key::Turn(Turn::Cw), true);
        player.wait(1800);
        assert_eq!(player.left_edge(), left_edge);
    }
}

#[test]
fn classic_has_no_ghost_and_wide_draws_its_stack_grey() {
    assert_eq!(
        Player::playing(game(Mode::Classic, Rules::of(RuleSet::Classic))).view().field.ghost,
        None
    );
    let mut player = Player::playing(game(Mode::Wide, Rules::of(RuleSet::Wide)));
    player.tap(Key::Hard);
    assert_eq!(player.view().field.stack.concat().replace('.', ""), "GGGG");
}

#[test]
fn statistics_count_keys_clears_and_the_pieces_since_an_i() {
    let mut player = Player::playing(game(Mode::Zen, Rules { size: NARROW, ..Rules::default() }));
    player.tap(LEFT);
    let mut dealt = String::new();
    while dealt.len() < 9 {
        dealt.push(player.view().field.piece.unwrap().shape.letter());
        player.tap(Key::Hard);
    }
    let View { stats, tally, .. } = player.view();
    let lines: u32 = (1..).zip(stats.plain_clears).map(|(lines, times)| lines * times).sum();
    assert!(tally.lines > 0);
    assert_eq!((stats.keys, lines, stats.progress), (10, tally.lines, tally.lines));
    assert_eq!(stats.drought as usize, dealt.rsplit('I').next().unwrap().len());
}
