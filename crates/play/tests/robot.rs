//! Autoplay, hints and versus.

use ferromino_engine::{
    Bounded, Goal, Handling, Key, MILLISECOND, Micros, RuleSet, Rules, SECOND, Size,
};
use ferromino_play::{
    Cause, Mode, Phase, Previews, Recording, Rounds, Seat, Session, Setup, Summary, Tuning, Versus,
};
use ferromino_robot::{Robot, Style};

fn session(mode: Mode, rules: Rules, versus: Option<Versus>) -> Session {
    let tuning = Tuning { handling: Handling::default(), previews: Previews::of::<5>() };
    Session::without_countdown(Setup { mode, day: None, rules, seed: 5, versus }, tuning, 0)
}

fn marathon() -> Session {
    session(Mode::Marathon, Rules::default(), None)
}

fn versus(level: u16, first_to: u16) -> Session {
    let (level, first_to) = (Bounded::new(level).unwrap(), Bounded::new(first_to).unwrap());
    let rules = Rules { level_rises: false, ..Rules::default() };
    session(Mode::Versus, rules, Some(Versus { first_to, level, is_outside_bot: false }))
}

fn at_speed(speed: u16) -> Option<Style> {
    Some(Style::at_speed(Bounded::new(speed).unwrap()))
}

/// Also checks that its replay gives the same game.
fn autoplay(mut session: Session, style: Option<Style>, pieces: u32) -> Summary {
    session.hand_over(0, style);
    session.play_out(&mut Robot::default(), |game| game.tally.pieces < pieces);
    let recording = Recording::from_bytes(&session.replay().to_bytes()).unwrap();
    assert_eq!(recording.summary(), session.summary());
    session.summary()
}

fn think(session: &mut Session, seat: Seat, now: Micros) {
    let question = session.take_question(seat).unwrap();
    session.answer(now, question.think(&mut Robot::default()));
}

#[test]
fn the_robot_lasts_in_every_rule_set_on_small_and_large_boards_and_at_any_gravity() {
    let sized = |width, height| Rules {
        size: Size { width: Bounded::new(width).unwrap(), height: Bounded::new(height).unwrap() },
        ..Rules::default()
    };
    let at_level = |set, start_level| Rules { start_level, ..Rules::of(set) };
    let games = [
        sized(4, 20),
        sized(10, 8),
        sized(7, 14),
        sized(32, 40),
        at_level(RuleSet::Modern, 20),
        at_level(RuleSet::Classic, 29),
    ];
    for rules in games.into_iter().chain(RuleSet::ALL.map(Rules::of)) {
        let game = autoplay(session(Mode::Custom, rules, None), at_speed(50), 150);
        assert_eq!((game.cause, game.tally.pieces), (Cause::Retired, 150), "{rules:?}");
        assert!(game.tally.lines > 0, "{rules:?}");
    }
}

#[test]
fn the_robot_finishes_a_race_at_its_set_speed_and_is_not_ranked() {
    for (mode, goal) in [(Mode::Sprint, Goal::Lines(20)), (Mode::Dig, Goal::Dig(10))] {
        let rules = Rules { goal: Some(goal), ..Rules::default() };
        let game = autoplay(session(mode, rules, None), at_speed(20), 60);
        assert_eq!((game.cause, game.rank_key()), (Cause::Goal, None));
        assert_eq!(game.ms, 50 * game.tally.pieces);
    }
}

#[test]
fn the_player_takes_the_game_back_with_their_own_handling_and_a_late_answer_does_nothing() {
    let mut game = marathon();
    game.hand_over(0, at_speed(1));
    let question = game.take_question(Seat::Player).unwrap();
    game.input(0, Key::Hard, true);
    game.input(0, Key::Hard, false);
    game.hand_over(0, None);
    let piece = game.take_view().field.piece.unwrap();
    game.answer(0, question.think(&mut Robot::default()));
    game.input(0, Key::ALL[0], true);
    game.advance(100 * MILLISECOND);
    let view = game.take_view();
    assert_eq!(view.field.piece.unwrap().cells, piece.cells.map(|(x, y)| (x - 1, y)));
    assert!(view.helped && !view.piloted && view.tally.pieces == 0);
}

