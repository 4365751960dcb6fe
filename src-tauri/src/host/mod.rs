//! The mutex that holds the app, and the threads around it. Nothing slow may run under the mutex.
//!
//! Nothing here names Tauri, so the browser tests can run it too.

mod backlog;
mod cards;
pub(crate) mod changes;
mod clock;
mod edits;
mod imports;
pub(crate) mod log_file;
pub(crate) mod panics;
mod practice_commands;
pub(crate) mod replay_file;
mod review_thread;
mod reviews;
mod search_thread;
mod storage_commands;
mod storage_thread;
pub(crate) mod tick_thread;
mod training_commands;
pub(crate) mod unwind;
pub(crate) mod watched_folder;

use std::{
    path::Path,
    sync::mpsc::{self, Sender},
    time::Duration,
};

use ferromino_app::{App, Command, Engagement, Search};
use ferromino_engine::Micros;
use ferromino_play::{GameReview, SeatId};
use ferromino_robot::CancelToken;
use ferromino_store::{
    Notice, PracticeFiles, Reviews, Scores, ScoresError, SettingsFile, TrainingFile,
};
use parking_lot::{Condvar, Mutex};
use serde::de::DeserializeOwned;
use serde_json::Value;
use strum::VariantNames;

use backlog::Backlog;
use clock::Clock;
pub(crate) use storage_commands::StorageCommand;

/// What the game does by itself is merged to one snapshot in this time, just under a frame at 60 Hz.
const FRAME: Micros = 16_000;

pub(crate) struct Host {
    shared: Mutex<Shared>,
    wake_tick_thread: Condvar,
    wake_search_threads: Condvar,
    wake_review_thread: Condvar,
    pub(crate) scores: Scores,
    reviews: Reviews,
    practice: PracticeFiles,
    training: TrainingFile,
    /// Held for the length of an import.
    importing: Mutex<()>,
    watched_folder: Mutex<Option<watched_folder::WatchedFolder>>,
    /// Locked before `shared`, never after.
    settings: Mutex<SettingsFile>,
    to_storage_thread: Sender<storage_thread::Message>,
    for_storage_thread: Mutex<mpsc::Receiver<storage_thread::Message>>,
}

struct Shared {
    app: App,
    clock: Clock,
    /// A command has changed the app since the last tick.
    commanded: bool,
    /// The robot has, which can wait for the next frame.
    answered: bool,
    /// Whether a search thread has an outside bot running, and so must hear when its game ends.
    has_outside_bot: bool,
    backlog: Backlog,
    last_tick: Micros,
    closing: bool,
}

/// What a search thread is woken for.
enum Wake {
    Search(Box<Search>),
    /// Its outside bot's game is over.
    Dismiss,
}

struct HeldUp<'a>(&'a Host);

impl Drop for HeldUp<'_> {
    fn drop(&mut self) {
        self.0.with_backlog(|backlog| backlog.reviews_asked_for -= 1);
    }
}

/// Reads a call from the page as one of a set of commands. `None` if its name is not among them.
pub(crate) fn parse<T: VariantNames + DeserializeOwned>(
    name: &str,
    args: &Value,
) -> Option<Result<T, Value>> {
    if !T::VARIANTS.contains(&name) {
        return None;
    }
    let mut fields = args.as_object().cloned().unwrap_or_default();
    fields.insert("call".to_owned(), name.into());
    let refuse = |error| format!("invalid args for command `{name}`: {error}").into();
    Some(serde_json::from_value(fields.into()).map_err(refuse))
}

impl Host {
    pub(crate) fn new(app: App, settings: SettingsFile, dir: &Path) -> Host {
        let (to_storage_thread, for_storage_thread) = mpsc::channel();
        Host {
            shared: Mutex::new(Shared {
                app,
                clock: Clock::start(),
                commanded: false,
                answered: false,
                has_outside_bot: false,
                backlog: Backlog::default(),
                last_tick: 0,
                closing: false,
            }),
            wake_tick_thread: Condvar::new(),
            wake_search_threads: Condvar::new(),
            wake_review_thread: Condvar::new(),
            scores: Scores::in_dir(dir),
            reviews: Reviews::in_dir(dir),
            practice: PracticeFiles::in_dir(dir),
            training: TrainingFile::in_dir(dir),
            importing: Mutex::default(),
            watched_folder: Mutex::default(),
            settings: Mutex::new(settings),
            to_storage_thread,
            for_storage_thread: Mutex::new(for_storage_thread),
        }
    }

