//! Classic matches: their figures, tables and replays.

use ferromino_engine::{Bounded, Direction, Key, MILLISECOND, Region, Transition};
use ferromino_play::{Match, Mode, ModeOptions, Practice, Recording, RobotSpeed, SeatId, TapHz};
use ferromino_robot::{Robot, Style};
use serde_json::{Value, json};

fn started(level: u16, region: Region, starts_before: Option<Transition>) -> Match {
    let mut options = ModeOptions::default();
    options.classic_level = Bounded::new(level).unwrap();
    (options.cartridge.region, options.cartridge.starts_before) = (region, starts_before);
    Match::without_countdown(options.setup(Mode::Classic, 5, 0), options.config(Mode::Classic), 0)
        .with_rulebook(options.rulebook(Mode::Classic))
}

fn played(mut game: Match, pieces: u32) -> Match {
    game.hand_over(0, Some(Style::at_speed(RobotSpeed::of::<3>())));
    game.play_out(&mut Robot::default(), |so_far| so_far.tally.pieces < pieces);
    game
}

fn figures(game: &Match) -> Value {
    json!(game.summary().stats)["classic"].take()
}

#[test]
fn each_cartridge_replays_exactly_with_pal_in_its_own_table_and_a_head_start_in_none() {
    let mut tables = Vec::new();
    for (region, start) in
        [(Region::Ntsc, None), (Region::Pal, None), (Region::Ntsc, Some(Transition::Level39))]
    {
        let game = played(started(9, region, start), 40);
        let recording = Recording::from_bytes(&game.replay().to_bytes()).unwrap();
        assert_eq!(recording.summary(), game.summary());
        let mut unaided = recording.summary();
        unaided.helped = false;
        tables.push(unaided.rank_key().map(|_| unaided.category));
    }
    assert!(matches!(tables[..], [Some(ntsc), Some(pal), None] if ntsc != pal));
}

#[test]
fn the_samples_keep_their_own_rules() {
    for (path, region) in [
        ("replays-1/classic", None),
        ("replays-2/classic", Some(Region::Ntsc)),
        ("replays-2/classic-pal", Some(Region::Pal)),
    ] {
        let bytes = std::fs::read(format!("../../tests/data/{path}.ferro")).unwrap();
        let recording = Recording::from_bytes(&bytes).unwrap();
        assert_eq!(recording.file().cartridge.map(|cartridge| cartridge.region), region);
        assert_eq!(recording.actual(), recording.claimed());
    }
}

#[test]
fn burn_and_the_transition_score_follow_the_game() {
    let mut game = started(18, Region::Ntsc, Some(Transition::First));
    game.hand_over(0, Some(Style::at_speed(RobotSpeed::of::<3>())));
    let (mut lines, mut burn, mut most_burnt, mut at_rise) = (120, 0, 0, None);
    game.play_out(&mut Robot::default(), |so_far| {
        let cleared = so_far.tally.lines - std::mem::replace(&mut lines, so_far.tally.lines);
        burn = if cleared == 4 { 0 } else { burn + cleared };
        most_burnt = most_burnt.max(burn);
        at_rise = at_rise.or((lines >= 130).then_some(so_far.tally.score));
        assert_eq!(json!(so_far.stats)["classic"]["burn"], burn);
        lines < 180
    });
    assert!(most_burnt > 0 && at_rise.is_some());
    assert_eq!(figures(&game)["transitions"], json!([at_rise, null, null]));
}

#[test]
fn the_whole_target_is_due_at_230_lines() {
    let mut game = started(18, Region::Ntsc, None);
    game.hand_over(0, Some(Style::at_speed(RobotSpeed::of::<3>())));
    let mut due = Vec::new();
    game.play_out(&mut Robot::default(), |so_far| {
        due.push(json!(so_far.stats)["classic"]["pace_share"].as_u64().unwrap());
        assert_eq!(due.last() == Some(&1_000_000), so_far.tally.lines >= 230);
        so_far.tally.lines < 235
    });
    assert!(due.is_sorted() && due[0] == 0 && due.last() == Some(&1_000_000));
}

#[test]
fn a_tappers_rate_is_measured_and_slow_taps_are_taken_for_das() {
    let tapped_every = |gap_ms: u64| {
        let (mut game, mut now) = (started(0, Region::Ntsc, None), 0);
        for direction in [Direction::Left, Direction::Right].repeat(6) {
            for _ in 0..4 {
                game.input(now, SeatId::FIRST, Key::Shift(direction), true);
                game.input(now + 20 * MILLISECOND, SeatId::FIRST, Key::Shift(direction), false);
                now += gap_ms * MILLISECOND;
            }
        }
        (game.summary().stats.tap_hz(), figures(&game)["burst"][0].as_u64().unwrap() / 10)
    };
    assert_eq!(tapped_every(66), (Some(TapHz::of::<15>()), 15));
    assert_eq!(tapped_every(166), (None, 6));
}

#[test]
fn practice_keeps_its_console() {
    let (options, pal) = (ModeOptions::default(), json!("pal"));
    let config = options.config(Mode::Classic);
    let plain = Practice::new(options.setup(Mode::Classic, 1, 0), config, 0);
    let mut saved = json!(plain.save_position().unwrap());
    saved["region"] = pal.clone();
    let restored = Practice::restore(&serde_json::from_value(saved).unwrap(), config, 1, 0);
    assert_eq!(json!(restored.save_position().unwrap())["region"], pal);
}
