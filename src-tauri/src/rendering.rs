//! Getting the web view to draw, and saying so when it does not.

use std::{
    env,
    path::Path,
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use parking_lot::Mutex;

/// An environment variable and its value.
type Switch = (&'static str, &'static str);

const NO_DMABUF: Switch = ("WEBKIT_DISABLE_DMABUF_RENDERER", "1");
/// Tauri sends each event as a script. Cached, or left for a rare full collection, those pile up to 100 MB.
/// The optimising compilers take 6 MB more, and the page computes too little to gain by them.
const FLAT_MEMORY: [Switch; 3] =
    [("JSC_useCodeCache", "false"), ("JSC_useGenerationalGC", "false"), ("JSC_useDFGJIT", "false")];
const PATIENCE: Duration = Duration::from_secs(10);

/// Call before any thread starts.
#[expect(unsafe_code, reason = "WebKitGTK takes these switches only from the environment")]
pub(crate) fn prepare() {
    if !cfg!(target_os = "linux") {
        return;
    }
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if !["DISPLAY", "WAYLAND_DISPLAY", "GDK_BACKEND"].into_iter().any(is_set) {
        ferromino_app::command_line::refuse(
            "ferromino",
            "no display: neither DISPLAY nor WAYLAND_DISPLAY is set",
        );
    }
    let is_unfit = is_set("LIBGL_ALWAYS_SOFTWARE") || dmabuf_is_unfit(Path::new("/"));
    for (name, value) in switches(is_unfit, |name| env::var_os(name).is_some()) {
        // SAFETY: there is no other thread yet to read the environment.
        unsafe { env::set_var(name, value) };
    }
}

/// Whether `prepare`, or the player, has turned the GPU renderer off.
#[cfg(target_os = "linux")]
pub(crate) fn is_in_software() -> bool {
    env::var_os(NO_DMABUF.0).is_some_and(|value| value != "0")
}

/// The variables to set, which leave the player's own as they are.
fn switches(dmabuf_is_unfit: bool, is_players: impl Fn(&str) -> bool) -> Vec<Switch> {
    let wanted = FLAT_MEMORY.into_iter().chain(dmabuf_is_unfit.then_some(NO_DMABUF));
    wanted.filter(|(name, _)| !is_players(name)).collect()
}

/// WebKitGTK's DMABUF renderer leaves the window blank on NVIDIA's driver, and without a GPU it
/// makes keys several times slower to show.
fn dmabuf_is_unfit(root: &Path) -> bool {
    let mut devices = root.join("dev/dri").read_dir().into_iter().flatten().flatten();
    let has_gpu = devices.any(|device| device.file_name().to_string_lossy().starts_with("renderD"));
    !has_gpu || root.join("sys/module/nvidia").exists()
}

/// Gives advice in the log and on stderr unless it is called off in time.
pub(crate) struct Watchdog(Mutex<Option<Sender<()>>>);

impl Watchdog {
    pub(crate) fn start() -> Watchdog {
        Watchdog::after(PATIENCE, || {
            log::warn!("nothing has been drawn in {PATIENCE:?}. {}", advice());
        })
    }

    fn after(patience: Duration, bark: impl FnOnce() + Send + 'static) -> Watchdog {
        let (call_off, called_off) = mpsc::channel();
        thread::spawn(move || {
            if called_off.recv_timeout(patience) == Err(RecvTimeoutError::Timeout) {
                bark();
            }
        });
        Watchdog(Mutex::new(Some(call_off)))
    }

    /// Returns whether this is the first time.
    pub(crate) fn call_off(&self) -> bool {
        self.0.lock().take().is_some()
    }
}

fn advice() -> &'static str {
    if cfg!(target_os = "linux") {
        "Try starting with WEBKIT_DISABLE_DMABUF_RENDERER=1, WEBKIT_DISABLE_COMPOSITING_MODE=1 or \
         GDK_BACKEND=x11."
    } else if cfg!(windows) {
        "Try starting with WEBVIEW2_ADDITIONAL_BROWSER_ARGUMENTS=--disable-gpu."
    } else {
        "Try updating macOS, which provides the web view."
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn unfit_with(paths: &[&str]) -> bool {
        let root = tempfile::tempdir().unwrap();
        paths.iter().for_each(|path| std::fs::create_dir_all(root.path().join(path)).unwrap());
        dmabuf_is_unfit(root.path())
    }

    #[test]
    fn dmabuf_stays_on_only_for_a_gpu_that_is_not_on_nvidias_driver() {
        assert!(!unfit_with(&["dev/dri/card0", "dev/dri/renderD128"]));
        assert!(unfit_with(&["dev/dri/renderD128", "sys/module/nvidia"]));
        assert!(unfit_with(&["dev/dri/card0"]));
        assert!(unfit_with(&[]));
    }

    #[test]
    fn a_variable_that_the_player_has_set_is_left_alone() {
        assert!(switches(true, |_| false).contains(&NO_DMABUF));
        assert_eq!(switches(true, |name| name == NO_DMABUF.0), FLAT_MEMORY);
    }

    #[test]
    fn the_watchdog_speaks_unless_it_is_called_off() {
        let watch = |patience| {
            let (bark, barks) = mpsc::channel();
            (Watchdog::after(patience, move || bark.send(()).unwrap()), barks)
        };
        let (_left_alone, barks) = watch(Duration::ZERO);
        assert!(barks.recv().is_ok());
        let (watchdog, barks) = watch(Duration::MAX);
        assert_eq!([watchdog.call_off(), watchdog.call_off()], [true, false]);
        assert!(barks.recv().is_err());
    }
}
