//! Stored reviews in `reviews.db`, and the games that Insights takes.

use std::{fs, path::PathBuf};

use ferromino_engine::{Direction, Key, SECOND};
use ferromino_play::{GameReview, Match, Mode, ModeOptions, SeatId, Strictness};
use ferromino_robot::{COACH_VERSION, CancelToken};
use ferromino_store::{
    Importer, InsightsFilter, InsightsReport, Name, Origin, Reviews, Scores, ScoresError, Whose,
};
use rusqlite::Connection;
use serde_json::json;
use tempfile::{TempDir, tempdir};

const MATCH: &[u8] = include_bytes!("../../../tests/data/imports/match.ttrm");
const SPRINT: &[u8] = include_bytes!("../../../tests/data/imports/jstris-sprint.txt");
const SCORES_2: &[u8] = include_bytes!("../../../tests/data/scores-2.db");
const REVIEWS_1: &[u8] = include_bytes!("../../../tests/data/reviews-1.db");
const OWN: Whose = Whose::Own(&[]);

struct Folder {
    dir: TempDir,
    scores: Scores,
    reviews: Reviews,
}

impl Folder {
    fn new() -> Folder {
        let dir = tempdir().unwrap();
        Folder { scores: Scores::in_dir(dir.path()), reviews: Reviews::in_dir(dir.path()), dir }
    }

    fn file(&self) -> PathBuf {
        self.dir.path().join("reviews.db")
    }

    fn sql(&self, file: &str, sql: &str) {
        Connection::open(self.dir.path().join(file)).unwrap().execute_batch(sql).unwrap();
    }

    /// Stores a game of a few careless pieces, and gives its id.
    fn play(&self, mode: Mode, pieces: u64) -> i64 {
        let options = ModeOptions::default();
        let mut game = Match::without_countdown(options.setup(mode, 1, 0), options.config(mode), 0);
        for second in 1..=pieces {
            for key in [Key::Shift(Direction::Left), Key::Hard] {
                game.input(second * SECOND, SeatId::FIRST, key, true);
                game.input(second * SECOND, SeatId::FIRST, key, false);
            }
        }
        let (summary, replay) = (game.summary(), game.replay().to_bytes());
        self.scores.finish(0, &summary, &replay, &Name::default(), &mut Vec::new()).unwrap().id
    }

    fn import(&self, bytes: &[u8]) {
        let mut importer = Importer::new(&self.scores);
        importer.add_bytes(String::new(), bytes, &mut Vec::new());
        importer.flush(&mut Vec::new());
    }

    /// With its stored moves, if there are any.
    fn open(&self, id: i64) -> GameReview {
        let mut review = GameReview::new(self.scores.record(id).unwrap().unwrap().into()).unwrap();
        self.reviews.recall(id, &mut review);
        review
    }

    fn review(&self, id: i64) -> GameReview {
        let mut review = self.open(id);
        review.grade_rest(&CancelToken::default());
        self.reviews.keep(id, &review).unwrap();
        review
    }

    fn waiting(&self) -> Vec<i64> {
        self.reviews.waiting().unwrap()
    }

    fn insights(&self, whose: Whose, filter: serde_json::Value) -> InsightsReport {
        self.reviews.insights(whose, serde_json::from_value(filter).unwrap()).unwrap()
    }
}

#[test]
fn a_stored_review_comes_back_whole_and_the_latest_game_waits_first() {
    let folder = Folder::new();
    let ids = [5, 0, 6, 7].map(|pieces| folder.play(Mode::Zen, pieces));
    assert_eq!(folder.waiting(), [ids[3], ids[2], ids[0]]);
    folder.reviews.keep(ids[3], &folder.open(ids[3])).unwrap();
    assert!(!folder.file().exists(), "a review without its grades was stored");

    let made = folder.review(ids[2]);

    assert_eq!(folder.waiting(), [ids[3], ids[0]]);
    assert_eq!(json!(folder.open(ids[2]).view()), json!(made.view()));
    assert_eq!(folder.reviews.accuracies(&ids, OWN).unwrap(), [(ids[2], made.accuracy().unwrap())]);
}

#[test]
fn long_games_wait_for_the_rest_and_hopeless_ones_do_not_wait() {
    let folder = Folder::new();
    let [short, broken, long, huge] = [(); 4].map(|()| folder.play(Mode::Zen, 3));
    folder.sql(
        "scores.db",
        &format!(
            "UPDATE games SET pieces = 5000 WHERE id = {long};
             UPDATE games SET pieces = 500000 WHERE id = {huge};
             UPDATE replays SET bytes = x'00' WHERE game = {broken};"
        ),
    );
    assert_eq!(folder.waiting(), [broken, short, long]);
    assert!(folder.scores.record(broken).unwrap().is_none());

    folder.reviews.give_up(broken).unwrap();

    assert_eq!(folder.waiting(), [short, long]);
    assert_eq!(folder.insights(OWN, json!({})).waiting, [long, short]);
}

#[test]
fn a_review_is_made_again_if_it_is_another_coachs_or_cannot_be_read() {
    let folder = Folder::new();
    let id = folder.play(Mode::Zen, 4);
    let spoilers: [&dyn Fn(); 5] = [
        &|| folder.sql("reviews.db", "UPDATE reviews SET coach = coach + 1"),
        &|| folder.sql("reviews.db", "UPDATE reviews SET digest = x'ff'"),
        &|| folder.sql("reviews.db", "DROP TABLE reviews"),
        &|| fs::write(folder.file(), [7; 9000]).unwrap(),
        &|| fs::write(folder.file(), &fs::read(folder.file()).unwrap()[..5000]).unwrap(),
    ];
    for spoil in spoilers {
        folder.review(id);
        assert_eq!(folder.insights(OWN, json!({})).insights.games, 1);
        spoil();
        assert_eq!(folder.insights(OWN, json!({})).insights.games, 0);
        assert_eq!(folder.waiting(), [id]);
    }
    folder.review(id);
    folder.sql("reviews.db", "UPDATE grades SET bytes = substr(bytes, 1, 50)");
    assert_eq!(folder.open(id).moves().count(), 0);
}

