//! A `scores.db` that is damaged, or that another program has changed.

use std::{
    fs,
    sync::{Barrier, LazyLock},
    thread,
};

use ferromino_play::{Mode, Recording};
use ferromino_store::{Entry, Filter, Finding, Name, Notice, Scores, ScoresError};
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

const PAGE: usize = 4096;
const GAMES: usize = 2000;
const REPLAY: &[u8] = include_bytes!("../../../tests/data/replays-1/marathon.ferro");
const SAVE: &[u8] = include_bytes!("../../../tests/data/replays-1/zen.ferro");
/// The game with a replay of several pages. Its bytes are no replay, so none of them is checked.
const LONG: i64 = 700;

/// A folder with a database.
struct Folder {
    dir: TempDir,
    scores: Scores,
}

impl Folder {
    fn with(file: &[u8]) -> Folder {
        let dir = tempdir().unwrap();
        let scores = Scores::in_dir(dir.path());
        fs::write(scores.path(), file).unwrap();
        Folder { dir, scores }
    }

    fn sql(&self) -> Connection {
        Connection::open(self.scores.path()).unwrap()
    }

    fn games(&self) -> Vec<Entry> {
        self.scores.list(Filter::All).unwrap()
    }

    fn replays(&self) -> Vec<(i64, Vec<u8>)> {
        let db = self.sql();
        let mut all = db.prepare("SELECT * FROM replays").unwrap();
        all.query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect()
    }

    fn kept(&self, number: u32) -> Option<Vec<u8>> {
        fs::read(self.dir.path().join(format!("scores.damaged-{number}.db"))).ok()
    }

    /// The games, rebuilt games, replays and saves of the one rescue so far.
    fn counts(&self) -> [usize; 4] {
        match self.scores.take_findings()[..] {
            [Finding::Rescued { games, rebuilt, replays, saves, .. }] => {
                [games, rebuilt, replays, saves].map(|count| count as usize)
            }
            ref other => panic!("{other:?}"),
        }
    }
}

fn finish(scores: &Scores) -> (Option<i64>, Vec<Notice>) {
    let (game, mut notices) = (Recording::from_bytes(REPLAY).unwrap().summary(), Vec::new());
    let name = Name::try_from("Zoë".to_owned()).unwrap();
    (scores.finish(0, &game, REPLAY, &name, &mut notices).map(|standing| standing.id), notices)
}

/// 2,000 games a minute apart and a save. 300 more were deleted as the first release does it,
/// which leaves them in free pages.
static SOUND: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let folder = Folder::with(&[]);
    finish(&folder.scores);
    folder.scores.save(7, SAVE, &mut Vec::new());
    let fill = format!(
        "WITH RECURSIVE ids (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM ids WHERE n < 2300)
         INSERT INTO games SELECT n, played_at + 60 * n, name, mode, goal, day, width, height, level,
             level_rises, category, rank_key, score, lines, pieces, ms, attack, keys FROM ids, games;
         INSERT INTO replays SELECT id, iif(id = {LONG}, unhex(format('%.*c', 40000, 'A')), bytes)
             FROM games, replays WHERE id > 1;
         DELETE FROM replays WHERE game > {GAMES};
         DELETE FROM games WHERE id > {GAMES};"
    );
    folder.sql().execute_batch(&fill).unwrap();
    fs::read(folder.scores.path()).unwrap()
});

/// The numbers and the counts of cells of the pages that meet a condition on SQLite's `dbstat`.
fn pages(condition: &str) -> Vec<(usize, usize)> {
    let folder = Folder::with(&SOUND);
    let db = folder.sql();
    let query = format!("SELECT pageno, ncell FROM dbstat WHERE {condition} ORDER BY path");
    let read =
        |row: &rusqlite::Row| Ok((row.get::<_, u32>(0)? as usize, row.get::<_, u32>(1)? as usize));
    db.prepare(&query).unwrap().query_map([], read).unwrap().map(Result::unwrap).collect()
}

fn overwritten(page: usize) -> Vec<u8> {
    let mut file = SOUND.clone();
    file[(page - 1) * PAGE..][..PAGE].fill(0xAB);
    file
}

fn repaired(file: &[u8]) -> Folder {
    let (folder, mut notices) = (Folder::with(file), Vec::new());
    folder.scores.repair(&mut notices);
    assert!(matches!(notices[..], [Notice::Damaged { .. }]), "{notices:?}");
    assert!(folder.kept(1).unwrap() == file);
    folder
}

#[test]
fn a_page_without_games_costs_nothing_and_no_deleted_game_comes_back() {
    let sound = Folder::with(&SOUND);
    for condition in [
        "name = 'sqlite_schema'",
        "name = 'games' AND pagetype = 'internal'",
        "name = 'replays' AND pagetype = 'internal'",
        "name = 'games_by_rank' AND pagetype = 'leaf'",
        "name = 'games_by_mode' AND pagetype = 'internal'",
        "name = 'sqlite_sequence'",
    ] {
        let folder = repaired(&overwritten(pages(condition)[0].0));
        assert_eq!(folder.counts(), [GAMES, 0, GAMES, 1], "{condition}");
        assert!(folder.games() == sound.games() && folder.replays() == sound.replays());
        assert_eq!(folder.scores.saved_matches(&mut Vec::new())[0].0, 7);
    }
}

