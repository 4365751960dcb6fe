//! Openers that the player adds from a link.

use ferromino_engine::{Board, Game, Handling, Rules, Shape};
use ferromino_formats::fumen::{self, Page};
use ferromino_play::{GameRecord, GameReview, Mode, ModeOptions, Training};
use ferromino_robot::{Bag, CancelToken, Opening, Placement, bag_orders};
use serde_json::json;

use crate::{
    openers::follow_outlines,
    trainee::{Trainee, on_day},
};

fn drawn(rows: &[&str]) -> Page {
    Page { field: rows.iter().map(|&row| row.into()).collect(), piece: None, comment: "".into() }
}

/// No known opener, and no good stack: it has holes.
fn odd() -> Page {
    drawn(&["IIII......", "OO.LLLTTT.", "OO.L...T.."])
}

/// Each move of a bag of `opening` on `board`, with the game before it.
fn moves(opening: &Opening, bag: Bag, board: &mut Board) -> Vec<(Game, Placement)> {
    let mut build = opening.builds(bag, board).remove(0);
    let (mut moves, mut left) = (Vec::new(), Vec::from_iter(build.rest().map(|(shape, _)| shape)));
    while !build.is_done() {
        let mut orders = bag_orders()
            .iter()
            .map(|bag| Vec::from_iter(bag.iter().copied().filter(|it| left.contains(it))));
        let next = orders.find_map(|queue| build.next_move(None, &queue)).unwrap();
        left.retain(|&shape| shape != next.piece.shape);
        let dealt: Vec<Shape> = [next.piece.shape].into_iter().chain(left.clone()).collect();
        moves.push((
            Game::from_position(Rules::default(), Handling::default(), 0, board.clone(), &dealt),
            next,
        ));
        board.lock(next.piece);
        build = build.after(next).unwrap();
    }
    moves
}

fn added(pages: Vec<Page>) -> Training {
    let mut training = Training::default();
    training.add_opener("Mine", &fumen::encode(pages).unwrap()).unwrap();
    training
}

#[test]
fn a_link_may_draw_a_bag_a_page_or_place_a_piece_a_page() {
    for name in ["DT Cannon", "Albatross"] {
        let opening = Opening::standard().iter().find(|it| it.name() == name).unwrap();
        let expected = &opening.drawings()[..2];
        let mut board = Board::empty(Rules::default().size);
        let played = [Bag::First, Bag::Second].map(|bag| moves(opening, bag, &mut board)).concat();
        let placed = |(game, it): &(Game, Placement)| Page {
            field: game.board().to_text(),
            piece: Some(it.piece),
            comment: "".into(),
        };
        let by_bag = expected.iter().map(|rows| Page { field: rows.clone(), ..drawn(&[]) });
        for pages in [by_bag.collect(), played.iter().map(placed).collect()] {
            assert_eq!(added(pages).own_openers()[0].drawings(), expected, "{name}");
        }
    }
}

#[test]
fn an_added_opener_can_be_trained_and_is_book_in_a_review() {
    let training = added(vec![odd()]);
    let own = training.own_openers();
    let played = moves(&own[0], Bag::First, &mut Board::empty(Rules::default().size));
    let books = |openers: Vec<Opening>| {
        let (options, moves) =
            (ModeOptions::default(), played.iter().map(|(game, it)| (game.clone(), *it, None)));
        let record =
            GameRecord::of_moves(options.setup(Mode::Marathon, 0, 0), options.player, moves);
        let mut review = GameReview::new(record.unwrap().into()).unwrap().with_openers(openers);
        review.grade_rest(&CancelToken::default());
        let is_mine = |book: &Option<String>| book.as_deref() == Some("Mine");
        (
            review.moves().filter(|it| is_mine(&it.graded.book)).count(),
            review.moves().any(|it| it.is_weak()),
        )
    };
    assert_eq!([books(Vec::new()), books(own)], [(0, true), (4, false)]);

    let plan = json!({ "kind": "opener", "name": "Mine", "step": "outlines" });
    let mut trainee = Trainee::with(training, plan, on_day(0), 0).unwrap();
    assert_eq!(follow_outlines(&mut trainee), 1);
    trainee.training.remove_opener("Mine");
    assert_eq!(trainee.training.opener_entries().len(), Opening::standard().len());
    assert_eq!(json!(trainee.training)["openers"], json!({}));
}

#[test]
fn what_is_no_new_opener_is_refused_with_the_reason_and_changes_nothing() {
    let mut training = added(vec![odd()]);
    let (before, link) = (training.clone(), |page| fumen::encode([page]).unwrap());
    let cases = [
        ("", link(odd()), json!({ "kind": "no_name" })),
        ("MINE", link(odd()), json!({ "kind": "name_taken" })),
        ("tki 3", link(odd()), json!({ "kind": "name_taken" })),
        ("New", link(drawn(&[])), json!({ "kind": "drawing", "why": "too_few_pieces" })),
        ("New", link(drawn(&["GGGGGGGG.."; 2])), json!({ "kind": "drawing", "why": "grey" })),
        (
            "New",
            link(drawn(&["I........."; 16])),
            json!({ "kind": "drawing", "why": "does_not_fit" }),
        ),
    ];
    for (name, link, expected) in cases {
        assert_eq!(json!(training.add_opener(name, &link).unwrap_err()), expected);
    }
    assert_eq!(json!(training.add_opener("New", "hello").unwrap_err())["kind"], "link");
    assert_eq!(training, before);
}
