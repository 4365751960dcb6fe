//! The all-clear drill: the last pieces of a four-row all-clear, more of them as the player improves.

use std::ops::RangeInclusive;

use ferromino_engine::{Board, Game, Handling, Rules, Shape};
use ferromino_robot::{AllClear, Placement, all_clear};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{
    history::Position,
    task::{Attempt, Task},
};
use crate::{
    Figure, Stats, View,
    advice::Request,
    view::{AllClearDrillView, DrillStep, PracticeView},
};

/// How many pieces are left to the player. The longest queue takes five previews.
const LEVELS: RangeInclusive<usize> = 2..=6;
const FIRST_LEVEL: usize = 3;
/// So many boards in a row, each without a miss or a hint, earn another piece.
const STREAK_FOR_A_LEVEL: u32 = 2;
/// Four empty rows.
const WHOLE_ALL_CLEAR: usize = 10;

#[derive(Debug)]
pub(super) struct AllClearDrill {
    rules: Rules,
    dice: Xoshiro256PlusPlus,
    level: usize,
    /// After the moves that kept the all-clear.
    deal: Deal,
    /// The next placement of a way to finish it. `None` once the board is empty.
    way: Option<Placement>,
    /// Whether this board has gone without a miss or a hint.
    is_clean: bool,
    score: AllClearDrillView,
}

#[derive(Clone, Debug)]
struct Deal {
    board: Board,
    held: Shape,
    /// From the piece in play on, as many as the board takes.
    queue: Vec<Shape>,
}

impl Deal {
    /// The end of an all-clear that the finder has made from two fresh bags.
    fn new(rules: Rules, pieces: usize, dice: &mut Xoshiro256PlusPlus) -> Deal {
        loop {
            let mut bags = [Shape::ALL; 2];
            bags.iter_mut().for_each(|bag| bag.shuffle(dice));
            let queue = bags.as_flattened()[1..=WHOLE_ALL_CLEAR].into();
            let empty = Deal { board: Board::empty(rules.size), held: bags[0][0], queue };
            if let Some(line) = empty.line(rules, false)
                && line.len() == WHOLE_ALL_CLEAR
            {
                return line[..WHOLE_ALL_CLEAR - pieces].iter().fold(empty, Deal::after);
            }
        }
    }

    fn after(mut self, placement: &Placement) -> Deal {
        self.board.lock(placement.piece);
        let in_play = self.queue.remove(0);
        if placement.piece.shape != in_play {
            self.held = in_play;
        }
        self
    }

    fn line(&self, rules: Rules, half_turns: bool) -> Option<Vec<Placement>> {
        let (&shape, next) = self.queue.split_first()?;
        let position = ferromino_robot::Position {
            half_turns,
            held: Some(self.held),
            next: next.into(),
            ..ferromino_robot::Position::new(rules, self.board.clone(), shape)
        };
        match all_clear(&position) {
            AllClear::Found(line) => Some(line),
            AllClear::Impossible | AllClear::Unsure => None,
        }
    }

    /// One that needs no half turn, if there is such a way: not every player has that key.
    fn way(&self, rules: Rules) -> Option<Placement> {
        self.line(rules, false).or_else(|| self.line(rules, true)).map(|line| line[0])
    }
}

impl AllClearDrill {
    pub(super) fn new(like: &Rules, seed: u64) -> AllClearDrill {
        let usual = Rules::default();
        let rules = Rules { kicks: like.kicks.or(usual.kicks), gravity: false, ..usual };
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let deal = Deal::new(rules, FIRST_LEVEL, &mut dice);
        let (way, score) = (deal.way(rules), AllClearDrillView::default());
        AllClearDrill { rules, dice, level: FIRST_LEVEL, deal, way, is_clean: true, score }
    }

    fn finish_board(&mut self) {
        let score = &mut self.score;
        score.boards += 1;
        if self.is_clean {
            (score.clean, score.streak) = (score.clean + 1, score.streak + 1);
            self.level += usize::from(score.streak.is_multiple_of(STREAK_FOR_A_LEVEL));
        } else {
            score.streak = 0;
            self.level -= 1;
        }
        self.level = self.level.clamp(*LEVELS.start(), *LEVELS.end());
        score.step = if self.is_clean { DrillStep::Clean } else { DrillStep::Helped };
    }
}

impl Task for AllClearDrill {
    fn start(&self) -> Position {
        let Deal { board, held, queue } = self.deal.clone();
        let game = Game::from_position(self.rules, Handling::default(), 0, board, &queue);
        let game = game.rearranged(Handling::default(), |it| it.held = Some(held));
        Position { game, stats: Stats::default() }
    }

    /// A piece that leaves no all-clear is taken back at once.
    fn check(&mut self, attempt: Attempt) -> Option<Request> {
        let after = self.deal.clone().after(&attempt.played);
        let way = after.way(self.rules);
        let is_kept = way.is_some() || after.board.is_empty();
        self.is_clean &= is_kept && !attempt.had_hint;
        if !is_kept {
            self.score.step = DrillStep::Missed;
            return None;
        }
        (self.deal, self.way, self.score.step) = (after, way, DrillStep::Playing);
        if self.is_waiting() {
            self.finish_board();
        }
        None
    }

    fn is_waiting(&self) -> bool {
        self.way.is_none()
    }

    fn go_on(&mut self) -> bool {
        if !self.is_waiting() {
            return false;
        }
        self.deal = Deal::new(self.rules, self.level, &mut self.dice);
        (self.way, self.is_clean) = (self.deal.way(self.rules), true);
        self.score.step = DrillStep::Playing;
        true
    }

    fn show(&self, view: &mut View, panel: &mut PracticeView) {
        let queue = &self.deal.queue;
        panel.all_clear_drill = Some(AllClearDrillView { pieces: queue.len(), ..self.score });
        view.previews = *LEVELS.end() as u16 - 1;
        let field = &mut view.field;
        if self.is_waiting() {
            (field.piece, field.ghost, field.hold) = (None, None, None);
        }
        (field.next, field.hint) = (Vec::new(), None);
        if field.piece.is_some() {
            field
                .next
                .extend(queue[1..].iter().map(|&it| Figure::from(self.rules.set.preview(it))));
            // The hint is the finder's, since the robot's own need not keep the all-clear.
            if view.helped {
                field.hint = self.way.map(|way| way.piece.into());
            }
        }
    }
}

#[test]
fn every_board_can_be_cleared_and_clean_ones_earn_more_pieces() {
    for seed in 0..3 {
        let (mut drill, mut lengths) = (AllClearDrill::new(&Rules::default(), seed), Vec::new());
        for _ in 0..10 {
            lengths.push(drill.deal.queue.len());
            while let Some(played) = drill.way {
                drill.check(Attempt {
                    played,
                    after: drill.start().game,
                    finesse: None,
                    had_hint: false,
                });
            }
            assert!(drill.deal.board.is_empty() && drill.go_on());
        }
        assert_eq!(lengths, [3, 3, 4, 4, 5, 5, 6, 6, 6, 6]);
    }
}
