//! The perfect clear finder: whether the known pieces can empty the board within four rows, by a
//! depth-first search of every reachable placement.

use std::collections::HashSet;

use ferromino_engine::{Shape, SpinRule};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    CancelToken, Placement, Position, Robot, movegen::MoveGenerator, outline::Spot, stack::Stack,
};

const MOST_ROWS: u8 = 4;
/// Four rows of the widest board.
const MOST_PIECES: usize = 32;
/// About a second's work on a board ten wide.
const MOST_BOARDS: usize = 1_500_000;

/// Whether the known pieces can empty the board.
#[derive(Clone, Debug)]
pub enum AllClear {
    /// A piece of another shape than the one in play comes by hold.
    Found(Vec<Placement>),
    /// Every way to place them within four rows has been tried. See also [`Shortage`].
    Impossible,
    /// There are too many ways to try them all.
    Unsure,
}

/// An all-clear that the board has room for takes more pieces than are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Shortage {
    /// The piece in play, the hold and the queue.
    pub known: usize,
    /// For the lowest all-clear that these are too few for.
    pub needed: usize,
}

impl Shortage {
    /// `None` if the pieces are enough for every all-clear within four rows. Otherwise
    /// [`AllClear::Impossible`] does not rule one out.
    pub fn of(position: &Position) -> Option<Shortage> {
        let (stack, known) = (Stack::of(&position.board), known_pieces(position));
        let (_, needed) = targets(&stack).find(|&(rows, pieces)| {
            pieces > known && has_whole_gaps(&stack.rows[..rows.into()], stack.width)
        })?;
        Some(Shortage { known, needed })
    }
}

/// The way that clears the fewest rows.
pub fn all_clear(position: &Position) -> AllClear {
    Robot::default().all_clear(position)
}

impl Robot {
    /// [`all_clear`], as a search that [`Robot::unless_cancelled`] can end.
    pub fn all_clear(&self, position: &Position) -> AllClear {
        let generator = position.generator(SpinRule::None);
        let stack = Stack::of(&position.board);
        let mut queue: Vec<_> = [position.piece.shape]
            .into_iter()
            .chain(position.next.iter().copied().take(MOST_PIECES))
            .collect();
        let mut spare = position.held;
        if spare.is_none() && position.may_hold {
            spare = Some(queue.remove(0));
        }
        let (cancel, failed, line) = (&self.cancel, HashSet::new(), Vec::new());
        let mut search = Search { position, generator, cancel, queue, failed, line };
        for (rows, pieces) in targets(&stack) {
            if pieces <= known_pieces(position) && search.fills(&stack, rows, spare) {
                return AllClear::Found(search.line);
            }
        }
        if search.is_spent() { AllClear::Unsure } else { AllClear::Impossible }
    }
}

fn known_pieces(position: &Position) -> usize {
    1 + position.next.len() + usize::from(position.held.is_some())
}

/// Each number of rows whose empty cells come in fours, lowest first, with the pieces that fill them.
fn targets(stack: &Stack) -> impl Iterator<Item = (u8, usize)> {
    let filled: usize = stack.used_rows().iter().map(|row| row.count_ones() as usize).sum();
    (stack.height.max(1)..=MOST_ROWS).filter_map(move |rows| {
        let empty = usize::from(rows) * usize::from(stack.width) - filled;
        if empty.is_multiple_of(4) { Some((rows, empty / 4)) } else { None }
    })
}

struct Search<'a> {
    position: &'a Position,
    generator: MoveGenerator,
    cancel: &'a CancelToken,
    /// The shapes after the spare one.
    queue: Vec<Shape>,
    /// The fingerprints of what has been tried.
    failed: HashSet<u64>,
    line: Vec<Placement>,
}

impl Search<'_> {
    /// Whether the lowest `rows` can be filled. If so, `line` is the way.
    fn fills(&mut self, stack: &Stack, rows: u8, spare: Option<Shape>) -> bool {
        if rows == 0 {
            return true;
        }
        let depth = self.line.len();
        let key = stack.fingerprint(u64::from_le_bytes([
            depth as u8,
            rows,
            spare.map_or(7, |shape| shape as u8),
            1,
            0,
            0,
            0,
            0,
        ]));
        if self.is_spent() || !self.failed.insert(key) {
            return false;
        }
        let dealt = self.queue.get(depth).copied();
        let may_swap = spare != dealt && (depth > 0 || self.position.may_hold);
        let swapped = if may_swap { spare } else { None };
        let orders = [(dealt, spare), (swapped, dealt)];
        let mut tries: Vec<_> = orders
            .into_iter()
            .flat_map(|(shape, kept)| self.steps(stack, rows, shape).map(move |step| (step, kept)))
            .collect();
        tries.sort_by_key(|((step, _), _)| step.roughness);
        for ((step, after), kept) in tries {
            self.line.push(self.generator.placement(step.shape, step.spot));
            if self.fills(&after, step.rows_left, kept) {
                return true;
            }
            self.line.pop();
        }
        false
    }

    /// The placements that stay within the rows and leave gaps that whole pieces could fill.
    fn steps(
        &self,
        stack: &Stack,
        rows: u8,
        shape: Option<Shape>,
    ) -> impl Iterator<Item = (Step, Stack)> {
        let mut spots = Vec::new();
        if let Some(shape) = shape {
            let is_in_play = self.line.is_empty() && shape == self.position.piece.shape;
            let start =
                if is_in_play { self.position.piece } else { self.position.rules.spawn(shape) };
            self.generator.find(stack, start, Some(&mut spots));
        }
        spots.into_iter().filter_map(move |spot| {
            let outline = self.generator.outline(shape?, spot);
            if spot.y + outline.height > rows {
                return None;
            }
            let mut after = *stack;
            let rows_left = rows - after.place(outline, spot).count_ones() as u8;
            let left = &after.rows[..rows_left.into()];
            if !has_whole_gaps(left, stack.width) {
                return None;
            }
            let roughness = roughness(left, stack.width);
            Some((Step { shape: shape?, spot, rows_left, roughness }, after))
        })
    }

    fn is_spent(&self) -> bool {
        self.failed.len() >= MOST_BOARDS || self.cancel.is_cancelled()
    }
}

struct Step {
    shape: Shape,
    spot: Spot,
    rows_left: u8,
    roughness: u32,
}

/// No piece can lie across two columns that have no row empty in both, whichever rows clear first.
/// So on each side of them the empty cells must come in fours.
fn has_whole_gaps(rows: &[u32], width: u8) -> bool {
    let mut borders =
        rows.iter().fold(u32::MAX >> (33 - width), |borders, row| borders & (row | row >> 1));
    while borders != 0 {
        let left = borders ^ (borders - 1);
        if !rows.iter().map(|row| (!row & left).count_ones()).sum::<u32>().is_multiple_of(4) {
            return false;
        }
        borders &= borders - 1;
    }
    true
}

/// Compact shapes with no overhang are the likeliest to be finished, so they are tried first.
fn roughness(rows: &[u32], width: u8) -> u32 {
    let edges = |&row: &u32| {
        let walled = u64::from(row) << 1 | 1 | 2 << width;
        (walled ^ walled >> 1).count_ones()
    };
    let overhangs = rows.windows(2).map(|pair| (pair[1] & !pair[0]).count_ones());
    rows.iter().map(edges).sum::<u32>() + 3 * overhangs.sum::<u32>()
}
