//! The fast search for resting places, by operations on the whole board at once.

pub(crate) mod bits;
pub(crate) mod grid;
pub(crate) mod outline;
pub(crate) mod search;

use ferromino_engine::{Board, Facing, Piece, Spin};

use crate::{Movement, Placement};
use bits::{Bits, Large};
use grid::{Grid, Masks};
use outline::Outlines;
use search::{Found, SKY_ROWS, Start, is_in_sky, search};

/// The ceiling is this thick, so that no kick can jump it.
pub(crate) const CEILING_ROWS: u32 = 4;

/// Every resting place of a piece, in no set order. There is none if `start` does not fit.
pub fn placements(board: &Board, start: Piece, movement: Movement) -> Vec<Placement> {
    if !board.fits(start) {
        return Vec::new();
    }
    let (width, rows) = (u32::from(board.size().width.get()), board.rows());
    let outlines = Outlines::of(start.shape, movement.rotation);
    let (x, y) = outlines.facings[start.facing as usize].origin;
    let (x, y) = ((start.x - x) as u32, (start.y - y) as u32);
    let height = rows.iter().rposition(|&row| row != 0).map_or(0, |top| top as u32 + 1);

    let is_clear_of_ceiling = y + 6 < rows.len() as u32;
    let (rows, start, rows_needed) = if is_in_sky(y, height, movement) && is_clear_of_ceiling {
        (rows.to_vec(), Start::Sky, height + SKY_ROWS)
    } else {
        let ceiling = [u32::MAX >> (32 - width); CEILING_ROWS as usize];
        let start = Start::At { facing: start.facing as usize, place: y * width + x };
        ([rows, &ceiling].concat(), start, rows.len() as u32 + CEILING_ROWS)
    };
    let find = match rows_needed * width {
        ..=64 => find_in::<u64>,
        65..=128 => find_in::<u128>,
        129..=448 => find_in::<Large<7>>,
        _ => find_in::<Large<32>>,
    };
    find(width, &rows, &outlines, start, movement)
}

fn find_in<B: Bits>(
    width: u32,
    rows: &[u32],
    outlines: &Outlines,
    start: Start,
    movement: Movement,
) -> Vec<Placement> {
    let grid = Grid { width, masks: &Masks::<B>::new(width) };
    let Found { plain, spins } = search(grid, grid.pack(rows), outlines, start, movement);
    let kinds = [plain].into_iter().chain(spins.into_iter().flatten()).zip([
        Spin::None,
        Spin::Mini,
        Spin::Full,
    ]);
    let mut placements = Vec::new();
    for (by_facing, spin) in kinds {
        for (places, facing) in by_facing.into_iter().zip(Facing::ALL) {
            let (x, y) = outlines.facings[facing as usize].origin;
            places.each(|place| {
                let (x, y) = (x + (place % width) as i8, y + (place / width) as i8);
                placements
                    .push(Placement { piece: Piece { shape: outlines.shape, facing, x, y }, spin });
            });
        }
    }
    placements
}
