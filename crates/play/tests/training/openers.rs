//! The three steps in which an opener is learnt.

use std::collections::HashSet;

use ferromino_engine::{Direction, Key, Shape};
use ferromino_play::{TrainCommand, Training};
use ferromino_robot::{Bag, Opening};
use serde_json::{Value, json};

use crate::trainee::{Trainee, on_day};

fn plan(name: &str, step: &str) -> Value {
    json!({ "kind": "opener", "name": name, "step": step })
}

/// Gives the bags that were built.
pub(crate) fn follow_outlines(trainee: &mut Trainee) -> usize {
    for bags in 1.. {
        while trainee.exercise()["state"] == "building" {
            trainee.follow_outline();
        }
        if trainee.exercise()["state"] == "built" {
            return bags;
        }
        assert_eq!(trainee.exercise()["state"], "first_bag_built");
        trainee.send(TrainCommand::GoOn);
    }
    unreachable!()
}

/// As a player who knows the opener, and counts the bag for its last piece. False if it cannot be built.
fn build_by_heart(trainee: &mut Trainee, name: &str) -> bool {
    let opening = Opening::standard().iter().find(|it| it.name() == name).unwrap();
    let mut builds = opening.builds(Bag::First, &trainee.board());
    let mut unseen = Shape::ALL.to_vec();
    while trainee.exercise()["state"] == "building" {
        let (held, mut queue) = trainee.pieces();
        unseen.retain(|shape| !queue.contains(shape));
        queue.extend(&unseen);
        let Some(next) = builds.iter().find_map(|it| it.next_move(held, &queue)) else {
            return false;
        };
        builds = builds.iter().filter_map(|it| it.after(next)).collect();
        trainee.place(next);
    }
    true
}

#[test]
fn every_opener_can_be_built_by_its_outlines_on_either_side_with_its_second_bag() {
    for opening in Opening::standard() {
        let mut trainee = Trainee::new(plan(opening.name(), "outlines"), 1);
        assert_eq!(trainee.exercise()["is_mirrored"], false, "the first round is as drawn");
        for seed in 2..6 {
            let bags = follow_outlines(&mut trainee);
            assert_eq!(bags, opening.drawings().len().min(2), "{}", opening.name());
            let again = plan(opening.name(), "outlines");
            trainee = Trainee::with(trainee.training, again, on_day(0), seed).unwrap();
        }
    }
}

#[test]
fn tki_is_learnt_from_nothing_in_four_rounds() {
    let (mut trainee, mut steps) = (Trainee::new(plan("TKI 3", "outlines"), 7), Vec::new());
    for round in 0..5 {
        steps.push(trainee.exercise()["step"].take());
        assert_eq!(trainee.standing()["openers_learnt"], usize::from(round == 4));
        assert_eq!(trainee.view()["field"]["hint"].is_null(), round >= 2);
        assert!(build_by_heart(&mut trainee, "TKI 3"));
        assert_eq!(trainee.view()["tally"]["lines"], 2);
        trainee.send(TrainCommand::Next);
    }
    assert_eq!(steps, ["outlines", "outlines", "memory", "memory", "real_bag"]);
}

#[test]
fn a_wrong_piece_is_shown_at_once_and_taken_back_and_the_round_does_not_count() {
    let mut trainee = Trainee::new(plan("Perfect Clear Opener", "memory"), 3);
    let before = trainee.pieces();
    trainee.drop_piece();
    let field = trainee.view()["field"].take();
    assert_eq!(trainee.exercise()["state"], "stray");
    assert_eq!((&field["culprits"], &field["stack"]), (&field["piece"]["cells"], &json!([])));

    trainee.drop_piece();
    trainee.send(TrainCommand::Undo);
    assert_eq!(trainee.pieces(), before);
    assert!(build_by_heart(&mut trainee, "Perfect Clear Opener"));
    assert_eq!(trainee.exercise()["is_clean"], false);
    assert_eq!(json!(trainee.training)["openers"]["Perfect Clear Opener"]["recalled"], 0);
}

#[test]
fn a_piece_that_fits_a_side_which_the_bag_cannot_finish_is_a_dead_end() {
    let pelican = Opening::standard().iter().find(|it| it.name() == "Pelican").unwrap();
    let is_found = (0..40).any(|seed| {
        let mut trainee = Trainee::new(plan("Pelican", "memory"), seed);
        let (builds, mut queue) =
            (pelican.builds(Bag::First, &trainee.board()), trainee.pieces().1);
        queue.extend(Shape::ALL.iter().find(|shape| !queue.contains(shape)));
        let Some(doomed) = builds.iter().find(|it| !it.can_finish(None, &queue)) else {
            return false;
        };
        let on_floor =
            |(shape, cells): &(Shape, [(i8, i8); 4])| *shape == queue[0] && cells[0].1 == 0;
        let Some((shape, cells)) = doomed.rest().find(on_floor) else { return false };
        trainee.place_at(shape, cells);
        trainee.exercise()["state"] == "dead_end"
    });
    assert!(is_found);
}

#[test]
fn a_real_bag_always_allows_a_learnt_opener_and_takes_any_of_them() {
    let learnt = json!({ "outlined": 2, "recalled": 2, "built_on": 0 });
    let training = json!({ "openers": { "TKI 3": learnt, "Grace System": learnt } });
    let (training, mut built): (Training, _) =
        (serde_json::from_value(training).unwrap(), HashSet::new());
    for seed in 0..20 {
        let mut trainee =
            Trainee::with(training.clone(), plan("TKI 3", "real_bag"), on_day(0), seed).unwrap();
        assert_eq!(trainee.exercise()["names"], json!(["TKI 3", "Grace System"]));
        let name =
            ["Grace System", "TKI 3"].into_iter().find(|name| build_by_heart(&mut trainee, name));
        assert_eq!(trainee.exercise()["built"], name.unwrap());
        built.insert(name);
    }
    assert_eq!(built.len(), 2);
    assert!(Trainee::with(Training::default(), plan("TKI 3", "real_bag"), on_day(0), 0).is_none());
}

#[test]
fn a_held_direction_goes_on_into_the_next_piece_and_the_lock_is_shown() {
    let mut trainee = Trainee::new(json!({ "kind": "first_steps", "from": "flat" }), 0);
    trainee.key(Key::Shift(Direction::Left), true);
    trainee.wait(600);
    trainee.drop_piece();
    trainee.wait(600);
    let view = trainee.view();
    assert_eq!(view["effects"][0]["kind"], "locked");
    assert_eq!(view["field"]["piece"]["cells"][0][0], 0);
}
