//! Whatever is done in practice, it never ends, undo and redo are each other's inverse, and a task
//! leaves free play as it was.

use ferromino_engine::{Key, Micros, Shape};
use ferromino_play::{Field, Mode, ModeOptions, Practice, PracticeCommand, RobotSpeed, SeatId};
use ferromino_robot::{Robot, Style};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use serde_json::{Value, json};

#[derive(Clone, Debug)]
enum Act {
    Tap(Key),
    Command(PracticeCommand),
    Pause(bool),
    RobotPlays,
}

fn acts() -> impl Strategy<Value = Vec<(Micros, Act)>> {
    use PracticeCommand::*;
    let tools = vec![
        Undo,
        Undo,
        Redo,
        Restart,
        Gravity(true),
        Gravity(false),
        Edit,
        Apply,
        Apply,
        EraseAll,
        Drill,
        NextPuzzle,
        Leave,
        Leave,
        Page(0),
    ];
    let shape = proptest::option::of(select(&Shape::ALL[..]));
    let act = prop_oneof![
        10 => select(&Key::ALL[..]).prop_map(Act::Tap),
        14 => Just(Act::Tap(Key::Hard)),
        8 => select(tools).prop_map(Act::Command),
        2 => (0..12usize, 0..24usize, shape).prop_map(|(x, y, shape)| Act::Command(Fill { x, y, shape })),
        1 => ("[tq]?", "[ioszq ]{0,9}").prop_map(|(hold, queue)| Act::Command(Type { hold, queue })),
        1 => prop::bool::weighted(0.3).prop_map(Act::Pause),
        1 => Just(Act::RobotPlays),
    ];
    proptest::collection::vec((0..900_000u64, act), 0..150)
}

fn perform(practice: &mut Practice, now: Micros, act: Act, robot: &mut Robot) {
    match act {
        Act::Tap(key) => {
            for pressed in [true, false] {
                practice.play(now, |game| game.input(now, SeatId::FIRST, key, pressed));
            }
        }
        Act::Command(command) => practice.command(now, command),
        Act::Pause(paused) => practice.play(now, |game| game.set_paused(now, paused)),
        Act::RobotPlays => practice.play(now, |game| {
            game.hand_over(now, Some(Style::at_speed(RobotSpeed::of::<100>())));
            if let Some(question) = game.take_question(SeatId::FIRST) {
                game.answer(now, question.think(robot));
            }
        }),
    }
}

fn after(practice: &mut Practice, now: Micros, command: PracticeCommand) -> (Field, Value) {
    practice.command(now, command);
    let view = practice.take_view();
    (view.field, json!(view.practice))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_practice_can_be_undone_to_its_start_and_redone(seed: u64, acts in acts()) {
        let (options, mut robot, mut now) = (ModeOptions::default(), Robot::default(), 0);
        let mut practice = Practice::new(options.setup(Mode::Practice, seed, 0), options.player, 0);
        let start = practice.take_view().field;
        for (wait, act) in acts {
            now += wait;
            perform(&mut practice, now, act, &mut robot);
            let view = practice.take_view();
            prop_assert!(!practice.game().is_over());
            let is_free = json!(view.practice)["drill"].is_null() && !practice.is_editing();
            prop_assert!(is_free || !view.piloted);
        }
        practice.play(now, |game| game.set_paused(now, false));
        let end = after(&mut practice, now, PracticeCommand::Leave);

        practice.command(now, PracticeCommand::Drill);
        perform(&mut practice, now, Act::Tap(Key::Hard), &mut robot);
        prop_assert_eq!(&after(&mut practice, now, PracticeCommand::Leave), &end);

        let mut way_back = vec![end];
        while way_back[way_back.len() - 1].1["can_undo"] == true {
            way_back.push(after(&mut practice, now, PracticeCommand::Undo));
        }
        prop_assert_eq!(way_back.pop().unwrap().0, start);
        for expected in way_back.into_iter().rev() {
            prop_assert_eq!(after(&mut practice, now, PracticeCommand::Redo), expected);
        }
    }
}
