//! The robot finds and values moves by the row of the table of rules that its game carries.

use ferromino_engine::{Board, Game, RuleSet, Rulebook, Rules, Shape, Spin, SpinRule};
use ferromino_robot::{
    Aim, Grade, HANDLING, InputPlanner, Placement, Robot, RobotLevel, Style, Visibility,
};

const MODERN: Rulebook = Rulebook::version_1(RuleSet::Modern);
const T_SLOT: [&str; 3] = ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"];
/// An I clears four lines here, and an L two.
const WELL: [&str; 5] = ["GGGGGGGGG.", "GGGGGGGGG.", "GGGGGGGGG.", "GGGGGGGGG.", "GGGG.GGGGG"];

fn game(rulebook: Rulebook, set: RuleSet, rows: &[&str], pieces: &str) -> Game {
    let rules = Rules { hold: false, ..Rules::of(set) };
    Game::with_rulebook(rulebook, rules, HANDLING, 0).rearranged(HANDLING, |arrangement| {
        arrangement.board = Board::from_text(rules.size, rows.iter().copied()).unwrap();
        arrangement.queue = Some(Shape::from_letters(pieces).unwrap());
    })
}

fn seeing(aim: Aim) -> Visibility {
    Visibility { aim, previews: 3 }
}

fn advice(game: &Game, aim: Aim) -> Placement {
    Robot::default().advise(game.clone(), seeing(aim)).unwrap()
}

fn lines(game: &Game, placement: Placement) -> u8 {
    game.board().clone().lock(placement.piece)
}

#[test]
fn it_finds_spins_only_where_the_row_has_them() {
    for (spins, expected) in [(SpinRule::TSpins, Spin::Full), (SpinRule::None, Spin::None)] {
        let mut rulebook = MODERN;
        rulebook.spins = spins;
        let game = game(rulebook, RuleSet::Modern, &T_SLOT, "TOOO");
        let planner = InputPlanner::of_person(game.clone());
        let choices = planner.choices(&planner.position(3).unwrap());
        let double = choices.into_iter().find(|&choice| lines(&game, choice) == 2).unwrap();
        assert_eq!(double.spin, expected);
        assert!(planner.steer(double).is_some(), "the engine disagrees about {spins:?}");
        assert_eq!(advice(&game, Aim::Attack).spin, expected);
    }
}

#[test]
fn it_leaves_the_well_to_an_l_where_the_row_rewards_doubles_over_quads() {
    let (mut sends, mut pays) = (MODERN, MODERN);
    sends.attack.lines[0][2] = 20;
    pays.points.lines[0][2] = 6_000;
    let mut classic_pays = Rulebook::version_1(RuleSet::Classic);
    classic_pays.points.lines[0][2] = 6_000;
    for (rulebook, set, aim) in [
        (sends, RuleSet::Modern, Aim::Attack),
        (pays, RuleSet::Modern, Aim::Points),
        (classic_pays, RuleSet::Classic, Aim::Quads),
    ] {
        let cleared = |rulebook| {
            let game = game(rulebook, set, &WELL, "ILOO");
            lines(&game, advice(&game, aim))
        };
        assert_eq!([cleared(Rulebook::version_1(set)), cleared(rulebook)], [4, 0], "{aim:?}");
    }
}

#[test]
fn it_plays_and_grades_by_the_row() {
    let mut rulebook = MODERN;
    rulebook.attack.lines[0][2] = 20;
    let usual = game(MODERN, RuleSet::Modern, &WELL, "ILOO");
    let mut changed = game(rulebook, RuleSet::Modern, &WELL, "ILOO");
    let (mut robot, visibility) = (Robot::default(), seeing(Aim::Attack));

    let quad = advice(&usual, Aim::Attack);
    assert_eq!(robot.grade(usual, visibility, quad).grade(), Grade::Best);
    let graded = robot.grade(changed.clone(), visibility, quad);
    assert!(graded.grade() > Grade::Best && lines(&changed, graded.best[0]) == 0);

    let style = Style::of_level(RobotLevel::of::<10>());
    for _ in 0..2 {
        for press in robot.play(changed.clone(), visibility, style, 0, 0).presses {
            changed.input(press.at, press.key, press.pressed);
        }
    }
    assert_eq!((changed.tally().lines, changed.tally().attack), (2, 20));
}

#[test]
fn it_sees_that_garbage_kills_only_if_the_cap_lets_enough_rise() {
    let loss_of_building = |garbage_cap| {
        let mut rulebook = MODERN;
        rulebook.garbage_cap = garbage_cap;
        let mut game = game(rulebook, RuleSet::Modern, &WELL, "LIOS");
        let builds = advice(&game, Aim::Attack);
        assert_eq!(lines(&game, builds), 0);
        game.receive_garbage(17);
        Robot::default().grade(game, seeing(Aim::Attack), builds).loss
    };
    assert!(loss_of_building(1) < 1.0, "{}", loss_of_building(1));
    assert!(loss_of_building(17) >= 3.0, "{}", loss_of_building(17));
}