    /// Applies a command from the page, stamped with the time.
    pub(crate) fn command(&self, command: Command) -> Result<Value, Value> {
        unwind::guard(|| {
            self.change(|app, now| app.command(now, command));
            Ok(Value::Null)
        })
    }

    /// Changes the app, and wakes the tick thread to show that at once.
    pub(crate) fn change<T>(&self, change: impl FnOnce(&mut App, Micros) -> T) -> T {
        let shared = &mut *self.shared.lock();
        let result = change(&mut shared.app, shared.clock.now());
        shared.commanded = true;
        self.wake(shared);
        result
    }

    pub(crate) fn look<T>(&self, read: impl FnOnce(&App) -> T) -> T {
        read(&self.shared.lock().app)
    }

    /// Saves the game in progress, and lets the threads end.
    pub(crate) fn close(&self) {
        self.change(|app, now| {
            app.set_importing(None);
            app.close_all(now);
        });
        self.shared.lock().closing = true;
        self.wake_tick_thread.notify_one();
        self.wake_search_threads.notify_all();
        self.with_backlog(Backlog::start_anew);
    }

    fn own_names(&self) -> Vec<String> {
        self.look(|app| app.settings().own_names().to_vec())
    }

    /// A review with what the player has told the coach: their openers and their hands.
    fn personal(&self, review: GameReview) -> GameReview {
        let hands = |measured| self.look(|app| app.settings().classic_hands_given(measured));
        review.with_openers(self.training.own_openers()).with_classic_hands(hands)
    }

    /// Applies what the robot has worked out, which is shown with the next frame.
    fn inform<T>(&self, change: impl FnOnce(&mut App, Micros) -> T) -> T {
        let shared = &mut *self.shared.lock();
        let result = change(&mut shared.app, shared.clock.now());
        shared.answered = true;
        self.wake(shared);
        result
    }

    fn wake(&self, shared: &mut Shared) {
        self.wake_tick_thread.notify_one();
        self.wake_search_threads_if_needed(shared);
        self.mind_backlog(shared);
    }

    /// Stops the background work as play starts, and wakes it as play stops.
    fn mind_backlog(&self, shared: &mut Shared) {
        if shared.backlog.follow(shared.clock.now(), shared.app.is_in_play()) {
            self.wake_review_thread.notify_one();
        }
    }

    fn with_backlog(&self, change: impl FnOnce(&mut Backlog)) {
        let shared = &mut *self.shared.lock();
        change(&mut shared.backlog);
        self.mind_backlog(shared);
        self.wake_review_thread.notify_one();
    }

