//! The thread that writes games to disk, in order, so that a slow disk never holds up a snapshot.

use std::{
    sync::mpsc::{self, Sender},
    time::Duration,
};

use ferromino_app::SaveJob;
use ferromino_formats::ReplayFile;
use ferromino_play::{LocalTime, Match, Mode, Outcome, Recording, SavedPractice, Summary};
use ferromino_store::{Lesson, SaveKey, SettingError, SettingsFile, local_time};
use serde_json::{Value, json};

use super::{Host, edits::Edit, is_not_saving, unwind};

const RETRY_AFTER: Duration = Duration::from_secs(5);
/// How long a command waits for the first try at its edit.
const EDIT_PATIENCE: Duration = Duration::from_secs(10);

const PIECES_TO_MEASURE: u32 = 50;

pub(super) enum Message {
    Store(SaveKey, Box<SaveJob>),
    KeepPractice(Box<SavedPractice>),
    Train(Outcome),
    Learn(Vec<Lesson>),
    Edit(Edit),
    /// Its sender is dropped once all that came before has been tried.
    Flush(Sender<()>),
    Close,
}

pub(super) fn send(host: &Host, message: Message) {
    host.to_storage_thread.send(message).expect("the host has the receiver");
}

/// Waits until every job so far has been tried, or for `patience`.
pub(super) fn flush(host: &Host, patience: Duration) {
    let (done, is_done) = mpsc::channel();
    send(host, Message::Flush(done));
    // The sender is dropped unused, so either way this is an error.
    let _ = is_done.recv_timeout(patience);
}

/// Returns once the edit has been tried, so that a list read afterwards shows it.
pub(super) fn edit(host: &Host, edit: Edit) {
    send(host, Message::Edit(edit));
    flush(host, EDIT_PATIENCE);
}

/// Changes settings on the caller's thread. If they cannot be saved, this thread goes on trying.
pub(super) fn change_settings(
    host: &Host,
    file: &mut SettingsFile,
    patch: Value,
) -> Result<(), SettingError> {
    let path = file.path().to_owned();
    host.write(&path, |notices| {
        file.change(patch, notices)?;
        if is_not_saving(notices) {
            send(host, Message::Edit(Edit::Settings));
        }
        Ok(())
    })
}

/// Runs until it is closed. A job that fails is tried again until then.
pub(super) fn run(host: &Host) {
    let messages = host.for_storage_thread.lock();
    let (mut due, mut edits, mut practice) = (Vec::new(), Vec::new(), None);
    let (mut outcomes, mut is_closing) = (Vec::new(), false);
    while !is_closing {
        let is_idle =
            due.is_empty() && edits.is_empty() && practice.is_none() && outcomes.is_empty();
        let next = messages.recv_timeout(if is_idle { Duration::MAX } else { RETRY_AFTER });
        let mut flushes = Vec::new();
        for message in next.into_iter().chain(messages.try_iter()) {
            match message {
                Message::Store(key, job) => queue(&mut due, key, *job),
                Message::KeepPractice(latest) => practice = Some(latest),
                Message::Train(outcome) => outcomes.push((outcome, local_time())),
                Message::Learn(learnt) => drop(unwind::catch(|| learn(host, &learnt))),
                Message::Edit(edit) => {
                    edits.retain(|earlier| !edit.outdates(earlier));
                    edits.push(edit);
                }
                Message::Flush(done) => flushes.push(done),
                Message::Close => is_closing = true,
            }
        }
        // A job that panics is not tried again.
        due.retain(|(key, job)| unwind::catch(|| store(host, *key, job)) == Some(false));
        edits.retain(|edit| unwind::catch(|| edit.make(host)) == Some(false));
        practice.take_if(|practice| unwind::catch(|| keep(host, practice)) != Some(false));
        if !outcomes.is_empty() && unwind::catch(|| record(host, &outcomes)) != Some(false) {
            outcomes.clear();
        }
        drop(flushes);
    }
}

fn queue(due: &mut Vec<(SaveKey, SaveJob)>, key: SaveKey, job: SaveJob) {
    if matches!(&job, SaveJob::Rescue(replay) if !can_be_continued(replay)) {
        return;
    }
    // Whatever comes for a game outdates a save of it that is still waiting.
    due.retain(|(other, old)| *other != key || matches!(old, SaveJob::Finish(..)));
    due.push((key, job));
}

/// The keys that made the engine panic would do so again.
fn can_be_continued(replay: &ReplayFile) -> bool {
    let resume = || Match::resume(&Recording::from_bytes(&replay.to_bytes()).ok()?);
    unwind::catch(resume).flatten().is_some()
}

