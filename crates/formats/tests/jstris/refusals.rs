//! Games that cannot be followed, that fail a check, or that pass a limit.

use ferromino_formats::import::{Figure, MAX_EVENTS, MAX_JSTRIS_RISES, MAX_PIECES, SkipReason};

use crate::{
    sprinter::{clear_lines, forty_lines, pieces_of},
    writer::*,
};

fn one_piece() -> Writer {
    Writer::new(SURVIVAL, I_FIRST).keys("hard")
}

fn unsupported(what: &str) -> SkipReason {
    SkipReason::UnsupportedRules(what.into())
}

fn damaged(what: &str) -> SkipReason {
    SkipReason::Damaged(what.into())
}

#[test]
fn other_versions_are_named_whatever_their_layout() {
    let old = only_game(r#"{"c": {"v": 2, "seed": 5}, "a": [{"t": 1, "a": 7}]}"#);
    assert_eq!(old.unwrap_err(), SkipReason::UnsupportedVersion("2".into()));
    assert_eq!(one_piece().set("v", 4).refusal(), SkipReason::UnsupportedVersion("4".into()));
}

#[test]
fn other_rules_are_named() {
    for (key, value, what) in [
        ("r", 1, "big pieces"),
        ("r", 2, "pentominoes"),
        ("r", 3, "no bag, preview or hold"),
        ("r", 9, "rule set 9"),
        ("rnd", 2, "randomizer 2"),
        ("bbs", 4, "piece set 4"),
        ("m", 6 << 16, "a map"),
        ("m", 9 << 16, "a user mode"),
        ("m", CHEESE + 4, "mode 3 and goal 4"),
    ] {
        assert_eq!(one_piece().set(key, value).refusal(), unsupported(what));
    }
    let scripted = one_piece().action(0, 15, &[(4, 4), (0, 9)]);
    assert_eq!(scripted.refusal(), unsupported("a board that a script changes"));
}

#[test]
fn damage_is_named() {
    let off_board = damaged("its garbage has a hole that is not on the board");
    assert_eq!(one_piece().garbage(1, 10).refusal(), off_board);
    assert_eq!(one_piece().gap(1, 8, 3).refusal(), off_board);
    assert_eq!(one_piece().gap(1, 4, 0).refusal(), off_board);
    let garbage = one_piece().garbage(1, 0);
    let cut = only_game(&garbage.json_with(&garbage.bytes()[..5]));
    assert_eq!(cut.unwrap_err(), damaged("its last action is cut short"));
    assert_eq!(Writer::new(PRACTICE, I_FIRST).refusal(), damaged("it has no actions"));
    let edited = only_game(&one_piece().json().replace(r#""d":""#, r#""d":"?"#));
    assert_eq!(edited.unwrap_err(), damaged("its actions are not base64"));
    assert_eq!(one_piece().lasting(-1).refusal(), damaged("it ends before it starts"));
    assert_eq!(
        one_piece().set("softDropId", 5).refusal(),
        damaged("softDropId is not from 0 to 4")
    );
    assert_eq!(one_piece().set("m", 1.5).refusal(), damaged("m has the wrong kind of value"));
}

#[test]
fn a_move_that_jstris_would_not_have_recorded_is_refused() {
    for keys in ["<< <<", ">> >>", "<< <.", ">> >.", "soft fall fall", "hold hold"] {
        assert_eq!(
            one_piece().keys(keys).refusal(),
            SkipReason::BlockedMove { piece: 2 },
            "{keys}"
        );
    }
    assert_eq!(
        SkipReason::BlockedMove { piece: 2 }.to_string(),
        "played again, its piece 2 cannot move as the file says; if the file was edited, copy it \
         again"
    );
}

#[test]
fn the_actions_must_fill_the_stated_time() {
    let differs = Some(SkipReason::Differs(Figure::Time));
    let refusals = [89, 90, 110, 111].map(|ms| one_piece().lasting(ms).import().err());
    assert_eq!(refusals, [differs.clone(), None, None, differs.clone()]);
    let ultra = Writer::new(ULTRA, I_FIRST).pause(60_000).pause(59_400).keys("hard");
    let refusals = [119_979, 120_000, 120_001].map(|ms| ultra.clone().lasting(ms).import().err());
    assert_eq!(refusals, [Some(SkipReason::Unfinished), None, differs]);
}

#[test]
fn a_game_must_end_where_its_mode_ends_it() {
    let overruns = SkipReason::Differs(Figure::Pieces);
    let (sprint, _) = forty_lines();
    assert_eq!(sprint.clone().keys("hard").refusal(), overruns);
    assert!(sprint.set("seed", T_FIRST).import().is_err());
    let (short, _) = clear_lines(Writer::new(1, I_FIRST), &pieces_of(I_FIRST), 20);
    assert_eq!(short.refusal(), SkipReason::Unfinished);
    assert_eq!(short.set("m", 2).game().tally.lines / 10, 2, "mode 0 is a sprint");
    assert_eq!(cheese_of_ten(1).keys("hard").refusal(), overruns);
    assert_eq!(cheese_of_ten(2).refusal(), SkipReason::Differs(Figure::Lines));
    assert_eq!(cheese_of_ten(1).set("m", CHEESE + 2).refusal(), SkipReason::Unfinished);
    assert_eq!(Writer::new(PC_MODE, I_FIRST).keys(&"hard ".repeat(11)).refusal(), overruns);
}

#[test]
fn a_full_row_above_the_board_is_refused() {
    let writer = Writer::new(PRACTICE, I_FIRST).garbage(20, 0);
    let writer = writer.keys("<< hard >> hard hard > > hard");
    assert_eq!(writer.refusal(), unsupported("a full row above the board"));
}

#[test]
fn a_game_past_a_limit_is_refused() {
    let repeated = |action: &[u8], times: u32| {
        let json = one_piece().lasting(0).json_with(&action.repeat(times as usize));
        only_game(&json).map(|game| game.tally).unwrap_err()
    };
    let too_long = SkipReason::TooLong { minutes: 180, pieces: MAX_PIECES };
    assert_eq!(repeated(&[0, 5], MAX_EVENTS + 1), SkipReason::TooManyEvents { limit: MAX_EVENTS });
    assert_eq!(repeated(&[0, 7], MAX_PIECES + 1), too_long);
    assert_eq!(
        repeated(&[0, 12], MAX_JSTRIS_RISES + 1),
        unsupported("more than 10000 rises of garbage")
    );
    assert_eq!(one_piece().lasting(180 * 60_000 + 1).refusal(), too_long);
    let idle = (0..180).fold(one_piece(), |writer, _| writer.pause(60_000));
    assert_eq!(idle.lasting(100).refusal(), too_long);
}
