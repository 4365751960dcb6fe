//! Imported games in `scores.db`.

use std::{collections::BTreeMap, fs, path::Path};

use ferromino_formats::import::{self, Ending, ImportError};
use ferromino_store::{
    FileProblem, FileReport, Filter, Importer, LibraryGame, Listed, Scores, replay_files,
};
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

const MATCH: &[u8] = include_bytes!("../../../tests/data/imports/match.ttrm");
const SPRINT: &[u8] = include_bytes!("../../../tests/data/imports/jstris-sprint.txt");
const SCORES_1: &[u8] = include_bytes!("../../../tests/data/scores-1.db");
const SCORES_2: &[u8] = include_bytes!("../../../tests/data/scores-2.db");

fn library(database: &[u8]) -> (TempDir, Scores) {
    let dir = tempdir().unwrap();
    let scores = Scores::in_dir(dir.path());
    fs::write(scores.path(), database).unwrap();
    (dir, scores)
}

fn add(scores: &Scores, bytes: &[u8]) -> FileReport {
    let (mut importer, mut notices) = (Importer::new(scores), Vec::new());
    let mut reports = importer.add_bytes("file".to_owned(), bytes, &mut notices);
    reports.extend(importer.flush(&mut notices));
    assert_eq!(notices, []);
    reports.pop().unwrap()
}

fn games(scores: &Scores) -> Vec<LibraryGame> {
    scores.imported_games(None).unwrap()
}

fn rows(scores: &Scores, with_own: bool) -> Vec<Listed> {
    scores.library(with_own, i64::MAX, &mut Vec::new()).rows
}

#[test]
fn the_first_releases_games_stay_beside_imports_which_are_never_scores() {
    let (_dir, scores) = library(SCORES_1);
    let own = scores.list(Filter::All).unwrap();
    let replays = || Vec::from_iter(own.iter().map(|game| scores.replay(game.id).unwrap()));
    let replays_before = replays();

    add(&scores, MATCH);

    assert_eq!((scores.list(Filter::All).unwrap(), replays()), (own.clone(), replays_before));
    let listed = rows(&scores, true);
    assert!(matches!(listed[0], Listed::Imported(_)));
    assert_eq!(listed[1..], Vec::from_iter(own.iter().cloned().map(Listed::Own)));
    assert_eq!(rows(&scores, false), listed[..1]);
    assert!(games(&scores).iter().all(|game| own.iter().all(|it| it.id != game.id)));
}

#[test]
fn a_database_is_left_at_version_1_until_the_first_import() {
    let (_dir, scores) = library(SCORES_1);
    let mut notices = Vec::new();

    assert!(!scores.library(true, i64::MAX, &mut notices).rows.is_empty());
    assert_eq!((games(&scores), scores.imported_game(1).unwrap()), (vec![], None));
    scores.delete(99, &mut notices);

    assert_eq!(notices, []);
    assert!(fs::read(scores.path()).unwrap() == SCORES_1);
}

#[test]
fn the_sample_of_version_2_opens_whole() {
    let (_dir, scores) = library(SCORES_2);
    let (_other_dir, fresh) = library(SCORES_1);
    assert_eq!(scores.list(Filter::All).unwrap(), fresh.list(Filter::All).unwrap());

    let stored = games(&scores);
    assert_eq!(stored.len(), import::read(MATCH).unwrap().games.len() + 1);
    for game in stored {
        let (_, file) = scores.imported_game(game.id).unwrap().unwrap();
        let round = import::read_round(&file, game.round).unwrap();
        let again = round.games[game.player_index as usize].as_ref().unwrap();
        assert_eq!((again.tally.pieces, again.board.to_text()), (game.pieces, game.board));
    }
    // A fingerprint that changed would store the same games twice.
    assert!(add(&scores, MATCH).games.iter().all(|(_, is_new)| !is_new));
    assert!(add(&scores, SPRINT).games.iter().all(|(_, is_new)| !is_new));
}

#[test]
fn the_same_game_saved_another_way_is_stored_once() {
    let (_dir, scores) = library(b"");
    let first = add(&scores, MATCH).games;
    let json: serde_json::Value = serde_json::from_slice(MATCH).unwrap();
    let resaved = format!("\u{feff}{json:#}\n").replace('\n', "\r\n");

    let second = add(&scores, resaved.as_bytes()).games;

    assert!(first.len() > 2 && first.iter().all(|(_, is_new)| *is_new));
    assert_eq!(second, Vec::from_iter(first.into_iter().map(|(game, _)| (game, false))));
    assert_eq!(rows(&scores, false).len(), 1);
}

