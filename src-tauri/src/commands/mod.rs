//! What the page may ask for. `ui/src/ipc.ts` is the other end.

mod coach;
mod play;
mod replays;
mod robot;
mod scores;
mod settings;

use ferromino_store::Theme;
use tauri::{AppHandle, Emitter, State, Window, ipc::Invoke};

use crate::{host::Host, pads, rendering::Watchdog, window_place::WindowPlace};

pub(crate) fn handler() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![
        play::move_piece,
        play::rotate,
        play::drop_piece,
        play::hold,
        play::pause,
        play::restart,
        play::new_game,
        play::play_again,
        play::set_in_front,
        play::end_game,
        play::leave_game,
        play::set_trial,
        robot::hint,
        robot::autoplay,
        robot::set_demo,
        robot::challenge_bot,
        coach::review,
        coach::control_review,
        coach::close_review,
        coach::play_from_here,
        coach::retry_mistakes,
        coach::practise,
        coach::open_link,
        coach::make_link,
        settings::preferences,
        settings::change_settings,
        scores::categories,
        scores::score_table,
        scores::wins,
        scores::history,
        scores::best_splits,
        scores::rename_score,
        scores::delete_score,
        scores::saved_games,
        scores::continue_game,
        replays::watch_game,
        replays::control_replay,
        replays::close_replay,
        replays::open_replay,
        replays::export_replay,
        replays::export_history,
        launch,
        dismiss_notices,
        drawn,
        dress_window,
        quit,
    ]
}

/// The page's first call, once it listens for snapshots.
#[tauri::command]
fn launch(host: State<Host>) {
    host.command(|stage, now| stage.page_loaded(now));
}

#[tauri::command]
fn dismiss_notices(host: State<Host>) {
    host.command(|stage, _| stage.notices.dismiss());
}

#[tauri::command]
fn drawn(app: AppHandle, watchdog: State<Watchdog>) {
    // Looking for pads takes a moment, so it waits until the window has something in it.
    if watchdog.call_off() {
        std::thread::spawn(move || pads::run(|event| drop(app.emit("pad", event))));
    }
}

/// The title bar follows the theme.
#[tauri::command]
fn dress_window(
    window: Window,
    place: State<WindowPlace>,
    theme: Theme,
    full_screen: bool,
) -> tauri::Result<()> {
    window.set_theme(Some(if theme == Theme::Light {
        tauri::Theme::Light
    } else {
        tauri::Theme::Dark
    }))?;
    place.set_full_screen(&window, full_screen)
}

#[tauri::command]
fn quit(app: AppHandle) {
    app.exit(0);
}
