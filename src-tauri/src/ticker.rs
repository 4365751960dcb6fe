//! The tick thread. It alone emits snapshots, so they leave in order.

use std::{sync::mpsc, thread, time::Instant};

use ferromino_play::Seat;
use ferromino_sound::Listener;
use ferromino_store::Scores;

use crate::{
    host::Host,
    keeper,
    speaker::{self, Heard},
    stage::Snapshot,
    thinker,
};

/// Returns when the host has closed and all its games are on disk.
pub(crate) fn run(host: &Host, scores: &Scores, emit: impl Fn(&Snapshot)) {
    // Not in the scope: an audio driver that hangs must not keep the game from closing.
    let (to_speaker, heard) = mpsc::channel();
    thread::spawn(move || speaker::run(&heard));
    let mut listener = Listener::default();
    thread::scope(|threads| {
        let (to_keeper, jobs) = mpsc::channel();
        threads.spawn(move || keeper::run(host, scores, &jobs));
        for seat in [Seat::Player, Seat::Rival] {
            threads.spawn(move || thinker::run(host, seat));
        }
        while let Some((snapshot, jobs, volumes)) =
            host.tick(|stage| (stage.take_snapshot(), stage.take_jobs(), stage.volumes()))
        {
            emit(&snapshot);
            let (cues, level) = (listener.hear(snapshot.audible()), snapshot.music_level());
            drop(to_speaker.send(Heard { at: Instant::now(), cues, level, volumes }));
            for job in jobs {
                to_keeper.send(job).expect("the keeper runs for as long as it has a sender");
            }
        }
    });
}
