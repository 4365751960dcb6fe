//! The games that the robot learns on: the search's own rules, with a dealer and garbage added.

use std::collections::VecDeque;

use ferromino_engine::{Kicks, Rotation, RuleSet, Rulebook, Rules, Shape, Streaks};

use super::random::Random;
use crate::{
    Aim,
    evaluator::{Evaluator, HEIGHT, SURVIVAL_HEIGHT, features::LONGEST_RUN},
    movegen::MoveGenerator,
    node::{Node, Outlook},
    placement::MoveRules,
    search::{
        context::{SearchContext, Step, StepResult},
        payoff::Payoff,
    },
    specialty::Specialty,
    stack::Stack,
};

/// The sizes of the attacks that come, each as likely.
const ATTACKS: [u8; 12] = [1, 1, 1, 2, 2, 4, 4, 5, 5, 5, 7, 10];

/// The row that a network learns by.
fn rulebook(specialty: Option<Specialty>) -> Rulebook {
    specialty.map_or(Rulebook::version_1(RuleSet::Modern), Specialty::rulebook)
}

pub(super) fn generator(specialty: Option<Specialty>) -> MoveGenerator {
    let (rotation, spins) = (Rotation::Kicked(Kicks::Srs), rulebook(specialty).spins);
    MoveGenerator::new(MoveRules { rotation, half_turns: false, spins }, 40)
}

#[derive(Clone, Copy)]
pub(super) struct Conditions {
    pub(super) aim: Aim,
    pub(super) specialty: Option<Specialty>,
    pub(super) width: u8,
    pub(super) height: u8,
    /// How many steps a search can see.
    pub(super) depth: usize,
    /// The chance, for each piece, that an attack comes.
    pub(super) pressure: f32,
    /// Whether waiting garbage is shown. The bot protocol hides it.
    pub(super) has_meter: bool,
    /// The chance that a dig is refilled when it should be. A deep search sees less garbage than the game has.
    pub(super) refills: f32,
    /// Whether the game starts beside a well. Self-play would never come upon a tall one by itself.
    pub(super) has_well: bool,
}

impl Conditions {
    /// The game that the aim is measured on.
    pub(super) fn usual(aim: Aim, depth: usize) -> Conditions {
        let height = if aim == Aim::Survive { SURVIVAL_HEIGHT } else { HEIGHT };
        Conditions {
            aim,
            specialty: None,
            width: 10,
            height,
            depth,
            pressure: 0.0,
            has_meter: true,
            refills: 1.0,
            has_well: false,
        }
    }

    /// Mostly that game, and sometimes a lower board; or the boards that a specialty is for.
    pub(super) fn varied(
        aim: Aim,
        specialty: Option<Specialty>,
        depth: usize,
        random: &mut Random,
    ) -> Conditions {
        let share_low = if aim == Aim::Quads { 0.8 } else { 0.08 };
        let is_low = random.fraction() < share_low;
        let is_contested = aim == Aim::Attack && random.fraction() < 0.6;
        let varied = Conditions {
            specialty,
            height: if is_low { 8 + random.below(12) as u8 } else { HEIGHT },
            pressure: if is_contested { 0.05 + 0.17 * random.fraction() } else { 0.0 },
            has_meter: random.fraction() < 0.4,
            refills: if random.fraction() < 0.5 { 1.0 } else { 0.1 },
            ..Conditions::usual(aim, depth)
        };
        match specialty {
            None | Some(Specialty::League | Specialty::Fours) => varied,
            Some(Specialty::Combos) => Conditions {
                height: HEIGHT,
                pressure: if is_contested { 0.1 + 0.15 * random.fraction() } else { 0.0 },
                has_well: random.fraction() < 0.5,
                ..varied
            },
            Some(specialty) => {
                // The narrower widths are the likelier, as each differs more from the next.
                let (least, most) = specialty.widths().into_inner();
                let widths = f32::from(most + 1 - least);
                let skew = if specialty == Specialty::Narrow { 1 } else { 2 };
                let width = least + (widths * random.fraction().powi(skew)) as u8;
                Conditions {
                    width,
                    depth: if random.fraction() < 0.35 { 1 } else { depth },
                    pressure: varied.pressure * 10.0 / f32::from(width),
                    has_well: specialty == Specialty::Narrow && random.fraction() < 0.3,
                    ..varied
                }
            }
        }
    }
}

pub(super) struct Simulation {
    pub(super) conditions: Conditions,
    pub(super) node: Node,
    upcoming: VecDeque<Shape>,
    /// The garbage that is on its way, seen or not.
    waiting: u8,
    last_hole: usize,
    random: Random,
}

