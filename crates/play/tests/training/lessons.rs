//! The first steps.

use ferromino_engine::Shape;
use ferromino_play::TrainCommand;
use serde_json::json;

use crate::trainee::Trainee;

fn lesson(from: &str) -> Trainee {
    Trainee::new(json!({ "kind": "first_steps", "from": from }), 0)
}

#[test]
fn the_hints_lead_through_all_five_and_each_is_remembered() {
    let mut trainee = lesson("flat");
    for step in ["flat", "hold", "well", "dig", "t_spin"] {
        assert_eq!(trainee.exercise()["step"], step);
        trainee.hint();
        while trainee.exercise()["state"] == "open" {
            trainee.follow_outline();
        }
        assert_eq!(trainee.exercise()["state"], "done", "{step}");
        trainee.send(TrainCommand::Next);
    }
    assert_eq!(trainee.exercise()["kind"], "summary");
    let steps = trainee.standing()["first_steps"].take();
    assert!(steps.as_array().unwrap().iter().all(|step| step[1] == true));
}

#[test]
fn a_move_against_the_lesson_is_named_and_stays_off_the_board() {
    let cases = [
        ("hold", Shape::I, [(3, 6), (4, 6), (5, 6), (6, 6)], "astray"),
        ("well", Shape::O, [(8, 1), (9, 1), (8, 2), (9, 2)], "astray"),
        ("well", Shape::O, [(2, 3), (3, 3), (2, 4), (3, 4)], "hole"),
        ("dig", Shape::T, [(1, 3), (2, 3), (3, 3), (2, 4)], "hole"),
        ("t_spin", Shape::T, [(6, 2), (7, 2), (8, 2), (7, 3)], "astray"),
    ];
    for (step, shape, cells, state) in cases {
        let mut trainee = lesson(step);
        let board = trainee.board();
        trainee.place_at(shape, cells);
        assert_eq!(trainee.exercise()["state"], state, "{step}");
        trainee.send(TrainCommand::Undo);
        assert_eq!(
            (trainee.board().to_text(), &trainee.exercise()["state"]),
            (board.to_text(), &json!("open"))
        );
    }
}

#[test]
fn a_lesson_that_is_skipped_does_not_count() {
    let mut trainee = lesson("dig");
    trainee.send(TrainCommand::Next);
    assert_eq!(trainee.exercise()["step"], "t_spin");
    assert_eq!(trainee.training, Default::default());
}
