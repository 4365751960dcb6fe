//! The chance of an all-clear, kept up with the position in free play.

use ferromino_engine::{Board, Shape};
use ferromino_robot::Outlook;

use crate::{
    Figure, Match,
    advice::Request,
    links::known_pieces,
    question::{Advice, Ask},
    state::GameState,
    view::{BestMove, ChancesView},
};

#[derive(Debug, Default)]
pub(super) struct Chances {
    /// What the outlook is of, or is being searched for. `None` while the player has no piece.
    subject: Option<Subject>,
    outlook: Option<Outlook>,
    /// Which of the best placements is on the board.
    pub(super) outlined: usize,
}

/// All that a chance depends on.
#[derive(Debug, PartialEq)]
struct Subject {
    board: Board,
    held: Option<Shape>,
    may_hold: bool,
    known: Vec<Shape>,
    rest_of_bag: Vec<Shape>,
}

impl Subject {
    fn of(GameState { game, config, .. }: &GameState) -> Option<Subject> {
        game.piece()?;
        let known = known_pieces(game, *config);
        Some(Subject {
            board: game.board().clone(),
            held: game.held(),
            may_hold: game.may_hold(),
            rest_of_bag: game.rest_of_bag(known.len() - 1),
            known,
        })
    }
}

impl Chances {
    /// Takes an answer that has come, or asks for one. A match has one request at a time, so a
    /// hint or the finder's answer goes first for as long as it is on show.
    pub(super) fn follow(&mut self, game: &mut Match) {
        let subject = if game.is_piloted() { None } else { Subject::of(game.state()) };
        if subject != self.subject {
            *self = Chances { subject, ..Chances::default() };
            Chances::withdraw(game);
        }
        if let Some(Request { advice: Some(Advice::Outlook(outlook)), .. }) = &game.request {
            self.outlook = Some(outlook.clone());
            game.request = None;
        }
        let is_busy = game.request.as_ref().is_some_and(|it| it.is_on_show(&game.state().game));
        if self.subject.is_some() && self.outlook.is_none() && !is_busy {
            game.request = Some(Request::new(game.state(), Ask::Outlook));
        }
    }

    /// Ends the search for an outlook, if there is one.
    pub(super) fn withdraw(game: &mut Match) {
        game.request.take_if(|request| matches!(request.ask, Ask::Outlook));
    }

    pub(super) fn outline(&self) -> Option<Figure> {
        let Some(Outlook::Possible { best, .. }) = &self.outlook else { return None };
        best.get(self.outlined).map(|(placement, _)| placement.piece.into())
    }

    pub(super) fn view(&self, game: &Match) -> ChancesView {
        let is_asked = game.request.as_ref().is_some_and(|it| matches!(it.ask, Ask::Outlook));
        match self.outlook {
            None if is_asked => ChancesView::Counting,
            None => ChancesView::Idle,
            Some(Outlook::Possible { rows, chance, ref best }) => {
                let best = best
                    .iter()
                    .map(|&(placement, chance)| BestMove { shape: placement.piece.shape, chance });
                ChancesView::Possible {
                    rows,
                    chance,
                    best: best.collect(),
                    outlined: self.outlined,
                }
            }
            Some(Outlook::Hopeless { rows }) => ChancesView::Hopeless { rows },
            Some(_) => ChancesView::Unsure,
        }
    }
}
