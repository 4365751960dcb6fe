//! What a renderer needs to draw a game, and nothing that the player may not see.

use ferromino_engine::{
    Clear, Ending, Event, Game, Goal, MILLISECOND, Micros, Piece, RuleSet, Shape, Tally,
};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Category, Cause, Finesse, Stats,
    course::{Course, Happening, Rounds},
    session::PracticeView,
};

/// The clock on screen shows tenths of a second.
pub(crate) const CLOCK_STEP: Micros = 100 * MILLISECOND;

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
    BetweenRounds {
        won: bool,
    },
    /// A game that is `worth_keeping` is not thrown away without asking.
    Paused {
        worth_keeping: bool,
    },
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

/// Something to show once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Effect {
    /// `rows` are those that were cleared, numbered as before their removal.
    Locked {
        piece: Figure,
        clear: Clear,
        rows: Vec<u8>,
        /// Only if the piece took more keys than it needed.
        fault: Option<Finesse>,
    },
    LevelledUp {
        level: u32,
    },
    BoardEmptied,
}

impl Effect {
    fn of(Happening { timed, finesse }: Happening) -> Option<Effect> {
        match timed.event {
            Event::Locked(lock) => {
                let fault = finesse.filter(|finesse| finesse.extra_keys() > 0);
                Some(Effect::Locked {
                    piece: lock.piece.into(),
                    clear: lock.clear,
                    rows: lock.cleared_rows().collect(),
                    fault,
                })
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
    /// Rows of letters, top row first and the last on the floor; `.` is empty and `G` is grey.
    pub stack: Vec<String>,
    pub piece: Option<Figure>,
    /// Where `piece` would land.
    pub ghost: Option<Figure>,
    /// Where the robot would put it or, if this is another shape, the piece that hold brings.
    pub hint: Option<Figure>,
    /// The cells that ended the game: a piece's, or those that garbage pushed above the field.
    pub culprits: Vec<(i8, i8)>,
    pub hold: Option<Figure>,
    pub hold_used: bool,
    pub next: Vec<Figure>,
    /// The rows of garbage that are about to rise.
    pub waiting: u32,
    /// Whether the stack, with that garbage, is in the top fifth of the board.
    pub danger: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct View {
    pub category: Category,
    pub rule_set: RuleSet,
    pub goal: Option<Goal>,
    pub has_hold: bool,
    pub previews: u16,
    pub phase: Phase,
    /// Empty during a pause, which must not be free thinking time.
    pub field: Field,
    pub tally: Tally,
    pub stats: Stats,
    /// In Classic, a picture for each of the counts in `stats.shapes`.
    pub counted: Option<[Figure; 7]>,
    pub level: u32,
    pub ms: u32,
    pub effects: Vec<Effect>,
    /// Whether the robot has played or hinted, so that the game will not be ranked.
    pub helped: bool,
    /// Whether the robot is playing now.
    pub piloted: bool,
    pub rounds: Rounds,
    /// The opponent's board.
    pub rival: Option<Box<View>>,
    pub practice: Option<PracticeView>,
}

impl View {
    /// Takes the courses' events as effects.
    pub(crate) fn take(course: &mut Course, rival: Option<&mut Course>, phase: Phase) -> View {
        let rules = course.setup.rules;
        let as_given = phase;
        let phase = match (phase, course.round_won) {
            (Phase::Playing { .. }, Some(won)) => Phase::BetweenRounds { won },
            _ => phase,
        };
        View {
            category: course.setup.category(),
            rule_set: rules.set,
            goal: rules.goal,
            has_hold: rules.hold,
            previews: course.tuning.previews.get(),
            phase,
            field: Field::of(course, phase),
            tally: course.game.tally(),
            stats: course.stats,
            counted: (rules.set == RuleSet::Classic)
                .then(|| Shape::ALL.map(|shape| rules.set.preview(shape).into())),
            level: course.game.level(),
            ms: course.ms(),
            effects: course.events.drain(..).filter_map(Effect::of).collect(),
            helped: course.was_helped,
            piloted: false,
            rounds: course.rounds,
            rival: rival.map(|rival| Box::new(View::take(rival, None, as_given))),
            practice: None,
        }
    }
}

impl Field {
    pub(crate) fn of(Course { game, setup, tuning, .. }: &Course, phase: Phase) -> Field {
        let set = setup.rules.set;
        let (piece, undealt) = match phase {
            Phase::Paused { .. } => return Field::default(),
            Phase::Countdown { .. } => (None, game.piece()),
            Phase::Playing { .. } => (game.piece(), None),
            Phase::BetweenRounds { .. } | Phase::Over { .. } => (None, None),
        };
        let preview = |shape| Figure::from(set.preview(shape));
        let queue = undealt.map(|piece| piece.shape).into_iter().chain(game.upcoming());
        let mut stack = game.board().to_text();
        if set == RuleSet::Wide {
            stack.iter_mut().for_each(|row| *row = row.replace(|cell| cell != '.', "G"));
        }
        Field {
            stack,
            piece: piece.map(Figure::from),
            ghost: piece
                .filter(|_| set != RuleSet::Classic)
                .map(|piece| game.board().landing(piece).into()),
            hint: None,
            culprits: culprits(game),
            hold: game.held().map(preview),
            hold_used: !game.may_hold(),
            next: queue.take(tuning.previews.get().into()).map(preview).collect(),
            waiting: game.waiting_garbage(),
            danger: 5 * (game.board().stack_height() as u64 + u64::from(game.waiting_garbage()))
                > 4 * u64::from(setup.rules.size.height.get()),
        }
    }
}

fn culprits(game: &Game) -> Vec<(i8, i8)> {
    match game.ending() {
        Some(Ending::BlockOut(piece) | Ending::LockOut(piece)) => piece.cells().into(),
        Some(Ending::TopOut) => {
            let above =
                (0..).zip(game.board().rows()).skip(game.board().size().height.get().into());
            let cells = |(y, &row): (i8, &u32)| {
                (0..32).filter(move |x| row >> x & 1 == 1).map(move |x| (x, y))
            };
            above.flat_map(cells).collect()
        }
        Some(Ending::GoalReached) | None => Vec::new(),
    }
}

#[test]
fn a_top_out_marks_the_cells_above_the_field_and_no_others() {
    use ferromino_engine::{Board, Handling, Key, Rules, SECOND};

    let rules = Rules::default();
    let tower = Board::from_text(rules.size, ["G........."; 40]).unwrap();
    let mut game = Game::from_position(rules, Handling::default(), 1, tower, &[]);
    game.receive_garbage(1);
    game.input(SECOND, Key::Hard, true);
    assert_eq!(game.ending(), Some(Ending::TopOut));
    assert_eq!(culprits(&game), Vec::from_iter((20..40).map(|y| (0, y))));
}
