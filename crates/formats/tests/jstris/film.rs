//! What a viewer is given.

use ferromino_engine::{Direction, Key, Shape};
use ferromino_formats::import::{self, Film};

use crate::{sprinter::forty_lines, writer::*};

/// The times in ms at which the key went down or came up.
fn changes(film: &Film, key: Key) -> Vec<u64> {
    let pairs = film.frames.windows(2);
    let changes = pairs.filter(|pair| pair[0].keys.contains(key) != pair[1].keys.contains(key));
    changes.map(|pair| pair[1].at / 1000).collect()
}

#[test]
fn an_action_is_a_key_for_a_frame_and_soft_drop_for_as_long_as_it_is_on() {
    let writer = Writer::new(PRACTICE, I_FIRST).keys("<").action(5, 0, &[]);
    let film = writer.keys("soft fall soft hard").game().film;
    assert_eq!(changes(&film, Key::Shift(Direction::Left)), [100, 105, 105, 121]);
    assert_eq!(changes(&film, Key::Soft), [205, 405]);
    assert_eq!(changes(&film, Key::Hard), [505, 505]);
}

#[test]
fn hold_and_waiting_garbage_are_shown() {
    let film = Writer::new(LIVE, I_FIRST).keys("hold").waiting(7).keys("hard").game().film;
    let stages = film.stages.iter().map(|stage| (stage.held, stage.may_hold, stage.dealt));
    let held = Some(Shape::I);
    assert_eq!(stages.collect::<Vec<_>>(), [(None, true, 1), (held, false, 2), (held, true, 3)]);
    assert_eq!((film.queue.len(), film.previews), (3 + 14, 5));
    let shown = film.frames.iter().find(|frame| frame.waiting > 0).unwrap();
    assert_eq!((shown.at, shown.waiting), (100_000, 7));
}

#[test]
fn each_lock_leads_from_one_board_to_the_next_by_our_own_rules() {
    let game = forty_lines().0.game();
    let film = &game.film;
    let stage = |frame: u32| &film.stages[film.frames[frame as usize].stage as usize];
    assert_eq!(film.locks.len() as u32, game.tally.pieces);
    for lock in &film.locks {
        let mut board = stage(lock.frame - 1).board.clone();
        assert_eq!(board.lock(lock.piece), lock.clear.lines);
        assert_eq!(board, stage(lock.frame).board);
    }
    assert!(film.frames.is_sorted_by_key(|frame| frame.at));
    let last = film.frames.last().unwrap();
    assert_eq!((last.at, last.piece), (u64::from(game.ms) * 1000, None));
}

#[test]
fn a_film_is_made_only_on_request_and_there_is_one_round() {
    let json = forty_lines().0.json();
    let games = import::read(json.as_bytes()).unwrap().games;
    assert!(games[0].as_ref().unwrap().film.stages.is_empty());
    assert!(import::read_round(json.as_bytes(), 1).unwrap().games.is_empty());
}
