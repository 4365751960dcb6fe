//! The first steps: five short lessons, each a board with a goal and a rule.

use ferromino_engine::{Board, Facing, Game, Piece, Rules, Shape, Spin};
use ferromino_robot::{Placement, Position};

use super::{
    exercise::Exercise,
    line::{Guide, Line, show_no_piece, show_wrong},
};
use crate::{
    Field, FirstStep, TrainCommand,
    advice::Request,
    practice::Attempt,
    training::Done,
    view::{ExerciseView, LessonState, LessonTry},
};

struct Script {
    board: &'static [&'static str],
    queue: &'static [Shape],
    /// One way through: each piece with its facing and its leftmost column, as low as it can get.
    solution: &'static [(Shape, Facing, i8)],
}

#[derive(Debug)]
pub(super) struct LessonExercise {
    step: FirstStep,
    line: Line,
    solution: Vec<Placement>,
    state: LessonState,
    wrong: Option<Placement>,
    /// Whether outlines lead the way for as long as the player follows them.
    is_guided: bool,
    guide: Option<Guide>,
}

fn script(step: FirstStep) -> Script {
    use Facing::*;
    use Shape::*;
    match step {
        FirstStep::Flat => Script {
            board: &[],
            queue: &[O, I, J, I, J, L, T, O, L, T, J, I],
            solution: &[(O, North, 4), (I, North, 0), (J, North, 6), (I, North, 0), (J, South, 7)],
        },
        FirstStep::Hold => Script {
            board: &[
                "GGGG..GGGG",
                "GGGG..GGGG",
                "GGGGGGGGG.",
                "GGGGGGGGG.",
                "GGGGGGGGG.",
                "GGGGGGGGG.",
            ],
            queue: &[I, O, S],
            solution: &[(O, North, 4), (I, East, 9)],
        },
        FirstStep::Well => Script {
            board: &["GG...G....", "GGG.GGG...", "GGGGGGG...", "GGGGGGGGG."],
            queue: &[O, T, L, I, J, T, L, I],
            solution: &[(O, North, 7), (T, South, 2), (L, North, 6), (I, East, 9)],
        },
        FirstStep::Dig => Script {
            board: &["GG.GGGGGGG", "GGGGGGG.GG", "GGGG.GGGGG"],
            queue: &[T, J, I, L, O, T, J, L, I],
            solution: &[(T, South, 1), (J, South, 5), (I, East, 4)],
        },
        FirstStep::TSpin => Script {
            board: &["GGG...GGGG", "GGGG.GGGGG"],
            queue: &[O, T],
            solution: &[(O, North, 2), (T, South, 3)],
        },
    }
}

impl LessonExercise {
    pub(super) fn new(step: FirstStep) -> LessonExercise {
        let (script, rules) = (script(step), Rules::default());
        let start =
            Board::from_text(rules.size, script.board.iter().copied()).expect("it is a board");
        let mut board = start.clone();
        let place = |&(shape, facing, left): &(Shape, Facing, i8)| {
            let mut choices = Position::new(rules, board.clone(), shape).choices();
            let (wanted, _) = outline(Piece { shape, facing, x: 0, y: 0 });
            choices.retain(
                |it| matches!(outline(it.piece), (cells, (x, _)) if cells == wanted && x == left),
            );
            let lowest = |it: &Placement| (outline(it.piece).1.1, it.spin != Spin::Full);
            let placement =
                choices.into_iter().min_by_key(lowest).expect("the piece has that place");
            board.lock(placement.piece);
            placement
        };
        let mut lesson = LessonExercise {
            step,
            solution: script.solution.iter().map(place).collect(),
            line: Line::new(rules, start, None, script.queue),
            state: LessonState::Open,
            wrong: None,
            is_guided: matches!(step, FirstStep::Hold | FirstStep::TSpin),
            guide: None,
        };
        lesson.lead_on();
        lesson
    }

