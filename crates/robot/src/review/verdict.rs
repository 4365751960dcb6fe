//! Weighing one move against the others that its position had.

use ferromino_engine::{Facing, Piece, Rulebook, Shape};

use super::{
    GradedMove, Reason,
    comparison::Comparison,
    continuation::Continuation,
    grade::{Fault, INACCURACY, MOST_LOSS},
    panel::{Approach, Outcome},
    severity::{agreed, severity, slack},
};
use crate::{Aim, AllClear, Placement, Position, Robot};

// All in rows of attack.

/// Values this close come from lines that end alike.
const TIE: f32 = 0.05;
/// No strictness flags a move that some approach finds this near its best.
const HARMLESS: f32 = 0.15;
/// How much more than the obvious moves a hard find is worth.
const FIND: f32 = 2.0;
/// How many of the moves that look best at a glance are obvious.
const OBVIOUS: usize = 3;
/// In cells that a move covers.
const LID: usize = 3;

pub(super) struct Case<'a> {
    pub(super) position: &'a Position,
    pub(super) rulebook: &'a Rulebook,
    pub(super) aim: Aim,
    /// What the player could reach.
    pub(super) choices: &'a [Placement],
    pub(super) played: Placement,
    pub(super) dealt: Shape,
}

/// What the approaches make of a move that is not the best.
struct Opinions {
    /// By all of them together.
    shortfall: f32,
    /// By one that is the same for every row of the table of rules.
    deep_shortfall: f32,
    /// The first moves that the other approaches prefer.
    preferred: Vec<Placement>,
}

