//! The thread that writes games to disk, in order, so that a slow disk never holds up a snapshot.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::Duration,
};

use ferromino_formats::Replay;
use ferromino_play::Summary;
use ferromino_store::{Name, SaveKey, Scores};

use crate::host::Host;

const RETRY_AFTER: Duration = Duration::from_secs(5);

pub(crate) enum Job {
    Save { key: SaveKey, replay: Replay },
    Discard { key: SaveKey },
    Finish { key: SaveKey, summary: Summary, replay: Replay, name: Name },
}

/// Runs until the sender has gone. A job that fails is tried again until then.
pub(crate) fn run(host: &Host, scores: &Scores, jobs: &Receiver<Job>) {
    let mut due = Vec::new();
    loop {
        let next = jobs.recv_timeout(if due.is_empty() { Duration::MAX } else { RETRY_AFTER });
        let closing = matches!(next, Err(RecvTimeoutError::Disconnected));
        for job in next.into_iter().chain(jobs.try_iter()) {
            // Whatever comes for a game outdates a save of it that is still waiting.
            due.retain(|old| !matches!(old, Job::Save { key, .. } if *key == job.key()));
            due.push(job);
        }
        due.retain(|job| !job.run(host, scores));
        if closing {
            return;
        }
    }
}

impl Job {
    fn key(&self) -> SaveKey {
        let (Job::Save { key, .. } | Job::Discard { key } | Job::Finish { key, .. }) = self;
        *key
    }

    /// Returns whether it worked.
    fn run(&self, host: &Host, scores: &Scores) -> bool {
        match self {
            Job::Save { key, replay } => {
                host.write(scores.path(), |notices| scores.save(*key, &replay.to_bytes(), notices))
            }
            Job::Discard { key } => {
                host.write(scores.path(), |notices| scores.discard(*key, notices))
            }
            Job::Finish { key, summary, replay, name } => {
                let standing = host.write(scores.path(), |notices| {
                    scores.finish(*key, summary, &replay.to_bytes(), name, notices)
                });
                let stored = standing.is_some();
                host.command(|stage, _| stage.show_result(*key, standing));
                stored
            }
        }
    }
}

#[test]
fn a_save_that_failed_is_tried_again_before_the_game_closes() {
    use ferromino_play::{Mode, Session};

    let folder = tempfile::tempdir().unwrap();
    let dir = folder.path().join("data");
    std::fs::write(&dir, "a file where the folder should be").unwrap();
    let (host, scores) = (Host::new(crate::stage::Stage::default()), Scores::in_dir(&dir));
    let settings = ferromino_store::Settings::default();
    let game = Session::new(settings.setup(Mode::Zen, 1, 0), settings.tuning(Mode::Zen), 0);
    std::thread::scope(|threads| {
        let (to_keeper, jobs) = std::sync::mpsc::channel();
        to_keeper.send(Job::Save { key: 1, replay: game.replay() }).unwrap();
        let (host, scores) = (&host, &scores);
        threads.spawn(move || run(host, scores, &jobs));
        // The notice of the failure.
        host.tick(|_| ());
        std::fs::remove_file(&dir).unwrap();
    });
    drop(scores);
    assert_eq!(Scores::in_dir(&dir).saved_games(&mut Vec::new()).len(), 1);
}
