//! What the page may ask for. `ui/src/ipc.ts` is the other end.

mod files;
mod play;

use tauri::{AppHandle, State, ipc::Invoke};

use crate::rendering::Watchdog;

pub(crate) fn handler() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![
        play::move_piece,
        play::rotate,
        play::drop_piece,
        play::hold,
        play::pause,
        play::restart,
        play::new_game,
        play::end_game,
        play::leave_game,
        play::set_trial,
        files::launch,
        files::change_settings,
        files::score_tables,
        files::rename_score,
        files::delete_score,
        drawn,
        quit,
    ]
}

#[tauri::command]
fn drawn(watchdog: State<Watchdog>) {
    watchdog.call_off();
}

#[tauri::command]
fn quit(app: AppHandle) {
    app.exit(0);
}
