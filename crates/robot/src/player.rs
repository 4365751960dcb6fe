//! The robot at a real game: the keys that it presses, and what it advises.

use ferromino_engine::{Game, Micros, RuleSet};

use crate::{
    Aim, Budget, InputPlanner, Placement, Position, Robot, Script, Style, opponent::Decision,
};

const ADVICE: Budget = Budget::Nodes(60_000);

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
            let (steered, placement) =
                InputPlanner::steer_classic(game.clone(), style.classic, visibility.previews > 0);
            if !game.rules().gravity {
                // Those keys wait for the piece to fall to a tuck, and here it must be pushed there.
                let planner = InputPlanner::of_player(game, style.classic);
                return placement
                    .and_then(|it| planner.steer(it))
                    .unwrap_or(planner)
                    .drop_at(drop_at);
            }
            return steered.drop_at(drop_at);
        }
        let planner = style.hands(game);
        let planner = if visibility.previews == 0 { planner.with_hold_filled() } else { planner };
        let Some(position) = visibility.position(&planner) else { return planner.drop_at(drop_at) };
        let (rulebook, cancel) = (planner.rulebook(), self.cancel.clone());
        let Visibility { aim, previews } = visibility;
        let short_sight = Visibility { aim, previews: previews.min(style.skill.previews) };
        let noticed = &short_sight.position(&planner).expect("a piece is in play");
        let mut steer = |choices: &[Placement]| {
            let decision = Decision { position: &position, noticed, rulebook, choices, aim };
            let choice = self.choose(&decision, style.skill, style.tactic, seed)?;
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
            self.plan_as_coach(&position, planner.rulebook(), &choices, visibility.aim, ADVICE)?;
        Some(plan.placements[0])
    }
}
