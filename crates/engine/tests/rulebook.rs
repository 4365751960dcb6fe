//! A game is played by the row of the table of rules that it carries.

use ferromino_engine::{
    Board, Event, Game, Handling, Key, Lock, RuleSet, Rulebook, Rules, SECOND, Shape, SoftDrop,
    Spin, SpinRule, Turn,
};

const MODERN: Rulebook = Rulebook::version_1(RuleSet::Modern);

fn game(rulebook: Rulebook, set: RuleSet, rows: &[&str], shape: Shape) -> Game {
    let handling = Handling { soft_drop: SoftDrop::Instant, ..Handling::default() };
    let game = Game::with_rulebook(rulebook, Rules::of(set), handling, 0);
    game.rearranged(handling, |arrangement| {
        arrangement.board = Board::from_text(game.rules().size, rows.iter().copied()).unwrap();
        arrangement.queue = Some(vec![shape]);
    })
}

/// Taps the keys, and then hard drops.
fn place(game: &mut Game, keys: &[Key]) -> Lock {
    for &key in keys {
        game.input(game.now(), key, true);
        game.input(game.now(), key, false);
    }
    match game.input(game.now(), Key::Hard, true).next().unwrap().event {
        Event::Locked(lock) => lock,
        other => panic!("{other:?} came before the lock"),
    }
}

/// The spin, score and attack of a T that falls 18 rows and turns into a slot for two lines.
fn spin_double(rulebook: Rulebook) -> (Spin, u64, u32) {
    let slot = ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"];
    let mut game = game(rulebook, RuleSet::Modern, &slot, Shape::T);
    let lock = place(&mut game, &[Key::Turn(Turn::Cw), Key::Soft, Key::Turn(Turn::Cw)]);
    (lock.clear.spin, game.tally().score, lock.sent)
}

#[test]
fn the_row_says_what_a_spin_is_and_what_it_pays_and_sends() {
    assert_eq!(spin_double(MODERN), (Spin::Full, 1200 + 18, 4));

    let mut without_spins = MODERN;
    without_spins.spins = SpinRule::None;
    assert_eq!(spin_double(without_spins), (Spin::None, 300 + 18, 1));

    let mut generous = MODERN;
    generous.points.lines[Spin::Full as usize][2] = 5_000;
    generous.points.soft_drop = 10;
    generous.attack.lines[Spin::Full as usize][2] = 9;
    assert_eq!(spin_double(generous), (Spin::Full, 5_000 + 180, 9));
}

#[test]
fn the_row_caps_the_garbage_that_rises_after_a_lock() {
    for (garbage_cap, risen) in [(0, 0), (3, 3), (MODERN.garbage_cap, 8), (40, 12)] {
        let mut rulebook = MODERN;
        rulebook.garbage_cap = garbage_cap;
        let mut game = game(rulebook, RuleSet::Modern, &[], Shape::O);
        game.receive_garbage(12);
        game.advance(SECOND);
        place(&mut game, &[]);
        assert_eq!(
            (game.board().garbage_rows(), game.waiting_garbage()),
            (risen, 12 - risen as u32)
        );
    }
}

#[test]
fn classic_pays_by_its_row() {
    let score_of_a_single = |rulebook| {
        let mut game = game(rulebook, RuleSet::Classic, &["GGG....GGG"], Shape::I);
        game.advance(20 * SECOND);
        game.tally().score
    };
    let mut rulebook = Rulebook::version_1(RuleSet::Classic);
    assert_eq!(score_of_a_single(rulebook), 40);
    rulebook.points.lines[0][1] = 7;
    assert_eq!(score_of_a_single(rulebook), 7);
}

#[test]
fn a_game_keeps_its_row_until_it_changes_its_rule_set() {
    let mut rulebook = MODERN;
    rulebook.garbage_cap = 1;
    let mut game = game(rulebook, RuleSet::Modern, &[], Shape::O);
    game.next_round(SECOND, 1);
    assert_eq!(*game.rulebook(), rulebook);

    let ladder = game.rearranged(Handling::default(), |arrangement| {
        arrangement.rules = Rules::of(RuleSet::Ladder)
    });
    assert_eq!(*ladder.rulebook(), Rulebook::version_1(RuleSet::Ladder));
}

#[test]
#[allow(deprecated)]
fn a_clear_still_tells_its_modern_worth() {
    let clear = ferromino_engine::Clear {
        lines: 4,
        spin: Spin::None,
        combo: 2,
        back_to_back: 1,
        all_clear: false,
    };
    assert_eq!((clear.points(), clear.attack()), (1300, 6));
}