#[test]
fn a_deleted_game_comes_back_only_with_its_file_and_the_file_goes_with_its_last_game() {
    let (_dir, scores) = library(b"");
    add(&scores, MATCH);
    let all = games(&scores);

    scores.delete(all[0].id, &mut Vec::new());
    assert_eq!(games(&scores), all[1..]);
    let again = add(&scores, MATCH).games;
    assert_eq!(again.iter().filter(|(_, is_new)| *is_new).count(), 1);
    assert!(again.iter().all(|(game, _)| game.import == all[0].import));

    for game in games(&scores) {
        scores.delete(game.id, &mut Vec::new());
    }
    let db = Connection::open(scores.path()).unwrap();
    assert_eq!(db.query_one("SELECT count(*) FROM imports", [], |row| row.get(0)), Ok(0));
}

#[test]
fn a_match_keeps_its_score_without_a_winners_game() {
    let (_dir, scores) = library(b"");
    let (winner, _) = add(&scores, MATCH).games.remove(0);
    let wins = || BTreeMap::from_iter(scores.import(winner.import, &mut Vec::new()).unwrap().wins);
    let before = wins();

    scores.delete(winner.id, &mut Vec::new());

    assert_eq!((winner.ending, wins()), (Ending::Won, before));
}

#[test]
fn deleting_an_import_leaves_the_others() {
    let (_dir, scores) = library(SCORES_1);
    let (kept, doomed) = (add(&scores, SPRINT).games, add(&scores, MATCH).games[0].0.import);

    scores.delete(doomed, &mut Vec::new());

    assert_eq!(games(&scores), [kept[0].0.clone()]);
    assert!(scores.import(doomed, &mut Vec::new()).is_none());
}

#[test]
fn a_rescue_keeps_imports_and_reads_lost_games_again_from_their_file() {
    for table in ["sqlite_schema", "imported_games"] {
        let (_dir, scores) = library(SCORES_2);
        let outline = |game: LibraryGame| (game.import, game.round, game.player, game.board);
        let before = Vec::from_iter(games(&scores).into_iter().map(outline));
        let query = "SELECT rootpage FROM sqlite_schema WHERE name = ?";
        let root =
            Connection::open(scores.path()).unwrap().query_one(query, [table], |it| it.get(0));
        let page = root.unwrap_or(1_u32) as usize - 1;
        let mut damaged = SCORES_2.to_vec();
        damaged[page * 4096..][..4096].fill(0xAB);
        fs::write(scores.path(), damaged).unwrap();

        let mut notices = Vec::new();
        scores.library(true, i64::MAX, &mut notices);

        assert_eq!(notices.len(), 1, "{table}");
        assert_eq!(Vec::from_iter(games(&scores).into_iter().map(outline)), before, "{table}");
    }
}

#[test]
fn a_folder_gives_its_replays_by_their_content_and_names_only_the_broken_ones() {
    let (dir, scores) = library(b"");
    let folder = dir.path().join("Downloads");
    fs::create_dir_all(folder.join("below")).unwrap();
    let files: [(&str, &[u8]); 8] = [
        ("below/renamed.bin", MATCH),
        ("sprint", SPRINT),
        ("cut.ttrm", &MATCH[..MATCH.len() / 2]),
        ("other.json", br#"{"name": "something else"}"#),
        ("notes.txt", b"milk"),
        ("letter.rtf", br"{\rtf1 milk}"),
        ("part.tar.gz", &[0x1F, 0x8B, 8, 0]),
        ("half", &SPRINT[..SPRINT.len() / 2]),
    ];
    for (name, bytes) in files {
        fs::write(folder.join(name), bytes).unwrap();
    }

    let (mut importer, mut notices, mut reports) = (Importer::new(&scores), Vec::new(), Vec::new());
    for file in replay_files(&folder) {
        reports.extend(importer.add_file(&file, &mut notices));
    }
    reports.extend(importer.flush(&mut notices));

    reports.retain(|report| !report.is_bystander());
    reports.sort_by_key(|report| report.file.clone());
    let outcomes = reports.iter().map(|it| (Path::new(&it.file).file_name().unwrap(), &it.problem));
    let cut_off = Some(FileProblem::Refused(ImportError::CutOff));
    assert_eq!(
        Vec::from_iter(outcomes),
        [
            ("renamed.bin".as_ref(), &None),
            ("cut.ttrm".as_ref(), &cut_off),
            ("half".as_ref(), &cut_off),
            ("sprint".as_ref(), &None)
        ]
    );
    assert_eq!(rows(&scores, false).len(), 2);
}
