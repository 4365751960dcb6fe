//! The tick thread. It is the only emitter, so snapshots leave in order.

use std::{sync::mpsc, thread};

use ferromino_play::Seat;
use ferromino_store::Scores;

use crate::{host::Host, keeper, stage::Snapshot, thinker};

/// Returns when the host has closed and all its games are on disk.
pub(crate) fn run(host: &Host, scores: &Scores, emit: impl Fn(&Snapshot)) {
    thread::scope(|threads| {
        let (to_keeper, jobs) = mpsc::channel();
        threads.spawn(move || keeper::run(host, scores, &jobs));
        for seat in [Seat::Player, Seat::Rival] {
            threads.spawn(move || thinker::run(host, seat));
        }
        while let Some((snapshot, jobs)) =
            host.tick(|stage| (stage.take_snapshot(), stage.take_jobs()))
        {
            emit(&snapshot);
            for job in jobs {
                to_keeper.send(job).expect("the keeper runs for as long as it has a sender");
            }
        }
    });
}
