//! What is printed on the player's keys. WebKit does not tell the page, as Chromium does.

use std::collections::BTreeMap;

use tauri::Window;

/// By `KeyboardEvent.code`, for the keys that differ from layout to layout. It waits for the main thread.
#[cfg(target_os = "linux")]
pub(crate) fn read(window: &Window) -> BTreeMap<String, char> {
    use gtk::gdk;

    /// Each row with the hardware code of its first key.
    const ROWS: [(u32, &str); 5] = [
        (20, "Minus Equal"),
        (24, "Q W E R T Y U I O P BracketLeft BracketRight"),
        (38, "A S D F G H J K L Semicolon Quote Backquote"),
        (51, "Backslash Z X C V B N M Comma Period Slash"),
        (94, "IntlBackslash"),
    ];
    let printed = |hardware_code| {
        let keymap = gdk::Keymap::for_display(&gdk::Display::default()?)?;
        let (key, ..) =
            keymap.translate_keyboard_state(hardware_code, gdk::ModifierType::empty(), 0)?;
        gdk::keys::Key::from(key).to_unicode()
    };
    let (send, labels) = std::sync::mpsc::channel();
    // It fails only once the window has gone.
    drop(window.run_on_main_thread(move || {
        let keys = ROWS.into_iter().flat_map(|(first, row)| (first..).zip(row.split(' ')));
        let label = |(hardware_code, name): (u32, &str)| {
            let code = if name.len() == 1 { format!("Key{name}") } else { name.to_owned() };
            Some((code, printed(hardware_code)?))
        };
        drop(send.send(keys.filter_map(label).collect()));
    }));
    labels.recv().unwrap_or_default()
}

/// On macOS the page learns each key when it is first pressed.
#[cfg(not(target_os = "linux"))]
pub(crate) fn read(_: &Window) -> BTreeMap<String, char> {
    BTreeMap::new()
}