    /// Keeps the background work waiting until what it gives is dropped.
    fn hold_up_backlog(&self) -> HeldUp<'_> {
        self.with_backlog(|backlog| backlog.reviews_asked_for += 1);
        HeldUp(self)
    }

    /// Sleeps until it is the background work's turn. Gives `None` once the host is closed.
    fn wait_for_quiet(&self) -> Option<CancelToken> {
        let mut shared = self.shared.lock();
        while !shared.closing {
            match shared.backlog.due().map(|due| due.saturating_sub(shared.clock.now())) {
                Some(0) => return Some(shared.backlog.take_turn()),
                Some(wait) => {
                    self.wake_review_thread.wait_for(&mut shared, Duration::from_micros(wait));
                }
                None => self.wake_review_thread.wait(&mut shared),
            }
        }
        None
    }

    /// A person's game on its own never wakes them.
    fn wake_search_threads_if_needed(&self, shared: &Shared) {
        let has_question = |seat| shared.app.search_due(seat).is_some();
        if shared.has_outside_bot || SeatId::ALL.into_iter().any(has_question) {
            self.wake_search_threads.notify_all();
        }
    }

    /// Sleeps until the seat has work. `engaged` is the outside bot that its thread has running.
    /// Gives `None` once the host is closed.
    fn wait_for_search(&self, seat: SeatId, engaged: Option<&Engagement>) -> Option<Wake> {
        let mut shared = self.shared.lock();
        while !shared.closing {
            let now = shared.clock.now();
            if engaged.is_some() && engaged != shared.app.engagement().as_ref() {
                shared.has_outside_bot = false;
                return Some(Wake::Dismiss);
            }
            match shared.app.search_due(seat).map(|due| due.saturating_sub(now)) {
                Some(0) => {
                    // This may end the game, after which no deadline would wake the tick thread.
                    shared.app.advance(now);
                    shared.answered = true;
                    self.wake_tick_thread.notify_one();
                    if let Some(search) = shared.app.take_search(now, seat) {
                        shared.has_outside_bot |= search.bot.is_some();
                        return Some(Wake::Search(search.into()));
                    }
                }
                Some(wait) => {
                    self.wake_search_threads.wait_for(&mut shared, Duration::from_micros(wait));
                }
                None => self.wake_search_threads.wait(&mut shared),
            }
        }
        None
    }

    /// Sleeps until a command comes or a deadline is due, advances the app, and reads it.
    /// Gives `None` once the host is closed and every command has been read.
    fn tick<T>(&self, read: impl FnOnce(&mut App) -> T) -> Option<T> {
        let mut shared = self.shared.lock();
        while !std::mem::take(&mut shared.commanded) {
            if shared.closing {
                return None;
            }
            let due = if shared.answered { Some(0) } else { shared.app.next_deadline() };
            let due = due.map(|due| due.max(shared.last_tick + FRAME));
            match due.map(|due| due.saturating_sub(shared.clock.now())) {
                Some(0) => break,
                Some(wait) => {
                    self.wake_tick_thread.wait_for(&mut shared, Duration::from_micros(wait));
                }
                None => self.wake_tick_thread.wait(&mut shared),
            }
        }
        let now = shared.clock.now();
        shared.last_tick = now;
        shared.answered = false;
        shared.app.advance(now);
        self.wake_search_threads_if_needed(&shared);
        self.mind_backlog(&mut shared);
        Some(read(&mut shared.app))
    }

    /// Runs a job that reads the player's files, off the lock, and passes on the notices that it leaves.
    fn read<T>(&self, job: impl FnOnce(&mut Vec<Notice>) -> T) -> T {
        let mut notices = Vec::new();
        let result = job(&mut notices);
        let findings = self.scores.take_findings();
        if !notices.is_empty() || !findings.is_empty() {
            self.change(|app, _| {
                app.tell(notices);
                app.report(findings);
            });
        }
        result
    }

    /// The same for a job that writes `file`.
    fn write<T>(&self, file: &Path, job: impl FnOnce(&mut Vec<Notice>) -> T) -> T {
        let mut notices = Vec::new();
        let result = job(&mut notices);
        self.change(|app, _| {
            if !is_not_saving(&notices) {
                app.note_write(file);
            }
            app.tell(notices);
            app.report(self.scores.take_findings());
        });
        if file == self.scores.path() {
            self.with_backlog(Backlog::start_anew);
        }
        result
    }

    /// Runs one of the reads that leave a damaged database alone. After damage it has the database
    /// rescued, and reads again.
    pub(crate) fn read_scores<T>(
        &self,
        job: impl Fn(&Scores) -> Result<T, ScoresError>,
    ) -> Result<T, ScoresError> {
        self.read(|notices| match job(&self.scores) {
            Err(ScoresError::Damaged(_)) => {
                self.scores.repair(notices);
                job(&self.scores)
            }
            result => result,
        })
    }
}

fn is_not_saving(notices: &[Notice]) -> bool {
    notices.iter().any(|notice| matches!(notice, Notice::NotSaving { .. }))
}

#[cfg(test)]
impl Host {
    fn in_dir(dir: &Path) -> Host {
        Host::new(App::default(), SettingsFile::open(dir, &mut Vec::new()), dir)
    }
}

#[test]
fn the_robots_work_is_merged_into_one_tick_a_frame_later() {
    let host = Host::in_dir(tempfile::tempdir().unwrap().path());
    let tick = || host.tick(|_| ()).map(|()| host.shared.lock().last_tick);
    assert_eq!(host.change(|_, _| 7), 7);
    let first = tick().unwrap();
    for _ in 0..100 {
        host.inform(|_, _| ());
    }
    assert!(tick().unwrap() >= first + FRAME);
    host.close();
    assert_eq!([tick().is_some(), tick().is_some()], [true, false]);
}
