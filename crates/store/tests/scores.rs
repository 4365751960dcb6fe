use std::{fs, thread};

use ferromino_engine::Tally;
use ferromino_play::{Category, Cause, Mode, Recording, Stats, Summary};
use ferromino_store::{Filter, Name, Notice, Scores, ScoresError, Settings, Standing, to_csv};
use serde_json::{Value, json};
use tempfile::tempdir;

const REPLAY: &[u8] = include_bytes!("../../../tests/data/replays-1/sprint.ferro");
/// The player ended this game, so its replay serves as a game in progress.
const SAVE: &[u8] = include_bytes!("../../../tests/data/replays-1/zen.ferro");

fn usual(mode: Mode) -> Category {
    Settings::default().setup(mode, 0, 20_000).category()
}

fn marathon() -> Category {
    usual(Mode::Marathon)
}

fn game(category: Category, score: u64) -> Summary {
    let tally = Tally { score, lines: 3, pieces: 20, ..Tally::default() };
    Summary {
        category,
        cause: Cause::BlockOut,
        tally,
        stats: Stats::default(),
        ms: 9000,
        helped: false,
    }
}

fn store(scores: &Scores, game: Summary) -> Standing {
    let mut notices = Vec::new();
    let standing = scores.finish(0, &game, REPLAY, &Name::default(), &mut notices);
    assert_eq!(notices, []);
    standing.unwrap()
}

fn add(scores: &Scores, category: Category, score: u64) -> Standing {
    store(scores, game(category, score))
}

fn offered(scores: &Scores) -> Vec<u32> {
    scores.saved_games(&mut vec![]).into_iter().map(|(key, _)| key).collect()
}

