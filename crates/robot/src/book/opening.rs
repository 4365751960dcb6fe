//! An opener: its first bag, and the choices for its second.

use std::sync::{Arc, LazyLock};

use ferromino_engine::{Board, Rules, Shape};
use serde::Serialize;
use ts_rs::TS;

use super::{
    Build,
    cells::{Cells, ROWS, WIDTH},
    drawing::Drawing,
    filling::{Filling, MOST_PIECES},
};

/// Fewer pieces fit too many games by chance.
const LEAST_PIECES: u32 = 4;

/// Which of an opener's bags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Bag {
    /// On an empty board.
    First,
    /// On what the first has left.
    Second,
}

/// Why a drawing is no opener.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OpeningError {
    /// It is not ten wide, or is over 12 rows high.
    DoesNotFit,
    /// The first bag has grey cells.
    Grey,
    /// Its colours do not make whole pieces.
    NotPieces,
    /// It has fewer than four pieces.
    TooFewPieces,
    /// It has more than a bag and a piece from hold.
    TooManyPieces,
    /// No order of a bag gets every piece to its place.
    CannotBeBuilt,
}

/// A named way to begin a game on a board ten wide. Any filling of its outline counts, mirrored or not.
#[derive(Clone, Debug)]
pub struct Opening {
    name: String,
    /// The first bag's, and then the choices for the second.
    drawings: Vec<Drawing>,
    /// By bag.
    fillings: [Vec<Arc<Filling>>; 2],
}

/// The 5,040 orders of a bag.
pub fn bag_orders() -> &'static [[Shape; 7]] {
    static ORDERS: LazyLock<Vec<[Shape; 7]>> = LazyLock::new(|| {
        let order = |mut number: usize| {
            let mut bag = Shape::ALL;
            for last in 1..bag.len() {
                bag.swap(last, number % (last + 1));
                number /= last + 1;
            }
            bag
        };
        (0..5040).map(order).collect()
    });
    &ORDERS
}

impl Opening {
    /// Those of `data/openers.txt`.
    pub fn standard() -> &'static [Opening] {
        static STANDARD: LazyLock<Vec<Opening>> = LazyLock::new(|| {
            let lines = Vec::from_iter(include_str!("../../data/openers.txt").lines());
            let blocks = Vec::from_iter(lines.split(|line| line.is_empty()).skip(1));
            let name = |block: &[&'static str]| block[0].trim_end_matches(" / spin");
            let drawing = |block: &&[&'static str]| Drawing {
                rows: block[1..].iter().map(|&row| row.into()).collect(),
                t_spin: name(block) != block[0],
            };
            let openers = blocks.chunk_by(|a, b| name(a) == name(b));
            openers.map(|it| Opening::of(name(it[0]), it.iter().map(drawing).collect())).collect()
        });
        &STANDARD
    }

    /// From rows of letters, top row first and before any of them clears. The first drawing is the
    /// first bag. A later one is a choice for the second, where `G` is what the first has left, and
    /// is left out if it is not. A T that can be spun in for a clear must be.
    pub fn new(name: &str, drawings: &[Vec<String>]) -> Result<Opening, OpeningError> {
        let (first, later) = drawings.split_first().ok_or(OpeningError::TooFewPieces)?;
        if first.iter().any(|row| row.contains('G')) {
            return Err(OpeningError::Grey);
        }
        let first = read(first, LEAST_PIECES)?;
        let whole = first.cells(|letter| letter != '.');
        let left = whole.after_clearing(whole.full_rows());
        let later = later.iter().filter_map(|rows| read(rows, 1).ok());
        let later = later.filter(|it| it.cells(|letter| letter == 'G') == left);
        let opening = Opening::of(name, [first.clone()].into_iter().chain(later).collect());
        if opening.allowing().next().is_none() {
            return Err(OpeningError::CannotBeBuilt);
        }
        Ok(opening)
    }

    fn of(name: &str, drawings: Vec<Drawing>) -> Opening {
        let fillings =
            |bag: &[Drawing]| bag.iter().flat_map(Drawing::fillings).map(Arc::new).collect();
        let (first, second) = drawings.split_at(1);
        Opening { name: name.into(), fillings: [first, second].map(fillings), drawings }
    }

    /// As players call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// As [`Opening::new`] takes them.
    pub fn drawings(&self) -> Vec<Vec<String>> {
        self.drawings.iter().map(|drawing| drawing.rows.clone()).collect()
    }

    /// The piece that must be in hold at the start, if the first bag has two of it.
    pub fn starts_holding(&self) -> Option<Shape> {
        Shape::ALL.into_iter().find(|&shape| self.drawings[0].cells_of(shape).count() > 4)
    }

    /// How many of the [`bag_orders`] can build the first bag, with hold.
    pub fn bags(&self) -> usize {
        self.allowing().count()
    }

    /// Each way to build a bag that `board` is a part of, which leaves the same piece in hold as the
    /// drawing or its mirror image. The one that is drawn comes first.
    pub fn builds(&self, bag: Bag, board: &Board) -> Vec<Build> {
        let cells = Cells::of_rows(board.rows().iter().copied());
        let builds = cells.into_iter().flat_map(|cells| self.builds_on(bag, cells));
        builds.filter(|build| build.filling.has_drawn_shapes).collect()
    }

    pub(super) fn has_t_spin(&self) -> bool {
        self.drawings.iter().any(|drawing| drawing.t_spin)
    }

    /// Those with other pieces too.
    pub(super) fn builds_on(&self, bag: Bag, board: Cells) -> impl Iterator<Item = Build> {
        self.fillings[bag as usize].iter().filter_map(move |filling| {
            Some(Build { placed: filling.progress(board)?, filling: Arc::clone(filling) })
        })
    }

    fn allowing(&self) -> impl Iterator<Item = &[Shape; 7]> {
        let builds = self.builds(Bag::First, &Board::empty(Rules::default().size));
        let held = self.starts_holding();
        bag_orders().iter().filter(move |&bag| builds.iter().any(|it| it.can_finish(held, bag)))
    }
}

fn read(rows: &[String], least_pieces: u32) -> Result<Drawing, OpeningError> {
    if rows.len() > ROWS || rows.iter().any(|row| row.chars().count() != WIDTH) {
        return Err(OpeningError::DoesNotFit);
    }
    let plain = Drawing { rows: rows.to_vec(), t_spin: false };
    let drawn = plain.cells(|letter| letter != '.' && letter != 'G').count();
    let of_pieces: u32 = Shape::ALL.map(|shape| plain.cells_of(shape).count()).iter().sum();
    match drawn / 4 {
        pieces if pieces > MOST_PIECES => return Err(OpeningError::TooManyPieces),
        _ if drawn != of_pieces || !plain.is_of_pieces() => return Err(OpeningError::NotPieces),
        pieces if pieces < least_pieces => return Err(OpeningError::TooFewPieces),
        _ => {}
    }
    let spun = Drawing { t_spin: true, ..plain.clone() };
    let has_one_t = plain.cells_of(Shape::T).count() == 4;
    Ok(if has_one_t && spun.fillings()[0].can_end(0) { spun } else { plain })
}
