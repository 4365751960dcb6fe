//! What the replay screen plays.

use ferromino_engine::Micros;
use ferromino_play::{Control, ImportViewer, Practice, ReplayView, Viewer};

#[derive(Debug)]
pub(crate) enum Watched {
    Own(Box<Viewer>),
    Imported(Box<ImportViewer>),
}

impl Watched {
    pub(crate) fn control(&mut self, now: Micros, control: Control) {
        match self {
            Watched::Own(viewer) => viewer.control(now, control),
            Watched::Imported(viewer) => viewer.control(now, control),
        }
    }

    pub(crate) fn step_key(&mut self, forward: bool) {
        match self {
            Watched::Own(viewer) => viewer.step_key(forward),
            Watched::Imported(viewer) => viewer.step_key(forward),
        }
    }

    pub(super) fn advance(&mut self, now: Micros) {
        match self {
            Watched::Own(viewer) => viewer.advance(now),
            Watched::Imported(viewer) => viewer.advance(now),
        }
    }

    pub(super) fn next_deadline(&self) -> Option<Micros> {
        match self {
            Watched::Own(viewer) => viewer.next_deadline(),
            Watched::Imported(viewer) => viewer.next_deadline(),
        }
    }

    pub(crate) fn take_view(&mut self) -> ReplayView {
        match self {
            Watched::Own(viewer) => viewer.take_view(),
            Watched::Imported(viewer) => viewer.take_view(),
        }
    }

    pub(crate) fn practice_from_here(&self, now: Micros) -> Option<Practice> {
        match self {
            Watched::Own(viewer) => viewer.practice_from_here(now),
            Watched::Imported(viewer) => viewer.practice_from_here(now),
        }
    }
}
