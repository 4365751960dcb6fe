//! A puzzle as the search sees it: the moves from each state, and what they do for the goal.

use ferromino_engine::{
    AttackTable, Board, Kicks, Rotation, RuleSet, Rulebook, Rules, Shape, Spin, SpinRule, Streaks,
};

use super::goal::{PuzzleGoal, PuzzleGoalKind};
use crate::{
    Placement, movegen::MoveGenerator, outline::Spot, placement::MoveRules, search::context::Step,
    stack::Stack,
};

/// The piece in play and five previews.
pub(super) const MOST_MOVES: usize = 6;
pub(super) const WIDTH: u32 = 10;
pub(super) const HEIGHT: u8 = 20;
pub(super) const ATTACK: AttackTable = Rulebook::version_1(RuleSet::Modern).attack;

pub(super) fn rules() -> Rules {
    Rules { gravity: false, level_rises: false, ..Rules::of(RuleSet::Modern) }
}

/// A board and its pieces. Hold is never empty, so each move takes one piece off the queue.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Setup {
    pub(super) board: Board,
    pub(super) hold: Shape,
    /// The piece in play first.
    pub(super) queue: Vec<Shape>,
}

impl Setup {
    /// Locks a piece that is in play or in hold, and gives the lines that it clears.
    pub(super) fn play(&mut self, placement: Placement) -> u8 {
        let dealt = self.queue.remove(0);
        if placement.piece.shape != dealt {
            self.hold = dealt;
        }
        self.board.lock(placement.piece)
    }
}

/// A puzzle between two moves.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) stack: Stack,
    pub(super) hold: Shape,
    pub(super) streaks: Streaks,
    /// How many rows, from the floor up, are garbage. Each has one hole.
    pub(super) garbage: u8,
    /// The moves made so far.
    pub(super) played: u8,
    /// Of the goal's amount.
    pub(super) done: u32,
}

impl State {
    /// The same for two states from which a puzzle goes on alike.
    pub(super) fn fingerprint(&self) -> u64 {
        self.stack.fingerprint(u64::from_le_bytes([
            self.hold as u8,
            self.streaks.clearing_pieces as u8,
            self.streaks.difficult_clears.min(1) as u8,
            self.garbage,
            self.played,
            self.done as u8,
            1,
            0,
        ]))
    }
}

pub(super) struct Problem {
    pub(super) goal: PuzzleGoal,
    /// One piece for each move.
    pub(super) queue: Vec<Shape>,
    pub(super) start: State,
    pub(super) generator: MoveGenerator,
    rules: Rules,
}

impl Problem {
    /// The goal is to be met in the first `moves` of the setup's queue.
    pub(super) fn new(setup: &Setup, moves: usize, goal: PuzzleGoal) -> Problem {
        let movement = MoveRules {
            rotation: Rotation::Kicked(Kicks::Srs),
            half_turns: false,
            spins: SpinRule::TSpins,
        };
        Problem {
            goal,
            queue: setup.queue[..moves].to_vec(),
            start: State {
                stack: Stack::of(&setup.board),
                hold: setup.hold,
                streaks: Streaks::default(),
                garbage: setup.board.garbage_rows() as u8,
                played: 0,
                done: 0,
            },
            generator: MoveGenerator::new(movement, setup.board.rows().len() as u8),
            rules: rules(),
        }
    }

    pub(super) fn is_met(&self, state: &State) -> bool {
        state.done >= self.goal.amount
    }

    /// The queue from the piece in play on.
    pub(super) fn pieces_left(&self, state: &State) -> &[Shape] {
        &self.queue[state.played.into()..]
    }

    /// The piece in play, and the held one if it is another shape. None once the pieces are spent.
    pub(super) fn shapes(&self, state: &State) -> impl Iterator<Item = Shape> + use<> {
        let (dealt, hold) = (self.pieces_left(state).first().copied(), state.hold);
        let other = if dealt.is_some_and(|dealt| dealt != hold) { Some(hold) } else { None };
        dealt.into_iter().chain(other)
    }

    /// Adds the resting places of `shape` to `spots`.
    pub(super) fn find(&self, state: &State, shape: Shape, spots: &mut Vec<Spot>) {
        if state.stack.height < HEIGHT {
            self.generator.find(&state.stack, self.rules.spawn(shape), Some(spots));
        }
    }

    /// Every move, those of the piece in play first.
    pub(super) fn steps(&self, state: &State) -> Vec<Step> {
        let mut steps = Vec::new();
        for shape in self.shapes(state) {
            let mut spots = Vec::new();
            self.find(state, shape, &mut spots);
            steps.extend(spots.into_iter().map(|spot| Step { shape, spot }));
        }
        steps
    }

    /// Whether a piece that is turned and shifted above the stack falls there, with no soft drop.
    pub(super) fn is_drop(&self, state: &State, Step { shape, spot }: Step) -> bool {
        let outline = self.generator.outline(shape, spot);
        let is_clear_above = |&(x, y): &(i8, i8)| {
            let above = state.stack.used_rows().iter().skip(usize::from(spot.y) + y as usize);
            above.fold(0, |cover, row| cover | row) >> (spot.x + x as u8) & 1 == 0
        };
        spot.spin == Spin::None && outline.cells.iter().all(is_clear_above)
    }

    #[inline(always)]
    pub(super) fn clears(&self, state: &State, Step { shape, spot }: Step) -> bool {
        let (rows, full_row) = (&state.stack.rows[spot.y.into()..], state.stack.full_row());
        let cells = self.generator.outline(shape, spot).rows;
        cells.iter().zip(rows).any(|(cells, row)| row | cells << spot.x == full_row)
    }

    #[inline(always)]
    pub(super) fn after(&self, state: &State, Step { shape, spot }: Step) -> State {
        let (mut next, dealt) = (*state, self.queue[usize::from(state.played)]);
        if shape != dealt {
            next.hold = dealt;
        }
        let cleared = next.stack.place(self.generator.outline(shape, spot), spot);
        let lines = cleared.count_ones();
        let dug = (cleared & !(!0 << state.garbage)).count_ones();
        let clear = next.streaks.record(lines as u8, spot.spin, next.stack.height == 0);
        next.garbage -= dug as u8;
        next.played += 1;
        next.done = match self.goal.kind {
            PuzzleGoalKind::TSpin if spot.spin == Spin::Full && lines >= self.goal.amount => lines,
            PuzzleGoalKind::TSpin => 0,
            PuzzleGoalKind::AllClear => clear.all_clear.into(),
            PuzzleGoalKind::Garbage => state.done + dug,
            PuzzleGoalKind::Combo => next.streaks.clearing_pieces,
            PuzzleGoalKind::Attack => state.done + ATTACK.of(clear),
        };
        next
    }

    pub(super) fn placement(&self, Step { shape, spot }: Step) -> Placement {
        self.generator.placement(shape, spot)
    }

    /// For a placement that fits on the board.
    pub(super) fn step(&self, placement: Placement) -> Step {
        Step { shape: placement.piece.shape, spot: self.generator.spot(placement) }
    }
}
