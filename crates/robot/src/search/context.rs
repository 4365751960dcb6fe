//! The rules by which one node of a search leads to the next, and what each is worth.

use ferromino_engine::{Height, Randomizer, RuleSet, Rulebook, Rules, Shape, SpinRule};

use super::payoff::Payoff;
use crate::{
    Aim, Position,
    evaluator::{Evaluator, HEIGHT, SURVIVAL_HEIGHT, USUAL_RISK, linear::LinearEvaluator},
    movegen::MoveGenerator,
    node::{Node, Outlook},
    outline::Spot,
    specialty::Specialty,
    stack::Stack,
};

/// The value of a finished race.
const WON: f32 = 100.0;
const CRAMPED_ROWS: u8 = 3;
/// With fewer, long combos break too often.
const PREVIEWS_FOR_COMBOS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Step {
    pub(crate) shape: Shape,
    pub(crate) spot: Spot,
}

#[derive(Clone, Copy)]
pub(crate) struct StepResult {
    pub(crate) reward: f32,
    /// The value of the end, if the step ends the game.
    pub(crate) end: Option<f32>,
}

/// All that stays the same through one search.
pub(crate) struct SearchContext<'a> {
    pub(crate) aim: Aim,
    pub(crate) evaluator: Evaluator<'a>,
    /// That of the evaluator's network.
    pub(crate) specialty: Option<Specialty>,
    pub(crate) payoff: Payoff,
    pub(crate) generator: &'a MoveGenerator,
    pub(crate) rules: Rules,
    /// From [`Aim::rulebook`].
    pub(crate) rulebook: Rulebook,
    /// Pieces only drop straight down, and must not stick out over `room`.
    pub(crate) drops_only: bool,
    /// The rows that may be filled.
    pub(crate) room: u8,
    pub(crate) lift: u8,
    pub(crate) contested: bool,
    /// Whether clearing the garbage on the board ends the game.
    pub(crate) is_last_garbage: bool,
    /// The known shapes, one for each step.
    pub(crate) queue: Vec<Shape>,
    /// The shapes that may come after those.
    pub(crate) possible: Vec<Shape>,
}

impl<'a> SearchContext<'a> {
    pub(crate) fn of(
        position: &Position,
        rulebook: &Rulebook,
        aim: Aim,
        generator: &'a MoveGenerator,
    ) -> (SearchContext<'a>, Node) {
        let specialty = Specialty::of(aim, rulebook);
        SearchContext::of_specialist(position, rulebook, aim, specialty, generator)
    }

    /// As [`SearchContext::of`], but with [`Specialty::Combos`] in the game that it learnt.
    pub(super) fn for_strongest_play(
        position: &Position,
        rulebook: &Rulebook,
        aim: Aim,
        generator: &'a MoveGenerator,
    ) -> (SearchContext<'a>, Node) {
        let (rules, usual) = (position.rules, Rules::default());
        let is_learnt = aim == Aim::Attack
            && *rulebook == Specialty::Combos.rulebook()
            && (rules.size, rules.hold, rules.randomizer)
                == (usual.size, usual.hold, usual.randomizer)
            && position.next.len() >= PREVIEWS_FOR_COMBOS;
        let specialty =
            if is_learnt { Some(Specialty::Combos) } else { Specialty::of(aim, rulebook) };
        SearchContext::of_specialist(position, rulebook, aim, specialty, generator)
    }

    /// A specialty needs [`Aim::Attack`], and holds only on a board ten wide.
    fn of_specialist(
        position: &Position,
        rulebook: &Rulebook,
        aim: Aim,
        specialty: Option<Specialty>,
        generator: &'a MoveGenerator,
    ) -> (SearchContext<'a>, Node) {
        let Position { rules, piece, held, .. } = *position;
        let (stack, height) = (Stack::of(&position.board), rules.size.height.get() as u8);
        let usable = height.saturating_sub(position.rows_lost).max(Height::LIMITS[0] as u8);
        // Where pieces can barely get across the stack any more, lines come before points.
        let is_cramped = usable < height && stack.height + CRAMPED_ROWS > usable;
        let (aim, specialty) = if is_cramped { (Aim::Survive, None) } else { (aim, specialty) };
        let specialty = Specialty::for_width(aim, stack.width).or(specialty);
        let evaluator = Evaluator::shipped(aim, specialty, (stack.width, height), stack.height);
        let specialty = if let Evaluator::Linear(_) = evaluator { None } else { specialty };
        let rulebook = aim.rulebook(rules.set, rulebook);
        let (room, lift) = match evaluator {
            Evaluator::Risk(_) => (SURVIVAL_HEIGHT, HEIGHT - SURVIVAL_HEIGHT),
            _ => (if is_cramped { height } else { usable }, HEIGHT.saturating_sub(usable)),
        };

        let mut queue: Vec<_> =
            [piece.shape].into_iter().chain(position.next.iter().copied()).collect();
        let mut spare = held;
        if spare.is_none() && position.may_hold && queue.len() > 1 {
            spare = Some(queue.remove(0));
        }
        let garbage = position.board.garbage_rows() as u8;
        let is_in_bag = rules.randomizer == Randomizer::Bag && !position.rest_of_bag.is_empty();
        let context = SearchContext {
            aim,
            evaluator,
            specialty,
            payoff: Payoff::of(aim, specialty, evaluator, &rulebook, stack.width),
            generator,
            rules,
            rulebook,
            // A plan that needs a tuck costs time in a race, and may be out of reach at speed.
            drops_only: rules.set == RuleSet::Classic || aim == Aim::Survive,
            room,
            lift,
            contested: position.contested,
            is_last_garbage: position.rows_to_dig.is_some_and(|rows| rows <= garbage.into()),
            queue,
            possible: if is_in_bag { position.rest_of_bag.clone() } else { Shape::ALL.into() },
        };
        let lines_to_go = match position.lines_to_go {
            Some(lines) if aim == Aim::Survive => lines.try_into().ok(),
            _ => None,
        };
        let waiting = position.waiting_garbage.min(40) as u8;
        (
            context,
            Node {
                stack,
                spare,
                streaks: position.streaks,
                garbage,
                waiting,
                risen: 0,
                lines_to_go,
            },
        )
    }