impl Case<'_> {
    /// `None` if there is nothing to compare.
    pub(super) fn judge(&self, robot: &mut Robot) -> Option<GradedMove> {
        let best = self.outcome(robot, self.choices)?;
        if best.line[0].outcome() == self.played.outcome() {
            return Some(self.unbettered(robot, best));
        }
        let own = self.outcome(robot, &[self.played])?;
        if let Some((reason, loss)) = self.at_the_end(&own, &best) {
            return Some(self.faulted(robot, [&own, &best], reason, 0.0, |_| loss));
        }
        if own.shortfall(&best) <= TIE || self.after(&own).finish == Some(1) {
            return Some(self.unbettered(robot, own));
        }
        if let Some(line) = self.all_clear(robot) {
            return Some(GradedMove::new(self.played, self.dealt, 0.0, line, None));
        }

        let opinions = self.opinions(robot, &own, &best)?;
        let slack = slack(opinions.deep_shortfall);
        let Some((better, reason)) = self.plainest_fault(robot, &own, &best, &opinions) else {
            return Some(GradedMove::new(self.played, self.dealt, slack, best.line, None));
        };
        let severity = |is_near_miss| severity(reason, opinions.shortfall, is_near_miss);
        Some(self.faulted(robot, [&own, &better], reason, slack, severity))
    }

    fn main(&self) -> Approach {
        Approach::main(self.aim, self.rulebook)
    }

    fn outcome(&self, robot: &mut Robot, first: &[Placement]) -> Option<Outcome> {
        robot.outcome(self.position, self.main(), first)
    }

    fn after<'a>(&'a self, outcome: &'a Outcome) -> Continuation<'a> {
        Continuation::of(self.position, self.rulebook, &outcome.line)
    }

    fn compare<'a>(&'a self, own: &'a Outcome, better: &'a Outcome) -> Comparison<'a> {
        Comparison::new(self.position, self.rulebook, self.aim, self.after(own), self.after(better))
    }

    fn unbettered(&self, robot: &mut Robot, own: Outcome) -> GradedMove {
        let glanced = robot.glance(self.position, self.rulebook, self.choices, self.aim);
        let obvious: Vec<_> = glanced.into_iter().take(OBVIOUS).map(|(it, _)| it).collect();
        let is_obvious = obvious.iter().any(|it| it.outcome().0 == self.played.outcome().0);
        let is_hard_find = !is_obvious
            && self.after(&own).clears.iter().any(|&clear| Comparison::is_big(clear))
            && self.outcome(robot, &obvious).is_some_and(|it| it.shortfall(&own) >= FIND);
        let mut graded = GradedMove::new(self.played, self.dealt, 0.0, own.line, None);
        graded.is_hard_find = is_hard_find;
        graded
    }

    /// The reason and loss of a move that loses the game, or puts off the end of a race.
    fn at_the_end(&self, own: &Outcome, best: &Outcome) -> Option<(Reason, f32)> {
        let (played, better) = (self.after(own), self.after(best));
        if played.finish == Some(1) {
            return None;
        }
        if played.tops_out && !better.tops_out {
            return Some((Reason::TopsOut, MOST_LOSS));
        }
        let least = better.finish.filter(|_| matches!(self.aim, Aim::Survive | Aim::Dig))?;
        let further = played.finish.unwrap_or(own.line.len() + 1).checked_sub(least + 1)? + 1;
        let clear = better.clears[least - 1];
        let reason = match least {
            1 => Reason::MissesClear { clear },
            pieces => Reason::MissesLater { clear, pieces },
        };
        Some((reason, INACCURACY * further as f32))
    }

    /// The move, and a way to empty the board after it with the pieces in sight.
    fn all_clear(&self, robot: &Robot) -> Option<Vec<Placement>> {
        let position = self.position;
        let (held, next) = position.pieces_after(self.played);
        let (&shape, next) = next.split_first()?;
        // On a wider board the finder can take seconds.
        if !matches!(self.aim, Aim::Attack | Aim::Points) || position.rules.size.width.get() > 10 {
            return None;
        }
        let mut board = position.board.clone();
        board.lock(self.played.piece);
        let next = next.iter().copied().take(5).collect();
        match robot.all_clear(&Position {
            held,
            next,
            ..Position::new(position.rules, board, shape)
        }) {
            AllClear::Found(line) => Some([self.played].into_iter().chain(line).collect()),
            _ => None,
        }
    }

    fn opinions(&self, robot: &mut Robot, own: &Outcome, best: &Outcome) -> Option<Opinions> {
        let by_main = own.plain_shortfall(best);
        let (mut least, mut preferred) = (by_main, Vec::new());
        let mut deep_shortfall =
            if self.main().is_league() { None } else { Some(own.shortfall(best)) };
        for approach in self.main().others(self.position) {
            if deep_shortfall.is_some() && agreed(least, by_main) < HARMLESS {
                break;
            }
            let best = robot.outcome(self.position, approach, self.choices)?;
            if best.line[0].outcome() == self.played.outcome() {
                (least, deep_shortfall) = (least.min(0.0), deep_shortfall.or(Some(0.0)));
                continue;
            }
            let own = robot.outcome(self.position, approach, &[self.played])?;
            least = least.min(own.plain_shortfall(&best));
            deep_shortfall.get_or_insert(own.shortfall(&best));
            preferred.push(best.line[0]);
        }
        let deep_shortfall = deep_shortfall.unwrap_or(own.shortfall(best));
        let mut shortfall = agreed(least, by_main);
        // Anyone sees such a lid, even where its cost shows only at the end of the search.
        if self.after(own).covered().len() >= self.after(best).covered().len() + LID {
            shortfall = shortfall.max(deep_shortfall.min(own.shortfall(best)) / 2.0);
        }
        Some(Opinions { shortfall, deep_shortfall, preferred })
    }

    /// Of the moves that are clearly better, the one that shows the played one's fault most plainly.
    /// `None` if no fact about the boards tells them apart.
    fn plainest_fault(
        &self,
        robot: &mut Robot,
        own: &Outcome,
        best: &Outcome,
        opinions: &Opinions,
    ) -> Option<(Outcome, Reason)> {
        if opinions.shortfall < HARMLESS {
            return None;
        }
        let mut tried = vec![best.line[0].outcome()];
        let mut betters = vec![best.clone()];
        for &other in &opinions.preferred {
            if !tried.contains(&other.outcome()) {
                tried.push(other.outcome());
                let is_clearly_better = |it: &Outcome| {
                    own.shortfall(it) > TIE
                        && own.plain_shortfall(it) >= own.plain_shortfall(best) / 2.0
                };
                betters.extend(self.outcome(robot, &[other]).filter(is_clearly_better));
            }
        }
        let with_reason = |better: Outcome| {
            let reason = self.compare(own, &better).reason()?;
            Some((better, reason))
        };
        let weight = |&(_, reason): &(Outcome, Reason)| severity(reason, opinions.shortfall, false);
        // Of equals, the last is the greatest.
        let faults = betters.into_iter().rev().filter_map(with_reason);
        faults.max_by(|a, b| weight(a).total_cmp(&weight(b)))
    }

    /// `severity` is told whether the move was a near miss.
    fn faulted(
        &self,
        robot: &mut Robot,
        [own, better]: [&Outcome; 2],
        reason: Reason,
        slack: f32,
        severity: impl FnOnce(bool) -> f32,
    ) -> GradedMove {
        let marks = self.compare(own, better).marks(reason);
        let near_miss = match reason {
            Reason::TopsOut | Reason::BlocksWell { .. } | Reason::Holes { .. } => {
                self.near_miss(robot, own, better)
            }
            _ => None,
        };
        let fault = Fault { reason, severity: severity(near_miss.is_some()) };
        let line = better.line.clone();
        let mut graded = GradedMove::new(self.played, self.dealt, slack, line, Some(fault));
        (graded.marks, graded.near_miss) = (marks, near_miss);
        graded
    }

    /// The best drop one shift or turn away, if it makes no hole and wins back most of the loss.
    fn near_miss(&self, robot: &mut Robot, own: &Outcome, better: &Outcome) -> Option<Placement> {
        let (board, piece) = (&self.position.board, self.played.piece);
        let above = Piece { y: board.stack_height() as i8 + 2, ..piece };
        let turned = Facing::ALL.map(|facing| Piece { facing, ..above });
        let near = [-1, 1].map(|by| above.shifted((by, 0))).into_iter().chain(turned);
        let landed: Vec<_> =
            near.filter(|&it| board.fits(it)).map(|it| board.landing(it).sorted_cells()).collect();
        let is_near = |choice: &&Placement| {
            let cells = choice.outcome().0;
            let line = [**choice];
            cells != piece.sorted_cells()
                && landed.contains(&cells)
                && Continuation::of(self.position, self.rulebook, &line).covered().is_empty()
        };
        let neighbours: Vec<_> = self.choices.iter().filter(is_near).copied().collect();
        let meant = self.outcome(robot, &neighbours)?;
        let is_sound = own.plain_shortfall(&meant) >= own.plain_shortfall(better) / 2.0;
        if is_sound { Some(meant.line[0]) } else { None }
    }
}
