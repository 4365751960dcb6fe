//! What the coach's memory takes with 10,000 reviewed games, half of them imported. The aim for
//! Insights over all of them is 0.2 s.

use criterion::{Criterion, criterion_group, criterion_main};
use ferromino_play::{GameReview, Recording};
use ferromino_robot::CancelToken;
use ferromino_store::{Importer, InsightsFilter, Name, Reviews, Scores, Whose};
use tempfile::TempDir;

const PLAYED: &[u8] = include_bytes!("../../../tests/data/replays-1/marathon.ferro");
const IMPORTED: &[u8] = include_bytes!("../../../tests/data/imports/jstris-sprint.txt");

/// Copies of game 1, which was played here, and of game 3, which is all of import 2.
const COPIES: &str = "
    CREATE TEMP TABLE steps AS
        WITH RECURSIVE steps (n) AS (SELECT 3 UNION ALL SELECT n + 3 FROM steps WHERE n < 3 * 4999)
        SELECT n FROM steps;
    INSERT INTO games SELECT id + n, played_at + n, name, mode, goal, day, width, height, level,
        level_rises, category, rank_key, score, lines, pieces, ms, attack, keys FROM steps, games;
    INSERT INTO replays SELECT game + n, bytes FROM steps, replays;
    INSERT INTO imports SELECT id + n, played_at + n, file, source, kind, skipped, bytes FROM steps, imports;
    INSERT INTO imported_games SELECT id + n, import + n, format('%x', n), round, player_index, player,
        pieces, lines, attack, score, ms, ending, board, handling FROM steps, imported_games;
    INSERT INTO reviews SELECT game + n, iif(game = 1, stamp, n), coach, moves, accuracy, digest
        FROM steps, reviews;
    INSERT INTO grades SELECT game + n, bytes FROM steps, grades;";

fn open(scores: &Scores, id: i64) -> GameReview {
    GameReview::new(scores.record(id).unwrap().unwrap().into()).unwrap()
}

fn folder() -> TempDir {
    let dir = tempfile::tempdir().unwrap();
    let (scores, reviews) = (Scores::in_dir(dir.path()), Reviews::in_dir(dir.path()));
    let summary = Recording::from_bytes(PLAYED).unwrap().summary();
    scores.finish(0, &summary, PLAYED, &Name::default(), &mut Vec::new()).unwrap();
    let mut importer = Importer::new(&scores);
    importer.add_bytes(String::new(), IMPORTED, &mut Vec::new());
    importer.flush(&mut Vec::new());
    for id in reviews.waiting().unwrap() {
        let mut review = open(&scores, id);
        review.grade_rest(&CancelToken::default());
        reviews.keep(id, &review).unwrap();
    }
    let db = rusqlite::Connection::open(scores.path()).unwrap();
    db.execute("ATTACH ? AS memory", [dir.path().join("reviews.db").to_str()]).unwrap();
    db.execute_batch(COPIES).unwrap();
    dir
}

fn insights(criterion: &mut Criterion) {
    let dir = folder();
    let (scores, reviews) = (Scores::in_dir(dir.path()), Reviews::in_dir(dir.path()));
    let own = Whose::Own(&[]);
    criterion.bench_function("insights over 10,000 games", |bencher| {
        bencher.iter(|| {
            let report = reviews.insights(own, InsightsFilter::default()).unwrap();
            assert_eq!(report.insights.games, 10_000);
        });
    });
    criterion.bench_function("opening a stored review", |bencher| {
        bencher.iter(|| {
            let mut review = open(&scores, 3);
            reviews.recall(3, &mut review);
            assert!(review.with_strictness(reviews.suited_strictness(own).unwrap()).is_complete());
        });
    });
    let page = Vec::from_iter((0..100).map(|row| 3 * row + 1 + row % 2));
    criterion.bench_function("a page's accuracies", |bencher| {
        bencher.iter(|| assert_eq!(reviews.accuracies(&page, own).unwrap().len(), 100));
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10);
    targets = insights
}
criterion_main!(benches);