/// Returns whether it worked.
fn store(host: &Host, key: SaveKey, job: &SaveJob) -> bool {
    let (scores, path) = (&host.scores, host.scores.path());
    match job {
        SaveJob::Save(replay) | SaveJob::Rescue(replay) => {
            host.write(path, |notices| scores.save(key, &replay.to_bytes(), notices))
        }
        SaveJob::Discard => host.write(path, |notices| scores.discard(key, notices)),
        SaveJob::Finish(summary, replay, name) => {
            let standing = host.write(path, |notices| {
                scores.finish(key, summary, &replay.to_bytes(), name, notices)
            });
            let is_stored = standing.is_some();
            if is_stored {
                measure_taps(host, summary);
            }
            host.change(|app, now| app.show_result(now, key, standing));
            is_stored
        }
    }
}

/// Returns whether it worked.
fn keep(host: &Host, practice: &SavedPractice) -> bool {
    host.write(host.practice.last_path(), |notices| host.practice.keep(practice, notices))
}

/// Returns whether it worked.
fn record(host: &Host, outcomes: &[(Outcome, LocalTime)]) -> bool {
    host.change_training(|training| {
        for (outcome, time) in outcomes {
            training.record(outcome, *time);
        }
    })
}

/// Notes how the player tapped in a Classic game that was long enough to tell, and their own.
fn measure_taps(host: &Host, game: &Summary) {
    if game.category.mode == Mode::Classic && !game.helped && game.tally.pieces >= PIECES_TO_MEASURE
    {
        let patch = json!({ "classic_measured_hz": game.stats.tap_hz() });
        let mut file = host.settings.lock();
        change_settings(host, &mut file, patch).expect("every rate is a valid setting");
        host.change(|app, now| app.use_settings(now, file.settings().clone()));
    }
}

fn learn(host: &Host, learnt: &[Lesson]) {
    change_settings(host, &mut host.settings.lock(), json!({ "learnt": learnt }))
        .expect("every lesson is a valid setting");
}

#[cfg(test)]
mod tests {
    use ferromino_play::ModeOptions;
    use ferromino_store::{Filter, Name, Scores};

    use super::*;

    fn zen() -> ReplayFile {
        let options = ModeOptions::default();
        Match::new(options.setup(Mode::Zen, 1, 0), options.config(Mode::Zen), 0).replay()
    }

    #[test]
    fn a_save_that_failed_is_tried_again_before_the_game_closes() {
        let folder = tempfile::tempdir().unwrap();
        let dir = folder.path().join("data");
        std::fs::write(&dir, "a file where the folder should be").unwrap();
        let host = Host::in_dir(&dir);
        std::thread::scope(|threads| {
            send(&host, Message::Store(1, SaveJob::Save(zen()).into()));
            threads.spawn(|| run(&host));
            flush(&host, Duration::MAX);
            std::fs::remove_file(&dir).unwrap();
            send(&host, Message::Close);
        });
        drop(host);
        assert_eq!(Scores::in_dir(&dir).saved_matches(&mut Vec::new()).len(), 1);
    }

    #[test]
    fn a_name_a_delete_and_a_setting_that_failed_are_tried_again() {
        let folder = tempfile::tempdir().unwrap();
        let [dir, away] = ["data", "away"].map(|name| folder.path().join(name));
        let (host, replay) = (Host::in_dir(&dir), zen().to_bytes());
        let game = Recording::from_bytes(&replay).unwrap().summary();
        for key in [1, 2] {
            host.scores.finish(key, &game, &replay, &Name::default(), &mut Vec::new());
        }
        std::fs::rename(&dir, &away).unwrap();
        std::fs::write(&dir, "a file where the folder should be").unwrap();
        std::thread::scope(|threads| {
            threads.spawn(|| run(&host));
            for typed in ["A", "Ada"] {
                edit(&host, Edit::Rename(1, typed.to_owned().try_into().unwrap()));
            }
            edit(&host, Edit::Delete(2));
            change_settings(&host, &mut host.settings.lock(), json!({ "level": 7 })).unwrap();
            flush(&host, Duration::MAX);
            std::fs::remove_file(&dir).unwrap();
            std::fs::rename(&away, &dir).unwrap();
            send(&host, Message::Close);
        });
        let games = host.scores.list(Filter::All).unwrap();
        assert_eq!(Vec::from_iter(games.iter().map(|game| &game.name)), ["Ada"]);
        assert_eq!(SettingsFile::open(&dir, &mut Vec::new()).settings().level.get(), 7);
    }

    #[test]
    fn a_rescued_game_that_cannot_be_continued_leaves_the_last_save_alone() {
        let mut broken = zen();
        broken.game.claim.pieces += 1;
        let mut due = Vec::new();
        queue(&mut due, 1, SaveJob::Save(zen()));
        queue(&mut due, 1, SaveJob::Rescue(broken));
        assert!(matches!(due[..], [(1, SaveJob::Save(_))]));
        queue(&mut due, 1, SaveJob::Rescue(zen()));
        assert!(matches!(due[..], [(1, SaveJob::Rescue(_))]));
    }
}
