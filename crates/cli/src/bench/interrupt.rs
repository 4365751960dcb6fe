//! Ctrl+C and its relatives. An outside bot has a process group of its own, which they do not
//! reach, so the benchmark must live long enough to end it.

use std::{
    ffi::c_int,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
};

use anyhow::{Context, Result};
use ferromino_robot::CancelToken;
use signal_hook::{consts, flag, low_level};

/// Runs `work`, whose token a signal cancels. Once it has returned, that signal ends the program.
pub(super) fn deferred<T>(work: impl FnOnce(&CancelToken) -> Result<T>) -> Result<T> {
    let (is_caught, caught) = (Arc::<AtomicBool>::default(), Arc::<AtomicUsize>::default());
    let is_done = Arc::<AtomicBool>::default();
    for signal in ending_signals() {
        flag::register_usize(signal, Arc::clone(&caught), signal as usize)
            .and_then(|_| flag::register(signal, Arc::clone(&is_caught)))
            .and_then(|_| flag::register_conditional_default(signal, Arc::clone(&is_done)))
            .context("cannot listen for Ctrl+C")?;
    }
    let result = work(&is_caught.into());
    is_done.store(true, Ordering::SeqCst);
    let signal = caught.load(Ordering::SeqCst);
    if signal != 0 {
        low_level::emulate_default_handler(signal as c_int)?;
    }
    result
}

/// Without those that the program was told to ignore, as by `nohup`.
#[cfg(unix)]
#[expect(unsafe_code, reason = "only the C library can say whether a signal is ignored")]
fn ending_signals() -> Vec<c_int> {
    let is_heeded = |&signal: &c_int| {
        // SAFETY: zeroes are a valid `sigaction`, and with no new action the call only fills it in.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut action);
            action.sa_sigaction != libc::SIG_IGN
        }
    };
    consts::TERM_SIGNALS.iter().copied().chain([consts::SIGHUP]).filter(is_heeded).collect()
}

#[cfg(not(unix))]
fn ending_signals() -> Vec<c_int> {
    consts::TERM_SIGNALS.into()
}
