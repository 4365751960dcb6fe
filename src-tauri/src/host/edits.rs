//! The player's changes to what is stored. The storage thread makes them, and tries until they hold.

use ferromino_store::Name;
use serde_json::json;

use super::{Host, is_not_saving};

#[derive(Debug, PartialEq)]
pub(super) enum Edit {
    /// Of the stored game with this id.
    Rename(i64, Name),
    Delete(i64),
    /// Saves the settings that are in force but could not be saved.
    Settings,
}

impl Edit {
    /// Whether `earlier` need not be made any more. Each letter of a name is an edit.
    pub(super) fn outdates(&self, earlier: &Edit) -> bool {
        match (self, earlier) {
            (Edit::Rename(id, _) | Edit::Delete(id), Edit::Rename(other, _)) => id == other,
            _ => self == earlier,
        }
    }

    /// Returns whether it worked.
    pub(super) fn make(&self, host: &Host) -> bool {
        let scores = &host.scores;
        match self {
            Edit::Rename(id, name) => host.write(scores.path(), |notices| {
                scores.rename(*id, name, notices);
                !is_not_saving(notices)
            }),
            Edit::Delete(id) => host.write(scores.path(), |notices| {
                scores.delete(*id, notices);
                !is_not_saving(notices)
            }),
            Edit::Settings => {
                let mut file = host.settings.lock();
                let path = file.path().to_owned();
                host.write(&path, |notices| {
                    file.change(json!({}), notices).is_ok() && !is_not_saving(notices)
                })
            }
        }
    }
}
