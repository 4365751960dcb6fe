//! The tick thread. It alone emits snapshots, so they leave in order, and it hands out the app's jobs.

use std::{sync::Arc, thread};

use ferromino_app::{App, Job, Snapshot};
use ferromino_play::SeatId;
use ferromino_store::Sound;

use super::{
    Host,
    changes::{Changes, Told},
    review_thread, reviews, search_thread,
    storage_thread::{self, Message},
    unwind,
};

/// Starts the other threads and ticks. Returns when the host has closed and all its games are on disk.
pub(crate) fn run(host: &Arc<Host>, mut emit: impl FnMut(&Snapshot, &Changes, Sound)) {
    thread::scope(|threads| {
        threads.spawn(|| storage_thread::run(host));
        let reviewer = thread::Builder::new().name(review_thread::NAME.to_owned());
        let review = || unwind::keep_running(|| review_thread::run(host));
        reviewer.spawn_scoped(threads, review).expect("a thread can be started");
        for seat in SeatId::ALL {
            threads.spawn(move || {
                search_thread::give_way();
                unwind::keep_running(|| search_thread::run(host, seat));
            });
        }
        unwind::keep_running(|| {
            let mut told = Told::default();
            let read = |app: &mut App| {
                hand_out_jobs(host, app);
                (app.take_snapshot(), app.settings().sound)
            };
            while let Some((snapshot, volumes)) = host.tick(read) {
                emit(&snapshot, &told.update(&snapshot), volumes);
            }
        });
        storage_thread::send(host, Message::Close);
    });
}

/// Called under the lock, which keeps the jobs in order. It only sends them on.
pub(super) fn hand_out_jobs(host: &Arc<Host>, app: &mut App) {
    for job in app.take_jobs() {
        match job {
            Job::Store(key, job) => storage_thread::send(host, Message::Store(key, job)),
            Job::KeepPractice(saved) => storage_thread::send(host, Message::KeepPractice(saved)),
            Job::Train(outcome) => storage_thread::send(host, Message::Train(outcome)),
            Job::Learn(learnt) => storage_thread::send(host, Message::Learn(learnt)),
            Job::Review(visit, asked) => {
                let host = Arc::clone(host);
                thread::spawn(move || {
                    reviews::open(&host, visit, asked.game, None, || asked.load())
                });
            }
        }
    }
}
