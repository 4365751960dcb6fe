//! Random walks through the app: Back returns to where the player came from, and no game is dropped unasked.

mod support;

use ferromino_app::{Command, Ending, Loaded, Page};
use ferromino_engine::Direction;
use ferromino_play::{
    AllClearCommand, Control, Course, FirstStep, LocalTime, Match, Mode, OpenerStep, Opponent,
    PracticeCommand, Recording, RobotLevel, SeatId, TrainCommand, TrainingPlan,
};
use ferromino_robot::Robot;
use ferromino_store::Action;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use serde_json::Value;
use support::{Player, a_replay, an_imported_game};

#[derive(Clone, Debug)]
enum Act {
    Send(Command),
    HardDrops(u8),
    Wait(u64),
    FinishLoading,
    DropFile,
    WatchImported,
    ContinueSavedGame,
    Think,
    PlayLadder,
    Train(TrainingPlan),
}

fn acts() -> impl Strategy<Value = Vec<Act>> {
    use Command::*;
    let pages = [
        Page::Versus,
        Page::Custom,
        Page::Settings,
        Page::Scores,
        Page::History,
        Page::Insights,
        Page::Train,
        Page::Openers,
        Page::Help,
    ];
    let modes = [Mode::Marathon, Mode::Zen, Mode::Sprint, Mode::Versus, Mode::Practice];
    let mut commands = vec![
        PlayAgain,
        EndGame,
        Confirm,
        LeaveGame,
        Review,
        Review,
        PlayFromHere,
        PlayFromHere,
        RetryMistakes,
        CloseReplay,
        CloseReview,
        Interrupt,
        NewBoard,
        Spar { opponent: Opponent::of_level(RobotLevel::of::<4>()) },
        PlayItYourself,
        PlayTwo,
        ReviewSeat { seat: SeatId::SECOND },
        OpenImport { id: 1 },
        Propose { ending: Ending::Restart },
        Propose { ending: Ending::End },
        Practise { command: PracticeCommand::Edit },
        Practise { command: PracticeCommand::Leave },
        PractiseAllClear { command: AllClearCommand::NewBag },
        PractiseAllClear { command: AllClearCommand::Drill },
        SetPracticeAttack { attack: ferromino_engine::AttackRules::Tetrio },
        ControlReplay { control: Control::SeekMs(9_000) },
    ];
    let buttons =
        [TrainCommand::Next, TrainCommand::GoOn, TrainCommand::Retry, TrainCommand::Solution];
    commands.extend(buttons.map(|command| ControlCourse { command }));
    commands.push(Hint);
    let plans = vec![
        TrainingPlan::Rush,
        TrainingPlan::Daily,
        TrainingPlan::FirstSteps { from: FirstStep::Dig },
        TrainingPlan::Opener { name: "MKO".into(), step: OpenerStep::Outlines },
    ];
    for on in [true, false] {
        commands.extend([
            Pause { paused: on },
            Restart { pressed: on },
            MovePiece { direction: Direction::Left, pressed: on },
            PlayerKey { seat: SeatId::SECOND, action: Action::Hard, pressed: on },
            TypeName { typing: on },
            TryOut { on },
            SetDemo { on },
            StepKey { forward: on },
            SetInFront { in_front: on },
        ]);
    }
    let act = prop_oneof![
        24 => select(commands).prop_map(Act::Send),
        8 => Just(Act::Send(Back)),
        3 => select(pages.to_vec()).prop_map(|page| Act::Send(Open { page })),
        3 => select(modes.to_vec()).prop_map(|mode| Act::Send(NewGame { mode })),
        8 => (1..15u8).prop_map(Act::HardDrops),
        8 => select(vec![100, 600, 2_000, 2_000, 32_000]).prop_map(Act::Wait),
        4 => Just(Act::FinishLoading),
        2 => Just(Act::DropFile),
        2 => Just(Act::ContinueSavedGame),
        1 => Just(Act::WatchImported),
        2 => Just(Act::Think),
        1 => Just(Act::PlayLadder),
        2 => select(plans).prop_map(Act::Train),
    ];
    proptest::collection::vec(act, 0..80)
}

