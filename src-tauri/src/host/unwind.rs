//! Where a panic stops, so that its thread goes on. The hook in `panics` has seen to the rest by then.

use std::{
    panic::{self, AssertUnwindSafe},
    thread,
    time::Duration,
};

use serde_json::Value;

/// Keeps a thread that panics again and again from taking a whole core.
const RESTART_AFTER: Duration = Duration::from_millis(100);

/// `None` if the job panicked.
pub(super) fn catch<T>(job: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(job)).ok()
}

/// A command that panics is refused, so that the page's later commands do not wait for it.
pub(crate) fn guard(command: impl FnOnce() -> Result<Value, Value>) -> Result<Value, Value> {
    catch(command).unwrap_or_else(|| Err("the command panicked".into()))
}

/// Runs a thread's loop, and starts it again after each panic.
pub(crate) fn keep_running(mut run: impl FnMut()) {
    while catch(&mut run).is_none() {
        thread::sleep(RESTART_AFTER);
    }
}
