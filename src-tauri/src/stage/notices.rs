//! The notices on show.

use std::path::Path;

use ferromino_store::Notice;

#[derive(Default)]
pub(crate) struct Notices {
    showing: Vec<Notice>,
    /// Lasting troubles that the player has dismissed, and need not hear of at every save.
    known: Vec<Notice>,
}

impl Notices {
    /// Shows each new notice, in the window and on stderr.
    pub(crate) fn tell(&mut self, notices: Vec<Notice>) {
        for notice in notices {
            if !self.showing.contains(&notice) && !self.known.contains(&notice) {
                eprintln!("ferromino: {}", ferromino_cli::printable(&notice.to_string()));
                self.showing.push(notice);
            }
        }
    }

    pub(crate) fn dismiss(&mut self) {
        let lasts = |notice: &Notice| {
            matches!(notice, Notice::NotSaving { .. } | Notice::BadSetting { .. })
        };
        self.known.extend(self.showing.drain(..).filter(lasts));
    }

    /// Takes back what was said of a file that has now been written.
    pub(crate) fn saving_works(&mut self, path: &Path) {
        for notices in [&mut self.showing, &mut self.known] {
            notices
                .retain(|notice| !matches!(notice, Notice::NotSaving { file, .. } if path == file));
        }
    }

    pub(super) fn showing(&self) -> Vec<Notice> {
        self.showing.clone()
    }
}
