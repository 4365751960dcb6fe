//! Any game, however it was paused, saved, retuned and shared with the robot, plays again to the same result.

use std::fs;

use ferromino_engine::{Bounded, Goal, Handling, Key, Micros, RuleSet, Rules, Size, SoftDrop};
use ferromino_play::{
    Control, Mode, Previews, Recording, RobotSpeed, Seat, Session, Setup, Tuning, Versus, View,
    Viewer,
};
use ferromino_robot::{Robot, Style};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

#[derive(Clone, Debug)]
enum Act {
    Key(Key, bool),
    /// For this long.
    Pause(Micros),
    CloseAndContinue,
    Retune(Tuning),
    HandOver(bool),
    /// The robot takes up a question, or answers the one that it has.
    Think(Seat),
}

fn within<const MIN: u16, const MAX: u16>(most: u16) -> impl Strategy<Value = Bounded<MIN, MAX>> {
    (MIN..=most).prop_map(|value| Bounded::new(value).unwrap())
}

prop_compose! {
    fn tunings()(das_ms in within(200), arr_ms in within(40), instant: bool, extras: bool, previews in within(6)) -> Tuning {
        let usual = Handling::default();
        let soft_drop = if instant { SoftDrop::Instant } else { usual.soft_drop };
        let (initial_turn, initial_hold, fresh_das) = (extras, extras, extras);
        let handling = Handling { das_ms, arr_ms, soft_drop, initial_turn, initial_hold, fresh_das, ..usual };
        Tuning { handling, previews }
    }
}

prop_compose! {
    fn setups()(
        mode in select(&Mode::ALL[..]).prop_filter("recorded", |&mode| mode != Mode::Practice), seed: u64, width in within(12), start_level in 0..22u16,
        set in select(&RuleSet::ALL[..]), fall_ms in proptest::option::of(within(300)),
        lock_ms in within(600), garbage_rows in within(36), garbage_every in proptest::option::of(within(4)),
        first_to in within(3), level in within(7),
    ) -> Setup {
        let modern = Rules { size: Size { width, ..Size::default() }, start_level, ..Rules::default() };
        let rules = match mode {
            Mode::Marathon | Mode::Sprint | Mode::Daily => Rules { goal: Some(Goal::Lines(2)), ..modern },
            Mode::Ultra => Rules { goal: Some(Goal::Seconds(7)), ..modern },
            Mode::Dig => Rules { goal: Some(Goal::Dig(10)), ..modern },
            Mode::Zen => Rules { forgiving: true, ..modern },
            Mode::Classic => Rules { start_level, ..Rules::of(RuleSet::Classic) },
            Mode::Wide => Rules::of(RuleSet::Wide),
            Mode::Tower => Rules::of(RuleSet::Tower),
            Mode::Ladder => Rules::of(RuleSet::Ladder),
            Mode::Custom => Rules { set, fall_ms, lock_ms, garbage_rows, garbage_every, ..modern },
            Mode::Versus => modern,
            Mode::Practice => unreachable!("it has no replay"),
        };
        let versus = (mode == Mode::Versus).then_some(Versus { first_to, level, is_outside_bot: false });
        Setup { mode, day: (mode == Mode::Daily).then_some(20_000), rules, seed, versus }
    }
}

/// Each act comes after a wait in microseconds.
fn acts() -> impl Strategy<Value = Vec<(Micros, Act)>> {
    let act = prop_oneof![
        60 => (select(&Key::ALL[..]), any::<bool>()).prop_map(|(key, pressed)| Act::Key(key, pressed)),
        1 => (0..9_000_000u64).prop_map(Act::Pause),
        1 => Just(Act::CloseAndContinue),
        1 => tunings().prop_map(Act::Retune),
        2 => any::<bool>().prop_map(Act::HandOver),
        30 => select(&[Seat::Player, Seat::Rival]).prop_map(Act::Think),
    ];
    let wait = prop_oneof![2 => 0..1_000u64, 6 => 0..200_000u64, 1 => 0..2_100_000u64];
    proptest::collection::vec((wait, act), 0..400)
}

fn through_a_file(session: &Session) -> Recording {
    Recording::from_bytes(&session.replay().to_bytes()).unwrap()
}

fn play(setup: Setup, tuning: Tuning, acts: Vec<(Micros, Act)>) -> Session {
    let (mut session, mut now) = (Session::new(setup, tuning, 0), 0);
    let (mut robot, mut questions) = (Robot::default(), [None, None]);
    for (wait, act) in acts {
        now += wait;
        match act {
            Act::Key(key, pressed) => session.input(now, key, pressed),
            Act::Retune(tuning) => session.retune(now, tuning),
            Act::HandOver(on) => {
                session.hand_over(now, on.then_some(Style::at_speed(RobotSpeed::of::<100>())))
            }
            Act::Think(seat) => match questions[seat as usize].take() {
                None => questions[seat as usize] = session.take_question(seat),
                Some(question) => session.answer(now, question.think(&mut robot)),
            },
            Act::Pause(length) => {
                session.set_paused(now, true);
                now += length;
            }
            // With no pause first, as after a crash.
            Act::CloseAndContinue => match Session::resume(through_a_file(&session)) {
                Some(resumed) => session = resumed,
                None => assert!(session.is_over()),
            },
        }
        session.set_paused(now, false);
    }
    session.retire(now);
    session
}

