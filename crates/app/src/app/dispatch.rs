//! What each command does. Keys and controls go to the top screen alone.

use std::sync::Arc;

use ferromino_engine::{Direction, Key, Micros, Turn};
use ferromino_play::{Match, Mode, SeatId};
use ferromino_store::{Action, Lesson};

use super::{App, Loaded};
use crate::{
    Command, DropKind, Ending, Job, Reviewable, Scope,
    job::Source,
    screens::{Screen, Trial, Watched},
};

impl App {
    /// Carries a command out at the time `now`.
    pub fn command(&mut self, now: Micros, command: Command) {
        match command {
            Command::MovePiece { direction, pressed } => {
                self.play_key(now, Key::Shift(direction), pressed);
            }
            Command::Rotate { turn, pressed } => self.play_key(now, Key::Turn(turn), pressed),
            Command::DropPiece { kind: DropKind::Soft, pressed } => {
                self.play_key(now, Key::Soft, pressed);
            }
            Command::DropPiece { kind: DropKind::Hard, pressed } => {
                self.play_key(now, Key::Hard, pressed);
            }
            Command::Hold { pressed } => self.play_key(now, Key::Hold, pressed),
            Command::PlayerKey { seat, action, pressed } => {
                if let Some(key) = key_of(action) {
                    self.with_played(now, |game| game.input(now, seat, key, pressed));
                }
            }
            Command::Pause { paused } => self.pause_key(now, paused),
            Command::Restart { pressed } => self.restart_key(now, pressed),
            Command::Hint => match self.stack.top_mut() {
                Screen::Practice(screen) => screen.practice.ask_for_hint(now),
                _ => self.with_played(now, |game| game.ask_for_hint(now)),
            },
            Command::Autoplay { on } => self.set_autoplay(now, on),
            Command::Practise { command } => {
                if let Screen::Practice(screen) = self.stack.top_mut() {
                    screen.practice.command(now, command);
                }
            }
            Command::PractiseAllClear { command } => {
                if let Screen::Practice(screen) = self.stack.top_mut() {
                    screen.practice.all_clear_command(now, command);
                }
            }
            Command::ControlCourse { command } => {
                if let Screen::Practice(screen) = self.stack.top_mut() {
                    screen.practice.control_course(now, command);
                }
            }

            Command::NewGame { mode } => self.new_game(now, mode),
            Command::Spar { opponent } => self.new_match(now, Mode::Versus, Some(opponent)),
            Command::PlayTwo => self.show(now, Loaded::TwoPlayers),
            Command::PlayAgain => self.play_again(now),
            Command::PlayItYourself => {
                self.play_again(now);
                self.set_autoplay(now, false);
            }
            Command::NewBoard => self.show(now, Loaded::Practice(None)),
            Command::EndGame => self.end_game(now),
            Command::Propose { ending } => self.propose(now, ending),
            Command::Confirm => {
                if let Screen::Confirm(ending) = *self.stack.top() {
                    self.carry_out(now, ending);
                }
            }
            Command::LeaveGame => self.close(now, Screen::is_played),
            Command::TypeName { typing } => self.type_name(typing),

            Command::Open { page } => self.open_page(now, page),
            Command::Back => self.back(now),
            Command::TryOut { on } => self.try_out(on),
            Command::SetTrial { mode } => self.set_trial(now, mode),
            Command::SetDemo { on } => self.context.wants_demo = on,

            Command::ControlReplay { control } => {
                if let Screen::Replay(viewer, _) = self.stack.top_mut() {
                    viewer.control(now, control);
                }
            }
            Command::StepKey { forward } => {
                if let Screen::Replay(viewer, _) = self.stack.top_mut() {
                    viewer.step_key(forward);
                }
            }
            Command::OpenImport { id } => self.show(now, Loaded::Import(id)),
            Command::StopImport => self.importing = None,
            Command::CloseReplay => self.close(now, |screen| matches!(screen, Screen::Replay(..))),
            Command::Review => self.ask_for_review(SeatId::FIRST),
            Command::ReviewSeat { seat } => self.ask_for_review(seat),
            Command::ControlReview { control } => {
                if let Screen::Review(review) = self.stack.top_mut() {
                    review.control(control);
                }
            }
            Command::CloseReview => self.close(now, |screen| matches!(screen, Screen::Review(_))),
            Command::SetPracticeAttack { attack } => {
                if let Screen::Practice(screen) = self.stack.top_mut() {
                    screen.practice.set_attack_rules(now, attack);
                }
            }
            Command::PlayFromHere => self.play_from_here(now),
            Command::RetryMistakes => {
                if let Screen::Review(review) = self.stack.top()
                    && let Some(puzzles) = review.retry_mistakes(now)
                {
                    self.start_practice(now, puzzles);
                }
            }

            Command::Launch => {
                self.counts.launches += 1;
                if let Some(opening) = self.opening.take() {
                    self.show(now, opening);
                }
            }
            Command::SetInFront { in_front } => self.set_in_front(now, in_front),
            Command::Interrupt => self.stack.top_mut().pause(now),
            Command::DismissNotices => self.notices.dismiss(),
        }
        self.advance(now);
    }

    pub(super) fn set_autoplay(&mut self, now: Micros, on: bool) {
        let style = self.context.autoplay_style(on);
        self.with_played(now, |game| game.hand_over(now, style));
    }

