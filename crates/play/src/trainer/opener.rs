//! One round of an opener: a first bag that allows it and, if it has one, a second.

use ferromino_engine::{Board, Game, Rules, Shape};
use ferromino_robot::{Bag, Build, Opening, Placement, bag_orders};
use rand::{RngExt, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{
    exercise::Exercise,
    line::{Guide, Line, show_no_piece, show_wrong},
};
use crate::{
    Field, Figure, OpenerStep, TrainCommand,
    advice::Request,
    practice::Attempt,
    training::Done,
    view::{ExerciseView, OpenerRound, OpenerState},
};

/// Each with the place of its opener in the exercise's list.
type Builds = Vec<(usize, Build)>;

/// A bag that has been dealt.
#[derive(Clone, Debug)]
struct Deal {
    line: Line,
    /// Those that can still be finished. Never empty.
    builds: Builds,
}

#[derive(Debug)]
pub(super) struct OpenerExercise {
    openings: Vec<Opening>,
    step: OpenerStep,
    dice: Xoshiro256PlusPlus,
    /// The openers that the first bag allowed.
    allowed: Vec<usize>,
    bag: Bag,
    dealt: Deal,
    now: Deal,
    /// Once the first is built.
    second: Option<Deal>,
    state: OpenerState,
    wrong: Option<Placement>,
    guide: Option<Guide>,
    is_clean: bool,
}

impl Deal {
    /// Any bag with which one of `builds` can be finished, after the pieces that are `left` over.
    /// The first of those is in hold.
    fn of(
        builds: Builds,
        board: &Board,
        left: &[Shape],
        dice: &mut Xoshiro256PlusPlus,
    ) -> Option<Deal> {
        let (held, ahead) = (left.first().copied(), left.get(1..).unwrap_or_default());
        let mut orders = bag_orders().to_vec();
        orders.shuffle(dice);
        let mut queues = orders.iter().map(|bag| [ahead, bag].concat());
        let queue = queues.find(|queue| builds.iter().any(|(_, it)| it.can_finish(held, queue)))?;
        Some(Deal::narrowed(Line::new(Rules::default(), board.clone(), held, &queue), builds))
    }

    fn narrowed(line: Line, mut builds: Builds) -> Deal {
        let (held, queue) = (line.game().held(), line.queue());
        builds.retain(|(_, build)| build.can_finish(held, &queue));
        // One that is done ends the round, whatever else might have been built.
        builds.sort_by_key(|(_, build)| !build.is_done());
        Deal { line, builds }
    }

    fn guide(&self) -> Option<Guide> {
        let (held, queue) = (self.line.game().held(), self.line.queue());
        Some(self.line.guide(self.builds[0].1.next_move(held, &queue)?))
    }
}

impl OpenerExercise {
    /// With `as_drawn`, the bag allows the very picture. `None` if no bag allows any of them.
    pub(super) fn new(
        openings: Vec<Opening>,
        step: OpenerStep,
        as_drawn: bool,
        mut dice: Xoshiro256PlusPlus,
    ) -> Option<OpenerExercise> {
        let board = Board::empty(Rules::default().size);
        let builds_of = |(place, opening): (usize, &Opening)| {
            opening.builds(Bag::First, &board).into_iter().map(move |build| (place, build))
        };
        let builds = Builds::from_iter(openings.iter().enumerate().flat_map(builds_of));
        let mut held = openings.first()?.starts_holding();
        let mut wanted = builds.clone();
        if as_drawn {
            wanted.truncate(1);
        } else if dice.random() {
            held = held.map(Shape::mirrored);
        }
        let dealt =
            Deal::narrowed(Deal::of(wanted, &board, held.as_slice(), &mut dice)?.line, builds);
        let mut allowed = Vec::from_iter(dealt.builds.iter().map(|&(place, _)| place));
        allowed.dedup();
        let mut exercise = OpenerExercise {
            openings,
            step,
            dice,
            allowed,
            bag: Bag::First,
            now: dealt.clone(),
            dealt,
            second: None,
            state: OpenerState::Building,
            wrong: None,
            guide: None,
            is_clean: true,
        };
        exercise.build_on();
        Some(exercise)
    }

    fn build_on(&mut self) {
        (self.state, self.wrong) = (OpenerState::Building, None);
        self.guide = if self.step == OpenerStep::Outlines { self.now.guide() } else { None };
    }

    fn finish_bag(&mut self) {
        let (place, line) = (self.now.builds[0].0, &self.now.line);
        if self.bag == Bag::First {
            let board = line.game().board();
            let builds = self.openings[place].builds(Bag::Second, board);
            let builds = builds.into_iter().map(|build| (place, build)).collect();
            let left = Vec::from_iter(line.game().held().into_iter().chain(line.queue()));
            self.second = Deal::of(builds, board, &left, &mut self.dice);
        }
        self.guide = None;
        self.state =
            if self.second.is_some() { OpenerState::FirstBagBuilt } else { OpenerState::Built };
    }

    fn name(&self, place: usize) -> String {
        self.openings[place].name().to_owned()
    }
}

impl Exercise for OpenerExercise {
    fn game(&self) -> Game {
        self.now.line.game().clone()
    }

    fn check(&mut self, Attempt { played, after, .. }: Attempt) -> Option<Request> {
        let gone_on = |(place, build): &(usize, Build)| Some((*place, build.after(played)?));
        let mut line = self.now.line.clone();
        line.push(played, after);
        let next = Deal::narrowed(line, self.now.builds.iter().filter_map(gone_on).collect());
        let Some((_, build)) = next.builds.first() else {
            let board = self.now.line.game().board();
            let mut any = self.openings.iter().flat_map(|it| it.builds(self.bag, board));
            let is_part = any.any(|build| build.after(played).is_some());
            self.state = if is_part { OpenerState::DeadEnd } else { OpenerState::Stray };
            (self.wrong, self.guide, self.is_clean) = (Some(played), self.now.guide(), false);
            return None;
        };
        let is_done = build.is_done();
        self.now = next;
        if is_done {
            self.finish_bag();
        } else {
            self.build_on();
        }
        None
    }

    fn is_waiting(&self) -> bool {
        self.state != OpenerState::Building
    }

    fn offers(&self) -> Vec<TrainCommand> {
        use TrainCommand::*;
        match self.state {
            OpenerState::Building if self.step == OpenerStep::Outlines => vec![Retry],
            OpenerState::Building => vec![Hint, Retry],
            OpenerState::Stray | OpenerState::DeadEnd => vec![Undo, Retry],
            OpenerState::FirstBagBuilt => vec![GoOn],
            OpenerState::Built => vec![Next],
        }
    }

    fn obey(&mut self, command: TrainCommand) -> Option<Request> {
        match command {
            TrainCommand::Hint => (self.guide, self.is_clean) = (self.now.guide(), false),
            // The outline stays, so that the piece can be put right.
            TrainCommand::Undo => (self.state, self.wrong) = (OpenerState::Building, None),
            TrainCommand::Next | TrainCommand::Solution => {}
            TrainCommand::GoOn | TrainCommand::Retry => {
                if let Some(second) = self.second.take() {
                    (self.bag, self.dealt) = (Bag::Second, second);
                }
                self.now = self.dealt.clone();
                self.build_on();
            }
        }
        None
    }

    fn outcome(&self) -> Option<Done> {
        if self.state != OpenerState::Built {
            return None;
        }
        let name = self.name(self.now.builds[0].0);
        Some(Done::Opener { name, step: self.step, is_clean: self.is_clean })
    }

    fn show(&self, field: &mut Field) -> ExerciseView {
        let (place, build) = &self.now.builds[0];
        let is_built = matches!(self.state, OpenerState::FirstBagBuilt | OpenerState::Built);
        match self.wrong {
            Some(wrong) => show_wrong(field, wrong),
            None if is_built => show_no_piece(field),
            None => {}
        }
        field.hint = self.guide.as_ref().map(|guide| guide.placement.piece.into());
        let is_outlined = self.step == OpenerStep::Outlines;
        let outlines = build.rest().map(|(shape, cells)| Figure { shape, cells });
        let named = match self.state {
            OpenerState::Built => self.allowed.clone(),
            _ => (0..self.openings.len()).collect(),
        };
        ExerciseView::Opener(OpenerRound {
            step: self.step,
            names: named.into_iter().map(|place| self.name(place)).collect(),
            built: (is_built || self.bag == Bag::Second).then(|| self.name(*place)),
            bag: self.bag,
            state: self.state,
            is_mirrored: self.step != OpenerStep::RealBag && build.is_mirrored(),
            picture: (is_outlined || self.guide.is_some()).then(|| build.picture()),
            outlines: if is_outlined { outlines.collect() } else { Vec::new() },
            route: self.guide.as_ref().and_then(|guide| guide.route.clone()),
            is_clean: self.is_clean,
            next_step: None,
        })
    }
}
