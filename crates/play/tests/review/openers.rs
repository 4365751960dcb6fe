//! The opener that a game began with.

use ferromino_engine::{Board, Game, Handling, Rules, Shape, Spin};
use ferromino_play::{GameRecord, GameReview, Mode, ModeOptions};
use ferromino_robot::{Placement, Position};

use crate::player::reviewed;

const TKI: [&str; 4] = ["...JJJ....", "L..ZZJS...", "LTTTZZSSOO", "LLTIIIISOO"];
const QUEUE: &str = "ILOSZJTILOSZJT";

/// Of the first `drawn` pieces of the queue as in the drawing, and one more dropped where it spawns.
fn opening(drawn: usize) -> GameReview {
    let (options, rules) = (ModeOptions::default(), Rules::default());
    let (queue, mut board) = (Shape::from_letters(QUEUE).unwrap(), Board::empty(rules.size));
    let moves = (0..=drawn).map(|index| {
        let game =
            Game::from_position(rules, Handling::default(), 0, board.clone(), &queue[index..]);
        let shape = queue[index];
        let is_drawn = |it: &Placement| {
            let letter =
                |(x, y): (i8, i8)| TKI.iter().rev().nth(y as usize)?.chars().nth(x as usize);
            it.piece.cells().into_iter().all(|cell| letter(cell) == Some(shape.letter()))
                && (shape == Shape::T) == (it.spin == Spin::Full)
        };
        let placement = if index < drawn {
            Position::new(rules, board.clone(), shape).choices().into_iter().find(is_drawn).unwrap()
        } else {
            Placement { piece: board.landing(game.piece().unwrap()), spin: Spin::None }
        };
        board.lock(placement.piece);
        (game, placement, None)
    });
    let setup = options.setup(Mode::Marathon, 0, 0);
    reviewed(GameRecord::of_moves(setup, options.player, moves).unwrap().into())
}

#[test]
fn an_opener_is_named_on_each_of_its_moves_and_comes_off_with_its_t_spin() {
    let review = opening(7);
    let [opener] = review.openers() else { panic!("{:?}", review.openers()) };
    assert_eq!((opener.name.as_str(), opener.moves, opener.came_off), ("TKI 3", 7, true));
    assert!(review.moves().take(7).all(|it| it.graded.book.as_deref() == Some("TKI 3")));
}

#[test]
fn it_falls_through_if_the_t_goes_elsewhere_and_a_few_moves_are_no_opener() {
    assert!(matches!(opening(6).openers(), [opener] if !opener.came_off));
    assert_eq!(opening(3).openers(), []);
}
