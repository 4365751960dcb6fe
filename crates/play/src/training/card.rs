//! One of the player's own mistakes, and when it is asked again.

use ferromino_engine::{
    AttackRules, Board, Game, Handling, Height, Kicks, RuleSet, Rules, Shape, Size, Streaks, Tally,
    Width,
};
use ferromino_formats::Previews;
use ferromino_robot::{Aim, Visibility};
use serde::{Deserialize, Serialize};

use super::streak::Day;
use crate::Habit;

/// The days until a card comes back, by the right answers in a row. After one more it is done.
const INTERVALS: [Day; 6] = [1, 1, 3, 7, 16, 35];

/// A position in which the player missed a clearly better move. It needs nothing of its game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub(crate) scene: Scene,
    pub(crate) habit: Habit,
    /// Whether the mistake is one in the mirror too. Kicks and spawns are not quite even.
    pub(crate) can_mirror: bool,
    /// Given when it joins the others.
    pub(crate) id: u64,
    /// `None` while it is new.
    asked_on: Option<Day>,
    /// In a row, each on a day when it was due.
    right_answers: usize,
}

/// All that the player could see at a piece's spawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scene {
    set: RuleSet,
    width: Width,
    height: Height,
    kicks: Option<Kicks>,
    has_hold: bool,
    attack_rules: AttackRules,
    pub(crate) aim: Aim,
    pub(crate) previews: Previews,
    /// Rows of letters, the last on the floor.
    rows: Vec<String>,
    held: Option<Shape>,
    /// From the piece in play on.
    queue: Vec<Shape>,
    combo: u8,
    back_to_back: u8,
    waiting_garbage: u8,
}

impl Card {
    pub(crate) fn new(scene: Scene, habit: Habit, can_mirror: bool) -> Card {
        Card { scene, habit, can_mirror, id: 0, asked_on: None, right_answers: 0 }
    }

    pub(crate) fn is_new(&self) -> bool {
        self.asked_on.is_none()
    }

    /// 0 or less once it is due.
    pub(crate) fn due_in(&self, today: Day) -> Day {
        let interval = INTERVALS[self.right_answers.min(INTERVALS.len() - 1)];
        self.asked_on.map_or(0, |asked| asked.saturating_sub(today).min(1).saturating_add(interval))
    }

    /// Every second time, once it has been answered right.
    pub(crate) fn is_mirrored(&self) -> bool {
        self.can_mirror && self.right_answers % 2 == 1
    }

    /// A right answer before it is due proves little, and changes nothing.
    pub(super) fn answer(&mut self, is_right: bool, today: Day) {
        if !is_right {
            (self.asked_on, self.right_answers) = (Some(today), 0);
        } else if self.due_in(today) <= 0 {
            (self.asked_on, self.right_answers) =
                (Some(today), self.right_answers.saturating_add(1));
        }
    }

    pub(super) fn is_done(&self) -> bool {
        self.right_answers >= INTERVALS.len()
    }

    /// Returns whether it was asked on a date that is still to come, which it then no longer is.
    pub(super) fn follow_clock(&mut self, today: Day) -> bool {
        // Another time zone can be a day ahead.
        let is_ahead = self.asked_on.is_some_and(|asked| asked > today + 1);
        if is_ahead {
            self.asked_on = Some(today);
        }
        is_ahead
    }
}

impl Scene {
    /// `None` if no piece is in play.
    pub(crate) fn of(game: &Game, aim: Aim, previews: Previews) -> Option<Scene> {
        let (rules, streaks) = (game.rules(), game.streaks());
        let small = |count: u32| count.min(u8::MAX.into()) as u8;
        let coming = game.upcoming().take(previews.get().into());
        Some(Scene {
            set: rules.set,
            width: rules.size.width,
            height: rules.size.height,
            kicks: rules.kicks,
            has_hold: rules.hold,
            attack_rules: game.rulebook().attack_rules(),
            aim,
            previews,
            rows: game.board().to_text(),
            held: game.held(),
            queue: [game.piece()?.shape].into_iter().chain(coming).collect(),
            combo: small(streaks.clearing_pieces),
            back_to_back: small(streaks.difficult_clears),
            waiting_garbage: small(game.waiting_garbage()),
        })
    }

    pub(crate) fn mirrored(&self) -> Scene {
        let swap = |letter| match Shape::ALL.into_iter().find(|it| it.letter() == letter) {
            Some(shape) => shape.mirrored().letter(),
            None => letter,
        };
        Scene {
            rows: self.rows.iter().map(|row| row.chars().rev().map(swap).collect()).collect(),
            held: self.held.map(Shape::mirrored),
            queue: self.queue.iter().map(|shape| shape.mirrored()).collect(),
            ..*self
        }
    }

    pub(crate) fn visibility(&self) -> Visibility {
        Visibility { aim: self.aim, previews: self.previews.get().into() }
    }

    /// Without gravity. `None` if it cannot be played.
    pub(crate) fn game(&self) -> Option<Game> {
        let size = Size { width: self.width, height: self.height };
        let rules = Rules { size, kicks: self.kicks, hold: self.has_hold, ..Rules::of(self.set) };
        let (rules, handling) = (rules.allowed(), Handling::default());
        let board = Board::from_text(rules.size, self.rows.iter().map(String::as_str)).ok()?;
        let streaks = Streaks {
            clearing_pieces: self.combo.into(),
            difficult_clears: self.back_to_back.into(),
        };
        let mut game =
            Game::with_rulebook(self.attack_rules.rulebook(self.set), rules, handling, 0)
                .rearranged(handling, |start| {
                    (start.board, start.held) = (board, self.held);
                    (start.queue, start.rules.gravity) = (Some(self.queue.clone()), false);
                })
                .with_progress(Tally::default(), streaks);
        if self.waiting_garbage > 0 {
            game.receive_garbage(self.waiting_garbage.into());
        }
        game.piece().map(|_| game)
    }
}