#[test]
fn every_game_is_kept_and_the_table_shows_the_best_ten() {
    let dir = tempdir().unwrap();
    let scores = Scores::in_dir(dir.path());
    for score in [5, 12, 1, 9, 3, 11, 7, 2, 10, 4, 8, 6] {
        add(&scores, marathon(), score);
    }
    let table: Vec<_> = scores.table(&marathon(), &mut vec![]).iter().map(|e| e.score).collect();
    assert_eq!(table, [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    let all = scores.list(Filter::All).unwrap();
    assert_eq!((all.len(), all[0].score), (12, 6));
}

#[test]
fn a_new_best_must_beat_the_old_one() {
    let dir = tempdir().unwrap();
    let scores = Scores::in_dir(dir.path());
    let standings = [100, 100, 101, 50].map(|score| add(&scores, marathon(), score));
    assert_eq!(standings.each_ref().map(|standing| standing.place), [1, 2, 1, 4].map(Some));
    assert_eq!(
        standings.map(|standing| standing.best_other.map(|best| best.score)),
        [None, Some(100), Some(100), Some(101)]
    );
}

#[test]
fn unlike_games_never_share_a_table_and_zen_has_none() {
    let dir = tempdir().unwrap();
    let scores = Scores::in_dir(dir.path());
    let categories = [
        marathon(),
        Category { goal: None, ..marathon() },
        Category { width: 11, ..marathon() },
        Category { height: 21, ..marathon() },
        Category { level: 2, ..marathon() },
        Category { level_rises: false, ..marathon() },
    ];
    for category in categories {
        assert_eq!(add(&scores, category, 1).place, Some(1));
    }
    assert_eq!(add(&scores, usual(Mode::Zen), 9).place, None);
    assert!(scores.categories(Mode::Marathon, &mut vec![]).into_iter().rev().eq(categories));
    assert!(!scores.list(Filter::Mode(Mode::Zen)).unwrap()[0].ranked);
}

#[test]
fn a_name_is_stored_as_typed_and_a_deleted_id_is_not_used_again() {
    let dir = tempdir().unwrap();
    let scores = Scores::in_dir(dir.path());
    let [kept, deleted] = [1, 2].map(|score| add(&scores, marathon(), score).id);
    let typed = " <b>x</b>'); -- Ю";
    scores.rename(kept, &Name::try_from(typed.to_owned()).unwrap(), &mut vec![]);
    scores.delete(deleted, &mut vec![]);
    let names: Vec<_> =
        scores.list(Filter::All).unwrap().into_iter().map(|entry| entry.name).collect();
    assert_eq!(names, [typed]);
    assert!(add(&scores, marathon(), 3).id > deleted);
}

#[test]
fn copies_that_run_at_once_keep_every_result() {
    let dir = tempdir().unwrap();
    thread::scope(|copies| {
        for _ in 0..4 {
            copies
                .spawn(|| [1, 2, 3, 4, 5].map(|n| add(&Scores::in_dir(dir.path()), marathon(), n)));
        }
    });
    assert_eq!(Scores::in_dir(dir.path()).list(Filter::All).unwrap().len(), 20);
}

#[test]
fn a_damaged_database_is_kept_and_the_game_goes_into_a_new_one() {
    let sample = fs::read("../../tests/data/scores-1.db").unwrap();
    let scribbled = [&sample[..4096], &vec![0xAB; sample.len() - 4096]].concat();
    for damaged in [b"not a database, just some words".to_vec(), sample[..5000].to_vec(), scribbled]
    {
        let dir = tempdir().unwrap();
        let scores = Scores::in_dir(dir.path());
        fs::write(scores.path(), &damaged).unwrap();
        assert!(matches!(scores.list(Filter::All), Err(ScoresError::Damaged(_))));

        let mut notices = Vec::new();
        assert!(
            scores
                .finish(0, &game(marathon(), 7), REPLAY, &Name::default(), &mut notices)
                .is_some()
        );
        assert!(matches!(notices[..], [Notice::Damaged { .. }]));
        assert_eq!(fs::read(dir.path().join("scores.damaged-1.db")).unwrap(), damaged);
        assert_eq!(scores.list(Filter::All).unwrap().len(), 1);
    }
}

#[test]
fn a_database_from_a_newer_version_is_left_alone() {
    let dir = tempdir().unwrap();
    let scores = Scores::in_dir(dir.path());
    rusqlite::Connection::open(scores.path())
        .unwrap()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    let before = fs::read(scores.path()).unwrap();
    let mut notices = Vec::new();
    assert_eq!(
        scores.finish(0, &game(marathon(), 7), REPLAY, &Name::default(), &mut notices),
        None
    );
    assert!(notices[0].to_string().contains("newer version"));
    assert_eq!(fs::read(scores.path()).unwrap(), before);
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_notice() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut notices = Vec::new();
    let scores = Scores::in_dir(&file.path().join("data"));
    assert_eq!(
        scores.finish(0, &game(marathon(), 7), REPLAY, &Name::default(), &mut notices),
        None
    );
    assert!(matches!(notices[..], [Notice::NotSaving { .. }]));
}

#[test]
fn the_sample_of_version_1_opens_whole() {
    let dir = tempdir().unwrap();
    let scores = Scores::in_dir(dir.path());
    fs::copy("../../tests/data/scores-1.db", scores.path()).unwrap();
    let expected: Value =
        serde_json::from_slice(&fs::read("../../tests/data/scores-1.json").unwrap()).unwrap();
    assert_eq!(json!(scores.list(Filter::All).unwrap()), expected);
    for entry in scores.list(Filter::All).unwrap() {
        let played =
            Recording::from_bytes(&scores.replay(entry.id).unwrap().unwrap()).unwrap().summary();
        assert_eq!(
            (played.category, played.tally.score as i64, played.ms),
            (entry.category, entry.score, entry.ms)
        );
        assert_eq!(scores.table(&entry.category, &mut vec![]).contains(&entry), entry.ranked);
    }
    let (_, saved) = &scores.saved_games(&mut vec![])[0];
    assert_eq!((saved.summary().category.width, saved.summary().tally.pieces), (8, 12));
}

#[test]
fn a_race_is_ranked_by_time_and_only_if_it_was_finished() {
    let dir = tempdir().unwrap();
    let scores = Scores::in_dir(dir.path());
    let races =
        [(Cause::Goal, 60_000), (Cause::BlockOut, 5), (Cause::Retired, 5), (Cause::Goal, 59_999)];
    let places = races.map(|(cause, ms)| {
        store(&scores, Summary { cause, ms, ..game(usual(Mode::Sprint), 1) }).place
    });
    assert_eq!(places, [Some(1), None, None, Some(1)]);
}

#[test]
fn each_day_has_its_own_challenge_and_table() {
    let mut settings = Settings::default();
    settings.use_size(Some(ferromino_engine::Bounded::of::<4>()), None);
    let daily = |settings: &Settings, seed, day| settings.setup(Mode::Daily, seed, day);
    assert_eq!(daily(&settings, 1, 20_000), daily(&Settings::default(), 2, 20_000));
    let [today, tomorrow] = [20_000, 20_001].map(|day| daily(&settings, 1, day));
    assert!(today.seed != tomorrow.seed && today.category() != tomorrow.category());
}

#[test]
fn the_history_pages_through_every_game_of_its_filter_once() {
    let dir = tempdir().unwrap();
    let scores = Scores::in_dir(dir.path());
    for score in 0..210 {
        add(&scores, usual(if score % 2 == 0 { Mode::Ultra } else { Mode::Zen }), score);
    }
    let filter = Filter::Mode(Mode::Ultra);
    let first = scores.history(filter, i64::MAX, &mut vec![]);
    let second = scores.history(filter, first.older.unwrap(), &mut vec![]);
    assert_eq!((first.games.len(), second.older), (100, None));
    assert!(
        first
            .games
            .iter()
            .chain(&second.games)
            .map(|game| game.score)
            .eq((0..105).rev().map(|n| 2 * n))
    );
}

#[test]
fn finishing_a_game_drops_its_save_and_no_other() {
    let dir = tempdir().unwrap();
    let scores = Scores::in_dir(dir.path());
    assert_eq!([0, 7, 0].map(|key| scores.save(key, SAVE, &mut vec![])), [true; 3]);
    scores.save(9, b"from a newer version", &mut vec![]);
    assert_eq!(offered(&scores), [0, 7]);
    add(&scores, marathon(), 1);
    assert_eq!(offered(&scores), [7]);
    scores.discard(7, &mut vec![]);
    assert!(offered(&scores).is_empty());
}

#[test]
fn a_running_copys_game_is_offered_to_another_only_once_that_copy_has_ended() {
    let dir = tempdir().unwrap();
    let [first, second] = [(); 2].map(|()| Scores::in_dir(dir.path()));
    first.save(1, SAVE, &mut vec![]);
    second.save(2, SAVE, &mut vec![]);
    assert_eq!([offered(&first), offered(&second)], [[1], [2]]);
    drop(first);
    assert_eq!(offered(&second), [2, 1]);
}

#[test]
fn a_game_of_an_unknown_mode_is_passed_over_and_harms_nothing() {
    let dir = tempdir().unwrap();
    let scores = Scores::in_dir(dir.path());
    let [_, known] = [1, 2].map(|score| add(&scores, marathon(), score).id);
    let db = rusqlite::Connection::open(scores.path()).unwrap();
    db.execute("UPDATE games SET mode = 'chess' WHERE id < ?", [known]).unwrap();
    let mut notices = Vec::new();
    assert_eq!(scores.history(Filter::All, i64::MAX, &mut notices).games.len(), 1);
    assert_eq!(notices, []);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let dir = tempdir().unwrap();
    let scores = Scores::in_dir(dir.path());
    add(&scores, marathon(), 5);
    let mut games = scores.list(Filter::All).unwrap();
    games[0].played_at = 0;
    let cases = [
        ("=1+1", r#""'=1+1""#),
        (" @SUM(A1)", r#""' @SUM(A1)""#),
        ("-2", r#""'-2""#),
        ("a;=1+1,\"b\"", r#""a;=1+1,""b""""#),
        ("Zoë", r#""Zoë""#),
    ];
    for (name, cell) in cases {
        games[0].name = name.to_owned();
        let sheet = String::from_utf8(to_csv(&games)).unwrap();
        assert!(sheet.starts_with("\u{feff}\"id\",\"played_at\",\"name\","));
        let row = format!(
            r#"1,"1970-01-01T00:00:00Z",{cell},"marathon",150,10,20,1,"true","true",5,3,9000,20,0,0"#
        );
        assert_eq!(sheet.lines().nth(1).unwrap(), row);
    }
}

#[test]
fn wins_count_for_each_level_and_only_without_help() {
    let dir = tempfile::tempdir().unwrap();
    let (scores, notices) = (Scores::in_dir(dir.path()), &mut Vec::new());
    for (level, cause, helped) in [
        (3, Cause::Won, false),
        (3, Cause::Won, false),
        (3, Cause::Lost, false),
        (5, Cause::Won, true),
        (0, Cause::Won, false),
    ] {
        let category = Category {
            mode: Mode::Versus,
            goal: Some(3),
            day: None,
            width: 10,
            height: 20,
            level,
            level_rises: false,
        };
        let game = Summary {
            category,
            cause,
            tally: Default::default(),
            stats: Stats::default(),
            ms: 9000,
            helped,
        };
        scores.finish(0, &game, &[], &Name::default(), notices).unwrap();
    }
    assert_eq!(scores.wins(notices), [ferromino_store::Wins { level: 3, wins: 2 }]);
}
