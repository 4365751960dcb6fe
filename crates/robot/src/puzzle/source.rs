//! The robot's games that puzzles are taken from. They are played without keys or a clock.

use ferromino_engine::{Board, RuleSet, Rulebook, Streaks};

use super::{
    goal::PuzzleTheme,
    problem::{MOST_MOVES, Setup, WIDTH, rules},
    random::Random,
};
use crate::{Aim, Position, Robot, RobotLevel, Style};

/// The boards that a level may judge for a move. The top levels' own would take the whole budget.
const MOST_NODES: u64 = 1_000;
/// A game whose stack is higher ends, which leaves a puzzle room to turn its pieces.
const HIGHEST_STACK: usize = 14;

/// What comes from below.
#[derive(Clone, Copy)]
enum Garbage {
    None,
    /// Now and then a few rows with one hole, as in versus.
    Attacks,
    /// Rows whose holes do not line up, kept at this many.
    Cheese(usize),
}

pub(super) struct SourceGame {
    /// Its queue has more pieces than any puzzle.
    pub(super) setup: Setup,
    pub(super) pieces: u32,
    streaks: Streaks,
    aim: Aim,
    style: Style,
    garbage: Garbage,
    length: u32,
}

impl SourceGame {
    /// A game of a kind in which the theme comes up, by any level.
    pub(super) fn start(theme: PuzzleTheme, random: &mut Random) -> SourceGame {
        let cheese = Garbage::Cheese(random.within(3..=8) as usize);
        let (aim, garbage) = match (theme, random.within(1..=4)) {
            (PuzzleTheme::AllClear, 1 | 2) => (Aim::Dig, Garbage::None),
            (PuzzleTheme::AllClear, _) => (Aim::Attack, Garbage::None),
            (PuzzleTheme::Dig, 1) => (Aim::Attack, Garbage::Attacks),
            (PuzzleTheme::Dig, _) | (PuzzleTheme::Combo, 1) => (Aim::Dig, cheese),
            (_, 2) => (Aim::Points, Garbage::None),
            _ => (Aim::Attack, Garbage::Attacks),
        };
        let level = RobotLevel::new(random.within(1..=10) as u16).expect("there are ten levels");
        let [hold, queue @ ..] = random.bag();
        let queue = [&queue[..], &random.bag()].concat();
        let mut game = SourceGame {
            setup: Setup { board: Board::empty(rules().size), hold, queue },
            pieces: 0,
            streaks: Streaks::default(),
            aim,
            style: Style::of_level(level).with_at_most(MOST_NODES),
            garbage,
            // Later in a game the board is seldom low and whole enough to be emptied.
            length: if theme == PuzzleTheme::AllClear { 14 } else { 50 },
        };
        game.bring_garbage(random);
        game
    }

    /// Makes a move. False if the game is over.
    pub(super) fn advance(&mut self, robot: &mut Robot, random: &mut Random) -> bool {
        let position = Position { streaks: self.streaks, ..position(&self.setup) };
        let (rulebook, choices) = (Rulebook::version_1(RuleSet::Modern), position.choices());
        let choice =
            robot.choose(&position, &rulebook, &choices, self.aim, self.style, random.seed());
        let Some(placement) = choice else { return false };
        let lines = self.setup.play(placement);
        self.streaks.record(lines, placement.spin, self.setup.board.is_empty());
        self.pieces += 1;
        if self.setup.queue.len() <= MOST_MOVES {
            self.setup.queue.extend(random.bag());
        }
        if lines == 0 {
            self.bring_garbage(random);
        }
        self.pieces <= self.length && self.setup.board.stack_height() <= HIGHEST_STACK
    }

    /// About how many boards the robot judges for a move.
    pub(super) fn nodes_for_a_move(&self) -> u64 {
        self.style.usual_nodes()
    }

    fn bring_garbage(&mut self, random: &mut Random) {
        match self.garbage {
            Garbage::Attacks if random.one_in(8) => {
                self.raise(random.within(1..=4) as usize, random.within(0..=WIDTH - 1));
            }
            Garbage::Cheese(rows) => {
                while self.setup.board.garbage_rows() < rows {
                    let last_hole = self.setup.board.rows()[0].trailing_ones();
                    self.raise(1, (last_hole + random.within(1..=WIDTH - 1)) % WIDTH);
                }
            }
            Garbage::Attacks | Garbage::None => {}
        }
    }

    fn raise(&mut self, rows: usize, hole: u32) {
        let row: String = (0..WIDTH).map(|x| if x == hole { '.' } else { 'G' }).collect();
        let text = [self.setup.board.to_text(), vec![row; rows]].concat();
        self.setup.board = Board::from_text(rules().size, text.iter().map(String::as_str))
            .expect("a source game ends far under the ceiling");
    }
}

/// What the robot is told of a setup that has a whole queue.
pub(super) fn position(setup: &Setup) -> Position {
    Position {
        half_turns: false,
        held: Some(setup.hold),
        next: setup.queue[1..MOST_MOVES].to_vec(),
        ..Position::new(rules(), setup.board.clone(), setup.queue[0])
    }
}