fn still(view: View) -> View {
    let rival = view.rival.map(|rival| Box::new(still(*rival)));
    View { effects: Vec::new(), piloted: false, rival, ..view }
}

fn controls() -> impl Strategy<Value = Vec<(Micros, Control)>> {
    let control = prop_oneof![
        any::<bool>().prop_map(Control::Play),
        within(32).prop_map(Control::Speed),
        (0..60_000u32).prop_map(Control::SeekMs),
        any::<bool>().prop_map(|forward| Control::Step { forward }),
    ];
    proptest::collection::vec((0..900_000u64, control), 0..20)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_mix_of_seeks_and_speeds_ends_as_the_game_did(
        setup in setups(), tuning in tunings(), acts in acts(), controls in controls(),
    ) {
        let mut session = play(setup, tuning, acts);
        let recording = through_a_file(&session);
        prop_assert_eq!(recording.actual(), recording.claimed());
        prop_assert_eq!(recording.summary(), session.summary());

        let (mut viewer, mut now) = (Viewer::new(recording), 0);
        for (wait, control) in controls {
            now += wait;
            viewer.control(now, control);
        }
        viewer.control(now, Control::Play(true));
        while let Some(due) = viewer.next_deadline() {
            viewer.advance(due);
        }
        let (mut watched, mut played) = (still(viewer.take_view().game), still(session.take_view()));
        // A rival that was still thinking had not caught up.
        if played.rival.take_if(|rival| rival.ms < played.ms).is_some() {
            watched.rival = None;
        }
        prop_assert_eq!(watched, played);
        prop_assert_eq!(viewer.recording().replay(), session.replay());
    }

    #[test]
    fn stepping_back_shows_each_piece_as_stepping_on_did(setup in setups(), tuning in tunings(), acts in acts()) {
        let mut viewer = Viewer::new(through_a_file(&play(setup, tuning, acts)));
        let mut seen = vec![viewer.take_view().game];
        for placed in 1..=viewer.take_view().total_pieces {
            viewer.control(0, Control::Step { forward: true });
            seen.push(viewer.take_view().game);
            prop_assert_eq!(seen[placed as usize].tally.pieces, placed);
        }
        for earlier in seen.into_iter().rev().skip(1) {
            viewer.control(0, Control::Step { forward: false });
            prop_assert_eq!(viewer.take_view().game, earlier);
        }
    }
}

fn zen() -> Session {
    let rules = Rules { forgiving: true, ..Rules::default() };
    let setup = Setup { mode: Mode::Zen, day: None, rules, seed: 1, versus: None };
    let tuning = Tuning { handling: Handling::default(), previews: Previews::of::<5>() };
    Session::without_countdown(setup, tuning, 0)
}

#[test]
fn thousands_of_pieces_in_one_instant_can_each_be_stepped_to() {
    let mut session = zen();
    (0..6_000).for_each(|stroke| session.input(5_000, Key::Hard, stroke % 2 == 0));
    let mut viewer = Viewer::new(through_a_file(&session));
    viewer.control(0, Control::SeekMs(5));
    for pieces in (1_990..=3_000).rev() {
        assert_eq!(viewer.take_view().game.tally.pieces, pieces);
        viewer.control(0, Control::Step { forward: false });
    }
}

#[test]
fn a_save_whose_game_ends_before_its_inputs_do_is_not_taken_up() {
    let mut session = zen();
    (0..200).for_each(|stroke| session.input(stroke * 10_000, Key::Hard, stroke % 2 == 0));
    let mut replay = session.replay();
    replay.rules.forgiving = false;
    let recording = Recording::from_bytes(&replay.to_bytes()).unwrap();
    assert_ne!(recording.actual(), recording.claimed());
    assert!(Session::resume(recording).is_none());
}

#[test]
fn a_saved_game_goes_on_paused_with_no_key_down() {
    let mut session = zen();
    session.input(20_000, Key::ALL[0], true);
    let mut resumed = Session::resume(through_a_file(&session)).unwrap();
    assert!(!resumed.is_running());
    resumed.set_paused(0, false);
    resumed.advance(900_000);
    assert_eq!(resumed.take_view().field, session.take_view().field);
}

#[test]
fn the_samples_of_version_1_verify_and_cover_every_mode() {
    for mode in Mode::ALL {
        let bytes = fs::read(format!("../../tests/data/replays-1/{}.ferro", mode.name())).unwrap();
        let recording = Recording::from_bytes(&bytes).unwrap();
        assert_eq!(recording.actual(), recording.claimed(), "{mode:?}");
        assert_eq!(recording.summary().category.mode, mode);
        assert_eq!(recording.splits().len() as u32, recording.summary().stats.progress);
    }
}
