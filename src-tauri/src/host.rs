//! The mutex that holds the game. Nothing slow may run under it.

use std::{path::Path, time::Duration};

use ferromino_engine::{Key, Micros};
use ferromino_play::Seat;
use ferromino_store::Notice;
use parking_lot::{Condvar, Mutex};

use crate::{
    clock::Clock,
    stage::Stage,
    thinker::{Engagement, Task},
};

/// What the game does by itself is merged to one snapshot in this time, just under a frame at 60 Hz.
const FRAME: Micros = 16_000;

pub(crate) struct Host {
    shared: Mutex<Shared>,
    /// For the tick thread.
    wake: Condvar,
    /// For the robot's threads.
    rouse: Condvar,
}

struct Shared {
    stage: Stage,
    clock: Clock,
    /// A command has changed the stage since the last tick.
    commanded: bool,
    /// The robot has, which can wait for the next frame.
    answered: bool,
    last_tick: Micros,
    closing: bool,
}

impl Host {
    pub(crate) fn new(stage: Stage) -> Host {
        let shared = Shared {
            stage,
            clock: Clock::start(),
            commanded: false,
            answered: false,
            last_tick: 0,
            closing: false,
        };
        Host { shared: Mutex::new(shared), wake: Condvar::new(), rouse: Condvar::new() }
    }

    /// Applies a command, stamped with the time, and wakes the tick thread to show it.
    pub(crate) fn command<T>(&self, change: impl FnOnce(&mut Stage, Micros) -> T) -> T {
        let shared = &mut *self.shared.lock();
        let result = change(&mut shared.stage, shared.clock.now());
        shared.stage.settle(shared.clock.now());
        shared.commanded = true;
        self.wake.notify_one();
        self.rouse_if_needed(&shared.stage);
        result
    }

    pub(crate) fn look<T>(&self, read: impl FnOnce(&Stage) -> T) -> T {
        read(&self.shared.lock().stage)
    }

    /// Sleeps until the seat has work. `engaged` is the outside bot that its thread has running.
    /// Gives `None` once the host is closed.
    pub(crate) fn next_task(&self, seat: Seat, engaged: Option<&Engagement>) -> Option<Task> {
        let mut shared = self.shared.lock();
        while !shared.closing {
            let now = shared.clock.now();
            if engaged.is_some() && engaged != shared.stage.engagement().as_ref() {
                return Some(Task::Dismiss);
            }
            match shared.stage.question_due(seat).map(|due| due.saturating_sub(now)) {
                Some(0) => {
                    // This may end the game, after which no deadline would wake the tick thread.
                    shared.stage.settle(now);
                    shared.answered = true;
                    self.wake.notify_one();
                    if let Some(task) = shared.stage.take_task(seat) {
                        return Some(task);
                    }
                }
                Some(wait) => drop(self.rouse.wait_for(&mut shared, Duration::from_micros(wait))),
                None => self.rouse.wait(&mut shared),
            }
        }
        None
    }

    /// Applies what the robot has worked out, which is shown with the next frame.
    pub(crate) fn inform<T>(&self, change: impl FnOnce(&mut Stage, Micros) -> T) -> T {
        let shared = &mut *self.shared.lock();
        let result = change(&mut shared.stage, shared.clock.now());
        shared.answered = true;
        self.wake.notify_one();
        self.rouse_if_needed(&shared.stage);
        result
    }

    /// A person's game on its own never wakes the robot's threads.
    fn rouse_if_needed(&self, stage: &Stage) {
        if stage.has_had_outside_bot()
            || [Seat::Player, Seat::Rival]
                .into_iter()
                .any(|seat| stage.question_due(seat).is_some())
        {
            self.rouse.notify_all();
        }
    }

    pub(crate) fn input(&self, key: Key, pressed: bool) {
        self.command(|stage, now| stage.input(now, key, pressed));
    }

    /// Runs a job that reads the player's files, off the lock, and passes on the notices that it leaves.
    pub(crate) fn read<T>(&self, job: impl FnOnce(&mut Vec<Notice>) -> T) -> T {
        let mut notices = Vec::new();
        let result = job(&mut notices);
        if !notices.is_empty() {
            self.command(|stage, _| stage.notices.tell(notices));
        }
        result
    }

    /// The same for a job that writes `file`.
    pub(crate) fn write<T>(&self, file: &Path, job: impl FnOnce(&mut Vec<Notice>) -> T) -> T {
        let mut notices = Vec::new();
        let result = job(&mut notices);
        self.command(|stage, _| {
            if !notices.iter().any(|notice| matches!(notice, Notice::NotSaving { .. })) {
                stage.notices.saving_works(file);
                stage.count_write();
            }
            stage.notices.tell(notices);
        });
        result
    }

    /// Sleeps until a command comes or a deadline is due, advances the stage, and reads it.
    /// Gives `None` once the host is closed and every command has been read.
    pub(crate) fn tick<T>(&self, read: impl FnOnce(&mut Stage) -> T) -> Option<T> {
        let mut shared = self.shared.lock();
        while !std::mem::take(&mut shared.commanded) {
            if shared.closing {
                return None;
            }
            let due = shared.answered.then_some(0).or(shared.stage.next_deadline());
            let due = due.map(|due| due.max(shared.last_tick + FRAME));
            match due.map(|due| due.saturating_sub(shared.clock.now())) {
                Some(0) => break,
                Some(wait) => drop(self.wake.wait_for(&mut shared, Duration::from_micros(wait))),
                None => self.wake.wait(&mut shared),
            }
        }
        let now = shared.clock.now();
        shared.last_tick = now;
        shared.answered = false;
        shared.stage.settle(now);
        self.rouse_if_needed(&shared.stage);
        Some(read(&mut shared.stage))
    }

    /// Saves the game in progress, and lets the tick thread end.
    pub(crate) fn close(&self) {
        self.command(Stage::leave_game);
        self.shared.lock().closing = true;
        self.wake.notify_one();
        self.rouse.notify_all();
    }
}

#[test]
fn the_robots_work_is_merged_into_one_tick_a_frame_later() {
    let host = Host::new(Stage::default());
    let tick = || host.tick(|_| ()).map(|()| host.shared.lock().last_tick);
    assert_eq!(host.command(|_, _| 7), 7);
    let first = tick().unwrap();
    (0..100).for_each(|_| host.inform(|_, _| ()));
    assert!(tick().unwrap() >= first + FRAME);
    host.close();
    assert_eq!([tick().is_some(), tick().is_some()], [true, false]);
}
