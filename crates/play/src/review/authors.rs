//! Which moves of a game are the player's own.

use super::reviewed::Author;
use crate::{
    GameRecord,
    record::{Round, is_unsteered},
};

/// Fewer unsteered pieces before a top-out are just the last that had no room to be steered.
const LEAST_TO_GIVE_UP: usize = 3;

#[derive(Debug)]
pub(super) struct Authors {
    /// Whose moves the review grades: the player's, or the robot's if the player made none.
    pub(super) subject: Author,
    pub(super) rounds: Vec<Round>,
    /// For each round, its first move after it was given up, or else its end.
    given_up: Vec<usize>,
}

impl Authors {
    pub(super) fn of(record: &GameRecord) -> Authors {
        let rounds = record.rounds();
        let given_up = rounds.iter().map(|round| given_up_from(record, round)).collect();
        let mut authors = Authors { subject: Author::Player, rounds, given_up };
        let made_any = |author| (0..record.len()).any(|at| authors.of_move(record, at) == author);
        match (made_any(Author::Player), made_any(Author::Robot)) {
            (true, _) => {}
            (false, true) => authors.subject = Author::Robot,
            // A game that was never played cannot have been given up.
            (false, false) => {
                authors.given_up = authors.rounds.iter().map(|round| round.moves.end).collect();
            }
        }
        authors
    }

    pub(super) fn of_move(&self, record: &GameRecord, index: usize) -> Author {
        if index >= self.given_up[self.place_of_round(index)] {
            Author::Nobody
        } else if record.played(index).is_piloted {
            Author::Robot
        } else {
            Author::Player
        }
    }

    pub(super) fn round_of(&self, index: usize) -> &Round {
        &self.rounds[self.place_of_round(index)]
    }

    fn place_of_round(&self, index: usize) -> usize {
        self.rounds.partition_point(|round| round.moves.end <= index)
    }
}

fn given_up_from(record: &GameRecord, round: &Round) -> usize {
    let rules = record.setup().rules;
    let is_left_alone = |&index: &usize| {
        let played = record.played(index);
        !played.is_piloted && is_unsteered(played.placement.piece, &rules)
    };
    let run = round.moves.clone().rev().take_while(is_left_alone).count();
    round.moves.end - if round.topped_out && run >= LEAST_TO_GIVE_UP { run } else { 0 }
}
