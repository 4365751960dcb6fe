//! The game that a sprint's review compares its time with.

use ferromino_engine::{Goal, Key, MILLISECOND, Shape, Width};
use ferromino_play::{GameReview, Match, Mode, ModeOptions, Recording, SeatId};
use ferromino_store::{Name, Scores};
use tempfile::tempdir;

/// Stores a race for one line of four, won by dropping an I after `ms`, and opens its review.
fn sprint(scores: &Scores, ms: u64) -> GameReview {
    let options = ModeOptions::default();
    let won = |seed| {
        let mut setup = options.setup(Mode::Sprint, seed, 0);
        (setup.rules.size.width, setup.rules.goal) = (Width::of::<4>(), Some(Goal::Lines(1)));
        let mut game = Match::without_countdown(setup, options.player, 0);
        let starts_with_i = game.take_view().field.piece?.shape == Shape::I;
        game.input(ms * MILLISECOND, SeatId::FIRST, Key::Hard, true);
        starts_with_i.then_some(game)
    };
    let game = (0..).find_map(won).unwrap();
    let replay = game.replay().to_bytes();
    scores.finish(1, &game.summary(), &replay, &Name::default(), &mut Vec::new()).unwrap();
    let record = Recording::from_bytes(&replay).unwrap().record(SeatId::FIRST).unwrap();
    GameReview::new(record.into()).unwrap()
}

#[test]
fn a_sprint_is_compared_with_the_fastest_other_one() {
    let dir = tempdir().unwrap();
    let scores = Scores::in_dir(dir.path());
    let best_ms_after = |ms| {
        let mut review = sprint(&scores, ms);
        scores.compare_sprint(&mut review).unwrap();
        review.best_sprint().map(|best| best.whole().total)
    };
    assert_eq!([500, 700, 300, 400].map(best_ms_after), [None, Some(500), Some(500), Some(300)]);
}
