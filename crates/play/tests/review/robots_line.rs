//! The robot's line, and the keys of a move that is no straight drop.

use ferromino_engine::{AttackRules, Board, Game, Handling, Key, Rules, Shape, Spin};
use ferromino_play::{GameRecord, GameReview, Mode, ModeOptions, ReviewControl, ReviewedMove};
use ferromino_robot::{Placement, Position};
use serde_json::{Value, json};

use crate::player::{Player, reviewed, shown};

/// On the first step of a line from `rows`, which holds an O and places `shape`. `is_best` picks
/// the placement, given the lines that it clears.
fn remarks_on(
    attack: AttackRules,
    rows: &[&str],
    shape: Shape,
    is_best: impl Fn(&Placement, u8) -> bool,
) -> Value {
    let (options, rules) = (ModeOptions::default(), Rules::default());
    let board = Board::from_text(rules.size, rows.iter().copied()).unwrap();
    let game =
        Game::from_position(rules, Handling::default(), 1, board.clone(), &[Shape::O, shape])
            .with_attack_rules(attack);
    let played = Placement { piece: board.landing(game.piece().unwrap()), spin: Spin::None };
    let choices = Position::new(rules, board.clone(), shape).choices_under(game.rulebook());
    let best = choices.into_iter().find(|it| is_best(it, board.clone().lock(it.piece)));

    let setup = options.setup(Mode::Zen, 1, 0);
    let record = GameRecord::of_moves(setup, options.player, [(game, played, None)]).unwrap();
    let graded = reviewed(record.into());
    let mut only: ReviewedMove = graded.moves().next().unwrap().clone();
    only.graded.best = vec![best.unwrap()];
    let mut review = GameReview::new(graded.record().clone()).unwrap();
    review.hear(only);
    review.control(ReviewControl::FollowRobot);
    shown(&review)["remarks"].take()
}

fn keys(route: &Value) -> Vec<&str> {
    route["keys"].as_array().unwrap().iter().map(|it| it["key"].as_str().unwrap()).collect()
}

#[test]
fn a_t_spin_says_so_and_its_keys_start_with_hold_and_end_with_a_turn() {
    let rows = ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"];
    let remarks = remarks_on(AttackRules::Modern, &rows, Shape::T, |it, lines| {
        (it.spin, lines) == (Spin::Full, 2)
    });
    assert_eq!(remarks["route"]["approach"], "spin");
    assert!(matches!(keys(&remarks["route"])[..], ["hold", .., "soft", "cw" | "ccw"]), "{remarks}");
}

#[test]
fn a_tuck_ends_with_a_shift() {
    let rows = ["G.........", ".......GGG"];
    let is_under_the_roof = |it: &Placement, _| it.piece.cells().contains(&(0, 0));
    let remarks = remarks_on(AttackRules::Modern, &rows, Shape::I, is_under_the_roof);
    assert_eq!(remarks["route"]["approach"], "tuck");
    assert_eq!(keys(&remarks["route"]), ["hold", "soft", "left"]);
}

#[test]
fn under_league_rules_another_piece_spins_too() {
    let rows = ["GGGG..GGGG", "GGG..GGGGG", ".GGGGGGGGG"];
    let remarks = remarks_on(AttackRules::Tetrio, &rows, Shape::S, |it, lines| {
        (it.spin, lines) == (Spin::Mini, 2)
    });
    assert_eq!([&remarks["route"]["approach"], &remarks["step"]["shape"]], ["spin", "S"]);
    assert_eq!(remarks["step"]["clear"]["spin"], "mini");
}

#[test]
fn the_board_the_queue_and_the_hold_follow_the_line_as_a_game_would() {
    let mut player = Player::new(Mode::Marathon);
    player.play_well(10);
    let mut review = player.review();
    let line = review.moves().last().unwrap().graded.best.clone();
    assert!(line.len() > 2);
    review.control(ReviewControl::Show(9));

    let mut player = Player::new(Mode::Marathon);
    player.play_well(9);
    for placement in line {
        review.control(ReviewControl::FollowRobot);
        let (field, game) = (review.view().field, &player.game);
        let dealt = game.piece().unwrap().shape;
        assert_eq!(
            (field.stack, field.hold.map(|it| it.shape)),
            (game.board().to_text(), game.held())
        );
        let queue = [dealt].into_iter().chain(game.upcoming());
        assert!(field.next.iter().map(|it| it.shape).eq(queue.take(field.next.len())));
        assert_eq!(
            shown(&review)["remarks"]["step"]["holds"],
            json!(dealt != placement.piece.shape)
        );
        player.steer(placement);
        player.tap(&[Key::Hard]);
    }
}
