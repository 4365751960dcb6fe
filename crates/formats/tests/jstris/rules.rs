//! Each rule, with its result worked out by hand. A piece spawns in row 19.

use ferromino_engine::{Shape, Spin};
use ferromino_formats::import::{self, Ending, GameKind};

use crate::{
    sprinter::{clear_lines, pieces_of},
    writer::*,
};

fn practice(seed: &str) -> Writer {
    Writer::new(PRACTICE, seed)
}

#[track_caller]
fn board(writer: Writer) -> Vec<String> {
    writer.game().board.to_text()
}

/// The last lock's spin and lines, and the game's score.
#[track_caller]
fn last_lock(writer: Writer) -> (Spin, u8, u64) {
    let game = writer.game();
    let clear = game.film.locks.last().unwrap().clear;
    (clear.spin, clear.lines, game.tally.score)
}

fn letters(shapes: &[Shape]) -> String {
    shapes.iter().map(|shape| shape.letter()).collect()
}

#[test]
fn a_seed_deals_its_bags() {
    assert_eq!(letters(&pieces_of("pj0mk")[..21]), "ZOIJTLSTZISOLJLOZTISJ");
    assert_eq!(letters(&pieces_of("c07yl8j")[..21]), "ISZOTLJJILTOZSIZJLSTO");
}

#[test]
fn a_sprint_never_opens_with_s_or_z() {
    for (seed, swapped, opening) in [("s38", 1, "OZI"), ("s34", 2, "TZS")] {
        let mut pieces = pieces_of(seed);
        pieces.swap(0, swapped);
        let (writer, board) = clear_lines(Writer::new(SPRINT + 2, seed), &pieces, 20);
        let game = writer.game();
        assert_eq!(letters(&game.film.queue[..3]), opening);
        assert_eq!(game.board, board);
    }
}

#[test]
fn other_modes_part_an_opening_s_and_z_only_in_old_versions() {
    let opening = |mode, seed, version: f64| {
        letters(&Writer::new(mode, seed).set("v", version).keys("hard").game().film.queue[..3])
    };
    assert_eq!(opening(SURVIVAL, "s34", 3.2), "TZS");
    assert_eq!(opening(SURVIVAL, "s34", 3.3), "SZT");
    assert_eq!(opening(PRACTICE, "s34", 3.2), "SZT");
    assert_eq!(opening(SURVIVAL, "s38", 3.2), "ZOI");
}

#[test]
fn pieces_shift_repeat_and_slide() {
    assert_eq!(board(practice(I_FIRST).keys("< <. hard")), [".IIII....."]);
    assert_eq!(board(practice(I_FIRST).keys("> >. hard")), [".....IIII."]);
    assert_eq!(board(practice(I_FIRST).keys(">> > hard")), ["......IIII"]);
    let board = board(practice(T_FIRST).keys("ccw << hard"));
    assert_eq!(board, [".T........", "TT........", ".T........"]);
}

#[test]
fn a_fall_pays_only_under_soft_drop_and_goes_by_its_speed() {
    // One free row, then n at 1 point, and the other 18 - n at 2.
    let score = |id| practice(I_FIRST).set("softDropId", id).keys("fall soft fall hard").game();
    assert_eq!([0, 1, 2, 3, 4].map(|id| score(id).tally.score), [35, 35, 34, 33, 18]);
}

#[test]
fn soft_drop_lasts_across_pieces_until_it_is_toggled() {
    assert_eq!(practice(I_FIRST).keys("soft hard fall hard").game().tally.score, 38 + 18);
    assert_eq!(practice(I_FIRST).keys("soft hard soft fall hard").game().tally.score, 38 + 34);
}

#[test]
fn hold_takes_the_next_piece_and_gives_a_fresh_one_back() {
    let board = board(practice(I_FIRST).keys("cw << hold >> hard hold hard"));
    assert_eq!(board, ["........T.", "...IIIITTT"]);
}

#[test]
fn a_half_turn_has_one_kick() {
    let landed = practice(T_FIRST).keys("soft fall");
    assert_eq!(board(landed.clone().keys("flip hard")), ["...TTT....", "....T....."]);
    // Modern's second kick, up and to the right, would fit.
    let covered = landed.ledge(1, 3, 1).gap(1, 3, 4);
    assert_eq!(board(covered.keys("flip hard")), ["...GT.....", "GGGTTT.GGG"]);
}

#[test]
fn a_t_spin_double() {
    let slot = practice(T_FIRST).ledge(1, 0, 4).gap(1, 3, 3).garbage(1, 4);
    let game = slot.keys("cw soft fall cw hard").game();
    assert_eq!((game.tally.score, game.tally.attack, game.tally.dug), (18 + 1200, 4, 2));
    assert_eq!(game.board.to_text(), ["GGGG......"]);
}

#[test]
fn a_mini_is_full_if_it_clears_two_lines() {
    let at_wall = practice(T_FIRST).keys("<< soft fall cw");
    assert_eq!(last_lock(at_wall.clone().garbage(1, 0).keys("hard")), (Spin::Mini, 1, 19 + 200));
    let double = at_wall.gap(1, 0, 2).garbage(1, 0);
    assert_eq!(last_lock(double.keys("hard")), (Spin::Full, 2, 19 + 1200));
}

