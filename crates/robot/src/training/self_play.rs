//! Making examples by playing: what the search finds from a board is what that board is worth.

use ferromino_engine::Shape;

use super::{
    learner::Example,
    random::Random,
    simulation::{Conditions, Simulation},
};
use crate::{
    Aim, Budget, Robot,
    evaluator::{Evaluator, USUAL_RISK},
    movegen::MoveGenerator,
    node::{Node, Outlook},
    search::context::{SearchContext, Step, StepResult},
    specialty::Specialty,
};

const PIECES_A_GAME: u32 = 250;
/// How much of a board's target comes from what really followed, and not from the search.
const HINDSIGHT: f32 = 0.5;
/// The chance of a step other than the best, so that worse boards are seen too.
const EXPLORATION: f32 = 0.05;
/// The pieces of a game and its exploration, for long combos. Short games bring more wells to start
/// from, and one wrong step in forty pieces ruins a combo.
const COMBO_GAMES: (u32, f32) = (120, 0.02);
/// Keeps the logarithm of a risk finite.
const LEAST_RISK: f32 = 1e-8;

pub(super) struct Player<'a> {
    pub(super) evaluator: Evaluator<'a>,
    pub(super) generator: &'a MoveGenerator,
    pub(super) robot: &'a mut Robot,
    pub(super) budget: Budget,
}

/// One piece of a game.
struct Turn {
    /// What the search made of the board before it.
    searched: f32,
    /// `None` if the step was an exploration.
    reward: Option<f32>,
    after: (Node, Outlook),
}

