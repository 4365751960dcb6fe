//! A piece's place as finesse sees it: how it is turned and its column, at any height.

use ferromino_engine::{Facing, Game, Handling, Piece, RuleSet, Rules, Shape, Spin};
use ferromino_robot::Placement;
use serde::{Deserialize, Serialize};

use crate::finesse::{FinesseTracker, KeyStroke};

/// On a Modern board of the usual width. Facings that fill the same cells are one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Place(u16);

const COLUMNS: usize = 10;

impl Place {
    /// How many there are, some of which no piece can have.
    pub(super) const COUNT: usize = Shape::ALL.len() * Facing::ALL.len() * COLUMNS;

    /// `None` under rules where the same place takes other keys.
    pub(super) fn of(piece: Piece, rules: &Rules) -> Option<Place> {
        if rules.set != RuleSet::Modern || usize::from(rules.size.width.get()) != COLUMNS {
            return None;
        }
        let facings = match piece.shape {
            Shape::O => 1,
            Shape::I | Shape::S | Shape::Z => 2,
            _ => 4,
        };
        let turned = piece.shape as usize * Facing::ALL.len() + piece.facing as usize % facings;
        Some(Place((turned * COLUMNS) as u16 + piece.sorted_cells()[0].0 as u16))
    }

    /// Below [`Place::COUNT`], unless it was read from a damaged file.
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// The piece on the floor of an empty board, and the fewest keys that take it there.
    pub(super) fn on_empty_board(self) -> Option<(Piece, Vec<KeyStroke>)> {
        let (turned, column) = (self.index() / COLUMNS, self.index() % COLUMNS);
        let shape = *Shape::ALL.get(turned / Facing::ALL.len())?;
        let game = Game::new(Rules::default(), Handling::default(), 0)
            .rearranged(Handling::default(), |start| start.queue = Some(vec![shape]));
        let above = Piece { facing: Facing::ALL[turned % Facing::ALL.len()], ..game.piece()? };
        let above = above.shifted((column as i8 - above.sorted_cells()[0].0, 0));
        if !game.board().fits(above) {
            return None;
        }
        let piece = game.board().landing(above);
        let finesse = FinesseTracker::on(&game)?.judge(Placement { piece, spin: Spin::None })?;
        Some((piece, finesse.shortest))
    }
}
