//! Rated puzzles, the puzzle of the day, the rush and the workout.

use ferromino_play::{Reset, TrainCommand, Training};
use ferromino_robot::Puzzle;
use serde_json::{Value, json};

use crate::{
    openers::follow_outlines,
    trainee::{Trainee, at, on_day},
};

fn puzzles(theme: &str, seed: u64) -> Trainee {
    Trainee::new(json!({ "kind": "puzzles", "theme": theme }), seed)
}

fn state(trainee: &mut Trainee) -> Value {
    trainee.exercise()["state"]["kind"].take()
}

fn rating(trainee: &Trainee) -> u64 {
    trainee.standing()["ratings"][0]["value"].as_u64().unwrap()
}

/// Learnt from a twin, who is dealt the same puzzle and watches its solution.
fn solution(mut twin: Trainee) -> Vec<Value> {
    let mut pieces = Vec::new();
    twin.send(TrainCommand::Solution);
    while state(&mut twin) == "watching" {
        assert!(twin.exercise()["route"].is_object(), "each piece has its keys");
        pieces.push(twin.view()["field"]["piece"].take());
        twin.send(TrainCommand::GoOn);
    }
    assert_eq!(state(&mut twin), "watched");
    pieces
}

fn play(trainee: &mut Trainee, pieces: &[Value]) {
    for piece in pieces {
        let (shape, cells) =
            serde_json::from_value(json!([piece["shape"], piece["cells"]])).unwrap();
        trainee.place_at(shape, cells);
    }
}

fn fail(trainee: &mut Trainee) {
    while state(trainee) == "open" {
        let shown = trainee.pieces().1.len();
        assert_eq!(trainee.exercise()["moves_left"], shown);
        trainee.drop_piece();
    }
}

#[test]
fn a_solved_puzzle_raises_its_themes_rating_and_the_overall_one() {
    for (place, theme) in (1..).zip(["t-spin", "all-clear", "dig", "combo", "attack"]) {
        let mut trainee = puzzles(theme, place);
        play(&mut trainee, &solution(puzzles(theme, place)));
        assert_eq!(state(&mut trainee), "met", "{theme}");
        let ratings = trainee.standing()["ratings"].take();
        let tried = Vec::from_iter((0..6).filter(|&at| ratings[at as usize]["tried"] == 1));
        assert_eq!(tried, [0, place]);
        assert!(rating(&trainee) > 1000);
        assert_eq!(trainee.panel()["rating"]["after"], ratings[place as usize]["value"]);
        trainee.send(TrainCommand::Next);
        assert_eq!(state(&mut trainee), "open");
    }
}

#[test]
fn only_the_first_try_counts_and_taking_back_counts_half() {
    let pieces = solution(puzzles("t-spin", 4));
    let after = |before: fn(&mut Trainee)| {
        let mut trainee = puzzles("t-spin", 4);
        before(&mut trainee);
        trainee.send(TrainCommand::Retry);
        play(&mut trainee, &pieces);
        assert_eq!(state(&mut trainee), "met");
        assert_eq!(trainee.standing()["ratings"][0]["tried"], 1);
        rating(&trainee)
    };
    let [clean, mended, failed, hinted] =
        [|_: &mut _| (), Trainee::drop_piece, fail, Trainee::hint].map(after);
    assert!(clean > mended && mended > failed, "{clean} {mended} {failed}");
    assert_eq!(hinted, failed);
}

#[test]
fn hints_take_back_what_went_wrong_and_lead_to_the_goal() {
    let mut trainee = puzzles("dig", 2);
    fail(&mut trainee);
    assert_eq!(trainee.panel()["offers"], json!(["retry", "undo", "hint", "solution", "next"]));
    while state(&mut trainee) != "met" {
        trainee.hint();
        trainee.follow_outline();
    }
    assert!(rating(&trainee) < 1000);
    trainee.training.reset(Reset::Ratings);
    assert_eq!(rating(&trainee), 1000);
}

