//! A replay as people paste and save it, whole or broken.

use ferromino_engine::SoftDrop;
use ferromino_formats::import::{
    self, GameKind, ImportError, MAX_JSTRIS_BYTES, SkipReason, Source,
};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};

use crate::{sprinter::forty_lines, writer::*};

const SAMPLE: &str = include_str!("../../../../tests/data/imports/jstris-sprint.txt");

#[track_caller]
fn error(text: &str) -> ImportError {
    import::read(text.as_bytes()).map(|file| file.kind).unwrap_err()
}

fn wrapped(text: &str, line_break: &str) -> String {
    let lines = text.as_bytes().chunks(72).map(|line| str::from_utf8(line).unwrap());
    lines.collect::<Vec<_>>().join(line_break)
}

#[test]
fn the_sample_is_the_test_players_sprint() {
    let (writer, board) = forty_lines();
    assert_eq!(SAMPLE.trim(), pack(&writer.json()));
    let file = import::read(SAMPLE.as_bytes()).unwrap();
    assert_eq!((file.source, file.kind), (Source::Jstris, GameKind::Sprint));
    assert_eq!(file.played_at, Some(START_MS / 1000));
    assert_eq!(file.games[0].as_ref().unwrap().board, board);
}

#[test]
fn every_form_gives_the_same_game() {
    let (json, text) = (forty_lines().0.json(), SAMPLE.trim());
    assert!(text.contains('+') && json.contains('/'));
    let value: Value = serde_json::from_str(&json).unwrap();
    let forms = [
        format!("\u{feff} \r\n{text}\t\r\n\r\n"),
        wrapped(text, "\r\n"),
        wrapped(text, " \n    "),
        text.replace('+', " "),
        wrapped(&text.replace('+', " "), "\n"),
        format!("\"{text}\""),
        format!("“{text}”"),
        format!("```\n{text}\n```"),
        pack(&json!(text).to_string()),
        pack(&json!(json).to_string()),
        format!("{value:#}"),
        format!("'{json}'"),
        format!("```json\n{json}\n```"),
        json.replace(",\"seed", ".0,\"seed"),
        json!(json).to_string(),
        json!({"d": value["d"], "c": value["c"]}).to_string(),
        json!({"id": 7, "c": value["c"], "d": value["d"]}).to_string(),
        json.replace('/', "\\/"),
        wrapped(&json, "\n"),
        json,
    ];
    let expected = only_game(text).unwrap();
    for form in forms {
        let game = only_game(&form).unwrap();
        assert_eq!(
            (game.fingerprint, game.tally),
            (expected.fingerprint, expected.tally),
            "{form}"
        );
    }
}

#[test]
fn a_seed_may_have_any_letters() {
    let writer = Writer::new(PRACTICE, "žluť😀").keys("hard hard");
    assert_eq!(only_game(&pack(&writer.json())).unwrap().film.queue, writer.game().film.queue);
}

#[test]
fn a_fingerprint_never_changes_and_tells_games_apart() {
    let writer = Writer::new(PRACTICE, I_FIRST).keys("hard");
    let fingerprint = writer.game().fingerprint;
    assert_eq!(fingerprint, 0x4968_22d2_9e6d_635a);
    assert_ne!(writer.clone().set("seed", T_FIRST).game().fingerprint, fingerprint);
    assert_ne!(writer.clone().set("gameStart", START_MS - 1).game().fingerprint, fingerprint);
    assert_ne!(writer.keys("hard").game().fingerprint, fingerprint);
}

#[test]
fn handling_is_taken_where_the_file_has_it() {
    let writer = Writer::new(PRACTICE, I_FIRST).keys("hard");
    assert_eq!(writer.game().handling, None);
    assert_eq!(writer.clone().set("das", "quick").game().handling, None);
    let handling = |writer: Writer| {
        let handling = writer.game().handling.unwrap();
        (handling.das_ms.get(), handling.arr_ms.get(), handling.soft_drop == SoftDrop::Instant)
    };
    assert_eq!(handling(writer.clone().set("das", 83)), (83, 0, true));
    assert_eq!(
        handling(writer.set("das", 133).set("arr", 10).set("softDropId", 2)),
        (133, 10, false)
    );
}

#[test]
fn a_replay_that_is_cut_off_says_so() {
    for whole in [SAMPLE.trim(), &forty_lines().0.json()] {
        for length in (4..whole.len() - 1).step_by(7) {
            assert_eq!(error(&whole[..length]), ImportError::CutOff, "{}", &whole[..length]);
        }
    }
}

#[test]
fn broken_text_names_what_is_wrong() {
    assert_eq!(
        error(&format!("{}…", &SAMPLE[..200])).to_string(),
        "the replay is damaged or has been edited (its text has '…', which no replay has); \
         download or copy it again"
    );
    assert!(error(&SAMPLE.repeat(2)).to_string().contains("only one replay is read at a time"));
    assert_eq!(error("https://jstris.jezevec10.com/replay/1234"), ImportError::JstrisLink);
    for text in ["a few plain words", "1234", r#"{"c": 3}"#, &pack("[1, 2]"), &pack("{}")] {
        assert_eq!(error(text), ImportError::NotAReplay, "{text}");
    }
}

#[test]
fn text_is_refused_past_its_size_whether_packed_or_not() {
    let too_large = ImportError::TooLarge { limit_mb: 4 };
    assert_eq!(error(&format!("N4Ig{}", "A".repeat(MAX_JSTRIS_BYTES))), too_large);
    // Each code gives one unit more than the last, so these 50 KB would unpack to 200 MB.
    let mut codes = Codes::default();
    "{\"c".encode_utf16().for_each(|unit| codes.unit(unit));
    for _ in 0..20_000 {
        codes.entry(codes.next_free);
    }
    assert_eq!(error(&codes.finish()), too_large);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn changed_text_is_refused_with_advice_or_plays_to_its_goal(
        changes in prop::collection::vec((0..SAMPLE.len(), b' '..b'~'), 1..4),
    ) {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        for (place, byte) in changes {
            bytes[place] = byte;
        }
        match import::read(&bytes).map(|mut file| file.games.remove(0)) {
            Ok(Ok(game)) => prop_assert!(game.tally.lines >= 40),
            Ok(Err(skipped)) => prop_assert!(skipped.why.to_string().contains("; ")),
            Err(error) => prop_assert!(error.to_string().contains("; ")),
        }
    }

    #[test]
    fn any_actions_that_are_never_blocked_give_a_whole_film(
        actions in prop::collection::vec((0..9usize, 0..32u32, 0..10u32), 1..200),
    ) {
        let writer = actions.iter().fold(Writer::new(LIVE, I_FIRST), |writer, &(kind, rows, x)| {
            match ["<", ">", "cw", "ccw", "flip", "hard", "solid", "hard hold"].get(kind) {
                Some(keys) => writer.keys(keys),
                None => writer.garbage(rows / 4, x),
            }
        });
        let game = writer.import();
        let full_row = SkipReason::UnsupportedRules("a full row above the board".into());
        prop_assume!(game.as_ref().err() != Some(&full_row));
        let game = game.unwrap();
        let last = game.film.stages.last().unwrap();
        prop_assert_eq!((&last.board, last.tally), (&game.board, game.tally));
        prop_assert_eq!(game.film.queue.len(), last.dealt as usize + 14);
        prop_assert!(game.board.stack_height() <= 21);
    }
}
