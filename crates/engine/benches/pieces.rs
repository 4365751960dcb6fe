//! Pieces a second through `input` and `advance`, on one core. The aim is 1,000,000.

#![expect(clippy::print_stdout, reason = "only developers run it")]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use ferromino_engine::{Direction, Game, Handling, Key, MILLISECOND, Rules, Turn};

const PIECES: u32 = 5_000;

fn tap(game: &mut Game, key: Key) {
    game.input(game.now() + 40 * MILLISECOND, key, true);
    game.input(game.now() + 40 * MILLISECOND, key, false);
}

fn new_game() -> Game {
    let rules = Rules { forgiving: true, level_rises: false, ..Rules::default() };
    Game::new(rules, Handling::default(), 1)
}

/// The keys that put the piece lowest with the least room left under it.
fn flattest_keys(game: &Game) -> Vec<Key> {
    let turns = [None, Some(Turn::Cw), Some(Turn::Ccw), Some(Turn::Flip)];
    let paths = turns.into_iter().flat_map(|turn| {
        (-5..=5i8).map(move |columns| {
            let direction = if columns < 0 { Direction::Left } else { Direction::Right };
            let shifts = vec![Key::Shift(direction); columns.unsigned_abs().into()];
            turn.map(Key::Turn).into_iter().chain(shifts).chain([Key::Hard]).collect::<Vec<_>>()
        })
    });
    let roughness = |keys: &Vec<Key>| {
        let mut game = game.clone();
        for &key in keys {
            tap(&mut game, key);
        }
        let rows = game.board().to_text();
        let covered = |pair: &[String]| {
            pair[0]
                .bytes()
                .zip(pair[1].bytes())
                .filter(|&(over, under)| over != b'.' && under == b'.')
                .count()
        };
        let weight = |(y, row): (usize, &String)| y * row.replace('.', "").len();
        30 * rows.windows(2).map(covered).sum::<usize>()
            + rows.iter().rev().enumerate().map(weight).sum::<usize>()
    };
    paths.min_by_key(roughness).unwrap()
}

fn pieces(criterion: &mut Criterion) {
    let mut rehearsal = new_game();
    let mut script = Vec::new();
    while rehearsal.tally().pieces < PIECES {
        for key in flattest_keys(&rehearsal) {
            tap(&mut rehearsal, key);
            script.push(key);
        }
    }
    println!("{PIECES} pieces, {} taps, {} lines", script.len(), rehearsal.tally().lines);

    let play = || {
        let mut game = new_game();
        for &key in &script {
            tap(&mut game, key);
            game.advance(game.now());
        }
        assert_eq!(game.tally(), rehearsal.tally());
    };
    let mut group = criterion.benchmark_group("engine");
    group.throughput(Throughput::Elements(PIECES.into()));
    group.bench_function("pieces", |bencher| bencher.iter(play));
    group.finish();
}

criterion_group!(benches, pieces);
criterion_main!(benches);