#[test]
fn puzzles_follow_the_players_rating() {
    let mean = |value: u32| {
        let rating =
            json!({ "value": value, "deviation": 80, "volatility": 0.06, "tried": 9, "solved": 5 });
        let training: Training = serde_json::from_value(json!({ "rating": rating })).unwrap();
        let dealt = |seed| {
            let plan = json!({ "kind": "puzzles", "theme": null });
            Trainee::with(training.clone(), plan, on_day(0), seed).unwrap().exercise()["rating"]
                .as_u64()
                .unwrap()
        };
        (0..5).map(dealt).sum::<u64>() / 5
    };
    for value in [800, 1700] {
        assert!(mean(value).abs_diff(value.into()) < 150, "{value}: {}", mean(value));
    }
}

#[test]
fn the_puzzle_of_the_day_is_the_same_in_every_zone_and_is_not_rated() {
    let daily = |time, seed| {
        Trainee::with(Training::default(), json!({ "kind": "daily" }), time, seed).unwrap()
    };
    let (mut trainee, puzzle) = (daily(at(1, 1, 13), 1), Puzzle::of_the_day(20_500));
    assert_eq!(daily(at(0, 4, -8), 2).board().to_text(), puzzle.board().to_text());
    puzzle.solution().iter().for_each(|&placement| trainee.place(placement));
    assert_eq!((&trainee.standing()["is_daily_solved"], rating(&trainee)), (&json!(true), 1000));
    trainee.time = on_day(1);
    assert_eq!(trainee.standing()["is_daily_solved"], false);
}

#[test]
fn a_rush_lasts_three_minutes_of_play_with_no_hints_and_no_rating() {
    let mut trainee = Trainee::new(json!({ "kind": "rush" }), 5);
    while trainee.panel()["rush"]["failed"] == 0 {
        trainee.drop_piece();
    }
    trainee.hint();
    assert!(trainee.view()["field"]["hint"].is_null());
    trainee.wait(100_000);
    trainee.pause(true);
    trainee.wait(100_000);
    trainee.pause(false);
    assert_eq!(trainee.panel()["rush"]["seconds_left"], 80);
    trainee.wait(80_000);
    assert_eq!(trainee.exercise()["kind"], "summary");
    assert_eq!((rating(&trainee), &trainee.standing()["streak"]), (1000, &json!(1)));

    trainee.send(TrainCommand::Retry);
    let fresh = json!({ "seconds_left": 180, "solved": 0, "failed": 0, "best": 0 });
    assert_eq!((&trainee.panel()["rush"], state(&mut trainee)), (&fresh, json!("open")));
}

#[test]
fn a_newcomers_workout_has_puzzles_an_opener_and_finesse_and_ends_with_what_changed() {
    let (mut trainee, mut kinds) = (Trainee::new(json!({ "kind": "workout" }), 1), Vec::new());
    while trainee.exercise()["kind"] != "summary" {
        kinds.push(trainee.exercise()["kind"].take());
        assert_eq!(trainee.panel()["place"], json!([kinds.len(), 12]));
        match kinds[kinds.len() - 1].as_str().unwrap() {
            "puzzle" => fail(&mut trainee),
            "opener" => drop(follow_outlines(&mut trainee)),
            _ => (0..12).for_each(|_| trainee.follow_outline()),
        }
        trainee.send(TrainCommand::Next);
    }
    kinds.dedup();
    assert_eq!(kinds, ["puzzle", "opener", "finesse"]);
    let summary = trainee.exercise();
    assert_eq!([&summary["puzzles"][1], &summary["finesse"][0], &summary["streak"]], [9, 12, 1]);
    assert_eq!(
        summary["ratings"][0],
        json!({ "theme": null, "before": 1000, "after": rating(&trainee) })
    );
    assert_eq!(summary["openers"], json!([["TKI 3", "memory"]]));
}

#[test]
fn all_of_a_workout_but_its_puzzles_can_be_skipped() {
    let mut trainee = Trainee::new(json!({ "kind": "workout" }), 2);
    for _ in 0..12 {
        let place = trainee.panel()["place"].take();
        trainee.send(TrainCommand::Next);
        if trainee.panel()["place"] == place {
            assert_eq!(trainee.exercise()["kind"], "puzzle");
            trainee.send(TrainCommand::Solution);
            trainee.send(TrainCommand::Next);
        }
    }
    let summary = trainee.exercise();
    assert_eq!([&summary["puzzles"], &summary["finesse"]], [&json!([0, 9]), &json!([0, 0])]);
}
