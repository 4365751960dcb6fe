//! Timing, movement and garbage, as the film shows them.

use ferromino_engine::{Facing, Piece, Shape};
use ferromino_formats::import::{Frame, ImportedGame};
use serde_json::json;

use crate::writer::Game;

/// What is shown once `frames` have been played, and the next one's first events.
fn shown(game: &ImportedGame, frames: u64) -> Frame {
    *game.film.frames.iter().rfind(|frame| frame.at <= frames * 1_000_000 / 60 + 1).unwrap()
}

fn pieces<const N: usize>(game: Game, frames: [u64; N]) -> [Piece; N] {
    let game = game.import().unwrap();
    frames.map(|frames| shown(&game, frames).piece.unwrap())
}

fn columns<const N: usize>(game: Game, frames: [u64; N]) -> [i8; N] {
    pieces(game, frames).map(|piece| piece.x)
}

fn rows<const N: usize>(game: Game, frames: [u64; N]) -> [i8; N] {
    pieces(game, frames).map(|piece| piece.y)
}

fn lock_frames(game: Game) -> Vec<u64> {
    let film = game.import().unwrap().film;
    film.locks
        .iter()
        .map(|lock| (film.frames[lock.frame as usize].at + 1) * 60 / 1_000_000)
        .collect()
}

#[test]
fn the_seed_deals_the_bags() {
    let queue = |game: Game| -> String {
        game.import().unwrap().film.queue[..14].iter().map(|shape| shape.letter()).collect()
    };
    assert_eq!(queue(Game::new(19)), "OJILSTZTOLJSIZ");
    assert_eq!(queue(Game::new(19).option("no_szo", true)), "JILSTZOTOLJSIZ");
}

#[test]
fn gravity_is_in_fractions_of_a_row_and_grows_after_its_margin() {
    assert_eq!(rows(Game::new(19).option("g", 0.02), [1, 2, 51, 52]), [21, 20, 20, 19]);
    // 1, 2 and 3 rows in the frames after the 11th.
    let growing = Game::new(19).option("gincrease", 60).option("gmargin", 10).ending(20, ());
    assert_eq!(rows(growing, [11, 12, 13, 14]), [21, 20, 18, 15]);
}

#[test]
fn a_held_direction_repeats_after_das() {
    let held = Game::new(19).press(0, "moveRight");
    assert_eq!(columns(held.clone(), [0, 9, 10, 11, 12, 14]), [5, 5, 6, 6, 7, 8]);
    assert_eq!(columns(held.handling("arr", 0), [9, 10]), [5, 8]);
    let key = json!({"key": "moveRight", "subframe": 0, "hoisted": true});
    assert_eq!(columns(Game::new(19).event(0, "keydown", key), [0, 1, 2]), [5, 6, 7]);
}

#[test]
fn a_rooms_handling_overrides_the_players() {
    let game = Game::new(19).option("room_handling", true).option("room_handling_das", 4);
    assert_eq!(columns(game.press(0, "moveRight"), [3, 4]), [5, 6]);
}

#[test]
fn a_spawn_cuts_das_at_the_wall() {
    let game = Game::new(19).handling("arr", 0).press(0, "moveRight").tap(20, "hardDrop").pieces(1);
    assert_eq!(columns(game.clone(), [20, 21]), [4, 8]);
    assert_eq!(columns(game.handling("dcd", 3), [22, 23]), [4, 8]);
}

#[test]
fn with_cancel_a_direction_that_takes_over_charges_again() {
    let game = Game::new(19).handling("arr", 0).press(0, "moveLeft");
    let game = game.press(20, "moveRight").release(22, "moveRight");
    assert_eq!(columns(game.clone(), [22, 23]), [1, 0]);
    assert_eq!(columns(game.handling("cancel", true), [31, 32]), [1, 0]);
}

#[test]
fn any_key_event_inside_a_frame_adds_a_step_of_soft_drop() {
    let game = Game::new(19).press(0, "softDrop").ending(10, ());
    assert_eq!(rows(game.clone(), [5]), [16]);
    assert_eq!(rows(game.event(2, "keyup", json!({"key": "chat", "subframe": 0.5})), [5]), [15]);
}

#[test]
fn instant_soft_drop_lands_a_piece_at_its_spawn_in_later_versions() {
    for (version, row) in [(15, 21), (16, 21), (17, 2), (18, 2), (19, 2)] {
        let game = Game::new(version).handling("sdf", 41).press(0, "softDrop").tap(0, "hardDrop");
        assert_eq!(rows(game.pieces(1).ending(5, ()), [0]), [row], "version {version}");
    }
}

#[test]
fn a_resting_piece_locks_after_its_delay_or_its_last_reset() {
    let game = Game::new(19).option("g", 20).pieces(1).ending(40, ());
    assert_eq!(lock_frames(game.clone()), [31]);
    let game = game.tap(5, "moveLeft").tap(8, "moveLeft");
    assert_eq!(lock_frames(game.clone()), [39]);
    assert_eq!(lock_frames(game.option("lockresets", 2).ending(30, ())), [9]);
}

