//! `practice.json`, the last practice, and `positions.json`, the positions saved under a name.

use std::path::{Path, PathBuf};

use ferromino_play::SavedPractice;
use serde::{Deserialize, Serialize};

use crate::{
    Name, Notice,
    document::{change, read_or_tell},
};

/// The two files. Any number of programs may use them at once.
#[derive(Debug)]
pub struct PracticeFiles {
    last: PathBuf,
    positions: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Named {
    name: Name,
    position: SavedPractice,
}

impl PracticeFiles {
    /// Touches no file until it is used.
    pub fn in_dir(dir: &Path) -> PracticeFiles {
        PracticeFiles { last: dir.join("practice.json"), positions: dir.join("positions.json") }
    }

    /// That of `practice.json`.
    pub fn last_path(&self) -> &Path {
        &self.last
    }

    /// That of `positions.json`.
    pub fn positions_path(&self) -> &Path {
        &self.positions
    }

    /// `None` if there has been no practice yet.
    pub fn last(&self, notices: &mut Vec<Notice>) -> Option<SavedPractice> {
        read_or_tell(&self.last, notices)
    }

    /// Replaces the last practice. Returns whether that worked.
    pub fn keep(&self, practice: &SavedPractice, notices: &mut Vec<Notice>) -> bool {
        change(&self.last, notices, |last| *last = Some(practice.clone()))
    }

    /// The latest first.
    pub fn names(&self, notices: &mut Vec<Notice>) -> Vec<Name> {
        let all: Vec<Named> = read_or_tell(&self.positions, notices);
        all.into_iter().map(|named| named.name).collect()
    }

    /// The one saved under that name.
    pub fn position(&self, name: &Name, notices: &mut Vec<Notice>) -> Option<SavedPractice> {
        let all: Vec<Named> = read_or_tell(&self.positions, notices);
        all.into_iter().find(|named| named.name == *name).map(|named| named.position)
    }

    /// Saves a position in place of any of that name or, with `None`, deletes that. Returns whether
    /// it worked.
    pub fn set_position(
        &self,
        name: &Name,
        position: Option<&SavedPractice>,
        notices: &mut Vec<Notice>,
    ) -> bool {
        change(&self.positions, notices, |all: &mut Vec<Named>| {
            all.retain(|named| named.name != *name);
            if let Some(position) = position {
                all.insert(0, Named { name: name.clone(), position: position.clone() });
            }
        })
    }
}
