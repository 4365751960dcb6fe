//! All that a player can see or remember when a piece is to be placed.

use ferromino_engine::{
    Board, Game, Goal, MILLISECOND, Micros, Piece, RuleSet, Rulebook, Rules, Shape, Spin, SpinRule,
    Streaks,
};

use crate::{Placement, movegen::MoveGenerator, placement::MoveRules, stack::Stack};

/// Slow hands make up time by holding a key down before the piece appears.
const HEAD_START_TAP: Micros = 60 * MILLISECOND;
/// How far a turned piece hangs under the top row in Classic.
const PIECE_ROWS: u8 = 3;

/// What the robot is told of a game. It holds nothing that a player could not know.
#[derive(Clone, Debug)]
pub struct Position {
    /// They give the board's size, the kicks and where pieces spawn.
    pub rules: Rules,
    /// Whether placements may use the 180° key.
    pub half_turns: bool,
    /// Of the rules' size, without the piece.
    pub board: Board,
    /// The piece in play, where it is now.
    pub piece: Piece,
    /// `None` while hold is empty.
    pub held: Option<Shape>,
    /// False once this piece has used hold, and in games without it.
    pub may_hold: bool,
    /// The previews, next first.
    pub next: Vec<Shape>,
    /// What is left of the bag after `next`, in any order.
    pub rest_of_bag: Vec<Shape>,
    /// The combo and back-to-back that the next clear would build on.
    pub streaks: Streaks,
    /// The rows of attacks that have yet to rise.
    pub waiting_garbage: u32,
    /// Whether attacks may come.
    pub contested: bool,
    /// The garbage rows that are left of a dig, those on the board included.
    pub rows_to_dig: Option<u32>,
    /// The lines that are left of a goal of lines.
    pub lines_to_go: Option<u32>,
    /// The rows at the top that cannot be built in, because a piece falls through them on its way
    /// to a wall. With a lock delay it can slide, and none are lost.
    pub rows_lost: u8,
}

impl Position {
    /// A piece that has just spawned on `board`, with nothing held, seen or under way.
    pub fn new(rules: Rules, board: Board, shape: Shape) -> Position {
        Position {
            rules,
            half_turns: rules.set != RuleSet::Classic,
            piece: entered(shape, &rules, &board),
            board,
            held: None,
            may_hold: rules.hold,
            next: Vec::new(),
            rest_of_bag: Vec::new(),
            streaks: Streaks::default(),
            waiting_garbage: 0,
            contested: rules.garbage_every.is_some(),
            rows_to_dig: None,
            lines_to_go: None,
            rows_lost: 0,
        }
    }

    /// What a player sees of `game` who taps a key once in `tap` at most. `None` if no piece is in play.
    pub fn of(game: &Game, previews: usize, tap: Micros) -> Option<Position> {
        let (piece, rules) = (game.piece()?, *game.rules());
        let to_wall = Micros::from(rules.size.width.get() / 2) * tap.min(HEAD_START_TAP);
        Some(Position {
            piece,
            held: game.held(),
            may_hold: game.may_hold(),
            next: game.upcoming().take(previews).collect(),
            rest_of_bag: game.rest_of_bag(previews),
            streaks: game.streaks(),
            waiting_garbage: game.waiting_garbage(),
            rows_to_dig: match rules.goal {
                Some(Goal::Dig(rows)) => Some(u32::from(rows) - game.tally().dug),
                _ => None,
            },
            lines_to_go: match rules.goal {
                Some(Goal::Lines(lines)) => {
                    Some(u32::from(lines).saturating_sub(game.tally().lines))
                }
                _ => None,
            },
            rows_lost: match rules.set {
                RuleSet::Classic => (to_wall / game.fall_interval()).min(40) as u8 + PIECE_ROWS,
                _ => 0,
            },
            ..Position::new(rules, game.board().clone(), piece.shape)
        })
    }

    /// Every placement of the piece in play and of the one that hold would bring, at leisure, with
    /// the spins of [`Rulebook::version_1`].
    pub fn choices(&self) -> Vec<Placement> {
        self.choices_under(&Rulebook::version_1(self.rules.set))
    }

    /// As [`Position::choices`], with the spins of any row.
    pub fn choices_under(&self, rulebook: &Rulebook) -> Vec<Placement> {
        let generator = self.generator(rulebook.spins);
        let pieces = [self.piece].into_iter().chain(self.other_piece());
        pieces.flat_map(|piece| generator.placements(&self.board, piece)).collect()
    }

    /// Those of the piece in play that need no more than a straight drop from above the stack.
    pub fn drops(&self) -> Vec<Placement> {
        let (generator, shape) = (self.generator(SpinRule::None), self.piece.shape);
        let mut spots = Vec::new();
        generator.drops(&Stack::of(&self.board), shape, &mut spots);
        spots.into_iter().map(|spot| generator.placement(shape, spot)).collect()
    }

    /// The one of `choices` where a piece lands that falls from above the stack, in the columns
    /// and with the facing of `piece`.
    pub(crate) fn dropped(&self, piece: Piece, choices: &[Placement]) -> Option<Placement> {
        let above = Piece { y: self.rules.spawn(piece.shape).y, ..piece };
        if !self.board.fits(above) {
            return None;
        }
        let landing = (self.board.landing(above).sorted_cells(), Spin::None);
        choices.iter().copied().find(|choice| choice.outcome() == landing)
    }

    /// The hold, the piece in play and the previews.
    pub(crate) fn known_pieces(&self) -> Vec<Shape> {
        self.held.into_iter().chain([self.piece.shape]).chain(self.next.iter().copied()).collect()
    }

    /// The hold and the previews once a move is made, the next piece first.
    pub(crate) fn pieces_after(&self, placement: Placement) -> (Option<Shape>, &[Shape]) {
        match self.held {
            held if placement.piece.shape == self.piece.shape => (held, &self.next),
            Some(_) => (Some(self.piece.shape), &self.next),
            None => (Some(self.piece.shape), self.next.get(1..).unwrap_or_default()),
        }
    }

    pub(crate) fn generator(&self, spins: SpinRule) -> MoveGenerator {
        let movement =
            MoveRules { rotation: self.rules.rotation(), half_turns: self.half_turns, spins };
        MoveGenerator::new(movement, self.board.rows().len() as u8)
    }

    /// The piece that the hold key would bring, if it may be pressed, that piece is known, and it
    /// is another shape.
    pub(crate) fn other_piece(&self) -> Option<Piece> {
        let shape = self.held.or(self.next.first().copied())?;
        if !self.may_hold || shape == self.piece.shape {
            return None;
        }
        Some(entered(shape, &self.rules, &self.board))
    }
}

/// A piece where it first comes into play, which may overlap the stack.
fn entered(shape: Shape, rules: &Rules, board: &Board) -> Piece {
    let spawned = rules.spawn(shape);
    let steps_down =
        rules.set != RuleSet::Classic && board.fits(spawned) && board.fits(spawned.lower());
    if steps_down { spawned.lower() } else { spawned }
}
