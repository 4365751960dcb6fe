//! Fumen: the community's links to boards. Version 115 is written, and 110 can be read too.
//!
//! Each page is its field as runs of differences from what the page before left, then a piece with
//! five flags, then a comment if that has changed.

mod comments;
mod digits;
mod error;
mod grid;

use std::sync::Arc;

use ferromino_engine::{Piece, Shape};

use comments::Carried;
use digits::{Reader, push_number, push_text, unescape};
pub use error::FumenError;
pub use grid::ROWS;
use grid::{CELLS, FACINGS, Grid, SHAPES};

/// The longest link that is read or written.
pub const MAX_BYTES: usize = 1 << 20;
/// The most pages in a link that is read or written.
pub const MAX_PAGES: usize = 10_000;
const ADDRESS: &str = "https://fumen.zui.jp/?v115@";
/// A version, and the cells of its field. They differ in nothing else.
type Version = (&'static str, u32);
const VERSION_115: Version = ("115", CELLS);
/// It lacks the top two rows.
const VERSION_110: Version = ("110", CELLS - 2 * grid::WIDTH as u32);

const RISE: u32 = 1;
const MIRROR: u32 = 2;
const GUIDELINE_COLOURS: u32 = 4;
const NEW_COMMENT: u32 = 8;
const NO_LOCK: u32 = 16;

/// One picture of a link. It stands alone: nothing of the pages before is needed to draw it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// Before the piece is placed: rows of letters, the last on the floor. A row may be full.
    pub field: Vec<String>,
    /// The piece shown on the field, which need not rest on anything.
    pub piece: Option<Piece>,
    /// Empty for none. Pages in a row often share one. A quiz is as it stands on this page.
    pub comment: Arc<str>,
}

impl Page {
    /// For a terminal, with the piece in small letters.
    pub fn picture(&self) -> String {
        crate::picture::draw(&self.field, self.piece, grid::WIDTH)
    }

    /// Without the rows, or the piece, that are too high for fumen.
    pub fn cropped(mut self) -> Page {
        self.field.drain(..self.field.len().saturating_sub(ROWS));
        Page { piece: self.piece.filter(|&piece| grid::cell_of(piece).is_some()), ..self }
    }

    /// The comment by which fumen sets a task: the hold, and the queue from the piece in play on.
    pub fn quiz_comment(held: Option<Shape>, queue: &[Shape]) -> String {
        let letters =
            |shapes: &[Shape]| String::from_iter(shapes.iter().map(|shape| shape.letter()));
        let (first, rest) = queue.split_at(queue.len().min(1));
        format!("#Q=[{}]({}){}", letters(held.as_slice()), letters(first), letters(rest))
    }

    /// What such a comment says.
    pub fn quiz(&self) -> Option<(Option<Shape>, Vec<Shape>)> {
        let (held, queue) =
            self.comment.strip_prefix("#Q=[")?.split(';').next()?.split_once(']')?;
        let queue = Shape::from_letters(&queue.replace(['(', ')'], "")).ok()?;
        Some((Shape::from_letters(held).ok()?.pop(), queue))
    }
}

/// Reads a link of version 115, bare or inside an address. It gives one page at least.
pub fn decode(link: &str) -> Result<Vec<Page>, FumenError> {
    decode_one_of(&[VERSION_115], link)
}

/// [`decode`] for a link that a player has found, which may also be of version 110.
pub fn decode_old_or_new(link: &str) -> Result<Vec<Page>, FumenError> {
    decode_one_of(&[VERSION_115, VERSION_110], link)
}

fn decode_one_of(versions: &[Version], link: &str) -> Result<Vec<Page>, FumenError> {
    if link.len() > MAX_BYTES {
        return Err(FumenError::TooLarge);
    }
    let (data, cells) = data_of(versions, link)?;
    let missing = CELLS - cells;
    let mut reader = Reader(data.bytes());
    let (mut pages, mut grid, mut unchanged, mut carried) =
        (Vec::new(), Grid::default(), 0, Carried::of("".into()));
    while pages.is_empty() || !reader.is_empty() {
        if pages.len() == MAX_PAGES {
            return Err(FumenError::TooManyPages);
        }
        let field = &mut grid.0.as_flattened_mut()[missing as usize..];
        unchanged = if unchanged > 0 { unchanged - 1 } else { read_changes(&mut reader, field)? };
        let action = reader.number(3)?;
        let (shape, facing, cell, flags) =
            (action % 8, action / 8 % 4, missing + action / 32 % cells, action / 32 / cells);
        let mut piece = None;
        if shape > 0 {
            let placed = grid::piece_at(SHAPES[shape as usize - 1], FACINGS[facing as usize], cell);
            piece = Some(placed.ok_or(FumenError::Damaged("a piece is off the board"))?);
        }
        let mut comment = carried.comment();
        if flags & NEW_COMMENT != 0 {
            comment = reader.text()?.into();
            carried = Carried::of(Arc::clone(&comment));
        }
        pages.push(Page { field: grid.to_text(), piece, comment });
        if flags & NO_LOCK == 0 {
            carried = carried.after_lock(piece.map(|piece| piece.shape));
            grid.lock(piece);
            if flags & RISE != 0 {
                grid.rise();
            }
            if flags & MIRROR != 0 {
                grid.mirror();
            }
        }
    }
    Ok(pages)
}

