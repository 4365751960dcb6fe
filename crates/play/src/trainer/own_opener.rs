//! A player's own opener, from a fumen link.

use std::collections::BTreeMap;

use ferromino_formats::fumen::{self, FumenError, Page};
use ferromino_robot::{Opening, OpeningError};
use serde::Serialize;
use ts_rs::TS;

use crate::Training;

const MOST_OPENERS: usize = 50;
/// Two bags a piece a page, or a first bag with many choices for its second. Later pages are ignored.
const MOST_PAGES: usize = 20;
const BAG: usize = 7;
const WIDTH: usize = 10;

/// The letter of each filled cell, by its row from the floor and its column.
type Cells = BTreeMap<(usize, usize), char>;

/// Why an opener is not added.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", content = "why", rename_all = "snake_case")]
#[ts(export)]
#[non_exhaustive]
pub enum OwnOpenerError {
    /// The text is no link.
    Link(FumenError),
    /// The link is no opener.
    Drawing(OpeningError),
    /// It has none.
    NoName,
    /// Another opener has it, in some letter case.
    NameTaken,
    /// The player has as many as they may.
    TooMany(usize),
    /// The file that would keep it cannot be written.
    NotSaved,
}

impl Training {
    /// The link draws a bag a page, or places a piece a page.
    pub fn add_opener(&mut self, name: &str, link: &str) -> Result<(), OwnOpenerError> {
        let standard = Opening::standard().iter().map(Opening::name);
        let mut names = standard.chain(self.own_openers.keys().map(String::as_str));
        if name.is_empty() {
            return Err(OwnOpenerError::NoName);
        } else if names.any(|other| other.to_lowercase() == name.to_lowercase()) {
            return Err(OwnOpenerError::NameTaken);
        } else if self.own_openers.len() >= MOST_OPENERS {
            return Err(OwnOpenerError::TooMany(MOST_OPENERS));
        }
        let pages = fumen::decode_old_or_new(link).map_err(OwnOpenerError::Link)?;
        let drawings = drawings(&pages[..pages.len().min(MOST_PAGES)]);
        let opening = Opening::new(name, &drawings).map_err(OwnOpenerError::Drawing)?;
        self.own_openers.insert(name.to_owned(), opening.drawings());
        Ok(())
    }
}

/// Pages that each add a piece to the one before make one drawing, until a bag is placed.
fn drawings(pages: &[Page]) -> Vec<Vec<String>> {
    let mut drawings: Vec<Cells> = Vec::new();
    for mut cells in pages.iter().map(cells_of).filter(|cells| !cells.is_empty()) {
        let is_first = drawings.len() == 1;
        if let Some(last) = drawings.last_mut()
            && let Some(piece) = added_piece(last, &cells, is_first)
        {
            last.extend(piece);
            continue;
        }
        // Links often keep the first bag's colours under the second.
        let left = drawings.first().map(after_clearing).unwrap_or_default();
        if left.keys().all(|place| cells.contains_key(place)) {
            cells.extend(left.into_keys().map(|place| (place, 'G')));
        }
        drawings.push(cells);
    }
    drawings.iter().map(rows_of).collect()
}

/// What a page adds to a drawing, with the rows as they are there. `None` if it begins another bag.
fn added_piece(drawing: &Cells, page: &Cells, is_first: bool) -> Option<Cells> {
    let left = after_clearing(drawing);
    let mut added = page.clone();
    // Greying a bag out is how a link says that the next one begins.
    let is_kept = |(place, &letter): (_, &char)| {
        added.remove(place).is_some_and(|it| it != 'G' || letter == 'G')
    };
    if !left.iter().all(is_kept) || added.len() > 4 {
        return None;
    }
    let placed = drawing.values().filter(|&&letter| letter != 'G').count() / 4;
    let is_repeat = added.values().any(|letter| drawing.values().any(|it| it == letter));
    // A first bag may leave a piece in hold, which the second then has too.
    let is_full =
        if is_first { placed >= BAG || (placed == BAG - 1 && is_repeat) } else { placed > BAG };
    if is_full && !added.is_empty() {
        return None;
    }
    added
        .into_iter()
        .map(|((y, x), letter)| Some(((open_rows(drawing).nth(y)?, x), letter)))
        .collect()
}

/// Those that are not full, from the floor up and without end.
fn open_rows(cells: &Cells) -> impl Iterator<Item = usize> {
    (0..).filter(|&y| cells.range((y, 0)..(y + 1, 0)).count() < WIDTH)
}

fn after_clearing(cells: &Cells) -> Cells {
    let row =
        |(to, from)| cells.range((from, 0)..(from + 1, 0)).map(move |(&(_, x), &it)| ((to, x), it));
    open_rows(cells).take(height(cells)).enumerate().flat_map(row).collect()
}

fn height(cells: &Cells) -> usize {
    cells.last_key_value().map_or(0, |(&(y, _), _)| y + 1)
}

fn cells_of(Page { field, piece, .. }: &Page) -> Cells {
    let mut cells = Cells::new();
    for (y, row) in field.iter().rev().enumerate() {
        cells.extend(
            row.char_indices().filter(|it| it.1 != '.').map(|(x, letter)| ((y, x), letter)),
        );
    }
    if let Some(piece) = piece {
        cells.extend(piece.cells().map(|(x, y)| ((y as usize, x as usize), piece.shape.letter())));
    }
    cells
}

fn rows_of(cells: &Cells) -> Vec<String> {
    let row = |y| (0..WIDTH).map(|x| cells.get(&(y, x)).unwrap_or(&'.')).collect();
    (0..height(cells)).rev().map(row).collect()
}
