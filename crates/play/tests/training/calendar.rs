//! The streak, across time zones and wrong clocks.

use ferromino_play::{LocalTime, Reset, Training};
use serde_json::json;

use crate::trainee::{Trainee, at, on_day};

/// After a short lesson at each of the times.
pub(crate) fn trained(
    mut training: Training,
    times: impl IntoIterator<Item = LocalTime>,
) -> Training {
    for time in times {
        let plan = json!({ "kind": "first_steps", "from": "hold" });
        let mut trainee = Trainee::with(training, plan, time, 0).unwrap();
        (0..2).for_each(|_| trainee.follow_outline());
        training = trainee.training;
    }
    training
}

#[test]
fn a_streak_counts_the_days_in_a_row_by_the_players_calendar() {
    let days = |days: &[i64]| Vec::from_iter(days.iter().map(|&day| on_day(day)));
    let cases = [
        ("none", vec![], on_day(0), 0),
        ("twice in a day", days(&[0, 0]), on_day(0), 1),
        ("today is still open", days(&[0, 1, 2]), on_day(3), 3),
        ("a day was missed", days(&[0, 1, 2]), on_day(4), 0),
        ("begun again", days(&[0, 1, 3]), on_day(3), 1),
        ("around midnight", vec![at(0, 23, -8), at(1, 0, -8)], at(1, 0, -8), 2),
        ("one day here, two in UTC", vec![at(0, 8, -8), at(0, 20, -8)], at(0, 20, -8), 1),
        ("a flight that skips a date", vec![at(0, 20, -8), at(2, 9, 12)], at(2, 9, 12), 3),
        ("before training after it", vec![at(0, 20, -8)], at(2, 9, 12), 2),
        (
            "a flight that repeats one",
            vec![at(1, 9, 12), at(0, 20, -8), at(1, 20, -8)],
            at(1, 20, -8),
            2,
        ),
        ("a clock set back", days(&[0, 1, 2]), on_day(-400), 3),
        ("and put right again", days(&[0, 1, 2, -400, 3]), on_day(3), 4),
        ("a clock that was ahead", days(&[0, 1, 400, 2]), on_day(2), 3),
    ];
    for (name, times, now, streak) in cases {
        assert_eq!(
            json!(trained(Training::default(), times).view(now))["streak"],
            streak,
            "{name}"
        );
    }
}

#[test]
fn the_week_ends_today_and_a_reset_empties_it() {
    let mut training = trained(Training::default(), [0, 5, 6].map(on_day));
    assert_eq!(
        json!(training.view(on_day(7)))["week"],
        json!([false, false, false, false, true, true, false])
    );
    training.reset(Reset::Streak);
    let view = json!(training.view(on_day(6)));
    assert_eq!([&view["streak"], &view["first_steps"][1][1]], [&json!(0), &json!(true)]);
}
