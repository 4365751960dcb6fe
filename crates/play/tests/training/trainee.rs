//! A player in a course, who knows only what the page is shown.

use ferromino_engine::{Board, Handling, Key, MILLISECOND, Micros, Rules, Shape, SoftDrop};
use ferromino_play::{Course, LocalTime, Practice, SeatId, TrainCommand, Training};
use ferromino_robot::{Movement, Placement, Position, Robot, Route, Stroke, routes};
use serde_json::{Value, json};

pub(crate) const HOUR: i64 = 60 * 60;

/// In UTC, at noon of a day that is counted from one in 2026.
pub(crate) fn on_day(day: i64) -> LocalTime {
    at(day, 12, 0)
}

/// By a wall clock that is `zone` hours ahead of UTC.
pub(crate) fn at(day: i64, hour: i64, zone: i64) -> LocalTime {
    LocalTime::new(((20_500 + day) * 24 + hour - zone) * HOUR, (zone * HOUR) as i32)
}

pub(crate) struct Trainee {
    practice: Practice,
    /// As it would be on disk.
    pub(crate) training: Training,
    pub(crate) time: LocalTime,
    now: Micros,
    robot: Robot,
}

impl Trainee {
    pub(crate) fn new(plan: Value, seed: u64) -> Trainee {
        Trainee::with(Training::default(), plan, on_day(0), seed).unwrap()
    }

    pub(crate) fn with(
        training: Training,
        plan: Value,
        time: LocalTime,
        seed: u64,
    ) -> Option<Trainee> {
        let course =
            Course::new(serde_json::from_value(plan).unwrap(), training.clone(), None, time, seed)?;
        let handling = Handling { soft_drop: SoftDrop::Instant, ..Handling::default() };
        let practice = Practice::of_course(course, handling, 0);
        let mut trainee = Trainee { practice, training, time, now: 0, robot: Robot::default() };
        trainee.settle();
        Some(trainee)
    }

    pub(crate) fn view(&mut self) -> Value {
        json!(self.practice.take_view())
    }

    pub(crate) fn panel(&mut self) -> Value {
        self.view()["practice"]["train"].take()
    }

    pub(crate) fn exercise(&mut self) -> Value {
        self.panel()["exercise"].take()
    }

    /// What the Train screen shows.
    pub(crate) fn standing(&self) -> Value {
        json!(self.training.view(self.time))
    }

    pub(crate) fn send(&mut self, command: TrainCommand) {
        self.practice.control_course(self.now, command);
        self.settle();
    }

    pub(crate) fn hint(&mut self) {
        self.practice.ask_for_hint(self.now);
        self.settle();
    }

    pub(crate) fn pause(&mut self, paused: bool) {
        let now = self.now;
        self.practice.play(now, |game| game.set_paused(now, paused));
    }

    pub(crate) fn wait(&mut self, ms: u64) {
        for _ in 0..ms / 20 {
            self.now += 20 * MILLISECOND;
            self.practice.play(self.now, |_| ());
        }
        self.settle();
    }

    pub(crate) fn key(&mut self, key: Key, pressed: bool) {
        let now = self.now;
        self.practice.play(now, |game| game.input(now, SeatId::FIRST, key, pressed));
    }

    pub(crate) fn press(&mut self, stroke: Stroke) {
        let (Stroke::Tap(key) | Stroke::Hold(key)) = stroke;
        self.key(key, true);
        self.wait(if stroke == Stroke::Tap(key) { 0 } else { 500 });
        self.key(key, false);
        self.settle();
    }

    pub(crate) fn drop_piece(&mut self) {
        self.press(Stroke::Tap(Key::Hard));
    }

    pub(crate) fn board(&mut self) -> Board {
        let stack: Vec<String> =
            serde_json::from_value(self.view()["field"]["stack"].take()).unwrap();
        Board::from_text(Rules::default().size, stack.iter().map(String::as_str)).unwrap()
    }

    /// The piece in hold, and those in play and in the queue.
    pub(crate) fn pieces(&mut self) -> (Option<Shape>, Vec<Shape>) {
        let field = self.view()["field"].take();
        let coming = field["next"].as_array().unwrap();
        (
            shape_of(&field["hold"]),
            [&field["piece"]].into_iter().chain(coming).filter_map(shape_of).collect(),
        )
    }

    /// Holds if need be. Of two ways to one place, it takes the spin.
    pub(crate) fn place_at(&mut self, shape: Shape, cells: [(i8, i8); 4]) {
        let is_there =
            |route: &Route| route.placement.piece.cells().iter().all(|it| cells.contains(it));
        let ways = self.routes(shape).into_iter().filter(is_there);
        self.take(
            shape,
            ways.rev().max_by_key(|it| it.placement.spin as u8).expect("it can be reached"),
        );
    }

    pub(crate) fn place(&mut self, to: Placement) {
        let mut ways = self.routes(to.piece.shape).into_iter();
        self.take(to.piece.shape, ways.find(|it| it.placement.outcome() == to.outcome()).unwrap());
    }

    pub(crate) fn follow_outline(&mut self) {
        let outline = self.view()["field"]["hint"].take();
        let cells = serde_json::from_value(outline["cells"].clone()).expect("there is an outline");
        self.place_at(shape_of(&outline).unwrap(), cells);
    }

    fn routes(&mut self, shape: Shape) -> Vec<Route> {
        let start = Position::new(Rules::default(), self.board(), shape);
        routes(&start.board, start.piece, Movement::of(&start.rules, false))
    }

    fn take(&mut self, shape: Shape, route: Route) {
        if self.pieces().1[0] != shape {
            self.press(Stroke::Tap(Key::Hold));
        }
        route.strokes.into_iter().for_each(|stroke| self.press(stroke));
        self.drop_piece();
    }

    /// Does what the search thread and the storage thread would.
    fn settle(&mut self) {
        let now = self.now;
        while let Some(question) = self.practice.play(now, |game| game.take_question(SeatId::FIRST))
        {
            let answer = question.think(&mut self.robot);
            self.practice.play(now, |game| game.answer(now, answer));
        }
        for outcome in self.practice.take_outcomes() {
            self.training.record(&outcome, self.time);
        }
    }
}

fn shape_of(figure: &Value) -> Option<Shape> {
    serde_json::from_value(figure["shape"].clone()).ok()
}
