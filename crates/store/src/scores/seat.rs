//! Telling running copies of the game apart, so that one never offers a game that another has open.

use std::{
    fs::{File, TryLockError},
    path::Path,
};

/// A number that no other running copy has. The system frees it when this copy ends, in any way.
#[derive(Debug)]
pub(super) struct Seat {
    pub(super) number: u32,
    _lock: Option<File>,
}

impl Seat {
    /// Where files cannot be locked, every copy gets the same seat.
    pub(super) fn take(database: &Path) -> Seat {
        (0..).find_map(|number| Seat::try_take(database, number)).expect("some number is free")
    }

    pub(super) fn is_anothers(&self, database: &Path, number: u32) -> bool {
        number != self.number && Seat::try_take(database, number).is_none()
    }

    fn try_take(database: &Path, number: u32) -> Option<Seat> {
        let file = File::create(database.with_file_name(format!("copy-{number}.lock"))).ok();
        let is_taken =
            matches!(file.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock)));
        (!is_taken).then_some(Seat { number, _lock: file })
    }
}
