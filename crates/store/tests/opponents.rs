//! The custom opponent's settings, and sparring partners from imports.

use std::fs;

use ferromino_engine::AttackRules;
use ferromino_play::Tactic;
use ferromino_store::{Importer, Scores, SettingsFile};
use serde_json::json;
use tempfile::tempdir;

#[test]
fn what_is_wrong_or_not_set_of_the_custom_opponent_is_the_levels() {
    let (dir, mut notices) = (tempdir().unwrap(), Vec::new());
    let text = r#"{"versus_level": 5, "versus_speed": 9000, "versus_style": "T_Spins"}"#;
    fs::write(dir.path().join("settings.json"), text).unwrap();
    let opponent = SettingsFile::open(dir.path(), &mut notices).settings().custom_opponent();
    assert_eq!(
        (opponent.speed.get(), opponent.skill.get(), opponent.tactic),
        (100, 50, Tactic::TSpins)
    );
    let told = json!(notices).to_string();
    assert!(
        notices.len() == 1 && told.contains("versus_speed") && told.contains("25 to 500"),
        "{told}"
    );
}

#[test]
fn everyone_else_in_a_match_is_offered_at_their_speed() {
    let dir = tempdir().unwrap();
    let (scores, notices) = (Scores::in_dir(dir.path()), &mut Vec::new());
    let partners = |own: &[String]| scores.sparring_partners(own, AttackRules::Modern).unwrap();
    assert_eq!(partners(&[]), []);
    let mut importer = Importer::new(&scores);
    for name in ["match.ttrm", "sprint.ttr"] {
        let bytes = fs::read(format!("../../tests/data/imports/{name}")).unwrap();
        importer.add_bytes(name.to_owned(), &bytes, notices);
    }
    importer.flush(notices);
    assert_eq!(partners(&[]).len(), 2);

    let own = json!(partners(&[])[0])["player"].as_str().unwrap().to_uppercase();
    let [other] = &partners(&[own])[..] else { panic!("one is left") };
    let other = json!(other);
    let mut games = scores.imported_games(other["player"].as_str()).unwrap();
    games.retain(|game| game.file == "match.ttrm");
    let (pieces, ms) = games.iter().fold((0, 0), |sum, it| (sum.0 + it.pieces, sum.1 + it.ms));
    let speed = (100_000.0 * f64::from(pieces) / f64::from(ms)).round().clamp(25.0, 500.0);
    assert_eq!(other["robot"]["opponent"]["speed"].as_f64(), Some(speed));
    assert_eq!(other["rounds"], games.len());
}