    /// A risk is no scale for grades: on a safe board it can double, and still not matter.
    pub(crate) fn for_grading(
        position: &Position,
        rulebook: &Rulebook,
        aim: Aim,
        specialty: Option<Specialty>,
        generator: &'a MoveGenerator,
    ) -> (SearchContext<'a>, Node) {
        let (mut context, root) =
            SearchContext::of_specialist(position, rulebook, aim, specialty, generator);
        if let Evaluator::Risk(_) = context.evaluator {
            context.evaluator = Evaluator::Linear(LinearEvaluator::shipped(Aim::Survive));
            context.payoff =
                Payoff::of(context.aim, None, context.evaluator, rulebook, root.stack.width);
            context.room = position.rules.size.height.get() as u8;
            context.lift = HEIGHT.saturating_sub(context.room);
        }
        (context, root)
    }

    /// For the nodes after `depth` steps.
    pub(crate) fn outlook(&self, depth: usize) -> Outlook {
        let known = self.queue.get(depth..).unwrap_or_default();
        let wait_for = |shape| {
            let left = self.possible.len();
            let unseen = if self.possible.contains(&shape) { left / 2 } else { left + 3 };
            known.iter().position(|&next| next == shape).unwrap_or(known.len() + unseen) as u8
        };
        Outlook {
            wait_for_t: wait_for(Shape::T),
            wait_for_i: wait_for(Shape::I),
            lift: self.lift,
            contested: self.contested && !self.drops_only,
            is_bare: self.drops_only,
            has_surge: self.rulebook.spins == SpinRule::AllMini,
            is_any_width: self.specialty.is_some_and(|it| it.widths().len() > 1),
            is_short_sighted: self.queue.len() <= 2,
        }
    }

    /// Lists the steps from `node` when `dealt` is the next shape.
    pub(crate) fn steps(
        &self,
        node: &Node,
        dealt: Shape,
        spots: &mut Vec<Spot>,
        steps: &mut Vec<Step>,
    ) {
        steps.clear();
        for shape in [dealt].into_iter().chain(node.spare.filter(|&spare| spare != dealt)) {
            spots.clear();
            if self.drops_only {
                self.generator.drops(&node.stack, shape, spots);
            } else {
                let start = self.rules.spawn(shape).shifted((0, -(node.risen as i8)));
                self.generator.find(&node.stack, start, Some(spots));
            }
            steps.extend(spots.iter().map(|&spot| Step { shape, spot }));
        }
    }

    #[inline(always)]
    pub(crate) fn take(
        &self,
        node: &mut Node,
        dealt: Shape,
        Step { shape, spot }: Step,
    ) -> StepResult {
        if shape != dealt {
            node.spare = Some(dealt);
        }
        let outline = self.generator.outline(shape, spot);
        let cleared = node.stack.place(outline, spot);
        let (lines, dug) =
            (cleared.count_ones() as u8, (cleared & !(!0 << node.garbage)).count_ones());
        let (table, before) = (&self.rulebook.attack, node.streaks);
        let clear = table.record(&mut node.streaks, lines, spot.spin, node.stack.height == 0);
        node.garbage -= dug as u8;
        node.lines_to_go = node.lines_to_go.map(|left| left.saturating_sub(lines));

        let is_out = if self.drops_only {
            spot.y + outline.height > self.room
        } else {
            spot.y + node.risen >= self.room && lines == 0
        };
        if node.waiting > 0 {
            let entering = if lines == 0 { node.waiting.min(self.rulebook.garbage_cap) } else { 0 };
            let attack = u8::try_from(table.of_lock(clear, before, dug)).unwrap_or(u8::MAX);
            node.waiting = (node.waiting - entering).saturating_sub(attack);
            node.risen += entering;
        }
        let end = if (self.is_last_garbage && node.garbage == 0) || node.lines_to_go == Some(0) {
            Some(WON)
        } else if is_out || self.blocks_spawn(node) {
            Some(self.payoff.lost)
        } else {
            None
        };
        StepResult {
            reward: self.payoff.reward(&self.rulebook, clear, [before, node.streaks], dug),
            end,
        }
    }

    /// Back-to-back runs longer than this need not be told apart.
    #[inline(always)]
    pub(crate) fn longest_run(&self) -> u8 {
        if self.rulebook.attack.rewards_long_runs() { u8::MAX } else { 1 }
    }

    #[inline(always)]
    pub(crate) fn blocks_spawn(&self, node: &Node) -> bool {
        let middle = 0b1111 << ((node.stack.width - 1) / 2 - 1);
        let y = usize::from(self.room.saturating_sub(node.risen));
        y == 0 || (node.stack.rows[y] | node.stack.rows[y + 1]) & middle != 0
    }

    #[inline(always)]
    pub(crate) fn value(&self, node: &Node, outlook: Outlook) -> f32 {
        match self.evaluator {
            Evaluator::Value(network) => network.output(node, outlook),
            Evaluator::Risk(network) => {
                -(USUAL_RISK * network.output(node, outlook).exp()).min(1.0)
            }
            Evaluator::Linear(linear) => {
                let room = self.room.saturating_sub(node.risen + node.waiting);
                linear.value(&node.stack, room.min(HEIGHT - self.lift))
            }
        }
    }
}
