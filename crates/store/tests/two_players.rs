//! Two people's settings, their tally, and the single player's records that they leave alone.

use ferromino_engine::{Bounded, Key, SECOND};
use ferromino_play::{Handicap, Match, Mode, ModeOptions, Player, SeatId};
use ferromino_store::{Name, Notice, Reviews, Scores, SettingsFile, Whose};
use serde_json::json;

/// Stores a match of one round. Without a loser it is ended after one piece.
fn store(scores: &Scores, names: [&str; 2], loser: Option<SeatId>) -> i64 {
    let mut options = ModeOptions::default();
    options.versus_rounds = Bounded::of::<1>();
    let players = names.map(|name| Player::new(name, Handicap::default()));
    let setup = options.setup(Mode::Versus, 1, 0);
    let mut game = Match::between(setup, players, [options.player; 2], 0).unwrap();
    while !game.is_over() {
        for pressed in [true, false] {
            game.input(2 * SECOND, loser.unwrap_or(SeatId::FIRST), Key::Hard, pressed);
        }
        if loser.is_none() {
            game.retire(2 * SECOND);
        }
    }
    let (summary, replay) = (game.summary(), game.replay().to_bytes());
    scores.finish(1, &summary, &replay, &Name::default(), &mut Vec::new()).unwrap().id
}

#[test]
fn the_tally_follows_two_names_across_sides_and_letter_case() {
    let dir = tempfile::tempdir().unwrap();
    let scores = Scores::in_dir(dir.path());
    let tally = |names| scores.tally(names, &mut Vec::new());
    let first = store(&scores, ["Åsa", "Bo"], Some(SeatId::SECOND));
    store(&scores, ["bo ", "åsa"], Some(SeatId::FIRST));
    store(&scores, ["Åsa", "Bo"], Some(SeatId::FIRST));
    store(&scores, ["Åsa", "Bo"], None);
    store(&scores, ["Åsa", "Cy"], Some(SeatId::SECOND));
    store(&scores, ["", ""], Some(SeatId::FIRST));

    assert_eq!([tally(["Åsa", "Bo"]), tally(["BO", "Åsa"])], [[2, 1], [1, 2]]);
    assert_eq!([tally(["", " "]), tally(["Bo", "Cy"])], [[0, 1], [0, 0]]);
    scores.delete(first, &mut Vec::new());
    assert_eq!(tally(["Åsa", "Bo"]), [1, 1]);
}

#[test]
fn a_match_of_two_counts_for_no_wins_reviews_or_insights() {
    let dir = tempfile::tempdir().unwrap();
    let (scores, reviews) = (Scores::in_dir(dir.path()), Reviews::in_dir(dir.path()));
    for loser in SeatId::ALL {
        store(&scores, ["Ada", "Bo"], Some(loser));
    }
    assert_eq!(scores.wins(&mut Vec::new()), []);
    assert!(reviews.waiting().unwrap().is_empty());
    let report = reviews.insights(Whose::Own(&[]), Default::default()).unwrap();
    assert!(report.waiting.is_empty() && report.modes.is_empty());
}

#[test]
fn one_wrong_setting_of_a_player_costs_only_itself() {
    let (dir, mut notices) = (tempfile::tempdir().unwrap(), Vec::new());
    let left = json!({ "name": "Ada", "handicap": { "attack_percent": 101, "garbage_rows": 4 } });
    let text = json!({ "two_players": { "left": left } }).to_string();
    std::fs::write(dir.path().join("settings.json"), text).unwrap();
    let mut file = SettingsFile::open(dir.path(), &mut notices);
    assert!(matches!(&notices[..], [Notice::BadSetting { field, .. }]
        if field == "two_players.left.handicap.attack_percent"));

    let mut change =
        |right| file.change(json!({ "two_players": { "right": right } }), &mut notices);
    change(json!({ "handling": { "das_ms": 90 } })).unwrap();
    let refusal = change(json!({ "name": "x".repeat(41) })).unwrap_err();
    assert_eq!(refusal.to_string(), "two_players.right.name: 41 characters, expected at most 40");

    let settings = SettingsFile::peek(dir.path());
    let [ada, _] = settings.two_players().players();
    let Handicap { attack_percent, garbage_rows, .. } = ada.handicap();
    assert_eq!((ada.name(), attack_percent.get(), garbage_rows.get()), ("Ada", 100, 4));
    assert_eq!(settings.two_player_configs().map(|it| it.handling.das_ms.get()), [167, 90]);
}
