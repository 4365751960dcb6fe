//! What the score and history screens read when they open, with 100 games stored and with 100,000,
//! and as many imported.
//! The aim is a factor of 2 at most between them.

use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use ferromino_engine::Tally;
use ferromino_play::{Cause, Mode, ModeOptions, Stats, Summary};
use ferromino_store::{Filter, Importer, Name, Scores};
use tempfile::TempDir;

const SPRINT: &[u8] = include_bytes!("../../../tests/data/imports/jstris-sprint.txt");
const MODES: [Mode; 4] = [Mode::Marathon, Mode::Sprint, Mode::Ultra, Mode::Zen];

/// Games of four modes in turn, each with a replay of 1.5 KB.
fn folder_with(games: u32) -> TempDir {
    let dir = tempfile::tempdir().unwrap();
    let scores = Scores::in_dir(dir.path());
    for mode in MODES {
        let category = ModeOptions::default().setup(mode, 0, 0).category();
        let game = Summary {
            helped: false,
            category,
            cause: Cause::Goal,
            tally: Tally::default(),
            stats: Stats::default(),
            ms: 1,
        };
        scores.finish(0, &game, &[0; 1500], &Name::default(), &mut Vec::new()).unwrap();
    }
    let copies = format!(
        "WITH RECURSIVE ids (n) AS (SELECT 5 UNION ALL SELECT n + 1 FROM ids WHERE n < {games})
         INSERT INTO games SELECT n, played_at, name, mode, goal, day, width, height, level, level_rises,
             category, rank_key - n * 7919 % 100003, score, lines, pieces, ms, attack, keys
         FROM ids JOIN games ON id = n % 4 + 1;
         INSERT INTO replays SELECT id, zeroblob(1500) FROM games WHERE id > 4;"
    );
    rusqlite::Connection::open(scores.path()).unwrap().execute_batch(&copies).unwrap();

    let mut importer = Importer::new(&scores);
    importer.add_bytes(String::new(), SPRINT, &mut Vec::new());
    importer.flush(&mut Vec::new());
    let copies = format!(
        "WITH RECURSIVE ids (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM ids WHERE n < {games})
         INSERT INTO imports SELECT id + 2 * n, played_at, file, source, kind, skipped, bytes FROM ids, imports;
         INSERT OR IGNORE INTO imported_games SELECT imports.id + 1, imports.id, imports.id, round, player_index,
             player, pieces, lines, attack, score, ms, ending, board, handling FROM imports, imported_games;"
    );
    rusqlite::Connection::open(scores.path()).unwrap().execute_batch(&copies).unwrap();
    dir
}

fn screens(criterion: &mut Criterion) {
    let marathon = ModeOptions::default().setup(Mode::Marathon, 0, 0).category();
    for games in [100, 100_000] {
        let dir = folder_with(games);
        let (scores, mut notices) = (Scores::in_dir(dir.path()), Vec::new());
        criterion.bench_with_input(BenchmarkId::new("high scores", games), &games, |bencher, _| {
            bencher.iter(|| {
                assert_eq!(scores.categories(Mode::Marathon, &mut notices), [marathon]);
                assert_eq!(scores.table(&marathon, &mut notices).len(), 10);
            });
        });
        criterion.bench_with_input(BenchmarkId::new("library", games), &games, |bencher, _| {
            bencher
                .iter(|| assert_eq!(scores.library(true, i64::MAX, &mut notices).rows.len(), 100));
        });
        criterion.bench_with_input(BenchmarkId::new("history", games), &games, |bencher, _| {
            bencher.iter(|| {
                assert_eq!(scores.history(Filter::All, i64::MAX, &mut notices).games.len(), 100)
            });
        });
    }
}

criterion_group!(benches, screens);
criterion_main!(benches);
