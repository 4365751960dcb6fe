//! A board in the editor, which need not be playable yet.

use ferromino_engine::{Board, Ending, Game, Handling, Shape, Size};
use ferromino_formats::fumen::Page;
use serde::Serialize;
use ts_rs::TS;

const MOST_LETTERS: usize = 1_000;

/// Why a draft cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Problem {
    /// Counted from 1, at the floor.
    FullRow {
        row: usize,
    },
    NoRoom {
        shape: Shape,
    },
    UnknownPiece,
    LongQueue {
        most: usize,
    },
    TwoInHold,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct Draft {
    /// As [`crate::Field::stack`].
    pub(crate) stack: Vec<String>,
    /// As typed.
    pub(crate) hold: String,
    pub(crate) queue: String,
    pub(crate) problem: Option<Problem>,
}

fn letters<'a>(shapes: impl IntoIterator<Item = &'a Shape>) -> String {
    shapes.into_iter().map(|shape| shape.letter()).collect()
}

impl Draft {
    pub(crate) fn new(stack: Vec<String>, held: Option<Shape>, queue: &[Shape]) -> Draft {
        Draft {
            stack,
            hold: letters(&held),
            queue: letters(queue.iter().take(MOST_LETTERS)),
            problem: None,
        }
    }

    /// A page's board with the pieces of its quiz, or else those that the pages from it on place.
    pub(crate) fn of_page(pages: &[Page], index: usize) -> Draft {
        let page = &pages[index];
        let (held, queue) = match page.quiz() {
            Some(quiz) => quiz,
            None => {
                let placed = pages[index..].iter().filter_map(|page| Some(page.piece?.shape));
                (None, placed.take(MOST_LETTERS).collect())
            }
        };
        Draft::new(page.field.clone(), held, &queue)
    }

    /// With no pieces. `None` unless the rows, which may be full, are cells that fit a board of that size.
    pub(crate) fn of_rows(size: Size, rows: &[String]) -> Option<Draft> {
        let empty = ".".repeat(size.width.get().into());
        let is_cell =
            |letter| matches!(letter, '.' | 'G') || Shape::ALL.map(Shape::letter).contains(&letter);
        let stack: Vec<_> = rows.iter().map(|row| row.to_ascii_uppercase()).collect();
        if !stack.iter().all(|row| row.len() == empty.len() && row.chars().all(is_cell)) {
            return None;
        }
        Board::from_text(size, rows.iter().map(|_| empty.as_str())).ok()?;
        Some(Draft::new(stack, None, &[]))
    }

    pub(crate) fn erase_all(&mut self) {
        self.stack.clear();
        self.problem = None;
    }

    pub(crate) fn set_pieces(&mut self, hold: String, queue: String) {
        (self.hold, self.queue, self.problem) = (hold, queue, None);
    }

    /// A cell above the field can be emptied, but not filled.
    pub(crate) fn paint(&mut self, size: Size, (x, y): (usize, usize), letter: char) {
        let (width, height) = (size.width.get().into(), size.height.get().into());
        let rows = if letter == '.' { self.stack.len() } else { height };
        self.problem = None;
        if x >= width || y >= rows {
            return;
        }
        let missing = (y + 1).saturating_sub(self.stack.len());
        self.stack.splice(..0, vec![".".repeat(width); missing]);
        let row = self.stack.len() - 1 - y;
        self.stack[row].replace_range(x..=x, letter.encode_utf8(&mut [0; 4]));
    }

    /// `game` on this board. If the queue is still `known`, the pieces after it stay the same too.
    pub(crate) fn applied_to(
        &self,
        game: &Game,
        known: &[Shape],
        handling: Handling,
    ) -> Result<Game, Problem> {
        if let Some(y) = self.stack.iter().rev().position(|row| !row.contains('.')) {
            return Err(Problem::FullRow { row: y + 1 });
        }
        let shapes = |text| Shape::from_letters(text).or(Err(Problem::UnknownPiece));
        let (held, queue) = (shapes(&self.hold)?, shapes(&self.queue)?);
        if held.len() > 1 {
            return Err(Problem::TwoInHold);
        }
        if queue.len() > MOST_LETTERS {
            return Err(Problem::LongQueue { most: MOST_LETTERS });
        }
        let board = Board::from_text(game.rules().size, self.stack.iter().map(String::as_str));
        let game = game.rearranged(handling, |arrangement| {
            arrangement.board =
                board.expect("a draft has rows of the game's width, and none is full");
            // A dig would go on filling the board.
            arrangement.rules.goal = None;
            arrangement.held = if arrangement.rules.hold { held.first().copied() } else { None };
            if queue != known {
                arrangement.queue = Some(queue);
            }
        });
        // In Classic a piece may spawn inside the stack, and only then lock there.
        match (game.ending(), game.piece()) {
            (Some(Ending::BlockOut(piece)), _) => Err(Problem::NoRoom { shape: piece.shape }),
            (_, Some(piece)) if !game.board().fits(piece) => {
                Err(Problem::NoRoom { shape: piece.shape })
            }
            _ => Ok(game),
        }
    }
}
