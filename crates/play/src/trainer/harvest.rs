//! Finding the mistakes of a reviewed game that are worth a card.

use ferromino_engine::{Facing, Piece};
use ferromino_robot::{Grade, Placement, Position, Robot, Strictness};

use crate::{Card, GameReview, Habit, ReviewedMove, training::Scene};

/// A game gives few, so that one bad game does not fill a week.
const MOST_A_GAME: usize = 3;
/// The costliest mistakes that are looked at again.
const MOST_TRIED: usize = 8;

impl Card {
    /// The costliest mistakes that are mistakes still when the position is seen alone, with no
    /// gravity. Grading those takes a few searches.
    ///
    /// A slip of the finger teaches little, so one is taken only from a game that gives nothing else.
    pub fn of_review(review: &GameReview, robot: &mut Robot) -> Vec<Card> {
        let moves = review.moves().filter(|it| it.is_own());
        let mut mistakes = Vec::from_iter(moves.map(|it| it.clone().at(Strictness::Intermediate)));
        mistakes.retain(|it| it.graded.grade() >= Grade::Mistake);
        mistakes.sort_by(|a, b| b.graded.loss.total_cmp(&a.graded.loss));
        let (slips, ideas): (Vec<_>, Vec<_>) = mistakes.iter().partition(|it| it.slip.is_some());
        let mut cards = |mistakes: Vec<&ReviewedMove>, most| {
            let cards =
                mistakes.into_iter().take(MOST_TRIED).filter_map(|it| card(review, it, robot));
            Vec::from_iter(cards.take(most))
        };
        let of_ideas = cards(ideas, MOST_A_GAME);
        if of_ideas.is_empty() { cards(slips, 1) } else { of_ideas }
    }
}

fn card(review: &GameReview, mistake: &ReviewedMove, robot: &mut Robot) -> Option<Card> {
    let (state, played) = (review.record().state(mistake.index), mistake.graded.played);
    let scene = Scene::of(&state.game, state.visibility().aim, state.config.previews)?;
    let right = state.game.rules().size.width.get() as i8 - 1;
    if !is_mistake(&scene, played, robot) {
        return None;
    }
    let can_mirror =
        mirrored(played, right).is_some_and(|it| is_mistake(&scene.mirrored(), it, robot));
    Some(Card::new(scene, Habit::of(mistake)?, can_mirror))
}

/// Whether the move can be made there, and is a mistake.
fn is_mistake(scene: &Scene, played: Placement, robot: &mut Robot) -> bool {
    let (Some(game), visibility) = (scene.game(), scene.visibility()) else { return false };
    let choices =
        Position::of(&game, visibility.previews, 0).map(|it| it.choices_under(game.rulebook()));
    choices.is_some_and(|choices| choices.iter().any(|it| it.outcome() == played.outcome()))
        && robot.grade(game, visibility, played).grade() >= Grade::Mistake
}

/// On a board whose last column is `right`.
fn mirrored(Placement { piece, spin }: Placement, right: i8) -> Option<Placement> {
    let mut cells = piece.cells().map(|(x, y)| (right - x, y));
    cells.sort_unstable();
    let at_first_cell = |facing| {
        let piece = Piece { shape: piece.shape.mirrored(), facing, x: 0, y: 0 };
        let (x, y) = piece.sorted_cells()[0];
        piece.shifted((cells[0].0 - x, cells[0].1 - y))
    };
    let piece = Facing::ALL.map(at_first_cell).into_iter().find(|it| it.sorted_cells() == cells)?;
    Some(Placement { piece, spin })
}
