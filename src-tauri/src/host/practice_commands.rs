//! What the storage commands do with the last practice and the saved positions.

use std::time::Duration;

use ferromino_app::{Loaded, Visit};
use ferromino_store::Name;

use super::{Host, storage_thread};

/// How long practice that has just been left may take to reach the disk.
const PATIENCE: Duration = Duration::from_secs(2);

impl Host {
    pub(super) fn continue_practice(&self, visit: Visit) {
        storage_thread::flush(self, PATIENCE);
        let last = self.read(|notices| self.practice.last(notices));
        self.change(|app, now| app.open(now, visit, Loaded::Practice(last.map(Box::new))));
    }

    pub(super) fn open_position(&self, name: &Name, visit: Visit) {
        if let Some(position) = self.read(|notices| self.practice.position(name, notices)) {
            self.change(|app, now| app.open(now, visit, Loaded::Practice(Some(position.into()))));
        }
    }

    pub(super) fn save_position(&self, name: &Name) {
        if let Some(position) = self.look(|app| app.practice_position()) {
            let path = self.practice.positions_path();
            self.write(path, |notices| self.practice.set_position(name, Some(&position), notices));
        }
    }

    pub(super) fn delete_position(&self, name: &Name) {
        let path = self.practice.positions_path();
        self.write(path, |notices| self.practice.set_position(name, None, notices));
    }
}