/// Writes a link. Each page's piece locks.
pub fn encode(pages: impl IntoIterator<Item = Page>) -> Result<String, FumenError> {
    let (mut data, mut before, mut carried) = (Vec::new(), Grid::default(), Carried::of("".into()));
    // Where the latest count of unchanged pages stands, and what it is.
    let mut unchanged: Option<(usize, u32)> = None;
    for (number, page) in pages.into_iter().enumerate() {
        if number == MAX_PAGES {
            return Err(FumenError::TooManyPages);
        }
        let grid = Grid::from_text(&page.field).ok_or(FumenError::DoesNotFit)?;
        unchanged = match unchanged {
            Some((at, count)) if grid == before && count < 63 => {
                push_number(&mut data, count + 1, 1);
                data.swap_remove(at);
                Some((at, count + 1))
            }
            _ => push_changes(&mut data, before, grid).map(|at| (at, 0)),
        };
        let (shape, facing, cell) = match page.piece {
            Some(piece) => (
                grid::number_of(piece.shape),
                FACINGS.iter().take_while(|&&facing| facing != piece.facing).count() as u32,
                grid::cell_of(piece).ok_or(FumenError::DoesNotFit)?,
            ),
            None => (0, 0, 0),
        };
        let is_new = page.comment != carried.comment();
        let flags = GUIDELINE_COLOURS | if is_new { NEW_COMMENT } else { 0 };
        push_number(&mut data, ((flags * CELLS + cell) * 4 + facing) * 8 + shape, 3);
        if is_new {
            push_text(&mut data, &page.comment);
            carried = Carried::of(page.comment);
        }
        carried = carried.after_lock(page.piece.map(|piece| piece.shape));
        before = grid;
        before.lock(page.piece);
    }
    let link = ADDRESS.chars().chain(data.into_iter().map(char::from)).collect::<String>();
    if link.len() > MAX_BYTES { Err(FumenError::TooLarge) } else { Ok(link) }
}

/// What follows the version, without all that mail, chat and browsers add, and the cells of its field.
fn data_of(versions: &[Version], link: &str) -> Result<(String, u32), FumenError> {
    let link = unescape(link).replace(|letter: char| letter.is_whitespace() || letter == '?', "");
    let versioned = link.match_indices('@').find_map(|(at, _)| {
        let version =
            link.get(at.checked_sub(4)?..at)?.strip_prefix(['v', 'm', 'd', 'V', 'M', 'D'])?;
        version.bytes().all(|byte| byte.is_ascii_digit()).then(|| (version, &link[at + 1..]))
    });
    let (version, rest) = versioned.ok_or(FumenError::NotALink)?;
    match versions.iter().find(|(known, _)| *known == version) {
        Some(&(_, cells)) => Ok((rest.split(['&', '#']).next().unwrap_or_default().into(), cells)),
        None => Err(FumenError::OtherVersion(version.to_owned())),
    }
}

/// Returns how many of the next pages have no changes of their own.
fn read_changes(reader: &mut Reader, mut cells: &mut [u8]) -> Result<u32, FumenError> {
    const BAD_FIELD: FumenError = FumenError::Damaged("a board has a cell that cannot be");
    let count = cells.len() as u32;
    // The run that says that no cell has changed. The number of further such pages follows it.
    let unchanged = 8 * count + count - 1;
    while !cells.is_empty() {
        let run = reader.number(2)?;
        if run == unchanged && cells.len() == count as usize {
            return reader.number(1);
        }
        let changed = cells.split_off_mut(..(run % count) as usize + 1).ok_or(BAD_FIELD)?;
        for cell in changed {
            *cell = (*cell + (run / count) as u8)
                .checked_sub(8)
                .filter(|&cell| cell <= 8)
                .ok_or(BAD_FIELD)?;
        }
    }
    Ok(0)
}

/// If nothing has changed, returns where it put the count of further such pages.
fn push_changes(data: &mut Vec<u8>, before: Grid, after: Grid) -> Option<usize> {
    let pairs = before.0.as_flattened().iter().zip(after.0.as_flattened());
    let changes: Vec<u32> = pairs.map(|(&before, &after)| u32::from(8 + after - before)).collect();
    for run in changes.chunk_by(PartialEq::eq) {
        push_number(data, run[0] * CELLS + run.len() as u32 - 1, 2);
    }
    if before != after {
        return None;
    }
    push_number(data, 0, 1);
    Some(data.len() - 1)
}