    fn judge(&self, played: Placement, after: &Game) -> LessonState {
        let before = self.line.game();
        let cleared = after.tally().lines - before.tally().lines;
        let is_in_well = played.piece.cells().iter().any(|&(x, _)| x == 9);
        match self.step {
            FirstStep::Flat if after.tally().lines >= 2 => LessonState::Done,
            FirstStep::Hold | FirstStep::Well if cleared == 4 => LessonState::Done,
            FirstStep::Dig if after.board().garbage_rows() == 0 => LessonState::Done,
            FirstStep::TSpin if played.spin == Spin::Full && cleared == 2 => LessonState::Done,
            FirstStep::TSpin if played.piece.shape == Shape::T => LessonState::Astray,
            FirstStep::TSpin => LessonState::Open,
            FirstStep::Hold if cleared == 0 => LessonState::Astray,
            FirstStep::Well if is_in_well => LessonState::Astray,
            _ if holes(after.board()) > holes(before.board()) => LessonState::Hole,
            _ => LessonState::Open,
        }
    }

    fn lead_on(&mut self) {
        let moves = self.line.played().len();
        let is_led = self.is_guided && self.line.shared_with(&self.solution) == moves;
        let next = if is_led { self.solution.get(moves) } else { None };
        self.guide = next.map(|&placement| self.line.guide(placement));
    }
}

impl Exercise for LessonExercise {
    fn game(&self) -> Game {
        self.line.game().clone()
    }

    fn check(&mut self, Attempt { played, after, .. }: Attempt) -> Option<Request> {
        self.state = self.judge(played, &after);
        if matches!(self.state, LessonState::Hole | LessonState::Astray) {
            (self.wrong, self.is_guided) = (Some(played), true);
        } else {
            self.line.push(played, after);
        }
        if self.state == LessonState::Open && self.line.is_spent() {
            self.state = LessonState::OutOfPieces;
        }
        self.lead_on();
        None
    }

    fn is_waiting(&self) -> bool {
        self.state != LessonState::Open
    }

    fn offers(&self) -> Vec<TrainCommand> {
        use TrainCommand::*;
        match self.state {
            LessonState::Done => vec![Next, Retry],
            LessonState::OutOfPieces => vec![Retry, Undo, Hint, Next],
            LessonState::Hole | LessonState::Astray => vec![Undo, Retry, Hint, Next],
            LessonState::Open => vec![Undo, Retry, Hint],
        }
    }

    fn obey(&mut self, command: TrainCommand) -> Option<Request> {
        match command {
            TrainCommand::Undo if self.wrong.is_some() => {}
            TrainCommand::Undo => self.line.undo(),
            TrainCommand::Hint => {
                self.line.return_to(&self.solution);
                self.is_guided = true;
            }
            TrainCommand::Retry => self.line.back_to(0),
            _ => return None,
        }
        (self.state, self.wrong) = (LessonState::Open, None);
        self.lead_on();
        None
    }

    fn outcome(&self) -> Option<Done> {
        if self.state == LessonState::Done { Some(Done::FirstStep(self.step)) } else { None }
    }

    fn show(&self, field: &mut Field) -> ExerciseView {
        match self.wrong {
            Some(wrong) => show_wrong(field, wrong),
            None if self.is_waiting() => show_no_piece(field),
            None => {}
        }
        let guide = if self.state == LessonState::Done { None } else { self.guide.as_ref() };
        field.hint = guide.map(|guide| guide.placement.piece.into());
        let route = guide.and_then(|guide| guide.route.clone());
        ExerciseView::Lesson(LessonTry { step: self.step, state: self.state, route })
    }
}

/// A piece's cells as seen from the lowest one of its leftmost column, and where that one is.
fn outline(piece: Piece) -> ([(i8, i8); 4], (i8, i8)) {
    let cells = piece.sorted_cells();
    (cells.map(|(x, y)| (x - cells[0].0, y - cells[0].1)), cells[0])
}

fn holes(board: &Board) -> u32 {
    let rows = board.rows().iter().rev();
    rows.fold((0, 0), |(holes, cover), row| (holes + (cover & !row).count_ones(), cover | row)).0
}
