//! The plain search: breadth first over single key strokes, with the engine's own moves.

use std::collections::HashSet;

use ferromino_engine::{Board, Direction, Key, Piece, Spin, SpinRule};

use crate::{Movement, Placement, placement::MoveRules};

const LEFT: Key = Key::Shift(Direction::Left);
const RIGHT: Key = Key::Shift(Direction::Right);

/// One press of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// Released at once: one column, one row or one turn.
    Tap(Key),
    /// Held until the piece can go no further.
    Hold(Key),
}

/// A placement, and the keys that lead to it when there is no hurry.
#[derive(Clone, Debug)]
pub struct Route {
    /// Where the piece ends, after the drop.
    pub placement: Placement,
    /// As few as can be. After them the piece only has to drop straight down.
    pub strokes: Vec<Stroke>,
}

struct Visit {
    at: Placement,
    /// The place of the visit before, and the stroke that led from it.
    from: Option<(usize, Stroke)>,
}

/// A shortest route to every placement, shortest first. There is none if `start` does not fit.
pub fn routes(board: &Board, start: Piece, movement: Movement) -> Vec<Route> {
    routes_under(MoveRules::from(movement).spins, board, start, movement)
}

/// As [`routes`], with the spins of any row in place of the movement's.
pub fn routes_under(
    spins: SpinRule,
    board: &Board,
    start: Piece,
    movement: Movement,
) -> Vec<Route> {
    let drops = [Stroke::Hold(Key::Soft), Stroke::Tap(Key::Soft)];
    search(board, start, MoveRules { spins, ..movement.into() }, &drops).collect()
}

/// The fewest shifts and turns after which a piece drops straight to `target`. `None` if it takes a soft drop.
pub fn finesse(
    board: &Board,
    start: Piece,
    movement: Movement,
    target: Placement,
) -> Option<Vec<Stroke>> {
    let is_target = |route: &Route| route.placement.outcome() == target.outcome();
    search(board, start, movement.into(), &[]).find(is_target).map(|route| route.strokes)
}

fn search(
    board: &Board,
    start: Piece,
    movement: MoveRules,
    drops: &[Stroke],
) -> impl Iterator<Item = Route> {
    let taps = [LEFT, RIGHT].into_iter().chain(movement.turns().iter().copied().map(Key::Turn));
    let strokes: Vec<_> = (taps.map(Stroke::Tap))
        .chain([LEFT, RIGHT].map(Stroke::Hold))
        .chain(drops.iter().copied())
        .collect();
    let first = Visit { at: Placement { piece: start, spin: Spin::None }, from: None };
    let mut visits = if board.fits(start) { vec![first] } else { Vec::new() };
    let (mut seen, mut outcomes) = (HashSet::from([(start, Spin::None)]), HashSet::new());

    let mut visited = 0;
    std::iter::from_fn(move || {
        while let Some(&Visit { at, .. }) = visits.get(visited) {
            let index = visited;
            visited += 1;
            for &stroke in &strokes {
                if let Some(next) = after(stroke, at, board, movement)
                    && seen.insert((next.piece, next.spin))
                {
                    visits.push(Visit { at: next, from: Some((index, stroke)) });
                }
            }
            let placement = after(Stroke::Hold(Key::Soft), at, board, movement).unwrap_or(at);
            if outcomes.insert(placement.outcome()) {
                return Some(Route { placement, strokes: strokes_to(index, &visits) });
            }
        }
        None
    })
}

/// `None` if the stroke does not move the piece.
fn after(stroke: Stroke, from: Placement, board: &Board, movement: MoveRules) -> Option<Placement> {
    let by = match stroke {
        Stroke::Hold(key) => {
            let tapped = |&at: &Placement| after(Stroke::Tap(key), at, board, movement);
            return std::iter::successors(tapped(&from), tapped).last();
        }
        Stroke::Tap(Key::Turn(turn)) => {
            let turned =
                movement.rotation.turn_under(movement.spins, from.piece, turn, board, true)?;
            return Some(Placement { piece: turned.piece, spin: turned.spin });
        }
        Stroke::Tap(LEFT) => (-1, 0),
        Stroke::Tap(RIGHT) => (1, 0),
        Stroke::Tap(_) => (0, -1),
    };
    let piece = from.piece.shifted(by);
    board.fits(piece).then_some(Placement { piece, spin: Spin::None })
}

fn strokes_to(index: usize, visits: &[Visit]) -> Vec<Stroke> {
    let back = std::iter::successors(visits[index].from, |&(before, _)| visits[before].from);
    let mut strokes: Vec<_> = back.map(|(_, stroke)| stroke).collect();
    strokes.reverse();
    strokes
}
