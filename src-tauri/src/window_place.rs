//! The window's size and place, from one run to the next.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
};

use parking_lot::Mutex;
use tauri::{Emitter, Manager, Window, Wry, plugin::TauriPlugin};
use tauri_plugin_window_state::{AppHandleExt, Builder, StateFlags};

const KEPT: StateFlags = StateFlags::SIZE.union(StateFlags::POSITION).union(StateFlags::MAXIMIZED);

/// The plugin takes a full screen for the window's own size, so its file is put back afterwards.
pub(crate) struct WindowPlace {
    file: PathBuf,
    before_full_screen: Mutex<Option<Vec<u8>>>,
    /// What the page last asked for. The main thread reads it, and must not wait for that lock.
    wants_full_screen: AtomicBool,
}

impl WindowPlace {
    pub(crate) fn in_dir(dir: &Path) -> WindowPlace {
        let file = std::path::absolute(dir.join("window.json")).unwrap_or_default();
        WindowPlace { file, before_full_screen: Mutex::default(), wants_full_screen: false.into() }
    }

    pub(crate) fn plugin(&self) -> TauriPlugin<Wry> {
        Builder::new().with_state_flags(KEPT).with_filename(self.file.to_string_lossy()).build()
    }

    pub(crate) fn set_full_screen(&self, window: &Window, on: bool) -> tauri::Result<()> {
        let saved = || {
            window
                .app_handle()
                .save_window_state(KEPT)
                .ok()
                .and_then(|()| fs::read(&self.file).ok())
        };
        let mut before = self.before_full_screen.lock();
        *before = if on { before.take().or_else(saved) } else { None };
        self.wants_full_screen.store(on, Ordering::Relaxed);
        window.set_fullscreen(on)
    }

    /// Call when the window has been resized. On macOS its own button and menu switch full screen too.
    pub(crate) fn follow(&self, window: &Window) {
        if let Ok(is_full) = window.is_fullscreen()
            && is_full != self.wants_full_screen.load(Ordering::Relaxed)
        {
            drop(window.emit("full_screen", is_full));
        }
        // Leaving full screen there gives the keys to the view behind the web view.
        if cfg!(target_os = "macos")
            && let Some(page) = window.get_webview_window(window.label())
        {
            drop(page.as_ref().set_focus());
        }
    }

    /// Call at the exit, which the plugin hears of first. A lost place is not worth a message.
    pub(crate) fn put_back(&self) {
        if let Some(before) = self.before_full_screen.lock().take() {
            drop(fs::write(&self.file, before));
        }
    }
}
