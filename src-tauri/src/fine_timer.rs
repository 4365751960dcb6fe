//! Windows wakes a sleeping thread only every 15.6 ms, unless its process asks for finer. That costs
//! power, so it is asked for during play alone.

#[derive(Default)]
pub(crate) struct FineTimer {
    is_on: bool,
}

impl FineTimer {
    /// Windows counts the requests, so each is made and withdrawn once. An exit withdraws it too.
    pub(crate) fn set(&mut self, is_on: bool) {
        if std::mem::replace(&mut self.is_on, is_on) != is_on {
            ask_for_a_millisecond(is_on);
        }
    }
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "a Windows API call")]
fn ask_for_a_millisecond(is_on: bool) {
    use windows_sys::Win32::Media::{timeBeginPeriod, timeEndPeriod};
    // SAFETY: they take no pointer. If the period is refused, the coarse one stays.
    unsafe { if is_on { timeBeginPeriod(1) } else { timeEndPeriod(1) } };
}

#[cfg(not(windows))]
fn ask_for_a_millisecond(_: bool) {}
