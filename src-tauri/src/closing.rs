//! How the program ends: by its window, by a signal, or by a shutdown, which Windows and macOS
//! report to Tauri as the app's exit.

use std::{sync::Arc, thread::JoinHandle};

use parking_lot::Mutex;
use tauri::AppHandle;

use crate::host::Host;

pub(crate) struct Closer {
    host: Arc<Host>,
    tick_thread: Mutex<Option<JoinHandle<()>>>,
}

impl Closer {
    /// From now on a log-out, a closed terminal or Ctrl+C ends the game as closing its window does.
    pub(crate) fn start(
        app: AppHandle,
        host: Arc<Host>,
        tick_thread: JoinHandle<()>,
    ) -> Arc<Closer> {
        let closer = Arc::new(Closer { host, tick_thread: Mutex::new(Some(tick_thread)) });
        let on_signal = Arc::clone(&closer);
        let handled = ctrlc::set_handler(move || {
            // First, and off the main thread, because the display may be gone a moment later.
            on_signal.save();
            app.exit(0);
        });
        if let Err(error) = handled {
            log::warn!("a log-out will not save the game: {error}");
        }
        closer
    }

    /// Call at Tauri's exit event, straight after which the process may end. On Linux it ends here.
    pub(crate) fn finish(&self) {
        self.save();
        #[cfg(target_os = "linux")]
        exit_without_destructors();
    }

    /// Returns once all is on disk, whichever thread got here first.
    fn save(&self) {
        self.host.close();
        let mut tick_thread = self.tick_thread.lock();
        if let Some(thread) = tick_thread.take() {
            drop(thread.join());
        }
    }
}

/// A plain exit runs the libraries' destructors while their threads still run. Xlib's frees its
/// locks, and the next key's release then crashes the thread on which tao reads devices.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the standard library has no such exit")]
fn exit_without_destructors() {
    // SAFETY: it takes no pointer, and does not return.
    unsafe { libc::_exit(0) }
}
