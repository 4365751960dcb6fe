//! Which mistakes become cards, and when they come back.

use ferromino_engine::{Board, Game, Handling, Rules, Shape, Spin};
use ferromino_play::{
    Card, GameRecord, GameReview, Mode, ModeOptions, Reset, TrainCommand, Training,
};
use ferromino_robot::{CancelToken, Placement, Position, Robot};
use serde_json::json;

use crate::trainee::{Trainee, at, on_day};

const WELL: [&str; 4] = ["JJJLLLSSZ."; 4];
const LID: [(i8, i8); 4] = [(6, 5), (7, 5), (8, 5), (9, 5)];

/// Of a game of one move, beside a well that is ready for an I.
fn cards_of(cells: [(i8, i8); 4]) -> Vec<Card> {
    let (options, rules) = (ModeOptions::default(), Rules::default());
    let board = Board::from_text(rules.size, [".......OO."].into_iter().chain(WELL)).unwrap();
    let drops = Position::new(rules, board.clone(), Shape::I).drops();
    let piece = drops.into_iter().find(|it| it.outcome().0 == cells).unwrap().piece;
    let game = Game::from_position(rules, Handling::default(), 0, board, &Shape::ALL);
    let moves = [(game, Placement { piece, spin: Spin::None }, None)];
    let record = GameRecord::of_moves(options.setup(Mode::Versus, 0, 0), options.player, moves);
    let mut review = GameReview::new(record.unwrap().into()).unwrap();
    review.grade_rest(&CancelToken::default());
    Card::of_review(&review, &mut Robot::default())
}

/// The I is laid over the well, on a step that leaves no sound place a shift or a turn away.
fn with_a_card() -> Training {
    let mut training = Training::default();
    training.add_cards(1, &cards_of(LID));
    training
}

fn asked(training: &Training, day: i64) -> Option<Trainee> {
    Trainee::with(training.clone(), json!({ "kind": "cards" }), on_day(day), 0)
}

fn answer_right(trainee: &mut Trainee) {
    let x = if trainee.exercise()["is_mirrored"] == true { 0 } else { 9 };
    trainee.place_at(Shape::I, [0, 1, 2, 3].map(|y| (x, y)));
    assert_eq!(trainee.exercise()["is_right"], true);
}

#[test]
fn a_mistake_becomes_one_card_and_a_good_move_none() {
    let mut training = with_a_card();
    assert_eq!(json!(training.view(on_day(0)))["cards_due"], 1);
    assert!(cards_of([(9, 0), (9, 1), (9, 2), (9, 3)]).is_empty());

    let same = cards_of(LID);
    training.add_cards(2, &same);
    assert_eq!(json!(training.view(on_day(0)))["cards"], 1);
    training.reset(Reset::Cards);
    training.add_cards(1, &same);
    assert!(asked(&training, 0).is_none());
}

#[test]
fn a_card_comes_back_at_growing_intervals_mirrored_every_second_time_until_it_is_learnt() {
    let (mut training, mut days) = (with_a_card(), Vec::new());
    for day in 0..200 {
        let Some(mut trainee) = asked(&training, day) else { continue };
        days.push((day, trainee.exercise()["is_mirrored"] == true));
        answer_right(&mut trainee);
        training = trainee.training;
    }
    assert_eq!(days, [(0, false), (1, true), (4, false), (11, true), (27, false), (62, true)]);
}

#[test]
fn a_wrong_answer_or_a_hint_brings_it_back_tomorrow_whatever_comes_of_later_tries() {
    let mut training = with_a_card();
    for day in [0, 1] {
        let mut trainee = asked(&training, day).unwrap();
        answer_right(&mut trainee);
        training = trainee.training;
    }
    let (mut wrong, mut hinted) = (asked(&training, 4).unwrap(), asked(&training, 4).unwrap());
    wrong.place_at(Shape::I, LID);
    assert_eq!(wrong.exercise()["judgement"]["reason"]["kind"], "blocks_well");
    wrong.send(TrainCommand::Retry);
    wrong.place_at(Shape::I, [0, 1, 2, 3].map(|y| (9, y)));
    hinted.hint();
    hinted.follow_outline();
    for mut trainee in [wrong, hinted] {
        assert_eq!(
            [&trainee.exercise()["is_right"], &trainee.exercise()["due_in"]],
            [&json!(false), &json!(1)]
        );
        assert!(asked(&trainee.training, 4).is_none() && asked(&trainee.training, 5).is_some());
    }
}

#[test]
fn a_card_is_due_by_the_players_own_calendar_and_a_wrong_clock_does_not_hide_it() {
    let plan = json!({ "kind": "cards" });
    let mut trainee = Trainee::with(with_a_card(), plan.clone(), at(0, 23, -8), 0).unwrap();
    answer_right(&mut trainee);
    let due = |training: &Training, time| json!(training.view(time))["cards_due"] == 1;
    assert!(!due(&trainee.training, at(0, 23, -8)) && due(&trainee.training, at(1, 0, -8)));
    assert!(
        !due(&trainee.training, at(-30, 12, -8)),
        "a clock that is set back asks nothing twice"
    );

    let mut ahead = Trainee::with(with_a_card(), plan, on_day(3_000), 0).unwrap();
    answer_right(&mut ahead);
    let put_right = crate::calendar::trained(ahead.training, [on_day(0)]);
    assert!(!due(&put_right, on_day(0)) && due(&put_right, on_day(3)));
}
