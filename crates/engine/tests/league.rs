//! The league rows, where a scenario cannot show them: long runs, rounds and taken-over positions.

use ferromino_engine::{
    AttackRules, Board, Clear, Event, Game, Handling, Key, RuleSet, Rulebook, Rules, Shape, Spin,
    Streaks, Tally,
};

/// The attack of each lock in turn, from its lines and whether it is an all-clear.
fn attacks(rules: AttackRules, locks: impl IntoIterator<Item = (u8, bool)>) -> Vec<u32> {
    let (rulebook, mut streaks) = (rules.rulebook(RuleSet::Modern), Streaks::default());
    let attack = |(lines, all_clear)| {
        let before = streaks;
        let clear = rulebook.record(&mut streaks, lines, Spin::None, all_clear);
        rulebook.attack.of_lock(clear, before, 0)
    };
    locks.into_iter().map(attack).collect()
}

/// Quads with a piece between them, so that they make no combo.
fn quads(count: usize) -> Vec<(u8, bool)> {
    [(4, false), (0, false)].repeat(count)
}

/// An O that will fall into a double, which attacks with one row.
fn before_a_double(game: &Game) -> Game {
    game.rearranged(Handling::default(), |arrangement| {
        let rows = ["LLLL..LLLL", "LLLL..LLLL", "L.LLLLLLLL"];
        arrangement.board = Board::from_text(game.rules().size, rows).unwrap();
        arrangement.queue = Some(vec![Shape::O]);
    })
}

/// The rows that a double cancels of five.
fn cancelled(game: &Game) -> u32 {
    let mut game = before_a_double(game);
    game.receive_garbage(5);
    let first = game.input(game.now(), Key::Hard, true).next().unwrap();
    assert!(matches!(first.event, Event::Locked(lock) if lock.sent == 0));
    5 - game.waiting_garbage()
}

fn league_game() -> Game {
    Game::new(Rules::default(), Handling::default(), 0).with_attack_rules(AttackRules::Tetrio)
}

#[test]
fn each_choice_has_one_name_and_only_modern_has_a_choice() {
    for &rules in AttackRules::ALL {
        assert_eq!(rules.name().to_uppercase().parse(), Ok(rules));
        assert_eq!(rules.rulebook(RuleSet::Modern).attack_rules(), rules);
        assert_eq!(rules.rulebook(RuleSet::Wide), Rulebook::version_1(RuleSet::Wide));
    }
    assert!("league".parse::<AttackRules>().is_err());
}

#[test]
fn a_combo_multiplies_and_singles_grow_slowly() {
    for rules in [AttackRules::Tetrio, AttackRules::TetrioChain] {
        assert_eq!(attacks(rules, [(1, false); 8]), [0, 0, 1, 1, 1, 1, 2, 2]);
        assert_eq!(attacks(rules, [(3, false); 8]), [2, 2, 3, 3, 4, 4, 5, 5]);
    }
}

#[test]
fn a_chain_adds_more_at_3_8_and_24_back_to_backs() {
    let sent = attacks(AttackRules::TetrioChain, quads(25));
    let at = |back_to_back: usize| sent[2 * back_to_back];
    assert_eq!([0, 1, 2, 3, 7, 8, 23, 24].map(at), [4, 5, 5, 6, 6, 7, 7, 8]);
}

#[test]
fn a_surge_needs_four_back_to_backs_and_then_sends_a_row_for_each() {
    let ended = |rules, count| attacks(rules, [quads(count), vec![(1, false)]].concat())[2 * count];
    assert_eq!([4, 5, 6, 20].map(|count| ended(AttackRules::Tetrio, count)), [0, 4, 5, 19]);
    assert_eq!(
        [AttackRules::Modern, AttackRules::TetrioChain].map(|rules| ended(rules, 9)),
        [0, 0]
    );
}

#[test]
fn an_all_clear_adds_to_the_attack_and_today_keeps_the_run() {
    let locks = [quads(5), vec![(2, true), (0, false), (4, false)]].concat();
    assert_eq!(attacks(AttackRules::Tetrio, locks.clone())[10..], [1 + 1 + 5, 0, 5]);
    assert_eq!(attacks(AttackRules::TetrioChain, locks)[10..], [1 + 10, 0, 4]);
}

#[test]
fn a_spin_of_four_lines_has_its_points_and_attack() {
    let rulebook = AttackRules::Tetrio.rulebook(RuleSet::Modern);
    let clear = Clear { lines: 4, spin: Spin::Mini, combo: 0, back_to_back: 0, all_clear: false };
    assert_eq!((rulebook.points.of(clear), rulebook.attack.of(clear)), (1600, 4));
}

#[test]
fn the_opener_phase_is_14_pieces_of_each_round_while_behind() {
    let after = |pieces, attack| {
        league_game()
            .with_progress(Tally { pieces, attack, ..Tally::default() }, Streaks::default())
    };
    assert_eq!([after(13, 5), after(14, 0), after(13, 6)].each_ref().map(cancelled), [2, 1, 1]);
    let mut later = after(50, 50);
    later.next_round(0, 1);
    assert_eq!(cancelled(&later), 2);
    assert_eq!(cancelled(&league_game().with_attack_rules(AttackRules::TetrioChain)), 1);
}

#[test]
fn a_position_that_is_taken_over_goes_on_with_its_totals_and_its_surge() {
    let tally = Tally { score: 900, lines: 40, pieces: 100, attack: 60, dug: 7 };
    let streaks = Streaks { clearing_pieces: 0, difficult_clears: 8 };
    let mut game = before_a_double(&league_game().with_progress(tally, streaks));
    assert_eq!((game.tally(), game.streaks(), game.surge()), (tally, streaks, 7));
    game.input(game.now(), Key::Hard, true);
    assert_eq!((game.tally().attack, game.surge()), (60 + 7 + 1, 0));
}
