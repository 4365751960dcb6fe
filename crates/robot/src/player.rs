//! The robot at a real game: how fast and how well it plays, and what it advises.

use ferromino_engine::{Bounded, Game, MILLISECOND, Micros, RuleSet, Rulebook, SECOND, Spin};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{Aim, Budget, ClassicHands, InputPlanner, Placement, Position, Robot, Script};

/// An opponent's strength.
pub type RobotLevel = Bounded<1, 10>;
/// Pieces a second. The greatest is flat out.
pub type RobotSpeed = Bounded<1, 100>;

/// Two of Classic's frames: one with the key down and one with it up, the most that the console reads.
const CLASSIC_TAP: Micros = 34 * MILLISECOND;
const ADVICE: Budget = Budget::Nodes(60_000);

/// How fast and how well the robot plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// The time that a piece takes.
    pace: Micros,
    nodes: u64,
    /// The share of pieces that are placed at a glance.
    slips: f32,
    /// How far a glance misjudges a placement, in rows of attack.
    blur: f32,
    classic: ClassicHands,
}

impl Style {
    /// The best play that fits in the time.
    pub fn at_speed(speed: RobotSpeed) -> Style {
        let pace = SECOND / Micros::from(speed.get());
        Style {
            pace,
            nodes: (pace / 5).min(20_000),
            slips: 0.0,
            blur: 0.0,
            classic: ClassicHands::PERFECT,
        }
    }

    /// A versus opponent. The low levels are slow, and place pieces at a glance.
    pub fn of_level(level: RobotLevel) -> Style {
        let (pace_ms, nodes, slips, blur) = [
            (2_800, 0, 1.0, 1.0),
            (2_100, 0, 1.0, 0.7),
            (1_600, 0, 1.0, 0.45),
            (1_250, 300, 0.7, 0.4),
            (1_000, 500, 0.4, 0.4),
            (800, 1_000, 0.2, 0.4),
            (640, 2_000, 0.1, 0.4),
            (500, 5_000, 0.03, 0.4),
            (380, 15_000, 0.0, 0.0),
            (270, 60_000, 0.0, 0.0),
        ][usize::from(level.get()) - 1];
        Style { pace: pace_ms * MILLISECOND, nodes, slips, blur, classic: ClassicHands::PERFECT }
    }

    /// The same style under a person's limits, which hold in Classic alone.
    #[must_use]
    pub fn with_classic_hands(self, classic: ClassicHands) -> Style {
        Style { classic, ..self }
    }

    /// The same style, with no more than `nodes` boards judged for a move.
    pub(crate) fn with_at_most(self, nodes: u64) -> Style {
        Style { nodes: self.nodes.min(nodes), ..self }
    }

    /// About how many boards it judges for a move. A glance takes in a hundred.
    pub(crate) fn usual_nodes(self) -> u64 {
        100 + ((1.0 - self.slips) * self.nodes as f32) as u64
    }

    /// A planner whose hands are quick enough for this pace and for the game's gravity.
    pub fn hands(self, game: Game) -> InputPlanner {
        let tap = match game.rules().set {
            RuleSet::Classic => CLASSIC_TAP,
            _ => (self.pace / 10).min(game.fall_interval() / 4),
        };
        InputPlanner::on(game, tap)
    }

    /// The time from one drop to the next.
    pub fn pace(self) -> Micros {
        self.pace
    }
}

/// What the robot is asked to play for, and how many coming pieces it may see.
#[derive(Clone, Copy, Debug)]
pub struct Visibility {
    /// Decides which move is best.
    pub aim: Aim,
    /// The robot never looks further down the queue than this.
    pub previews: usize,
}

impl Visibility {
    /// `None` if the game has ended.
    pub fn position(self, planner: &InputPlanner) -> Option<Position> {
        let mut position = planner.position(self.previews)?;
        position.contested |= self.aim == Aim::Attack;
        Some(position)
    }
}

impl Robot {
    /// The keys for the next piece, which is dropped at `drop_at`. `seed` decides the slips.
    pub fn play(
        &mut self,
        game: Game,
        visibility: Visibility,
        style: Style,
        seed: u64,
        drop_at: Micros,
    ) -> Script {
        if game.rules().set == RuleSet::Classic {
            let (steered, _) =
                InputPlanner::steer_classic(game, style.classic, visibility.previews > 0);
            return steered.drop_at(drop_at);
        }
        let planner = style.hands(game);
        let Some(position) = visibility.position(&planner) else { return planner.drop_at(drop_at) };
        let (rulebook, cancel) = (planner.rulebook(), self.cancel.clone());
        let mut steer = |choices: &[Placement]| {
            let choice = self.choose(&position, rulebook, choices, visibility.aim, style, seed)?;
            planner.steer_until(choice, &cancel)
        };
        let at_leisure =
            if planner.are_hurried() { None } else { steer(&position.choices_under(rulebook)) };
        let steered = at_leisure.or_else(|| steer(&planner.reach_until(&position, &cancel)));
        steered.unwrap_or(planner).drop_at(drop_at)
    }

    /// The best placement that a person can still reach. `None` if there is none.
    pub fn advise(&mut self, game: Game, visibility: Visibility) -> Option<Placement> {
        if game.rules().set == RuleSet::Classic {
            return InputPlanner::steer_classic(game, self.classic_hands, visibility.previews > 0)
                .1;
        }
        let planner = InputPlanner::of_person(game);
        let position = visibility.position(&planner)?;
        let choices = planner.choices_until(&position, &self.cancel);
        let plan =
            self.plan_under(&position, planner.rulebook(), &choices, visibility.aim, ADVICE)?;
        Some(plan.placements[0])
    }

    pub(crate) fn choose(
        &mut self,
        position: &Position,
        rulebook: &Rulebook,
        choices: &[Placement],
        aim: Aim,
        style: Style,
        seed: u64,
    ) -> Option<Placement> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut fraction = || ((random.next_u32() >> 8) as f32 + 0.5) / (1 << 24) as f32;
        if fraction() >= style.slips {
            let budget = Budget::Nodes(style.nodes);
            return Some(self.plan_under(position, rulebook, choices, aim, budget)?.placements[0]);
        }
        // A glance sees no spins. With this noise, the better a placement looks, the likelier it is taken.
        let glanced = self
            .glance(position, rulebook, choices, aim)
            .into_iter()
            .filter(|(choice, _)| choice.spin == Spin::None);
        // `libm` gives the same logarithm on every platform.
        let mut noise = || libm::logf(-libm::logf(fraction()));
        let blurred = glanced.map(|(choice, worth)| (choice, worth - style.blur * noise()));
        blurred.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(choice, _)| choice)
    }
}
