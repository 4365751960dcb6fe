//! Ties a search to the life of whoever waits for its answer.

use ferromino_robot::CancelToken;

/// Cancels the searches that have its token when it is dropped.
#[derive(Debug, Default)]
pub(crate) struct CancelOnDrop(pub(crate) CancelToken);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
