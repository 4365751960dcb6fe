//! Faults that nobody doubts, put in the place of real moves. None is chosen by an evaluator.

use ferromino_engine::{Board, Piece, Shape, Spin};
use ferromino_formats::moves::ListedMove;
use ferromino_robot::{Placement, Position};

/// Gives the ways to make a fault in a scene, if there are any.
type Plant = fn(&Scene) -> Vec<Placement>;

pub(super) const FAULTS: [(&str, Plant); 4] = [
    ("let go one column off", misdrops),
    ("a wasted T", wasted_ts),
    ("a covered well", covered_wells),
    ("a slow dig", slow_digs),
];

/// A real move.
pub(super) struct Scene {
    board: Board,
    played: Placement,
    /// Of the played shape, straight down and within the field.
    drops: Vec<Placement>,
}

impl Scene {
    pub(super) fn of(listed: &ListedMove) -> Option<Scene> {
        let (board, piece) = (listed.game.board().clone(), listed.piece?);
        let mut drops = Position::new(*listed.game.rules(), board.clone(), piece.shape).drops();
        drops.retain(|drop| drop.piece.cells().iter().all(|&(_, y)| y < 20));
        Some(Scene { board, played: Placement { piece, spin: listed.spin }, drops })
    }

    /// The board that a piece leaves, and the lines that it clears.
    fn after(&self, piece: Piece) -> (Board, u8) {
        let mut board = self.board.clone();
        let lines = board.lock(piece);
        (board, lines)
    }

    fn new_holes(&self, piece: Piece) -> u32 {
        holes(&self.after(piece).0).saturating_sub(holes(&self.board))
    }

    /// The drops that clear nothing and meet a condition.
    fn idle_drops(&self, holds: impl Fn(Piece) -> bool) -> Vec<Placement> {
        let is_wanted = |drop: &Placement| self.after(drop.piece).1 == 0 && holds(drop.piece);
        self.drops.iter().copied().filter(is_wanted).collect()
    }
}

fn holes(board: &Board) -> u32 {
    let rows = board.rows().iter().rev();
    rows.fold((0, 0), |(holes, cover), row| (holes + (cover & !row).count_ones(), cover | row)).0
}

fn height(board: &Board, x: i8) -> usize {
    let top = board.rows().iter().rposition(|row| row >> x & 1 != 0);
    top.map_or(0, |y| y + 1)
}

fn is_over(piece: Piece, x: i8) -> bool {
    piece.cells().iter().any(|cell| cell.0 == x)
}

/// A clean drop, moved one column so that it covers two cells or more.
fn misdrops(scene: &Scene) -> Vec<Placement> {
    let piece = scene.played.piece;
    let is_drop = scene.drops.iter().any(|drop| drop.outcome() == scene.played.outcome());
    if !is_drop || scene.new_holes(piece) > 0 {
        return Vec::new();
    }
    let is_beside = |drop: &Placement| {
        let (own, other) = (piece.sorted_cells(), drop.piece.sorted_cells());
        let by = (other[0].0 - own[0].0, other[0].1 - own[0].1);
        by.0.abs() == 1 && piece.shifted(by).sorted_cells() == other
    };
    let beside = scene.drops.iter().copied().filter(is_beside);
    beside.filter(|drop| scene.new_holes(drop.piece) >= 2).collect()
}

/// The T of a real T-spin double or triple, dropped cleanly somewhere else.
fn wasted_ts(scene: &Scene) -> Vec<Placement> {
    let Placement { piece, spin } = scene.played;
    let is_spin = piece.shape == Shape::T && spin == Spin::Full && scene.after(piece).1 >= 2;
    scene.idle_drops(|drop| is_spin && scene.new_holes(drop) == 0)
}

/// A lid on a well four deep that the player left open.
fn covered_wells(scene: &Scene) -> Vec<Placement> {
    let board = &scene.board;
    let is_well = |&x: &i8| {
        let beside = [x - 1, x + 1].into_iter().filter(|x| (0..10).contains(x));
        beside.map(|x| height(board, x)).all(|rim| rim >= height(board, x) + 4)
    };
    let Some(well) = (0..10).find(is_well) else { return Vec::new() };
    let is_open = scene.new_holes(scene.played.piece) == 0;
    scene.idle_drops(|drop| is_open && is_over(drop, well) && scene.new_holes(drop) >= 3)
}

/// Where the player cleared a line over four rows of garbage or more: a clean drop that clears
/// nothing, on top of the next hole to be dug.
fn slow_digs(scene: &Scene) -> Vec<Placement> {
    let (board, rows) = (&scene.board, scene.board.garbage_rows());
    if rows < 4 || scene.after(scene.played.piece).1 == 0 {
        return Vec::new();
    }
    let hole = board.rows()[rows - 1].trailing_ones() as i8;
    let is_covered = height(board, hole) >= rows;
    scene.idle_drops(|drop| is_covered && is_over(drop, hole) && scene.new_holes(drop) == 0)
}
