//! The size of a sprint's replay, and the time to verify and to seek in an hour of play.

#![expect(clippy::print_stdout, reason = "only developers run it")]

use criterion::{Criterion, criterion_group, criterion_main};
use ferromino_engine::{Handling, Key, MILLISECOND, Rules, SECOND};
use ferromino_play::{
    Control, Match, Mode, PlayerConfig, Previews, Recording, SeatId, Setup, Viewer,
};

/// Forty lines, played with real key events.
const SPRINT: &[u8] = include_bytes!("../../../tests/data/replays-1/sprint.ferro");
const HOUR_MS: u32 = 3_600_000;

/// An hour of Zen at a top player's rate: four keys a piece and three pieces a second.
fn an_hour() -> Vec<u8> {
    let rules = Rules { forgiving: true, level_rises: false, ..Rules::default() };
    let setup = Setup { mode: Mode::Zen, day: None, rules, seed: 1, versus: None };
    let config = PlayerConfig { handling: Handling::default(), previews: Previews::of::<5>() };
    let mut game = Match::without_countdown(setup, config, 0);
    for tap in 0..12 * 3600 {
        let key = match tap % 4 {
            0 => Key::ALL[4 + tap % 3],
            3 => Key::Hard,
            _ => Key::ALL[tap / 4 % 2],
        };
        let at = tap as u64 * SECOND / 12;
        game.input(at, SeatId::FIRST, key, true);
        game.input(at + 50 * MILLISECOND, SeatId::FIRST, key, false);
    }
    game.retire(3600 * SECOND);
    game.replay().to_bytes()
}

fn replays(criterion: &mut Criterion) {
    let sprint = Recording::from_bytes(SPRINT).unwrap().summary();
    let (lines, keys) = (sprint.tally.lines, sprint.stats.keys);
    println!("a sprint of {lines} lines and {keys} keys takes {} bytes (aim: 2,048)", SPRINT.len());

    let hour = an_hour();
    criterion.bench_function("verify an hour (aim: 360 ms)", |bencher| {
        bencher.iter(|| {
            let recording = Recording::from_bytes(&hour).unwrap();
            assert_eq!((recording.actual(), recording.actual().ms), (recording.claimed(), HOUR_MS));
        });
    });

    // Checkpoints are at most this far apart, so these are the slowest places to reach.
    let mut places = (0..HOUR_MS).step_by(20_000).map(|ms| ms + 19_999).rev().cycle();
    let mut viewer = Viewer::new(Recording::from_bytes(&hour).unwrap());
    criterion.bench_function("seek in an hour (aim: 16 ms)", |bencher| {
        bencher.iter(|| {
            viewer.control(0, Control::SeekMs(places.next().unwrap()));
            viewer.take_view()
        });
    });
}

criterion_group!(benches, replays);
criterion_main!(benches);