fn perform(player: &mut Player, act: &Act, robot: &mut Robot) {
    match act {
        Act::Send(command) => player.send(command.clone()),
        Act::HardDrops(count) => (0..*count).for_each(|_| player.hard_drop()),
        Act::Wait(ms) => player.wait(*ms),
        Act::FinishLoading => player.finish_loading(),
        Act::DropFile => player.open(a_replay()),
        Act::WatchImported => player.open(an_imported_game()),
        Act::Think => player.think(robot),
        Act::PlayLadder => player.open(Loaded::Ladder(player.training.ladder().clone())),
        Act::Train(plan) => {
            let course =
                Course::new(plan.clone(), player.training.clone(), None, LocalTime::new(0, 0), 1);
            player.open(Loaded::Course(course.unwrap().into()));
        }
        Act::ContinueSavedGame => {
            if player.top() == "menu"
                && let Some((&key, replay)) = player.saves.first_key_value()
            {
                let saved = Recording::from_bytes(&replay.to_bytes()).unwrap();
                player.open(Loaded::SavedGame(key, Match::resume(&saved).unwrap().into()));
            }
        }
    }
}

fn ids(seen: &Value) -> Vec<u64> {
    seen["screens"].as_array().unwrap().iter().map(|it| it["id"].as_u64().unwrap()).collect()
}

fn has(seen: &Value, kind: &str) -> bool {
    seen["screens"].as_array().unwrap().iter().any(|it| it["kind"] == kind)
}

/// The game in progress: its screen, the pieces placed, and whether it is worth keeping.
#[derive(Clone, Copy, Debug)]
struct Watched {
    screen: u64,
    pieces: u64,
    is_long: bool,
}

fn watch(seen: &Value, before: Option<Watched>) -> Option<Watched> {
    if !has(seen, "game") {
        return None;
    }
    // Under practice it is paused, and the snapshot has practice's board.
    if !seen["game"]["practice"].is_null() {
        return before;
    }
    let game = &seen["game"];
    Some(Watched {
        screen: ids(seen)[1],
        pieces: game["tally"]["pieces"].as_u64().unwrap(),
        is_long: game["ms"].as_u64().unwrap() >= 30_000 && game["category"]["mode"] != "sprint",
    })
}

/// Whether the player has asked for this game to be thrown away.
fn asks_to_drop(act: &Act, before: &Value, game: Watched) -> bool {
    match act {
        Act::Send(Command::PlayAgain | Command::PlayItYourself) => true,
        Act::Send(Command::Confirm) => has(before, "confirm_restart"),
        Act::Send(
            Command::Restart { pressed: true } | Command::Propose { ending: Ending::Restart },
        ) => !game.is_long,
        // The restart key was down for long enough.
        Act::Wait(_) => before["game"]["phase"]["restarting"] == true,
        _ => false,
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn back_returns_to_where_the_player_came_from_and_no_game_is_dropped_unasked(acts in acts()) {
        let (mut player, mut robot) = (Player::new(), Robot::default());
        // For each screen, the one from which it was opened.
        let mut opener = std::collections::HashMap::new();
        let (mut before, mut game) = (player.sees(), None::<Watched>);
        for act in &acts {
            let kept_before = player.finished.len();
            let other_saves: Vec<_> = player.saves.keys().copied().collect();
            perform(&mut player, act, &mut robot);
            let after = player.sees();
            let (from, to) = (*ids(&before).last().unwrap(), *ids(&after).last().unwrap());

            if !ids(&before).contains(&to) {
                let came_from = if ids(&after).contains(&from) {
                    from
                } else if matches!(act, Act::DropFile | Act::WatchImported | Act::Train(_) | Act::Send(Command::NewBoard | Command::OpenImport { .. })) {
                    // One replay, import or practice takes the place of another.
                    opener[&from]
                } else {
                    // A game that starts, or starts again, is left for the menu.
                    prop_assert!(player.top() == "game" || player.top() == "practice");
                    0
                };
                opener.insert(to, came_from);
            }
            if let Act::Send(Command::Back) = act {
                let stays = from == 0 || ["deaf", "name", "trial"].contains(&before["scope"].as_str().unwrap());
                prop_assert_eq!(to, if stays { from } else { opener[&from] });
            }

            let is_asked = game.is_some_and(|game| asks_to_drop(act, &before, game));
            let is_finished = player.finished.len() > kept_before;
            let gone = other_saves.iter().filter(|key| !player.saves.contains_key(key)).count();
            prop_assert!(gone <= usize::from(is_asked || is_finished), "{:?} lost a save", act);
            if let Some(game) = game
                && game.pieces > 0
                && !ids(&after).contains(&game.screen)
            {
                let is_saved = player.saves.values().any(|save| u64::from(save.game.claim.pieces) == game.pieces);
                prop_assert!(is_saved || is_finished || is_asked, "{:?} dropped {:?}", act, game);
            }
            game = watch(&after, game);
            before = after;
        }

        for _ in 0..2 * ids(&before).len() {
            player.wait(500);
            player.send(Command::Back);
        }
        prop_assert_eq!(player.top(), "menu");
    }
}