    fn with_played(&mut self, now: Micros, act: impl FnOnce(&mut Match)) {
        if self.stack.top().is_played() {
            self.stack.top_mut().play(now, act);
        }
    }

    fn play_key(&mut self, now: Micros, key: Key, pressed: bool) {
        let lesson = match key {
            Key::Shift(_) => Some(Lesson::Move),
            Key::Turn(Turn::Cw | Turn::Ccw) => Some(Lesson::Turn),
            Key::Turn(Turn::Flip) => None,
            Key::Soft => Some(Lesson::Soft),
            Key::Hard => Some(Lesson::Hard),
            Key::Hold => Some(Lesson::Hold),
        };
        if pressed && let Some(lesson) = lesson {
            self.learn(lesson);
        }
        self.stack.top_mut().play(now, |game| game.input(now, SeatId::FIRST, key, pressed));
    }

    /// A key is learnt only on a board that the player is playing.
    fn learn(&mut self, lesson: Lesson) {
        let top = self.stack.top();
        let is_playing = matches!(top.scope(), Scope::Play | Scope::Trial)
            && !top.game().is_some_and(Match::is_piloted);
        if is_playing && self.learnt.insert(lesson) {
            self.jobs.push(Job::Learn(self.learnt.iter().copied().collect()));
        }
    }

    fn pause_key(&mut self, now: Micros, paused: bool) {
        match self.stack.top().scope() {
            Scope::Play if paused => {
                self.learn(Lesson::Pause);
                self.stack.top_mut().pause(now);
            }
            Scope::Paused if !paused => self.stack.top_mut().resume(now, &self.context),
            Scope::Trial if paused => self.try_out(false),
            _ => {}
        }
    }

    fn restart_key(&mut self, now: Micros, pressed: bool) {
        match self.stack.top().scope() {
            Scope::Play | Scope::Trial => {
                self.stack.top_mut().play(now, |game| game.restart_key(now, pressed));
            }
            Scope::Paused | Scope::Result if pressed => self.propose(now, Ending::Restart),
            _ => {}
        }
    }

    fn back(&mut self, now: Micros) {
        match self.stack.top().scope() {
            Scope::Deaf => {}
            Scope::Name => self.type_name(false),
            Scope::Trial => self.try_out(false),
            _ => self.close_top(now),
        }
    }

    fn type_name(&mut self, typing: bool) {
        if let Screen::Game(screen) = self.stack.top_mut() {
            screen.type_name(typing);
        }
    }

    fn try_out(&mut self, on: bool) {
        if let Some(trial) = self.stack.top_mut().trial_mut() {
            trial.has_keys = on;
        }
    }

    fn set_trial(&mut self, now: Micros, mode: Option<Mode>) {
        let wanted = mode.map(|mode| Trial::new(now, mode, &self.context));
        match (self.stack.top_mut().trial_mut(), wanted) {
            (Some(trial), Some(wanted)) => *trial = wanted,
            (Some(_), None) => self.close_top(now),
            (None, Some(wanted)) => {
                self.stack.push(now, Screen::Settings(wanted));
            }
            (None, None) => {}
        }
    }

    fn ask_for_review(&mut self, seat: SeatId) {
        let source = match self.stack.top() {
            Screen::Replay(Watched::Own(viewer), _) => {
                Source::Watched(Arc::clone(viewer.recording()), seat)
            }
            Screen::Replay(Watched::Imported(viewer), _) => Source::Record(viewer.record()),
            Screen::Practice(screen) if let Some(pages) = screen.practice.pages() => {
                let game = screen.practice.game();
                Source::Link(Box::new((*game.setup(), game.config())), pages)
            }
            Screen::Game(screen) if screen.game.is_over() => {
                Source::Played(screen.game.replay().into(), seat)
            }
            _ => return,
        };
        // The review that is stored with a game is that of its first board.
        let game = if seat == SeatId::FIRST { self.stack.top().stored_game() } else { None };
        self.jobs.push(Job::Review(self.stack.visit(), Reviewable { source, game }));
    }

    fn play_from_here(&mut self, now: Micros) {
        let practice = match self.stack.top() {
            Screen::Review(review) => Some(review.play_from_here(now)),
            Screen::Replay(viewer, _) => viewer.practice_from_here(now),
            _ => None,
        };
        if let Some(practice) = practice {
            self.start_practice(now, practice);
        }
    }

    /// A person's game pauses behind another window. The robot plays on in a game that it was given.
    fn set_in_front(&mut self, now: Micros, in_front: bool) {
        self.context.is_behind = !in_front;
        if !in_front && !self.stack.top().game().is_some_and(Match::is_piloted) {
            self.stack.top_mut().pause(now);
        }
    }
}

fn key_of(action: Action) -> Option<Key> {
    Some(match action {
        Action::Left => Key::Shift(Direction::Left),
        Action::Right => Key::Shift(Direction::Right),
        Action::Soft => Key::Soft,
        Action::Hard => Key::Hard,
        Action::Cw => Key::Turn(Turn::Cw),
        Action::Ccw => Key::Turn(Turn::Ccw),
        Action::Flip => Key::Turn(Turn::Flip),
        Action::Hold => Key::Hold,
        _ => return None,
    })
}
