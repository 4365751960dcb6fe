//! Grading a placement from its position alone. `docs/coach.md` explains the method and the scale.

mod comparison;
mod continuation;
mod grade;
mod marks;
mod panel;
mod reason;
mod severity;
mod surface;
mod verdict;

use ferromino_engine::{Board, Game, Key, Piece, RuleSet};

use crate::{Aim, InputPlanner, Opening, Placement, Robot, Visibility, classic};
pub use grade::{COACH_VERSION, Grade, GradedMove, Strictness};
pub(crate) use grade::{Fault, accuracy_of_loss};
pub use reason::Reason;
use verdict::Case;

impl Robot {
    /// Judges what was `played` with the next piece of `game`, by what the player could see, at
    /// [`Strictness::Intermediate`]. The same game always gets the same answer.
    pub fn grade(
        &mut self,
        mut game: Game,
        visibility: Visibility,
        played: Placement,
    ) -> GradedMove {
        let mut graded = GradedMove::best(&game, played);
        // Without a preview, a first hold is a leap in the dark, so only what came of it is judged.
        if visibility.previews == 0 && game.held().is_none() && graded.dealt != played.piece.shape {
            game.input(game.now(), Key::Hold, false);
            game.input(game.now(), Key::Hold, true);
        }
        let planner = InputPlanner::of_player(game, self.classic_hands);
        let position = visibility.position(&planner).filter(|it| it.board.fits(played.piece));
        let Some(position) = position else { return graded };

        let book = Opening::standard();
        if let Some(opening) = Opening::of_move(book, &position, visibility.aim, played) {
            graded.book = Some(opening.name().to_owned());
            return graded;
        }
        let (hands, has_preview) = (self.classic_hands, visibility.previews > 0);
        if position.rules.set == RuleSet::Classic
            && classic::is_as_good(planner.game(), hands, has_preview, played.piece)
        {
            return graded;
        }
        let mut choices = planner.choices_until(&position, &self.cancel);
        if position.rules.set == RuleSet::Classic {
            choices = classic::within_reach(planner.game(), hands, &choices).unwrap_or(choices);
        }
        // In a race a soft drop costs more than it gains, so none is asked for.
        if visibility.aim == Aim::Survive && position.rules.set == RuleSet::Modern {
            let is_drop = |choice: &Placement| is_open_above(&position.board, choice.piece);
            if choices.iter().any(is_drop) {
                choices.retain(is_drop);
            }
        }
        let (position, rulebook, aim) = (&position, planner.rulebook(), visibility.aim);
        let case = Case { position, rulebook, aim, choices: &choices, played, dealt: graded.dealt };
        case.judge(self).unwrap_or(graded)
    }
}

fn is_open_above(board: &Board, piece: Piece) -> bool {
    let is_open = |(x, y): (i8, i8)| board.rows()[y as usize..].iter().all(|row| row >> x & 1 == 0);
    piece.cells().into_iter().all(is_open)
}
