//! The robot's games that puzzles are taken from. They are played without keys or a clock.

use ferromino_engine::{Board, RuleSet, Rulebook, Spin, Streaks};

use super::{
    goal::PuzzleTheme,
    problem::{MOST_MOVES, Setup, WIDTH, rules},
    random::Random,
};
use crate::{Aim, Budget, Placement, Position, Robot, opponent::Dice};

/// From careless to flawless. They are not the versus levels, so that no puzzle changes with those.
const PLAYERS: [Player; 10] = [
    Player { nodes: 0, glances: 1.0, blur: 1.0 },
    Player { nodes: 0, glances: 1.0, blur: 0.7 },
    Player { nodes: 0, glances: 1.0, blur: 0.45 },
    Player { nodes: 300, glances: 0.7, blur: 0.4 },
    Player { nodes: 500, glances: 0.4, blur: 0.4 },
    Player { nodes: 1_000, glances: 0.2, blur: 0.4 },
    Player { nodes: 1_000, glances: 0.1, blur: 0.4 },
    Player { nodes: 1_000, glances: 0.03, blur: 0.4 },
    Player { nodes: 1_000, glances: 0.0, blur: 0.0 },
    Player { nodes: 1_000, glances: 0.0, blur: 0.0 },
];
/// A game whose stack is higher ends, which leaves a puzzle room to turn its pieces.
const HIGHEST_STACK: usize = 14;

#[derive(Clone, Copy)]
struct Player {
    /// The boards that it judges for a move that it thinks about.
    nodes: u64,
    /// The share of pieces that it places with no look ahead and no spin.
    glances: f32,
    /// How far a glance misjudges a placement, in rows of attack.
    blur: f32,
}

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
    player: Player,
    garbage: Garbage,
    length: u32,
}

impl SourceGame {
    /// A game of a kind in which the theme comes up, by any player.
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
        let player = PLAYERS[random.within(1..=10) as usize - 1];
        let [hold, queue @ ..] = random.bag();
        let queue = [&queue[..], &random.bag()].concat();
        let mut game = SourceGame {
            setup: Setup { board: Board::empty(rules().size), hold, queue },
            pieces: 0,
            streaks: Streaks::default(),
            aim,
            player,
            garbage,
            // Later in a game the board is seldom low and whole enough to be emptied.
            length: if theme == PuzzleTheme::AllClear { 14 } else { 50 },
        };
        game.bring_garbage(random);
        game
    }

    /// Makes a move. False if the game is over.
    pub(super) fn advance(&mut self, robot: &mut Robot, random: &mut Random) -> bool {
        let Some(placement) = self.choose(robot, Dice::new(random.seed())) else { return false };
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

    /// About how many boards the robot judges for a move. A glance takes in a hundred.
    pub(super) fn nodes_for_a_move(&self) -> u64 {
        100 + ((1.0 - self.player.glances) * self.player.nodes as f32) as u64
    }

    fn choose(&self, robot: &mut Robot, mut dice: Dice) -> Option<Placement> {
        let position = Position { streaks: self.streaks, ..position(&self.setup) };
        let (Player { nodes, glances, blur }, choices) = (self.player, position.choices());
        if dice.fraction() >= glances {
            let plan = robot.plan(&position, &choices, self.aim, Budget::Nodes(nodes))?;
            return Some(plan.placements[0]);
        }
        let rulebook = Rulebook::version_1(RuleSet::Modern);
        let mut glanced = robot.glance(&position, &rulebook, &choices, self.aim);
        glanced.retain(|(choice, _)| choice.spin == Spin::None);
        dice.blurred_best(glanced, blur)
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
