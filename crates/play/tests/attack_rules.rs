//! Matches by the league rows, and their replays of version 2.

use ferromino_engine::{AttackRules, Bounded};
use ferromino_formats::ReplayError;
use ferromino_play::{Cause, Match, Mode, ModeOptions, Recording, RobotSpeed};
use ferromino_robot::{Robot, Style};

/// Two rounds that the robot wins against level 7.
fn won(attack_rules: AttackRules) -> Match {
    let mut options = ModeOptions::default();
    options.versus_rounds = Bounded::of::<2>();
    options.versus_level = Bounded::of::<7>();
    let (setup, config) = (options.setup(Mode::Versus, 5, 0), options.config(Mode::Versus));
    let mut game = Match::without_countdown(setup, config, 0).with_attack_rules(attack_rules);
    game.hand_over(0, Some(Style::at_speed(RobotSpeed::of::<2>())));
    game.play_out(&mut Robot::default(), |_| true);
    assert_eq!(game.summary().cause, Cause::Won);
    game
}

#[test]
fn a_match_by_any_row_replays_exactly_and_only_modern_is_ranked() {
    for &rules in AttackRules::ALL {
        let game = won(rules);
        let bytes = game.replay().to_bytes();
        let recording = Recording::from_bytes(&bytes).unwrap();
        assert_eq!(recording.summary(), game.summary());
        assert_eq!(recording.file().to_bytes(), bytes);

        let is_modern = rules == AttackRules::Modern;
        assert_eq!(bytes[8], if is_modern { 1 } else { 2 });
        let mut unaided = recording.summary();
        unaided.helped = false;
        assert_eq!(unaided.rank_key().is_some(), is_modern);
    }
}

#[test]
fn a_caller_that_knows_only_version_1_gets_a_file_that_is_refused() {
    let recording = Recording::from_bytes(&won(AttackRules::Tetrio).replay().to_bytes()).unwrap();
    let refusal = Recording::from_bytes(&recording.replay().to_bytes()).unwrap_err();
    assert_eq!(refusal, ReplayError::Newer);
}

#[test]
fn the_samples_of_version_2_keep_verifying() {
    for rules in [AttackRules::Tetrio, AttackRules::TetrioChain] {
        let bytes = std::fs::read(format!("../../tests/data/replays-2/{}.ferro", rules.name()));
        let recording = Recording::from_bytes(&bytes.unwrap()).unwrap();
        assert_eq!(recording.file().attack_rules, rules);
        assert_eq!(recording.actual(), recording.claimed());
    }
}
