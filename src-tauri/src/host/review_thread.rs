//! The thread that reviews the stored games in the background, one move at a time, off the lock,
//! and then takes cards from them.

use std::collections::HashMap;

use ferromino_play::{GameReview, ReviewedMove};
use ferromino_robot::CancelToken;
use ferromino_store::ScoresError;

use super::{Host, cards, unwind};

/// The panic hook knows the thread by it.
pub(super) const NAME: &str = "background reviews";

/// The moves graded so far of each game whose review was cut short.
type Begun = HashMap<i64, Vec<ReviewedMove>>;

/// Runs until the host closes.
pub(super) fn run(host: &Host) {
    let mut begun = Begun::new();
    while let Some(turn) = host.wait_for_quiet() {
        // The next change to the stored games brings another try.
        if let Err(error) = work_off(host, &turn, &mut begun) {
            log::info!("games cannot be reviewed in the background: {error}");
        }
    }
}

fn work_off(host: &Host, turn: &CancelToken, begun: &mut Begun) -> Result<(), ScoresError> {
    host.reviews.forget_deleted()?;
    if turn.is_cancelled() {
        return Ok(());
    }
    let waiting = host.reviews.waiting()?;
    begun.retain(|id, _| waiting.contains(id));
    for id in waiting {
        if turn.is_cancelled() {
            break;
        }
        let moves = begun.entry(id).or_default();
        match unwind::catch(|| review(host, id, moves, turn)) {
            Some(Ok(Some(_))) if turn.is_cancelled() => break,
            Some(Ok(Some(review))) => host.reviews.keep(id, &review)?,
            Some(Ok(None)) | None => host.reviews.give_up(id)?,
            // Damage to one game's pages must not hold up the others.
            Some(Err(_)) => continue,
        }
        begun.remove(&id);
        host.inform(|app, _| app.note_review());
        cards::collect(host, turn)?;
    }
    cards::collect(host, turn)
}

/// Grades on from `moves` until the game or the turn ends. `None` if the game cannot be played again.
fn review(
    host: &Host,
    id: i64,
    moves: &mut Vec<ReviewedMove>,
    turn: &CancelToken,
) -> Result<Option<GameReview>, ScoresError> {
    let Some(review) = host.scores.record(id)?.and_then(|it| GameReview::new(it.into())) else {
        return Ok(None);
    };
    let mut review = host.personal(review);
    for reviewed in moves.drain(..) {
        review.hear(reviewed);
    }
    review.grade_rest(turn);
    moves.extend(review.moves().cloned());
    Ok(Some(review))
}

#[cfg(test)]
mod tests {
    use std::{sync::Arc, thread, time::Duration};

    use ferromino_app::Command;
    use ferromino_play::{Mode, Recording};
    use ferromino_store::Name;

    use super::{super::reviews, *};

    const GAME: &[u8] = include_bytes!("../../../tests/data/replays-1/tower.ferro");

    fn store(host: &Host, replay: &[u8]) -> i64 {
        let summary = Recording::from_bytes(GAME).unwrap().summary();
        let finish =
            |notices: &mut _| host.scores.finish(0, &summary, replay, &Name::default(), notices);
        host.write(host.scores.path(), finish).unwrap().id
    }

    fn is_due(host: &Host) -> bool {
        host.shared.lock().backlog.due().is_some()
    }

    #[test]
    fn play_ends_the_turn_before_its_command_returns_and_allows_no_other() {
        let dir = tempfile::tempdir().unwrap();
        let host = Host::in_dir(dir.path());
        let id = store(&host, GAME);
        let starts = [
            vec![Command::NewGame { mode: Mode::Sprint }],
            vec![Command::Pause { paused: false }],
            vec![Command::NewGame { mode: Mode::Practice }],
            vec![Command::SetTrial { mode: Some(Mode::Zen) }, Command::TryOut { on: true }],
        ];
        for commands in starts {
            let turn = host.wait_for_quiet().unwrap();
            assert!(!turn.is_cancelled());
            for command in commands {
                host.command(command).unwrap();
            }
            assert!(turn.is_cancelled());
            host.write(host.scores.path(), |_| ());
            assert!(!is_due(&host), "a save during play started work");
            work_off(&host, &turn, &mut Begun::new()).unwrap();
            assert_eq!(host.reviews.waiting().unwrap(), [id]);
            host.command(Command::Pause { paused: true }).unwrap();
        }
        let asked_for = host.hold_up_backlog();
        assert!(!is_due(&host));
        drop(asked_for);
        assert!(is_due(&host));
    }

    #[test]
    fn a_review_that_was_cut_short_goes_on_from_its_moves() {
        let dir = tempfile::tempdir().unwrap();
        let host = Host::in_dir(dir.path());
        let (id, turn, mut moves) = (store(&host, GAME), CancelToken::default(), Vec::new());
        review(&host, id, &mut moves, &turn).unwrap();
        moves.truncate(3);
        moves[1].graded.is_hard_find = true;

        let review = review(&host, id, &mut moves, &turn).unwrap().unwrap();

        assert!(review.is_complete() && review.moves().nth(1).unwrap().graded.is_hard_find);
    }

    #[test]
    fn the_thread_works_off_good_and_broken_games_and_ends_with_the_host() {
        let dir = tempfile::tempdir().unwrap();
        let host = Host::in_dir(dir.path());
        thread::scope(|threads| {
            threads.spawn(|| run(&host));
            let ids = [store(&host, GAME), store(&host, b"no replay")];
            while !host.reviews.waiting().unwrap().is_empty() {
                thread::sleep(Duration::from_millis(20));
            }
            let accuracies = host.reviews.accuracies(&ids, ferromino_store::Whose::Own(&[]));
            store(&host, GAME);
            host.close();
            assert!(matches!(accuracies.unwrap()[..], [(id, _)] if id == ids[0]));
        });
    }

    #[test]
    fn a_review_that_the_player_lets_finish_is_stored_and_opens_whole() {
        let dir = tempfile::tempdir().unwrap();
        let host = Arc::new(Host::in_dir(dir.path()));
        let id = store(&host, GAME);
        let open = || {
            let load = || GameReview::new(host.scores.record(id).unwrap()?.into());
            reviews::open(&host, host.look(|app| app.visit()), Some(id), Some(4), load);
            let mut seen = host.change(|app, _| serde_json::json!(app.take_snapshot()));
            (
                seen["review"]["judged"].take(),
                seen["review"]["index"].take(),
                seen["reviews"].take(),
            )
        };

        let first = open();

        assert!(host.reviews.waiting().unwrap().is_empty());
        assert_eq!([&first.1, &first.2], [4, 1]);
        assert_eq!(open(), first);
    }
}