#[test]
fn a_game_that_the_robot_never_got_to_play_stays_ranked_and_practice_keys_do_not_stop_it() {
    let mut game = marathon();
    game.set_paused(0, true);
    game.hand_over(0, at_speed(1));
    game.practise(0, ferromino_play::Practise::Undo);
    assert!(game.is_piloted());
    game.hand_over(0, None);
    assert!(game.summary().rank_key().is_some());
}

#[test]
fn the_clock_waits_for_a_slow_robot_and_then_catches_up() {
    let mut game =
        session(Mode::Classic, Rules { start_level: 29, ..Rules::of(RuleSet::Classic) }, None);
    game.hand_over(0, at_speed(1));
    game.advance(SECOND / 2);
    assert_eq!(game.take_view().ms, 0);
    think(&mut game, Seat::Player, SECOND / 2);
    assert_eq!(game.take_view().ms, 500);
}

#[test]
fn a_hint_lasts_for_one_piece_and_costs_the_ranking() {
    let mut game = marathon();
    assert!(game.summary().rank_key().is_some() && game.question_due(Seat::Player).is_none());
    game.ask_for_hint(0);
    think(&mut game, Seat::Player, 0);
    let field = game.take_view().field;
    let hint = field.hint.unwrap();
    assert!(hint.cells.iter().any(|&(_, y)| y == 0));
    assert!([field.piece.unwrap().shape, field.next[0].shape].contains(&hint.shape));
    game.input(0, Key::Hard, true);
    assert_eq!((game.take_view().field.hint, game.summary().rank_key()), (None, None));
}

#[test]
fn an_idle_player_is_sent_garbage_and_loses_each_round_in_turn() {
    let mut game = versus(7, 3);
    let (mut robot, mut phases, mut most_waiting) = (Robot::default(), Vec::new(), 0);
    while let Some(due) = game.next_deadline() {
        game.advance(due);
        if let Some(question) = game.take_question(Seat::Rival) {
            game.answer(due, question.think(&mut robot));
        }
        let view = game.take_view();
        most_waiting = most_waiting.max(view.field.waiting);
        phases.push((view.phase, view.rounds.lost));
    }
    phases.dedup();
    let (playing, between) =
        (Phase::Playing { restarting: false }, Phase::BetweenRounds { won: false });
    let over = Phase::Over { cause: Cause::Lost };
    assert_eq!(
        phases,
        [(playing, 0), (between, 1), (playing, 1), (between, 2), (playing, 2), (over, 3)]
    );
    assert!(most_waiting >= 4);
    let marked = game.take_view().field.culprits;
    assert!(!marked.is_empty() && marked.iter().all(|&(_, y)| y >= 20), "{marked:?}");
    assert!(
        Recording::from_bytes(&game.replay().to_bytes()).unwrap().to_fumen().is_ok(),
        "though garbage has pushed the stack out"
    );
    assert_eq!(game.summary().rank_key(), None);
}

#[test]
fn a_high_level_beats_a_low_one() {
    assert_eq!(
        autoplay(versus(2, 3), Some(Style::of_level(Bounded::of::<6>())), 2_000).cause,
        Cause::Won
    );
    assert_eq!(
        autoplay(versus(6, 3), Some(Style::of_level(Bounded::of::<2>())), 2_000).cause,
        Cause::Lost
    );
}

#[test]
fn a_saved_match_goes_on_without_its_garbage_coming_again() {
    let mut game = versus(9, 3);
    game.play_out(&mut Robot::default(), |game| game.ms < 12_000);
    let before = game.take_view();
    assert!(before.rival.unwrap().tally.attack > 0);
    let mut resumed =
        Session::resume(Recording::from_bytes(&game.replay().to_bytes()).unwrap()).unwrap();
    resumed.set_paused(0, false);
    resumed.advance(0);
    assert_eq!(resumed.take_view().field.waiting, before.field.waiting);
    assert!(resumed.take_question(Seat::Rival).is_some());
}

#[test]
fn a_forfeit_ends_the_game_and_its_replay_alike() {
    let mut game = versus(1, 3);
    game.accept_forfeit(SECOND);
    assert_eq!(
        (game.summary().cause, game.take_view().rounds),
        (Cause::Forfeited, Rounds::default())
    );
    assert_eq!(Recording::from_bytes(&game.replay().to_bytes()).unwrap().summary(), game.summary());
}