impl Simulation {
    pub(super) fn new(conditions: Conditions, seed: u64) -> Simulation {
        let node = Node {
            stack: Stack::empty(conditions.width),
            spare: None,
            streaks: Streaks::default(),
            garbage: 0,
            waiting: 0,
            risen: 0,
            lines_to_go: None,
        };
        let mut simulation = Simulation {
            conditions,
            node,
            upcoming: VecDeque::new(),
            waiting: 0,
            last_hole: 0,
            random: Random::new(seed),
        };
        // Long runs would otherwise be too rare to learn from.
        if conditions.specialty == Some(Specialty::League) && simulation.random.fraction() < 0.6 {
            let run = simulation.random.below(LONGEST_RUN as usize);
            simulation.node.streaks.difficult_clears = run as u32;
        }
        if conditions.has_well {
            simulation.build_well();
        }
        simulation.deal();
        if !simulation.is_bare() {
            simulation.node.spare = simulation.upcoming.pop_front();
        }
        simulation.go_on();
        simulation
    }

    /// Full rows beside a well two to four wide, of any place and depth, with a few cells in it.
    fn build_well(&mut self) {
        let (stack, random) = (&mut self.node.stack, &mut self.random);
        let width = [2, 3, 4, 4, 4, 4][random.below(6)].min(usize::from(stack.width) - 1);
        let left = random.below(usize::from(stack.width) - width + 1);
        let height = 3 + random.below(usize::from(self.conditions.height) - 5);
        let beside = stack.full_row() & !(((1 << width) - 1) << left);
        stack.rows[..height].fill(beside);
        stack.height = height as u8;
        let cells = (1 << (width - 1)) - 1;
        stack.rows[0] |= cells << (left + random.below(2));
    }

    /// Without bags, hold, tucks or spins.
    fn is_bare(&self) -> bool {
        matches!(self.conditions.aim, Aim::Survive | Aim::Quads)
    }

    pub(super) fn context<'a>(
        &self,
        evaluator: Evaluator<'a>,
        generator: &'a MoveGenerator,
    ) -> SearchContext<'a> {
        let Conditions { aim, specialty, width, height, depth, pressure, .. } = self.conditions;
        let mut rules = Rules::default();
        rules.size.width =
            ferromino_engine::Width::new(width.into()).expect("a simulation's width is allowed");
        rules.size.height =
            ferromino_engine::Height::new(height.into()).expect("a simulation's height is allowed");
        let left = if self.is_bare() { 0 } else { (self.upcoming.len() - depth) % 7 };
        let rulebook = aim.rulebook(rules.set, &rulebook(specialty));
        SearchContext {
            aim,
            evaluator,
            specialty,
            payoff: Payoff::of(aim, specialty, evaluator, &rulebook, width),
            generator,
            rules,
            rulebook,
            drops_only: self.is_bare(),
            room: height,
            lift: HEIGHT.saturating_sub(height),
            contested: pressure > 0.0,
            is_last_garbage: false,
            queue: self.upcoming.iter().copied().take(depth).collect(),
            possible: match left {
                0 => Shape::ALL.into(),
                _ => self.upcoming.iter().copied().skip(depth).take(left).collect(),
            },
        }
    }

    /// Takes a step. [`Simulation::node`] is then the node that a search would judge, until [`Simulation::go_on`].
    pub(super) fn take(&mut self, context: &SearchContext, step: Step) -> (StepResult, Outlook) {
        let dealt = self.upcoming.pop_front().expect("plenty are dealt");
        let mut truth = Node { waiting: self.waiting, ..self.node };
        context.take(&mut truth, dealt, step);
        let result = context.take(&mut self.node, dealt, step);
        self.waiting = truth.waiting + truth.risen;
        (result, context.outlook(1))
    }

    /// Brings in what the search could not know.
    pub(super) fn go_on(&mut self) {
        let Conditions { aim, width, height, pressure, has_meter, refills, .. } = self.conditions;
        let has_cleared = self.node.streaks.clearing_pieces > 0;
        if aim == Aim::Dig && (self.node.garbage == 0 || self.random.fraction() < refills) {
            let rows = if has_cleared { 4 } else { 9.min(height / 2) };
            while self.node.garbage < rows {
                self.last_hole = (self.last_hole + 1 + self.random.below(usize::from(width) - 1))
                    % usize::from(width);
                self.raise(self.last_hole);
            }
        }
        if !has_cleared {
            let rows = self.waiting.min(rulebook(self.conditions.specialty).garbage_cap);
            let hole = self.random.below(width.into());
            for _ in 0..rows {
                self.raise(hole);
            }
            self.waiting -= rows;
        }
        if self.random.fraction() < pressure {
            self.waiting += ATTACKS[self.random.below(ATTACKS.len())];
        }
        self.node.waiting = if has_meter { self.waiting } else { 0 };
        self.node.risen = 0;
        self.deal();
    }

    fn raise(&mut self, hole: usize) {
        let stack = &mut self.node.stack;
        stack.rows.copy_within(..usize::from(stack.height), 1);
        stack.rows[0] = stack.full_row() ^ 1 << hole;
        stack.height += 1;
        self.node.garbage += 1;
    }

    fn deal(&mut self) {
        while self.upcoming.len() < 14 {
            let mut bag = Shape::ALL;
            for last in (1..bag.len()).rev() {
                bag.swap(last, self.random.below(last + 1));
            }
            let is_bare = self.is_bare();
            self.upcoming.extend(
                bag.map(|shape| if is_bare { Shape::ALL[self.random.below(7)] } else { shape }),
            );
        }
    }
}
