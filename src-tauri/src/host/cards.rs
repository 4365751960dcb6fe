//! Taking cards from the player's latest reviewed games, as part of the background work.

use ferromino_play::{Card, GameReview};
use ferromino_robot::{CancelToken, Robot};
use ferromino_store::{ScoresError, Whose};

use super::{Host, unwind};

/// Goes through the games that have not been searched, until the turn ends.
pub(super) fn collect(host: &Host, turn: &CancelToken) -> Result<(), ScoresError> {
    // Whoever opens Train is told of a file that cannot be read.
    let Some(training) = host.training.peek() else { return Ok(()) };
    let mut games = host.reviews.latest(Whose::Own(&host.own_names()))?;
    games.retain(|&(_, stamp)| !training.has_seen(stamp));
    for (id, stamp) in games {
        if turn.is_cancelled() {
            break;
        }
        // A game that panics gives none, and is not tried again.
        let cards = unwind::catch(|| of_game(host, id, turn)).unwrap_or(Some(Vec::new()));
        if let Some(cards) = cards
            && !host.change_training(|training| training.add_cards(stamp, &cards))
        {
            break;
        }
    }
    Ok(())
}

/// `None` if the game or its review cannot be read now, or the turn has ended.
fn of_game(host: &Host, id: i64, turn: &CancelToken) -> Option<Vec<Card>> {
    let review = GameReview::new(host.scores.record(id).ok()??.into())?;
    let mut review = host.personal(review);
    host.reviews.recall(id, &mut review);
    if !review.is_complete() {
        return None;
    }
    Robot::default().unless_cancelled(turn, |robot| Card::of_review(&review, robot))
}
