//! The mutex that holds the game. Nothing slow may run under it.

use std::{path::Path, time::Duration};

use ferromino_engine::{Key, Micros};
use ferromino_store::Notice;
use parking_lot::{Condvar, Mutex};

use crate::{clock::Clock, stage::Stage};

/// What the game does by itself is merged to one snapshot in this time, just under a frame at 60 Hz.
const FRAME: Micros = 16_000;

pub(crate) struct Host {
    shared: Mutex<Shared>,
    wake: Condvar,
}

struct Shared {
    stage: Stage,
    clock: Clock,
    /// A command has changed the stage since the last tick.
    commanded: bool,
    last_tick: Micros,
    closing: bool,
}

impl Host {
    pub(crate) fn new(stage: Stage) -> Host {
        let shared =
            Shared { stage, clock: Clock::start(), commanded: false, last_tick: 0, closing: false };
        Host { shared: Mutex::new(shared), wake: Condvar::new() }
    }

    /// Applies a command, stamped with the time, and wakes the tick thread to show it.
    pub(crate) fn command<T>(&self, change: impl FnOnce(&mut Stage, Micros) -> T) -> T {
        let shared = &mut *self.shared.lock();
        let result = change(&mut shared.stage, shared.clock.now());
        shared.stage.settle(shared.clock.now());
        shared.commanded = true;
        self.wake.notify_one();
        result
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
            let due = shared.stage.next_deadline().map(|due| due.max(shared.last_tick + FRAME));
            match due.map(|due| due.saturating_sub(shared.clock.now())) {
                Some(0) => break,
                Some(wait) => drop(self.wake.wait_for(&mut shared, Duration::from_micros(wait))),
                None => self.wake.wait(&mut shared),
            }
        }
        let now = shared.clock.now();
        shared.last_tick = now;
        shared.stage.settle(now);
        Some(read(&mut shared.stage))
    }

    /// Saves the game in progress, and lets the tick thread end.
    pub(crate) fn close(&self) {
        self.command(Stage::leave_game);
        self.shared.lock().closing = true;
        self.wake.notify_one();
    }
}
