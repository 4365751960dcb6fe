//! Robots that are none of the levels, in matches and their replays.

use ferromino_engine::{AttackRules, Bounded, SECOND};
use ferromino_formats::{OpponentTerms, ReplayError, ReplayFile};
use ferromino_play::{Match, Mode, ModeOptions, Offer, Opponent, Recording, Tactic};
use ferromino_robot::{Robot, Style};

fn quick_combos() -> Opponent {
    Opponent::new(Bounded::of::<400>(), Bounded::of::<65>(), Tactic::Combos)
}

fn new(mode: Mode, seed: u64, opponent: Option<Opponent>) -> Match {
    let options = ModeOptions::default();
    Match::without_countdown(options.setup(mode, seed, 0), options.config(mode), 0)
        .with_opponent(opponent)
}

fn rivals_pieces(game: &mut Match) -> u32 {
    game.take_view().rival.unwrap().tally.pieces
}

#[test]
fn a_saved_match_goes_on_against_the_same_robot() {
    let mut game =
        new(Mode::Versus, 1, Some(quick_combos())).with_attack_rules(AttackRules::Tetrio);
    game.play_out(&mut Robot::default(), |so_far| so_far.ms < 2_100);
    assert_eq!(rivals_pieces(&mut game), 8);
    let bytes = game.replay().to_bytes();
    let saved = Recording::from_bytes(&bytes).unwrap();
    assert_eq!((saved.summary(), saved.file().to_bytes()), (game.summary(), bytes));

    let mut resumed = Match::resume(&saved).unwrap();
    assert_eq!(resumed.opponent(), Some(quick_combos()));
    resumed.set_paused(0, false);
    resumed.play_out(&mut Robot::default(), |so_far| so_far.ms < 4_200);
    assert_eq!(rivals_pieces(&mut resumed), 16);
}

#[test]
fn only_a_level_has_a_table_and_a_replay_of_version_1() {
    for (opponent, level, version) in [(None, 1, 1), (Some(quick_combos()), 11, 2)] {
        let mut game = new(Mode::Versus, 1, opponent);
        game.advance(SECOND);
        let mut won = game.summary();
        won.cause = ferromino_play::Cause::Won;
        assert_eq!((won.category.level, game.replay().to_bytes()[8]), (level, version));
        assert_eq!(won.rank_key().is_some(), opponent.is_none());
    }
    assert_eq!(new(Mode::Sprint, 1, Some(quick_combos())).opponent(), None);
}

#[test]
fn a_robot_that_this_version_lacks_is_refused_as_newer() {
    let read = |file: ReplayFile| Recording::from_bytes(&file.to_bytes()).map(drop);
    for (speed, skill, tactic) in [(0, 50, "fours"), (100, 101, "fours"), (100, 50, "cheese")] {
        let terms = Some(OpponentTerms::new(speed, skill, tactic));
        assert_eq!(
            read(new(Mode::Versus, 1, None).replay().with_opponent(terms)),
            Err(ReplayError::Newer)
        );
    }
    let mut alone = new(Mode::Sprint, 1, None).replay();
    alone.opponent = Some(OpponentTerms::new(100, 50, "fours"));
    assert!(matches!(read(alone), Err(ReplayError::Damaged(_))));
}

#[test]
fn the_sample_of_version_2_keeps_its_opponent() {
    let bytes = include_bytes!("../../../tests/data/replays-2/opponent.ferro");
    let recording = Recording::from_bytes(bytes).unwrap();
    assert_eq!(recording.actual(), recording.claimed());
    assert_eq!(Match::resume(&recording).unwrap().opponent(), Some(quick_combos()));
}

/// When this fails after a change to the robot, run the bench `opponent` again.
#[test]
fn a_robot_attacks_about_as_hard_as_is_said_of_it() {
    for skill in [Bounded::of::<45>(), Bounded::of::<75>()] {
        let opponent = Opponent::balanced(2.0, skill);
        let (mut attack, mut pieces) = (0, 0);
        for seed in 1..=4 {
            let mut game = new(Mode::Versus, seed, Some(opponent));
            game.hand_over(0, Some(Style::of_opponent(Opponent::balanced(2.2, skill))));
            game.play_out(&mut Robot::default(), |so_far| so_far.tally.pieces < 300);
            let tally = game.take_view().rival.unwrap().tally;
            (attack, pieces) = (attack + tally.attack, pieces + tally.pieces);
        }
        let played = 120.0 * f64::from(attack) / f64::from(pieces);
        let said = Offer::of(opponent, AttackRules::Modern).attack_a_minute;
        assert!((played / said - 1.0).abs() < 0.2, "{played} and {said}");
    }
}

#[test]
fn a_sparring_partner_has_a_players_speed_and_attack_as_far_as_a_robot_can() {
    for &rules in AttackRules::ALL {
        for (speed, attack) in [(0.8, 17.0), (1.5, 43.0), (2.9, 128.0)] {
            let partner = Offer::like(speed, attack, rules);
            assert_eq!(partner.opponent.pieces_a_second(), speed);
            assert!((partner.attack_a_minute / attack - 1.0).abs() < 0.05, "{partner:?}");
        }
        let [idle, beyond] = [0.0, 1e6].map(|it| Offer::like(it, it, rules).opponent);
        assert_eq!([idle.speed.get(), idle.skill.get(), beyond.speed.get()], [25, 10, 500]);
    }
}