#[test]
fn safelock_ignores_a_hard_drop_just_after_a_lock() {
    let game = Game::new(19).option("g", 20).handling("safelock", true).pieces(2);
    assert_eq!(lock_frames(game.tap(37, "hardDrop").tap(38, "hardDrop")), [31, 38]);
}

#[test]
fn endless_turning_makes_a_piece_fall() {
    // The 31st and 32nd turns add half a row a frame each, until it reaches a new row.
    let game = (0..32).fold(Game::new(19), |game, _| game.tap(0, "rotateCW"));
    assert_eq!(rows(game.ending(5, ()), [0, 1, 3]), [21, 20, 20]);
}

#[test]
fn keys_held_at_a_spawn_act_only_in_hold_mode() {
    let game = Game::new(19).press(0, "hold").press(0, "rotateCW").tap(1, "hardDrop").pieces(1);
    let next = |game| pieces(game, [1]).map(|piece| (piece.shape, piece.facing));
    assert_eq!(next(game.clone().handling("irs", "tap")), [(Shape::I, Facing::North)]);
    let game = game.handling("irs", "hold");
    assert_eq!(next(game.clone()), [(Shape::I, Facing::East)]);
    assert_eq!(next(game.handling("ihs", "hold")), [(Shape::O, Facing::East)]);
}

#[test]
fn a_half_turn_must_be_allowed_and_only_srs_plus_kicks_an_i_in_one() {
    let game = Game::new(19).tap(0, "moveLeft moveLeft moveLeft moveLeft hardDrop hold").pieces(1);
    let game = game.press(0, "softDrop").tap(25, "rotate180").ending(30, ());
    let turned = |game| pieces(game, [25]).map(|piece| (piece.facing, piece.y));
    assert_eq!(turned(game.clone()), [(Facing::North, 0)]);
    let game = game.option("allow180", true);
    assert_eq!(turned(game.clone()), [(Facing::South, 1)]);
    assert_eq!(turned(game.option("kickset", "SRS")), [(Facing::North, 0)]);
}

#[test]
fn a_piece_locked_out_of_sight_ends_the_game() {
    let game = Game::new(19).option("boardheight", 4);
    let game = (1..=6).fold(game, |game, frame| game.tap(frame, "hardDrop"));
    assert_eq!(lock_frames(game.clone().pieces(3)), [1, 2, 3]);
    assert_eq!(lock_frames(game.option("nolockout", true).pieces(4)), [1, 2, 3, 4]);
}

#[test]
fn after_a_clear_version_19_lifts_a_piece_that_has_no_room() {
    for (version, row) in [(18, None), (19, Some(3))] {
        let game = Game::new(version).option("boardwidth", 4).option("boardheight", 1);
        let game = game.option("nolockout", true).pieces(3).stating("lines", 1);
        let game = game.tap(1, "moveLeft hardDrop hold rotateCW moveRight hardDrop hardDrop hold");
        assert_eq!(shown(&game.import().unwrap(), 1).piece.map(|piece| piece.y), row);
    }
}

#[test]
fn holes_come_from_the_sender_or_from_the_seed() {
    let board = |version| {
        let game = Game::new(version).garbage(2, 7).garbage(1, 2).tap(20, "hardDrop").pieces(1);
        game.import().unwrap().board.to_text().split_off(2)
    };
    assert_eq!(board(15), ["GGGGGGG.GG", "GGGGGGG.GG", "GG.GGGGGGG"]);
    // The first draw is 0.00001, and the fourth 0.46.
    assert_eq!(board(18), [".GGGGGGGGG", ".GGGGGGGGG", "GGGG.GGGGG"]);
    assert_eq!(board(19), board(18));
}

#[test]
fn garbage_travels_and_then_enters_up_to_the_cap() {
    let game = Game::new(19).garbage(10, 0).tap(19, "hardDrop").tap(20, "hardDrop").pieces(2);
    let game = game.import().unwrap();
    assert_eq!([19, 20].map(|frame| shown(&game, frame).waiting), [10, 2]);
    assert_eq!(game.film.frames[game.film.locks[1].frame as usize].waiting, 2);
    assert_eq!(game.board.garbage_rows(), 8);
}

#[test]
fn continuous_garbage_rises_row_by_row() {
    let game = Game::new(19).option("garbageentry", "continuous").garbage(2, 0);
    let game = game.tap(30, "hardDrop").pieces(1).import().unwrap();
    let risen = |frame| game.film.stages[shown(&game, frame).stage as usize].board.garbage_rows();
    assert_eq!([34, 35, 39, 40].map(risen), [0, 1, 1, 2]);
}

#[test]
fn a_winners_last_frame_is_not_played() {
    let game = Game::new(19).option("g", 20);
    assert_eq!(lock_frames(game.clone().ending(30, "winner")).len(), 0);
    assert_eq!(lock_frames(game.ending(30, "clear").pieces(1)).len(), 1);
}
