//! Telling running copies of the game apart, so that one never offers a game that another has open.

use std::{
    fs::{File, TryLockError},
    path::Path,
};

/// A number that no other running copy has. The system frees it when this copy ends, in any way.
#[derive(Debug)]
pub(super) struct InstanceLock {
    pub(super) number: u32,
    _lock: Option<File>,
}

impl InstanceLock {
    /// Where files cannot be locked, every copy gets the same number.
    pub(super) fn take(database: &Path) -> InstanceLock {
        (0..)
            .find_map(|number| InstanceLock::try_take(database, number))
            .expect("some number is free")
    }

    pub(super) fn is_anothers(&self, database: &Path, number: u32) -> bool {
        number != self.number && InstanceLock::try_take(database, number).is_none()
    }

    fn try_take(database: &Path, number: u32) -> Option<InstanceLock> {
        let file = File::create(database.with_file_name(format!("copy-{number}.lock"))).ok();
        let is_taken =
            matches!(file.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock)));
        (!is_taken).then_some(InstanceLock { number, _lock: file })
    }
}
