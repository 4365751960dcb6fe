//! Handicaps, and what a match between two people keeps when it is stored.

use ferromino_engine::{AttackRules, Bounded, Key, MILLISECOND, Micros, SECOND};
use ferromino_formats::{Change, Replay, ReplayError, ReplayFile, Track};
use ferromino_play::{
    Cause, Control, Handicap, Match, Mode, ModeOptions, Player, PlayerConfig, Recording,
    RobotLevel, RobotSpeed, SeatId, View, Viewer,
};
use ferromino_robot::{Robot, Style};

const COUNTDOWN: Micros = 1_800 * MILLISECOND;
const SEED: u64 = 5;

fn player(name: &str, attack_percent: u16, garbage_rows: u16) -> Player {
    let mut handicap = Handicap::default();
    handicap.attack_percent = Bounded::new(attack_percent).unwrap();
    handicap.garbage_rows = Bounded::new(garbage_rows).unwrap();
    Player::new(name, handicap)
}

fn between(players: [Player; 2], config: PlayerConfig) -> Match {
    let setup = ModeOptions::default().setup(Mode::Versus, SEED, 0);
    let mut game = Match::between(setup, players, [config; 2], 0).unwrap();
    game.advance(COUNTDOWN);
    game
}

fn usual(players: [Player; 2]) -> Match {
    between(players, ModeOptions::default().player)
}

fn hard_drop(game: &mut Match, now: Micros, seat: SeatId) {
    game.input(now, seat, Key::Hard, true);
    game.input(now, seat, Key::Hard, false);
}

fn recording(game: &Match) -> Recording {
    Recording::from_bytes(&game.replay().to_bytes()).unwrap()
}

fn stacks(view: View) -> [Vec<String>; 2] {
    [view.field.stack, view.rival.unwrap().field.stack]
}

/// The keys of a strong player who is not attacked, for the pieces of `SEED`.
fn attacking_keys() -> Track {
    let mut options = ModeOptions::default();
    options.versus_level = RobotLevel::of::<8>();
    let mut game = Match::new(options.setup(Mode::Versus, SEED, 0), options.player, 0);
    game.play_out(&mut Robot::default(), |summary| summary.ms < 20_000);
    game.replay().game.rival.unwrap().1
}

/// The rows that reach the right board. Half-way, the match is saved and taken up again.
fn rows_sent(keys: &Track, percent: u16) -> u32 {
    let mut game = between([player("", percent, 0), Player::default()], keys.tuning);
    let inputs = std::iter::successors(keys.inputs.read(Default::default()), |&(_, after)| {
        keys.inputs.read(after)
    });
    for (input, _) in inputs {
        let now = COUNTDOWN + Micros::from(input.at_ms) * MILLISECOND;
        game.input(now, SeatId::FIRST, input.key, input.pressed);
        if input.key == Key::Hard && !input.pressed && game.summary().tally.pieces == 30 {
            game = Match::resume(&recording(&game)).unwrap();
            game.set_paused(now, false);
        }
    }
    let rows = |change| if let Change::Garbage(rows) = change { u32::from(rows) } else { 0 };
    game.replay().game.rival.unwrap().1.changes.iter().map(|it| rows(it.change)).sum()
}

#[test]
fn a_share_of_the_attack_arrives_and_no_part_of_a_row_is_lost() {
    let keys = attacking_keys();
    let whole = rows_sent(&keys, 100);
    assert!(whole >= 8, "{whole}");
    for percent in [0, 30, 75] {
        assert_eq!(rows_sent(&keys, percent), whole * u32::from(percent) / 100);
    }
}

#[test]
fn garbage_to_start_with_comes_each_round_on_one_board_and_in_the_replay() {
    let mut game =
        usual([player("Ada", 50, 6), player("Bo", 100, 0)]).with_attack_rules(AttackRules::Tetrio);
    let heights = |view| stacks(view).map(|stack| stack.len());
    assert_eq!(heights(game.take_view()), [6, 0]);
    assert_eq!(game.setup().rules.garbage_rows.get(), 0);
    while game.take_view().rounds.won == 0 {
        hard_drop(&mut game, COUNTDOWN, SeatId::SECOND);
    }
    let now = COUNTDOWN + 2 * SECOND;
    game.advance(now);
    assert_eq!(heights(game.take_view()), [6, 0]);
    for seat in SeatId::ALL {
        hard_drop(&mut game, now + SECOND, seat);
    }

    let mut viewer = Viewer::new(recording(&game));
    viewer.control(0, Control::SeekMs(u32::MAX));
    assert_eq!(stacks(viewer.take_view().game), stacks(game.take_view()));
    assert_eq!(recording(&game).file(), game.replay());
}

#[test]
fn a_saved_match_goes_on_between_the_same_two_and_is_not_ranked() {
    let players = [player("Ada", 50, 0), player("Bo", 100, 3)];
    let mut game = usual(players.clone());
    assert!(!game.has_begun());
    hard_drop(&mut game, COUNTDOWN, SeatId::SECOND);
    assert!(game.has_begun());

    let mut game = Match::resume(&recording(&game)).unwrap();
    assert_eq!(game.players(), Some(&players));
    game.set_paused(0, false);
    game.ask_for_hint(0);
    game.hand_over(0, Some(Style::at_speed(RobotSpeed::of::<3>())));
    assert_eq!(SeatId::ALL.map(|seat| game.question_due(seat)), [None; 2]);
    for now in (0..60).map(|half_seconds| half_seconds * SECOND / 2) {
        hard_drop(&mut game, now, SeatId::SECOND);
    }

    let summary = game.summary();
    assert_eq!((summary.cause, summary.helped, summary.rank_key()), (Cause::Won, false, None));
    assert!(summary.category.has_two_players());
    assert_eq!(recording(&game).summary(), summary);
}

#[test]
fn a_name_is_kept_as_text_up_to_its_limit() {
    let game = usual([player(&"ü".repeat(41), 100, 0), player("<b>\"", 100, 0)]);
    let bytes = game.replay().to_bytes();
    let [left, right] = ReplayFile::from_bytes(&bytes).unwrap().players.unwrap();
    assert_eq!([left.name(), right.name()], [&"ü".repeat(40)[..], "<b>\""]);
    assert_eq!(Replay::from_bytes(&bytes), Err(ReplayError::Newer));
}

#[test]
fn a_replay_with_two_players_and_one_board_is_refused() {
    let mut file = usual(Default::default()).replay();
    file.game.rival = None;
    assert!(matches!(ReplayFile::from_bytes(&file.to_bytes()), Err(ReplayError::Damaged(_))));
}

#[test]
fn the_sample_of_version_2_keeps_its_players() {
    let bytes = include_bytes!("../../../tests/data/replays-2/players.ferro");
    let recording = Recording::from_bytes(bytes).unwrap();
    assert_eq!((recording.actual(), recording.summary().cause), (recording.claimed(), Cause::Lost));
    assert_eq!(recording.file().players.unwrap()[0], player("Grandma", 50, 4));
}
