//! What a renderer needs to draw a game, and nothing that the player may not see.

use ferromino_engine::{
    Bounded, Clear, Ending, Event, Game, Kicks, MILLISECOND, Piece, Shape, Tally, Timed,
};
use serde::Serialize;
use ts_rs::TS;

use crate::{Category, Cause, Setup};

/// How many of the coming pieces are shown.
pub type Previews = Bounded<0, 6>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Phase {
    /// `beat` counts 3, 2, 1.
    Countdown {
        beat: u8,
    },
    /// `restarting` is true while the restart key is being held.
    Playing {
        restarting: bool,
    },
    Paused,
    Over {
        cause: Cause,
    },
}

/// Four cells of one shape, each as (column, row) with row 0 on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Figure {
    pub shape: Shape,
    pub cells: [(i8, i8); 4],
}

impl From<Piece> for Figure {
    fn from(piece: Piece) -> Figure {
        Figure { shape: piece.shape, cells: piece.cells() }
    }
}

impl From<Shape> for Figure {
    fn from(shape: Shape) -> Figure {
        Figure { shape, cells: shape.cells() }
    }
}

/// Something to show once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Effect {
    /// `rows` are those that were cleared, numbered as before their removal.
    Locked {
        clear: Clear,
        rows: Vec<u8>,
    },
    LevelledUp {
        level: u32,
    },
    BoardEmptied,
}

impl Effect {
    pub(crate) fn of(timed: Timed) -> Option<Effect> {
        match timed.event {
            Event::Locked(lock) => {
                Some(Effect::Locked { clear: lock.clear, rows: lock.cleared_rows().collect() })
            }
            Event::LevelledUp(level) => Some(Effect::LevelledUp { level }),
            Event::BoardEmptied => Some(Effect::BoardEmptied),
            Event::Ended(_) => None,
        }
    }
}

/// The board and the pieces around it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Field {
    /// Rows of letters, top row first and the last on the floor; `.` is empty and `G` is garbage.
    pub stack: Vec<String>,
    pub piece: Option<Figure>,
    /// Where `piece` would land.
    pub ghost: Option<Figure>,
    /// The piece that ended the game.
    pub culprit: Option<Figure>,
    pub hold: Option<Figure>,
    pub hold_used: bool,
    pub next: Vec<Figure>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct View {
    pub category: Category,
    pub kicks: Kicks,
    pub phase: Phase,
    /// Empty during a pause, which must not be free thinking time.
    pub field: Field,
    pub tally: Tally,
    pub level: u32,
    pub ms: u64,
    pub effects: Vec<Effect>,
}

impl View {
    pub(crate) fn new(
        setup: &Setup,
        phase: Phase,
        game: &Game,
        previews: Previews,
        effects: Vec<Effect>,
    ) -> View {
        let previews = usize::from(previews.get());
        let field = match phase {
            Phase::Paused => Field::default(),
            Phase::Countdown { .. } => Field::before_start(game, previews),
            Phase::Playing { .. } => Field::in_play(game, previews),
            Phase::Over { .. } => {
                Field { piece: None, ghost: None, ..Field::in_play(game, previews) }
            }
        };
        let (tally, level, ms) = (game.tally(), game.level(), game.now() / MILLISECOND);
        View {
            category: setup.category,
            kicks: setup.kicks,
            phase,
            field,
            tally,
            level,
            ms,
            effects,
        }
    }
}

impl Field {
    /// The first piece has yet to leave the queue.
    fn before_start(game: &Game, previews: usize) -> Field {
        let queue = game.piece().map(|piece| piece.shape).into_iter().chain(game.upcoming());
        let next = queue.take(previews).map(Figure::from).collect();
        Field { stack: game.board().to_text(), next, ..Field::default() }
    }

    fn in_play(game: &Game, previews: usize) -> Field {
        Field {
            stack: game.board().to_text(),
            piece: game.piece().map(Figure::from),
            ghost: game.piece().map(|piece| game.board().landing(piece).into()),
            culprit: match game.ending() {
                Some(Ending::BlockOut(piece) | Ending::LockOut(piece)) => Some(piece.into()),
                Some(Ending::GoalReached) | None => None,
            },
            hold: game.held().map(Figure::from),
            hold_used: !game.may_hold(),
            next: game.upcoming().take(previews).map(Figure::from).collect(),
        }
    }
}
