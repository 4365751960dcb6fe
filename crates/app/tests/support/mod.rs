//! The app with a clock, and with a shell that does its jobs at once, in memory.

#![allow(dead_code, reason = "each test file uses a part")]

use std::collections::BTreeMap;

use ferromino_app::{App, Command, DropKind, Job, Loaded, Reviewable, SaveJob, Visit};
use ferromino_engine::{MILLISECOND, Micros};
use ferromino_formats::{ReplayFile, import};
use ferromino_play::{
    Footage, ImportViewer, LocalTime, Mode, Recording, SavedPractice, SeatId, Summary, Training,
    Viewer,
};
use ferromino_robot::Robot;
use ferromino_store::{Lesson, SaveKey, Settings, Standing};
use serde_json::{Value, json};

const SPRINT: &[u8] = include_bytes!("../../../../tests/data/replays-1/sprint.ferro");

#[derive(Default)]
pub(crate) struct Player {
    pub(crate) app: App,
    pub(crate) now: Micros,
    pub(crate) saves: BTreeMap<SaveKey, ReplayFile>,
    pub(crate) finished: Vec<Summary>,
    pub(crate) practice: Option<Box<SavedPractice>>,
    pub(crate) training: Training,
    pub(crate) learnt: Vec<Lesson>,
    /// The reviews that have been asked for, and have not finished loading.
    pub(crate) loading: Vec<(Visit, Reviewable)>,
    /// What was done with games, in order.
    pub(crate) stored: Vec<&'static str>,
}

pub(crate) fn settings(patch: Value) -> Settings {
    fn merge(target: &mut Value, patch: Value) {
        match patch {
            Value::Object(patch) => {
                for (key, value) in patch {
                    merge(&mut target[key], value);
                }
            }
            value => *target = value,
        }
    }
    let mut all = json!(Settings::default());
    merge(&mut all, patch);
    serde_json::from_value(all).unwrap()
}

pub(crate) fn a_replay() -> Loaded {
    Loaded::Replay(Viewer::new(Recording::from_bytes(SPRINT).unwrap()).into(), None)
}

pub(crate) fn an_imported_game() -> Loaded {
    let file = include_bytes!("../../../../tests/data/imports/jstris-sprint.txt");
    let games = Footage::of_round(import::read_round(file, 0).unwrap(), 0).unwrap();
    Loaded::Imported(ImportViewer::new(games).unwrap().into(), 1)
}

impl Player {
    pub(crate) fn new() -> Player {
        Player { app: App::new(Settings::default(), None, Some(1)), ..Player::default() }
    }

    /// Just past the countdown, with one piece placed.
    pub(crate) fn in_game(mode: Mode) -> Player {
        let mut player = Player::new();
        player.send(Command::NewGame { mode });
        player.wait(2_000);
        player.hard_drop();
        player
    }

    pub(crate) fn send(&mut self, command: Command) {
        self.app.command(self.now, command);
        self.do_jobs();
    }

    pub(crate) fn hard_drop(&mut self) {
        for pressed in [true, false] {
            self.send(Command::DropPiece { kind: DropKind::Hard, pressed });
        }
    }

    pub(crate) fn lose(&mut self) {
        while self.top() != "result" {
            self.hard_drop();
        }
    }

    pub(crate) fn open(&mut self, loaded: Loaded) {
        self.app.open(self.now, self.app.visit(), loaded).unwrap();
        self.do_jobs();
    }

    /// Advances at each deadline, as the tick thread does.
    pub(crate) fn wait(&mut self, ms: u64) {
        self.now += ms * MILLISECOND;
        while let Some(due) = self.app.next_deadline().filter(|&due| due < self.now) {
            self.app.advance(due);
            self.do_jobs();
        }
        self.app.advance(self.now);
        self.do_jobs();
    }

    /// Answers the questions that are due.
    pub(crate) fn think(&mut self, robot: &mut Robot) {
        for seat in SeatId::ALL {
            if let Some(search) = self.app.take_search(self.now, seat) {
                self.app.answer(self.now, search.screen, search.question.think(robot));
            }
        }
    }

    pub(crate) fn finish_loading(&mut self) {
        for (visit, game) in std::mem::take(&mut self.loading) {
            if let Some(review) = game.load() {
                self.app.open(self.now, visit, Loaded::Review(review.into()));
            }
        }
    }

    /// As the page gets it.
    pub(crate) fn sees(&mut self) -> Value {
        json!(self.app.take_snapshot())
    }

    pub(crate) fn top(&mut self) -> Value {
        json!(self.app.take_snapshot().top())
    }

    pub(crate) fn do_jobs(&mut self) {
        for job in self.app.take_jobs() {
            match job {
                Job::Store(key, job) => self.store(key, *job),
                Job::KeepPractice(saved) => self.practice = Some(saved),
                Job::Train(outcome) => self.training.record(&outcome, LocalTime::new(0, 0)),
                Job::Learn(learnt) => self.learnt = learnt,
                Job::Review(visit, game) => self.loading.push((visit, game)),
            }
        }
    }

    fn store(&mut self, key: SaveKey, job: SaveJob) {
        self.saves.remove(&key);
        self.stored.push(match job {
            SaveJob::Save(replay) | SaveJob::Rescue(replay) => {
                self.saves.insert(key, replay);
                "save"
            }
            SaveJob::Discard => "discard",
            SaveJob::Finish(summary, ..) => {
                self.finished.push(*summary);
                let standing = Standing { id: 1, place: Some(1), best_other: None };
                self.app.show_result(self.now, key, Some(standing));
                "finish"
            }
        });
    }
}
