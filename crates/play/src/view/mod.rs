//! What a renderer needs to draw a game, and nothing that the player may not see.

mod grade;
mod practice;
mod route;
mod train;

use ferromino_engine::{
    Board, Clear, Ending, Event, Game, Goal, MILLISECOND, Micros, Piece, RuleSet, Shape, Tally,
};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Category, Cause, Finesse, Stats,
    state::{GameEvent, GameState, Rounds},
};
pub(crate) use grade::GradeView;
pub(crate) use practice::{
    AllClearDrillView, AllClearView, BestMove, ChancesView, DrillScore, DrillStep, PageView,
    PracticeView, PuzzleView,
};
pub(crate) use route::RouteView;
pub(crate) use train::{
    CardTry, CourseSummary, ExerciseView, FinesseRound, LessonState, LessonTry, OpenerRound,
    OpenerState, PuzzleState, PuzzleTry, RatingChange, RushView, TrainView,
};

/// The clock on screen shows tenths of a second.
pub(crate) const CLOCK_STEP: Micros = 100 * MILLISECOND;

/// Where a game is in its life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Phase {
    /// Before the first piece, or after a pause.
    Countdown {
        /// Counts 3, 2, 1.
        beat: u8,
    },
    /// The clock runs.
    Playing {
        /// True while the restart key is being held.
        restarting: bool,
    },
    /// In versus, a board has topped out.
    BetweenRounds {
        /// False on both boards after a drawn round.
        won: bool,
    },
    /// The clock stands still, and the board is hidden.
    Paused {
        /// Such a game is not thrown away without asking.
        worth_keeping: bool,
    },
    /// For good.
    Over {
        /// Why it ended.
        cause: Cause,
    },
}

/// Four cells of one shape, each as (column, row) with row 0 on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Figure {
    /// Which gives the cells their colour.
    pub shape: Shape,
    /// In no set order.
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
    /// A piece has become part of the stack.
    Locked {
        /// Where it locked.
        piece: Figure,
        /// What it scored for.
        clear: Clear,
        /// Those that were cleared, numbered as before their removal.
        rows: Vec<u8>,
        /// Only if the piece took more keys than it needed.
        fault: Option<Finesse>,
    },
    /// The game has got faster.
    LevelledUp {
        /// The new one.
        level: u32,
    },
    /// A forgiving game has topped out, and goes on.
    BoardEmptied,
}

impl Effect {
    fn of(GameEvent { timed, finesse, .. }: GameEvent) -> Option<Effect> {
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
    /// The one in play.
    pub piece: Option<Figure>,
    /// Where `piece` would land.
    pub ghost: Option<Figure>,
    /// Where the robot would put it or, if this is another shape, the piece that hold brings.
    pub hint: Option<Figure>,
    /// The cells that ended the game: a piece's, or those that garbage pushed above the field.
    pub culprits: Vec<(i8, i8)>,
    /// The held piece, as a preview.
    pub hold: Option<Figure>,
    /// Whether the hold key does nothing until the next lock.
    pub hold_used: bool,
    /// The previews, next first.
    pub next: Vec<Figure>,
    /// The rows of garbage that are about to rise.
    pub waiting: u32,
    /// Whether the stack, with that garbage, is in the top fifth of the board.
    pub danger: bool,
}

/// One board at one moment, with all that is shown around it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct View {
    /// The mode, the board and the level that it began with.
    pub category: Category,
    /// Which decides the keys and figures on offer.
    pub rule_set: RuleSet,
    /// What ends the game, other than a top-out.
    pub goal: Option<Goal>,
    /// Whether the rules have hold.
    pub has_hold: bool,
    /// How many places the queue has on screen.
    pub previews: u16,
    /// Where the game is in its life.
    pub phase: Phase,
    /// Empty during a pause, which must not be free thinking time.
    pub field: Field,
    /// Score, lines, pieces and attack so far.
    pub tally: Tally,
    /// Keys, clears and finesse so far.
    pub stats: Stats,
    /// In Classic, a picture for each of the counts in `stats.shapes`.
    pub counted: Option<[Figure; 7]>,
    /// The present one.
    pub level: u32,
    /// The game time.
    pub ms: u32,
    /// What has happened since the last view.
    pub effects: Vec<Effect>,
    /// Whether the robot has played or hinted, so that the game will not be ranked.
    pub helped: bool,
    /// Whether the robot is playing now.
    pub piloted: bool,
    /// The score in versus.
    pub rounds: Rounds,
    /// The opponent's board.
    pub rival: Option<Box<View>>,
    /// The panel, in practice.
    pub practice: Option<PracticeView>,
}

impl View {
    /// Of one board alone. It takes the state's events as effects.
    pub(crate) fn take(state: &mut GameState, phase: Phase) -> View {
        let rules = state.setup.rules;
        View {
            category: state.category(),
            rule_set: rules.set,
            goal: rules.goal,
            has_hold: rules.hold,
            previews: state.config.previews.get(),
            phase,
            field: Field::of(state, phase),
            tally: state.game.tally(),
            stats: state.stats.as_of(&state.game),
            counted: (rules.set == RuleSet::Classic)
                .then(|| Shape::ALL.map(|shape| rules.set.preview(shape).into())),
            level: state.game.level(),
            ms: state.ms(),
            effects: state.events.drain(..).filter_map(Effect::of).collect(),
            helped: state.was_helped,
            piloted: false,
            rounds: state.rounds,
            rival: None,
            practice: None,
        }
    }
}

impl Field {
    pub(crate) fn of(GameState { game, setup, config, .. }: &GameState, phase: Phase) -> Field {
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
            for row in &mut stack {
                *row = row.replace(|cell| cell != '.', "G");
            }
        }
        Field {
            stack,
            piece: piece.map(Figure::from),
            ghost: match set {
                RuleSet::Classic => None,
                _ => piece.map(|piece| game.board().landing(piece).into()),
            },
            hint: None,
            culprits: culprits(game),
            hold: game.held().map(preview),
            hold_used: !game.may_hold(),
            next: queue.take(config.previews.get().into()).map(preview).collect(),
            waiting: game.waiting_garbage(),
            danger: is_in_danger(game.board(), game.waiting_garbage()),
        }
    }
}

/// Whether the stack, with the garbage that is waiting, is in the top fifth of the board.
pub(crate) fn is_in_danger(board: &Board, waiting: u32) -> bool {
    5 * (board.stack_height() as u64 + u64::from(waiting))
        > 4 * u64::from(board.size().height.get())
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
    use ferromino_engine::{Handling, Key, Rules, SECOND};

    let rules = Rules::default();
    let tower = Board::from_text(rules.size, ["G........."; 40]).unwrap();
    let mut game = Game::from_position(rules, Handling::default(), 1, tower, &[]);
    game.receive_garbage(1);
    game.input(SECOND, Key::Hard, true);
    assert_eq!(game.ending(), Some(Ending::TopOut));
    assert_eq!(culprits(&game), Vec::from_iter((20..40).map(|y| (0, y))));
}
