//! A game record gives the same review, whatever it came from.

use std::sync::{Arc, Mutex};

use ferromino_engine::{Direction, Key, SECOND};
use ferromino_formats::fumen;
use ferromino_play::{GameRecord, GameReview, Match, Mode, ModeOptions, Recording, SeatId};

const PIECES: usize = 6;

/// A piece a second, every other one moved left.
fn recording() -> Recording {
    let options = ModeOptions::default();
    let mut game = Match::without_countdown(options.setup(Mode::Zen, 4, 0), options.player, 0);
    for piece in 1..=PIECES as u64 {
        for &key in &[Key::Shift(Direction::Left), Key::Hard][piece as usize % 2..] {
            game.input(piece * SECOND, SeatId::FIRST, key, true);
            game.input(piece * SECOND, SeatId::FIRST, key, false);
        }
    }
    Recording::from_bytes(&game.replay().to_bytes()).unwrap()
}

fn review(record: GameRecord) -> GameReview {
    let record = Arc::new(record);
    let review = Mutex::new(GameReview::new(Arc::clone(&record)).unwrap());
    record.grade(|reviewed| review.lock().unwrap().hear(reviewed));
    review.into_inner().unwrap()
}

#[test]
fn a_replay_gives_each_move_with_its_time_and_its_keys() {
    let record = recording().record(SeatId::FIRST).unwrap();
    assert_eq!((record.len(), record.played(1).at), (PIECES, Some(2 * SECOND)));
    let presses = record.keys(1).unwrap().into_iter().filter(|input| input.pressed);
    assert_eq!(Vec::from_iter(presses.map(|it| it.key)), [Key::Shift(Direction::Left), Key::Hard]);
    assert!(recording().record(SeatId::SECOND).is_none());
}

#[test]
fn the_same_moves_without_their_keys_get_the_same_grades() {
    let (options, replayed) = (ModeOptions::default(), recording().record(SeatId::FIRST).unwrap());
    let moves = (0..PIECES).map(|at| (replayed.position(at), replayed.played(at).placement, None));
    let listed =
        GameRecord::of_moves(options.setup(Mode::Zen, 4, 0), options.player, moves).unwrap();
    assert!(listed.keys(0).is_none());
    assert_eq!(listed.to_fumen().unwrap(), replayed.to_fumen().unwrap());
    let losses = |record| Vec::from_iter(review(record).moves().map(|it| it.graded.loss));
    let expected = losses(replayed);
    assert!(expected.iter().any(|&loss| loss > 0.0));
    assert_eq!(losses(listed), expected);
}

#[test]
fn a_link_with_a_piece_on_each_page_is_reviewed_and_its_mistakes_are_retried() {
    let (options, link) = (ModeOptions::default(), recording().to_fumen().unwrap());
    let record = |pages| GameRecord::of_pages(options.setup_for_link(0), options.player, pages);
    let pages = fumen::decode(&link).unwrap();
    assert!(record(&pages[PIECES..]).is_none());
    assert_eq!(record(&pages).unwrap().to_fumen().unwrap(), link);

    let review = review(record(&pages).unwrap());
    assert_eq!(review.view().judged, PIECES);
    assert!(review.retry_mistakes(0).is_some());
}