#[test]
fn a_slide_keeps_a_spin_and_any_other_move_loses_it() {
    let spin = |keys| last_lock(practice(T_FIRST).keys(keys).garbage(1, 0).keys("hard")).0;
    assert_eq!(spin("soft fall cw <<"), Spin::Mini);
    assert_eq!(spin("soft fall cw << <"), Spin::Mini, "that shift is blocked");
    assert_eq!(spin("soft fall cw < <<"), Spin::None);
    assert_eq!(spin("soft fall cw <. <<"), Spin::None);
    assert_eq!(spin("cw << soft fall"), Spin::None);
    assert_eq!(spin("cw <<"), Spin::None, "the hard drop falls");
}

#[test]
fn back_to_back_and_combo_add_to_points_and_attack() {
    let game = practice(I_FIRST).garbage(5, 0).keys("cw << hard << soft fall cw hard").game();
    assert_eq!(game.tally.score, (2 * 17 + 800) + (18 + 200 * 3 / 2 + 50));
    assert_eq!((game.tally.lines, game.tally.attack), (5, 4 + 1));
}

#[test]
fn an_all_clear_adds_a_flat_3000() {
    let tally = practice(I_FIRST).gap(1, 3, 4).keys("hard").game().tally;
    assert_eq!((tally.score, tally.attack), (38 + 100 + 3000, 10));
}

#[test]
fn a_piece_is_lifted_only_after_the_last_garbage_of_a_run() {
    let overlapped = practice(I_FIRST).keys("soft fall").garbage(1, 0);
    assert_eq!(board(overlapped.clone().gap(1, 3, 4).keys("hard")), [".GGGGGGGGG"]);
    let board = board(overlapped.waiting(1).gap(1, 3, 4).keys("hard"));
    assert_eq!(board, ["...IIII...", ".GGGGGGGGG", "GGG....GGG"]);
}

#[test]
fn row_20_keeps_its_cells_and_higher_ones_are_lost() {
    let game = practice(I_FIRST).garbage(20, 0).keys("hard cw >> hard").game();
    let rows = game.board.to_text();
    assert_eq!((rows.len(), rows[0].as_str()), (21, "...IIII.T."));
    let spawn = game.film.frames[game.film.locks[1].spawn_frame as usize].piece.unwrap();
    assert_eq!((spawn.x, spawn.y), (4, 20), "over the I, which does not block it");
}

#[test]
fn row_20_comes_down_with_a_clear() {
    let rows = board(practice(I_FIRST).gap(20, 0, 2).keys("hard hold << hard"));
    assert_eq!((rows.len(), rows[0].as_str()), (19, "...IIII..."));
}

#[test]
fn solid_rows_raise_the_floor() {
    let game = practice(I_FIRST).keys("solid solid").garbage(1, 0).keys("hard hard").game();
    assert_eq!(game.tally.score, 2 * (19 - 3) + 2 * (19 - 4));
    assert_eq!(game.board.to_text(), ["....T.....", "...TTT....", "...IIII...", ".GGGGGGGGG"]);
    let buried = practice(I_FIRST).keys(&"solid ".repeat(25)).keys("hard").game();
    assert_eq!((buried.tally.score, buried.ending), (0, Ending::ToppedOut));
}

#[test]
fn the_clock_starts_again_at_4094_and_runs_on_through_a_pause() {
    let writer = practice(I_FIRST).action(4000, 7, &[]).action(4000, 7, &[]);
    let film = writer.pause(60_000).keys("hard").action(4000, 7, &[]).game().film;
    let times = film.locks.iter().map(|lock| film.frames[lock.frame as usize].at / 1000);
    assert_eq!(times.collect::<Vec<_>>(), [4000, 8000, 68_100, 72_100]);
}

#[test]
fn each_mode_has_its_kind_and_ending() {
    let outcome = |writer: Writer| {
        (import::read(writer.json().as_bytes()).unwrap().kind, writer.game().ending)
    };
    assert_eq!(outcome(cheese_of_ten(1)), (GameKind::Cheese, Ending::Finished));
    let ultra = Writer::new(ULTRA, I_FIRST).pause(60_000).pause(59_500).keys("hard");
    assert_eq!(outcome(ultra.lasting(120_020)), (GameKind::Ultra, Ending::Finished));
    let all_clears = Writer::new(PC_MODE, I_FIRST).gap(1, 3, 4).keys(&"hard ".repeat(11));
    assert_eq!(outcome(all_clears), (GameKind::AllClears, Ending::Finished));
    let live = Writer::new(LIVE, I_FIRST).keys("hard");
    assert_eq!(outcome(live.clone().lasting(900)), (GameKind::Versus, Ending::Stopped));
    assert_eq!(outcome(live.garbage(20, 0)), (GameKind::Versus, Ending::Buried));
    let survival = Writer::new(SURVIVAL, I_FIRST).garbage(20, 0).keys("hard");
    assert_eq!(outcome(survival), (GameKind::Custom, Ending::ToppedOut));
}
