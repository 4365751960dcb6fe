//! GTK paints a window once in 16.7 ms at most, so a key that comes just after the clock, gravity or
//! the other board has been painted would wait for the rest of that time. This paints each change as
//! it comes. The page's animations keep their own pace, and so cost no more.

use gtk::{
    cairo::ffi::cairo_region_t,
    gdk::ffi::{GdkWindow, gdk_window_process_all_updates, gdk_window_set_invalidate_handler},
    glib::{self, ControlFlow, Priority},
    prelude::*,
};
use tauri::Window;

use crate::rendering;

/// Only for X11 without the GPU renderer. Wayland and the GPU have frames of their own to wait for.
pub(crate) fn start(window: &Window) {
    if !rendering::is_in_software() {
        return;
    }
    let shared = window.clone();
    // It fails only once the window has gone.
    drop(window.run_on_main_thread(move || {
        let surface = shared.gtk_window().ok().and_then(|window| window.window());
        let Some(surface) = surface.filter(|it| it.display().backend().is_x11()) else { return };
        #[expect(unsafe_code, reason = "the bindings leave this function out")]
        // SAFETY: the window is alive, this is GTK's thread, and the handler reads neither argument.
        unsafe {
            gdk_window_set_invalidate_handler(surface.as_ptr(), Some(on_change));
        }
    }));
}

/// It is called before the change is noted, so the painting has to wait for the main loop.
extern "C" fn on_change(_: *mut GdkWindow, _: *mut cairo_region_t) {
    glib::idle_add_local_full(Priority::HIGH_IDLE, || {
        #[expect(unsafe_code, reason = "the bindings leave this function out")]
        // SAFETY: this is GTK's thread, outside any painting.
        unsafe {
            gdk_window_process_all_updates();
        }
        ControlFlow::Break
    });
}
