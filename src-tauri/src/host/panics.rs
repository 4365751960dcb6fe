//! A panic on any thread is logged, saves the game and is told to the player. The window goes on.

use std::{
    panic,
    path::PathBuf,
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use super::{Host, review_thread, storage_thread, tick_thread::hand_out_jobs, unwind::catch};

/// How long the main thread waits for the save. It may hold the lock, which the save needs.
const PATIENCE: Duration = Duration::from_secs(1);

/// Installs the panic hook. `log` is the file that the player is pointed to.
pub(crate) fn rescue(host: Arc<Host>, log: PathBuf) {
    // The hook runs before the panicking thread has let go of its locks, so another does the work.
    let (report, reports) = mpsc::channel::<mpsc::Sender<()>>();
    thread::spawn(move || {
        for done in reports {
            catch(|| {
                host.change(|app, _| {
                    app.recover(&log);
                    hand_out_jobs(&host, app);
                });
                storage_thread::flush(&host, PATIENCE);
            });
            drop(done);
        }
    });
    panic::set_hook(Box::new(move |panic| {
        let name = thread::current().name().unwrap_or("unnamed").to_owned();
        log::error!("thread '{name}' {panic}");
        // It shares nothing with the screens, and the player has asked nothing of it.
        if name == review_thread::NAME {
            return;
        }
        let (done, is_done) = mpsc::channel();
        // Inside the window system's own code, a panic of the main thread ends the process.
        if report.send(done).is_ok() && name == "main" {
            let _ = is_done.recv_timeout(PATIENCE);
        }
    }));
}

#[test]
fn a_panic_on_any_thread_saves_the_game_says_so_and_leaves_the_app_working() {
    use ferromino_app::{Command, DropKind};
    use ferromino_play::Mode;
    use serde_json::{Value, json};

    use super::unwind::guard;

    let dir = tempfile::tempdir().unwrap();
    let host = Arc::new(Host::in_dir(dir.path()));
    let usual_hook = panic::take_hook();
    rescue(Arc::clone(&host), dir.path().join("log"));

    let (to_test, snapshots) = mpsc::channel();
    let (breaker, broken) = mpsc::channel();
    let ticking = Arc::clone(&host);
    let tick_thread = thread::spawn(move || {
        super::tick_thread::run(&ticking, |snapshot, _, _| {
            assert!(broken.try_recv().is_err(), "on the tick thread");
            drop(to_test.send(json!(snapshot)));
        });
    });
    let wait_for = |is_it: &dyn Fn(&Value) -> bool| {
        let next = || snapshots.recv_timeout(Duration::from_secs(60)).ok();
        std::iter::from_fn(next).find(|snapshot| is_it(snapshot)).is_some()
    };

    let panics: [&dyn Fn(); 3] = [
        &|| drop(guard(|| host.change(|_, _| panic!("under the lock")))),
        &|| breaker.send(()).unwrap(),
        &|| drop(thread::spawn(|| panic!("on a thread of its own")).join()),
    ];
    let mut saves = Vec::new();
    for panic in panics {
        host.command(Command::DismissNotices).unwrap();
        host.command(Command::NewGame { mode: Mode::Zen }).unwrap();
        wait_for(&|snapshot| snapshot["game"]["phase"]["kind"] == "playing");
        host.command(Command::DropPiece { kind: DropKind::Hard, pressed: true }).unwrap();
        panic();
        let is_told = wait_for(&|snapshot| snapshot["alerts"][0]["saved_game"] == true);
        storage_thread::flush(&host, Duration::MAX);
        saves.push((is_told, host.scores.saved_matches(&mut Vec::new()).len()));
    }
    host.close();
    tick_thread.join().unwrap();
    panic::set_hook(usual_hook);
    assert_eq!(saves, [(true, 1), (true, 2), (true, 3)]);
}
