//! On Windows the game has no console of its own, so it prints to the one it was started from.

#[cfg(windows)]
#[expect(unsafe_code, reason = "a Windows API call")]
pub(crate) fn attach() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointer. It fails, harmlessly, when the parent has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

#[cfg(not(windows))]
pub(crate) fn attach() {}