#[test]
fn finishing_a_game_rescues_the_others_and_uses_no_id_again() {
    let folder = Folder::with(&overwritten(pages("name = 'games'")[0].0));
    let (id, notices) = finish(&folder.scores);
    assert!(matches!(notices[..], [Notice::Damaged { .. }]));
    assert_eq!((id, folder.games().len()), (Some(2301), GAMES + 1));
}

#[test]
fn the_games_of_a_lost_page_are_rebuilt_from_their_replays() {
    let (page, lost) = pages("name = 'games' AND pagetype = 'leaf'")[1];
    let folder = repaired(&overwritten(page));
    assert_eq!(folder.counts(), [GAMES, lost, GAMES, 1]);
    let (before, after) = (Folder::with(&SOUND).games(), folder.games());
    let changed: Vec<_> = (0..GAMES).filter(|&at| before[at] != after[at]).collect();
    assert_eq!(changed.len(), lost);
    for at in changed {
        let played_at = after[at + 1].played_at;
        assert_eq!(after[at], Entry { name: String::new(), played_at, ..before[at].clone() });
    }
}

#[test]
fn a_game_of_each_mode_is_rebuilt_with_its_result() {
    let sample = fs::read("../../tests/data/scores-1.db").unwrap();
    let results = |folder: &Folder| {
        let plain = |game| Entry { name: String::new(), played_at: 0, ..game };
        folder.games().into_iter().map(plain).collect::<Vec<_>>()
    };
    let mut damaged = sample.clone();
    damaged[PAGE..2 * PAGE].fill(0);
    assert_eq!(results(&repaired(&damaged)), results(&Folder::with(&sample)));
}

#[test]
fn a_lost_replay_costs_neither_its_game_nor_another_replay() {
    let (page, lost) = pages("name = 'replays' AND pagetype = 'leaf'")[0];
    let overflow = pages("pagetype = 'overflow'")[0].0;
    for (page, lost, id) in [(page, lost, 1), (overflow, 1, LONG)] {
        let folder = repaired(&overwritten(page));
        assert_eq!(folder.counts(), [GAMES, 0, GAMES - lost, 1]);
        let error = folder.scores.replay(id).unwrap_err();
        assert_eq!(error.to_string(), format!("game {id} has lost its replay"));
    }
}

#[test]
fn a_bad_row_costs_no_other_on_its_page() {
    let page = pages("name = 'replays' AND pagetype = 'leaf'")[0].0;
    let mut file = overwritten(1);
    // The first row's place is lost, and the second has a byte wrong.
    let leaf = &mut file[(page - 1) * PAGE..];
    leaf[8..10].fill(0xFF);
    leaf[usize::from(u16::from_be_bytes([leaf[10], leaf[11]])) + 100] ^= 1;
    assert_eq!(repaired(&file).counts(), [GAMES, 0, GAMES - 2, 1]);
}

#[test]
fn a_file_that_is_cut_off_keeps_every_row_before_the_cut() {
    let whole_pages = 150;
    let rows = |table| -> usize {
        let leaves = format!("name = '{table}' AND pagetype = 'leaf' AND pageno <= {whole_pages}");
        pages(&leaves).iter().map(|&(_, rows)| rows).sum()
    };
    let folder = repaired(&SOUND[..whole_pages * PAGE + 100]);
    // The list of free pages is cut off too, so games that the first release deleted may be back.
    let games = folder.games().iter().filter(|game| game.id <= GAMES as i64).count();
    assert_eq!([games, folder.replays().len()], [rows("games"), rows("replays")]);
}

#[test]
fn a_deleted_game_leaves_nothing_in_the_file_to_bring_back() {
    let folder = Folder::with(&SOUND);
    folder.scores.delete(LONG, &mut Vec::new());
    let has_its_replay = |file: &[u8]| file.windows(64).any(|bytes| bytes == [0xAA; 64]);
    assert!(has_its_replay(&SOUND) && !has_its_replay(&fs::read(folder.scores.path()).unwrap()));
}

#[test]
fn scribbles_anywhere_leave_a_database_that_works() {
    let sample = fs::read("../../tests/data/scores-1.db").unwrap();
    for at in (PAGE..sample.len()).step_by(PAGE).flat_map(|page| [page + 3, page + 8, page + 4000])
    {
        let mut file = sample.clone();
        file[..PAGE].fill(0);
        file[at..at + 9].fill(if at % 2 == 0 { 0xFF } else { 0x0D });
        assert!(finish(&Folder::with(&file).scores).0.is_some(), "{at}");
    }
}