#[test]
fn a_deleted_games_review_goes_and_no_other_game_gets_it() {
    let folder = Folder::new();
    let [first, second] = [4, 5].map(|pieces| folder.play(Mode::Zen, pieces));
    drop([first, second].map(|id| folder.review(id)));

    folder.scores.delete(second, &mut Vec::new());
    folder.reviews.forget_deleted().unwrap();

    let count = "SELECT (SELECT count(*) FROM reviews), (SELECT count(*) FROM grades)";
    let db = Connection::open(folder.file()).unwrap();
    assert_eq!(db.query_one(count, [], |row| row.try_into()), Ok((1, 1)));

    fs::remove_file(folder.scores.path()).unwrap();
    assert_eq!(folder.play(Mode::Zen, 6), first);
    assert_eq!(folder.waiting(), [first]);
    assert_eq!(folder.reviews.accuracies(&[first], OWN).unwrap(), []);
    assert_eq!(folder.open(first).moves().count(), 0);
}

#[test]
fn a_newer_file_is_left_alone() {
    let folder = Folder::new();
    let id = folder.play(Mode::Zen, 3);
    let review = folder.review(id);
    folder.sql("reviews.db", "PRAGMA user_version = 2");
    let before = fs::read(folder.file()).unwrap();

    assert!(matches!(folder.reviews.keep(id, &review), Err(ScoresError::Newer)));
    assert_eq!(folder.open(id).moves().count(), 0);
    assert_eq!(fs::read(folder.file()).unwrap(), before);
}

/// The sample has the review of one game of `scores-2.db`. While its coach is the present one, it
/// must be read; after that the game must wait.
#[test]
fn the_sample_of_version_1_opens() {
    let folder = Folder::new();
    fs::write(folder.scores.path(), SCORES_2).unwrap();
    fs::write(folder.file(), REVIEWS_1).unwrap();
    let db = Connection::open(folder.file()).unwrap();
    let first = "SELECT game, coach FROM reviews LIMIT 1";
    let (id, coach): (i64, u32) = db.query_one(first, [], |row| row.try_into()).unwrap();

    let games = folder.insights(OWN, json!({})).insights.games;
    assert_eq!(games, usize::from(coach == COACH_VERSION));
    assert_eq!(folder.waiting().contains(&id), coach != COACH_VERSION);
    assert_eq!(folder.open(id).is_complete(), coach == COACH_VERSION);
    folder.review(id);
    assert!(folder.open(id).is_complete());
}

#[test]
fn insights_take_one_persons_games_by_mode_source_and_number() {
    let folder = Folder::new();
    let [zen, dig] = [Mode::Zen, Mode::Dig].map(|mode| folder.play(mode, 4));
    folder.import(MATCH);
    folder.import(SPRINT);
    let imported = folder.scores.imported_games(None).unwrap();
    let (nameless, name) = (imported[0].id, imported[1].player.to_uppercase());
    let theirs = folder.scores.imported_games(Some(&name)).unwrap();
    let chosen = |whose, filter| folder.insights(whose, filter).waiting;

    assert_eq!(chosen(OWN, json!({})), [dig, zen, nameless]);
    assert_eq!(chosen(OWN, json!({ "mode": "sprint" })), [nameless]);
    assert_eq!(chosen(OWN, json!({ "source": "here", "last": 1 })), [dig]);
    assert_eq!(chosen(Whose::Player(&name), json!({})).len(), theirs.len());
    assert_eq!(chosen(Whose::Own(std::slice::from_ref(&name)), json!({})).len(), theirs.len() + 3);

    folder.review(zen);
    let report = folder.reviews.insights(OWN, InsightsFilter::default()).unwrap();
    assert_eq!((report.insights.games, report.waiting), (1, vec![dig, nameless]));
    assert_eq!(report.modes, [Mode::Sprint, Mode::Dig, Mode::Zen]);
    assert_eq!(report.sources, [Origin::Here, Origin::Jstris]);
    assert_eq!(report.other_games, imported.len() - 1);
}

#[test]
fn strictness_and_a_matchs_accuracy_follow_only_the_players_own_games() {
    let folder = Folder::new();
    folder.import(MATCH);
    let games = folder.scores.imported_games(None).unwrap();
    let [strong, weak] = [&games[0], &games[1]];
    for (game, accuracy) in [(strong, 99), (weak, 30)] {
        folder.reviews.give_up(game.id).unwrap();
        let id = game.id;
        folder.sql(
            "reviews.db",
            &format!("UPDATE reviews SET moves = 9, accuracy = {accuracy} WHERE game = {id}"),
        );
    }
    let seen_by = |names: &[String]| {
        let accuracies = folder.reviews.accuracies(&[strong.import], Whose::Own(names)).unwrap();
        let strictness = folder.reviews.suited_strictness(Whose::Own(names)).unwrap();
        (strictness, accuracies.first().map(|&(_, accuracy)| accuracy))
    };

    assert_eq!(seen_by(&[]), (Strictness::Beginner, None));
    assert_eq!(seen_by(std::slice::from_ref(&strong.player)), (Strictness::Expert, Some(99.0)));
    assert_eq!(seen_by(std::slice::from_ref(&weak.player)), (Strictness::Beginner, Some(30.0)));
}