impl Player<'_> {
    /// The best step and the position's value. `None` if the game is lost.
    fn choose(
        &mut self,
        context: &SearchContext,
        node: Node,
        steps: &mut Vec<Step>,
    ) -> Option<(Step, f32)> {
        if context.blocks_spawn(&node) {
            return None;
        }
        context.steps(&node, context.queue[0], &mut Vec::new(), steps);
        // With one known step, a budget would all go to the shapes that may come, which is slow.
        let budget = if context.queue.len() == 1 { Budget::Nodes(0) } else { self.budget };
        let line = self.robot.search(context, node, steps, budget)?;
        Some((self.robot.beam.steps_of(line)[0], line.worth))
    }

    /// Places `pieces` pieces without learning. Returns the rewards, and the number of games lost.
    pub(super) fn measure(&mut self, conditions: Conditions, seed: u64, pieces: u32) -> (f32, u32) {
        let (mut simulation, mut steps) = (Simulation::new(conditions, seed), Vec::new());
        let (mut rewards, mut lost) = (0.0, 0);
        for _ in 0..pieces {
            let context = simulation.context(self.evaluator, self.generator);
            let step = self.choose(&context, simulation.node, &mut steps);
            match step.map(|(step, _)| simulation.take(&context, step).0) {
                Some(StepResult { reward, end: None }) => {
                    rewards += reward;
                    simulation.go_on();
                }
                _ => {
                    lost += 1;
                    simulation = Simulation::new(conditions, seed.wrapping_add(lost.into()));
                }
            }
        }
        (rewards, lost)
    }

    pub(super) fn play(
        &mut self,
        aim: Aim,
        specialty: Option<Specialty>,
        depth: usize,
        random: &mut Random,
    ) -> Vec<Example> {
        if aim == Aim::Survive {
            return self.play_for_risk(random);
        }
        let conditions = Conditions::varied(aim, specialty, depth, random);
        let mut simulation = Simulation::new(conditions, random.seed());
        let payoff = simulation.context(self.evaluator, self.generator).payoff;
        let (pieces, exploration) = match specialty {
            Some(Specialty::Combos) => COMBO_GAMES,
            _ => (PIECES_A_GAME, EXPLORATION),
        };
        let (mut turns, mut steps, mut last) = (Vec::new(), Vec::new(), None);
        for _ in 0..pieces {
            let context = simulation.context(self.evaluator, self.generator);
            let Some((best, searched)) = self.choose(&context, simulation.node, &mut steps) else {
                last = Some(payoff.lost);
                break;
            };
            let step = if random.fraction() < exploration {
                self.explore(&context, simulation.node, &steps, random)
            } else {
                best
            };
            let (result, outlook) = simulation.take(&context, step);
            if result.end.is_some() {
                last = Some(searched);
                break;
            }
            turns.push(Turn {
                searched,
                reward: (step == best).then_some(result.reward),
                after: (simulation.node, outlook),
            });
            simulation.go_on();
        }

        let mut target = last.or_else(|| turns.pop().map(|turn| turn.searched)).unwrap_or_default();
        let mut examples = Vec::new();
        for Turn { searched, reward, after: (node, outlook) } in turns.into_iter().rev() {
            examples.extend(both_ways(&node, outlook, target));
            let followed = reward.map_or(searched, |reward| reward + payoff.discount * target);
            target = searched + HINDSIGHT * (followed - searched);
        }
        examples
    }

    /// A step that looks good at a glance, more often than not.
    fn explore(
        &mut self,
        context: &SearchContext,
        node: Node,
        steps: &[Step],
        random: &mut Random,
    ) -> Step {
        let glance = SearchContext {
            queue: context.queue[..1].into(),
            possible: context.possible.clone(),
            ..*context
        };
        self.robot.search(&glance, node, steps, Budget::Nodes(0));
        let lines = &self.robot.beam.lines;
        let rank = (random.fraction().powi(3) * lines.len() as f32) as usize;
        self.robot.beam.steps_of(lines[rank])[0]
    }

    /// A lost game is too rare to wait for. So each board's risk is averaged over all seven shapes,
    /// and the worse a shape is there, the likelier it is dealt.
    fn play_for_risk(&mut self, random: &mut Random) -> Vec<Example> {
        let simulation = Simulation::new(Conditions::usual(Aim::Survive, 1), random.seed());
        let (mut context, mut node) =
            (simulation.context(self.evaluator, self.generator), simulation.node);
        let (spite, outlook) = (1.3 * random.fraction(), context.outlook(1));
        let (mut examples, mut steps) = (Vec::new(), Vec::new());
        for _ in 0..PIECES_A_GAME {
            let answers = Shape::ALL.map(|shape| {
                context.queue[0] = shape;
                let (step, value) =
                    self.choose(&context, node, &mut steps).expect("a drop always lands");
                (step, -value)
            });
            let risk = answers.iter().map(|(_, risk)| risk).sum::<f32>() / 7.0;
            examples.extend(both_ways(&node, outlook, ((risk + LEAST_RISK) / USUAL_RISK).ln()));

            let odds = answers.map(|(_, risk)| (risk + LEAST_RISK).powf(spite));
            let mut step = answers[random.weighted(&odds)].0;
            if random.fraction() < 2.0 * EXPLORATION {
                context.queue[0] = step.shape;
                context.steps(&node, step.shape, &mut Vec::new(), &mut steps);
                step = self.explore(&context, node, &steps, random);
            }
            if context.take(&mut node, step.shape, step).end.is_some() {
                break;
            }
        }
        examples
    }
}

/// A board is worth as much as its mirror image.
fn both_ways(node: &Node, outlook: Outlook, target: f32) -> [Example; 2] {
    let mut mirrored = *node;
    for row in &mut mirrored.stack.rows[..node.stack.height.into()] {
        *row = row.reverse_bits() >> (32 - node.stack.width);
    }
    mirrored.spare = node.spare.map(|shape| match shape {
        Shape::S => Shape::Z,
        Shape::Z => Shape::S,
        Shape::J => Shape::L,
        Shape::L => Shape::J,
        _ => shape,
    });
    [node, &mirrored].map(|node| Example::of(node, outlook, target))
}