#[test]
fn copies_that_meet_the_damage_at_once_rescue_it_once() {
    let (folder, together) = (Folder::with(&overwritten(1)), Barrier::new(3));
    let copy = || {
        together.wait();
        let scores = Scores::in_dir(folder.dir.path());
        // As the game does when the file stays busy for long.
        (0..20).find_map(|_| finish(&scores).0).unwrap()
    };
    let mut ids =
        thread::scope(|copies| [(); 3].map(|()| copies.spawn(copy)).map(|it| it.join().unwrap()));
    ids.sort();
    assert_eq!((ids, folder.games().len()), ([2301, 2302, 2303], GAMES + 3));
    assert!(folder.kept(2).is_none());
}

#[test]
fn a_rescue_that_was_killed_before_its_last_step_starts_again() {
    let (file, folder) = (overwritten(1), Folder::with(&overwritten(1)));
    fs::write(folder.dir.path().join("scores.damaged-1.db"), &file).unwrap();
    finish(&folder.scores);
    assert_eq!(folder.games().len(), GAMES + 1);
    assert!(folder.kept(1) == Some(file) && folder.kept(2).is_none());
}

#[test]
fn a_write_that_was_killed_is_rolled_back_before_the_rescue() {
    let writer = Folder::with(&SOUND);
    let db = writer.sql();
    db.execute_batch("PRAGMA cache_size = 1; BEGIN; UPDATE games SET name = 'half'").unwrap();
    let mut file = fs::read(writer.scores.path()).unwrap();
    assert!(file != *SOUND);
    file[(pages("name = 'replays'")[0].0 - 1) * PAGE..][..PAGE].fill(0);
    let folder = Folder::with(&file);
    let [from, journal] = [&writer, &folder].map(|it| it.dir.path().join("scores.db-journal"));
    fs::copy(from, &journal).unwrap();

    finish(&folder.scores);
    assert_eq!(folder.counts(), [GAMES, 0, GAMES, 1]);
    assert!(folder.games().iter().all(|game| game.name == "Zoë") && !journal.exists());
}

#[test]
fn a_damaged_database_of_a_newer_version_is_left_alone() {
    let mut file = SOUND[..3 * PAGE].to_vec();
    file[63] = 99;
    let folder = Folder::with(&file);
    assert!(finish(&folder.scores).1[0].to_string().contains("newer version"));
    assert!(fs::read(folder.scores.path()).unwrap() == file);
}

#[test]
fn a_schema_that_damage_has_emptied_is_rescued() {
    let mut file = SOUND.clone();
    file[103..105].fill(0);
    let folder = Folder::with(&file);
    finish(&folder.scores);
    assert_eq!(folder.counts(), [GAMES, 0, GAMES, 1]);
}

#[test]
fn a_sound_database_that_was_altered_is_named_and_left_alone() {
    for (change, cause) in [
        ("ALTER TABLE games RENAME score TO points", "score"),
        ("ALTER TABLE games RENAME TO old", "no such table: games"),
    ] {
        let folder = Folder::with(&SOUND);
        folder.sql().execute_batch(change).unwrap();
        let (id, mut notices) = finish(&folder.scores);
        folder.scores.history(Filter::All, i64::MAX, &mut notices);
        folder.scores.repair(&mut notices);
        assert!(matches!(notices[..], [Notice::NotSaving { .. }, Notice::NotSaving { .. }]));
        assert!(notices.iter().all(|notice| notice.to_string().contains(cause)), "{notices:?}");
        assert!(matches!(folder.scores.list(Filter::All), Err(ScoresError::Unavailable(_))));
        assert!(id.is_none() && folder.kept(1).is_none());
    }
}

#[test]
fn rows_that_cannot_be_read_hide_no_others_and_are_reported_once() {
    let (folder, notices) = (Folder::with(&SOUND), &mut Vec::new());
    let spoil = "UPDATE games SET mode = 'chess' WHERE id IN (2000, 1950);
                 UPDATE games SET width = -1 WHERE id = 3;
                 INSERT INTO saves VALUES (99, -1, 0, x'00')";
    folder.sql().execute_batch(spoil).unwrap();
    let scores = &folder.scores;
    let (mut listed, mut before) = (0, Some(i64::MAX));
    while let Some(id) = before {
        let page = scores.history(Filter::All, id, notices);
        (listed, before) = (listed + page.games.len(), page.older);
    }
    assert_eq!(listed, GAMES - 3);
    assert_eq!(
        scores.take_findings().iter().map(Finding::to_string).collect::<Vec<_>>(),
        [
            "scores.db: unreadable games left out: 3, such as game 2000, whose mode is not understood"
        ]
    );

    let category = scores.categories(Mode::Marathon, notices)[0];
    assert_eq!(scores.table(&category, notices).len(), 10);
    assert_eq!(scores.saved_matches(notices).len(), 1);
    assert!(notices.is_empty() && scores.take_findings().is_empty());
}
