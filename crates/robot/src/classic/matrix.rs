//! Classic's board as its search keeps it, and the forms of its pieces.

use std::sync::LazyLock;

use ferromino_engine::{Board, Piece, Rotation, RuleSet, Rules, Shape, Turn};

pub(super) const WIDTH: usize = 10;
pub(super) const HEIGHT: usize = 20;
const FULL_ROW: u16 = (1 << WIDTH) - 1;
/// A piece can be shifted five columns at most either way. This is its lane as it spawns.
pub(super) const SPAWN_LANE: u8 = 6;
/// With one at each end where no piece fits.
pub(super) const LANES: usize = 13;

/// Where a piece is, counted from its spawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    /// Clockwise, up to the number of its shape's forms.
    pub(super) turns: u8,
    pub(super) lane: u8,
    /// The rows that it has fallen.
    pub(super) depth: u8,
}

/// By shape: the piece at its spawn after no turn, one clockwise, and so on until it looks the same.
static FORMS: LazyLock<[Vec<Piece>; 7]> = LazyLock::new(|| {
    let rules = Rules::of(RuleSet::Classic);
    let board = Board::empty(rules.size);
    Shape::ALL.map(|shape| {
        let spawned = rules.spawn(shape);
        let turn = |&piece: &Piece| {
            let turned = Rotation::Classic.turn(piece, Turn::Cw, &board, false)?.piece;
            if turned.sorted_cells() == spawned.sorted_cells() { None } else { Some(turned) }
        };
        std::iter::successors(Some(spawned), turn).collect()
    })
});

pub(super) fn forms(shape: Shape) -> &'static [Piece] {
    &FORMS[shape as usize]
}

impl Spot {
    pub(super) const SPAWN: Spot = Spot { turns: 0, lane: SPAWN_LANE, depth: 0 };

    pub(super) fn of(piece: Piece) -> Option<Spot> {
        let cells = piece.sorted_cells();
        (0..).zip(forms(piece.shape)).find_map(|(turns, form)| {
            let (x, y) = form.sorted_cells()[0];
            let lane = u8::try_from(cells[0].0 - x + SPAWN_LANE as i8).ok()?;
            let spot = Spot { turns, lane, depth: u8::try_from(y - cells[0].1).ok()? };
            if spot.piece(piece.shape).sorted_cells() == cells { Some(spot) } else { None }
        })
    }

    #[inline(always)]
    pub(super) fn piece(self, shape: Shape) -> Piece {
        let by = (self.lane as i8 - SPAWN_LANE as i8, -(self.depth as i8));
        forms(shape)[usize::from(self.turns)].shifted(by)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Matrix {
    /// Floor first; bit x is column x.
    pub(super) rows: [u16; HEIGHT],
    /// Bit y is row y.
    pub(super) columns: [u32; WIDTH],
}

impl Matrix {
    pub(super) fn of(board: &Board) -> Matrix {
        let mut matrix = Matrix::default();
        for (y, &row) in board.rows()[..HEIGHT].iter().enumerate() {
            matrix.rows[y] = row as u16;
            for (x, column) in matrix.columns.iter_mut().enumerate() {
                *column |= (row >> x & 1) << y;
            }
        }
        matrix
    }

    pub(crate) fn height(&self) -> u32 {
        u32::BITS - self.columns.iter().fold(0, |all, column| all | column).leading_zeros()
    }

    /// With a piece locked, and the lines that it cleared. Cells above the top row vanish.
    #[inline(always)]
    pub(crate) fn with(mut self, shape: Shape, spot: Spot) -> (Matrix, u8) {
        let mut full = 0u32;
        for (x, y) in spot.piece(shape).cells() {
            if let Some(row) = self.rows.get_mut(y as usize) {
                *row |= 1 << x;
                self.columns[x as usize] |= 1 << y;
                full |= u32::from(*row == FULL_ROW) << y;
            }
        }
        let lines = full.count_ones() as u8;
        while let Some(y) = full.checked_ilog2() {
            full ^= 1 << y;
            self.rows.copy_within(y as usize + 1.., y as usize);
            self.rows[HEIGHT - 1] = 0;
            let below = (1 << y) - 1;
            self.columns = self.columns.map(|column| column & below | column >> 1 & !below);
        }
        (self, lines)
    }
}
