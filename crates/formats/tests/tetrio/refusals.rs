//! Files and games that do not come in, and what the player is told.

use std::io::Write;

use ferromino_formats::import::{self, Figure, ImportError, SkipReason};
use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};

use crate::writer::{Game, MATCH, ttrm};

fn refusal(bytes: impl AsRef<[u8]>) -> ImportError {
    import::read(bytes.as_ref()).unwrap_err()
}

fn why(game: Game) -> SkipReason {
    game.import().unwrap_err()
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(bytes).unwrap();
    gzip.finish().unwrap()
}

#[test]
fn what_is_no_replay_is_named_for_what_it_is() {
    for (text, error, advice) in [
        ("", ImportError::CutOff, "download or copy it again"),
        (&MATCH[..5000], ImportError::CutOff, "cut off"),
        ("<!DOCTYPE html><a href='https://tetr.io/'>", ImportError::WebPage, "download button"),
        ("https://tetr.io/#R:abc123\n", ImportError::TetrioLink, "open it in TETR.IO"),
        ("[InternetShortcut]\r\nURL=https://tetr.io/#R:a", ImportError::TetrioLink, "a link"),
        (r#"{"das_ms": 100}"#, ImportError::NotAReplay, ".ttrm"),
        (r#"{"data": [1, 2]}"#, ImportError::NotAReplay, ".ttrm"),
        (r#"{"replay": {"rounds": []}}"#, ImportError::NotAReplay, ".ttrm"),
        ("Milk, eggs.", ImportError::NotAReplay, ".ttrm"),
    ] {
        assert_eq!(refusal(text), error);
        assert!(error.to_string().contains(advice), "{error}");
    }
    assert_eq!(refusal(&gzipped(MATCH.as_bytes())[..500]), ImportError::CutOff);
    let edited = refusal(MATCH.replacen(',', ";", 1)).to_string();
    assert!(edited.contains("edited") && edited.contains("line 1 column 13"), "{edited}");
}

#[test]
fn every_stated_figure_is_compared() {
    for version in [15, 19] {
        let game = Game::new(version).tap(0, "hardDrop").pieces(1).stating("score", 42);
        let game = game.board(&["....OO....", "....OO...."]);
        assert_eq!(game.import().unwrap().tally.score, 42);
        for (edited, figure) in [
            (game.clone().pieces(0), Figure::Pieces),
            (game.clone().pieces(2), Figure::Pieces),
            (game.clone().stating("lines", 1), Figure::Lines),
            (game.clone().stating("garbage", json!({"attack": 1})), Figure::Attack),
            (game.clone().stating("garbage", json!({"sent": 1})), Figure::Sent),
            (game.clone().stating("score", 44), Figure::Score),
            (game.clone().board(&["....OO....", "....OG...."]), Figure::Board),
        ] {
            assert_eq!(why(edited), SkipReason::Differs(figure));
        }
    }
    assert!(SkipReason::Differs(Figure::Board).to_string().contains("its final board differs"));
}

#[test]
fn a_bad_game_leaves_the_rest_of_its_match() {
    let game = |name: &str| Game::new(19).option("username", name);
    let broken = game("bo").event(1, "keydown", json!(7));
    let text = ttrm(&[&[game("ada"), broken], &[game("bo").pieces(9), game("ada")]]);
    let games = import::read(text.as_bytes()).unwrap().games;
    let skipped = games.iter().filter_map(|game| game.as_ref().err());
    assert_eq!(
        skipped.map(|it| (it.round, it.player_index, &*it.player, &it.why)).collect::<Vec<_>>(),
        [
            (0, 1, "bo", &SkipReason::Damaged("cannot read a key press".into())),
            (1, 0, "bo", &SkipReason::Differs(Figure::Pieces)),
        ]
    );
    assert_eq!(games.iter().flatten().count(), 2);
}

#[test]
fn other_versions_and_rules_are_named() {
    for version in [14, 20] {
        assert_eq!(why(Game::new(version)), SkipReason::UnsupportedVersion(version.to_string()));
    }
    assert!(why(Game::new(19).option("zenith", true)).to_string().contains("Quick Play"));
    let options = json!({
        "survivalmode": "timer", "bagtype": "14-bag", "kickset": "ARS", "spinbonuses": "stupid",
        "passthrough": "full", "garbageentry": "delayed", "are": 6, "usebombs": true,
        "map": "#_", "garbageholesize": 2, "boardwidth": 33, "boardheight": 100_000, "g": "NaN",
        "locktime": -1, "garbagemultiplier": 1e300,
    });
    for (name, value) in options.as_object().unwrap() {
        let message = why(Game::new(19).option(name, value.clone())).to_string();
        assert!(message.contains(&format!("the option {name} set to")), "{message}");
    }
    assert!(Game::new(18).option("garbagephase", false).option("map", "").import().is_ok());
}

#[test]
fn impossible_garbage_is_refused() {
    assert!(why(Game::new(15).garbage(1, 10)).to_string().contains("off the board"));
    let flood = Game::new(19).garbage(1 << 53, 0).tap(20, "hardDrop").pieces(1);
    assert_eq!(flood.import().unwrap().board.garbage_rows(), 8);
    let uncapped = flood.option("garbagecap", 1e9).option("garbagecapmax", 1e9);
    assert!(why(uncapped).to_string().contains("200 rows of garbage"));
    let endless = (0..501).fold(Game::new(19), |game, _| game.garbage(1, 0));
    assert!(why(endless).to_string().contains("500 attacks"));
}

#[test]
fn a_game_past_a_limit_is_skipped() {
    let too_long = SkipReason::TooLong { minutes: 180, pieces: 30_000 };
    assert_eq!(why(Game::new(19).ending(1 << 53, ())), too_long);
    assert_eq!(why(Game::new(19).pieces(30_001)), too_long);
    let events = r#"{"frame":0,"type":""},"#.repeat(500_000);
    let text = Game::new(19).ttr("40l").replace("\"events\":[", &format!("\"events\":[{events}"));
    let skipped = import::read(text.as_bytes()).unwrap().games.remove(0).unwrap_err();
    assert_eq!(skipped.why, SkipReason::TooManyEvents { limit: 500_000 });
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let too_large = vec![b' '; import::MAX_BYTES + 1];
    assert_eq!(refusal(&too_large), ImportError::TooLarge { limit_mb: 64 });
    assert_eq!(refusal(gzipped(&too_large)), ImportError::TooLarge { limit_mb: 64 });
    let crowd = vec![Game::new(19); 501];
    assert_eq!(refusal(ttrm(&[&crowd, &crowd])), ImportError::TooManyGames { limit: 1000 });
    let too_long = ImportError::TooLong { hours: 48, pieces: 150_000 };
    assert_eq!(refusal(ttrm(&[&vec![Game::new(19).ending(648_000, Value::Null); 17]])), too_long);
    assert_eq!(refusal(ttrm(&[&vec![Game::new(19).pieces(30_000); 6]])), too_long);
}
