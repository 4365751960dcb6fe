//! How an importer writes a [`Film`].

use ferromino_engine::{Clear, Key, Keys, Micros, Piece, Shape};

use super::film::{Film, Frame, Locked, Stage};

/// Takes each change as it happens, and adds a frame only if it changes what can be seen. When no
/// film is wanted, each call returns at once.
///
/// Start with [`Recorder::stage`] at time 0. A time before the latest frame's counts as that one.
pub(super) struct Recorder {
    film: Option<Film>,
    /// The frame in which the present turn's first piece came into play.
    spawn_frame: u32,
}

impl Recorder {
    pub(super) fn new(wanted: bool) -> Recorder {
        Recorder { film: wanted.then(Film::default), spawn_frame: 0 }
    }

    pub(super) fn key(&mut self, at: Micros, key: Key, pressed: bool) {
        self.change(at, |frame| {
            frame.keys.set(key, pressed);
        });
    }

    /// The piece has moved or turned, or is gone because the game has ended.
    pub(super) fn piece(&mut self, at: Micros, piece: Option<Piece>) {
        self.change(at, |frame| frame.piece = piece);
    }

    /// Straight after a lock, it joins that lock's frame, which so has all that the turn starts with.
    pub(super) fn waiting(&mut self, at: Micros, rows: u32) {
        if let Some(film) = &mut self.film
            && let Some([frame]) = film.frames.get_mut(self.spawn_frame as usize..)
            && frame.at >= at
        {
            frame.waiting = rows;
        }
        self.change(at, |frame| frame.waiting = rows);
    }

    /// The start, a hold or rising garbage, with the piece in play after it.
    pub(super) fn stage(
        &mut self,
        at: Micros,
        piece: Option<Piece>,
        stage: impl FnOnce() -> Stage,
    ) {
        let Some(film) = &mut self.film else { return };
        let place = film.stages.len() as u32;
        film.stages.push(stage());
        if film.frames.is_empty() {
            film.frames.push(Frame { at: 0, stage: 0, piece, keys: Keys::default(), waiting: 0 });
        }
        self.change(at, |frame| (frame.stage, frame.piece) = (place, piece));
    }

    /// Shows `piece` where it locks, and then the stage after it with `next` in play.
    pub(super) fn lock(
        &mut self,
        at: Micros,
        piece: Piece,
        clear: Clear,
        next: Option<Piece>,
        stage: impl FnOnce() -> Stage,
    ) {
        self.piece(at, Some(piece));
        self.stage(at, next, stage);
        let Some(film) = &mut self.film else { return };
        let frame = film.frames.len() as u32 - 1;
        film.locks.push(Locked { spawn_frame: self.spawn_frame, frame, piece, clear });
        self.spawn_frame = frame;
    }

    /// Ends the game at `at`. `queue` gives every piece that was dealt, and 14 more.
    pub(super) fn finish(
        mut self,
        at: Micros,
        previews: u8,
        queue: impl FnOnce() -> Vec<Shape>,
    ) -> Film {
        self.piece(at, None);
        self.film.map_or_else(Film::default, |film| Film { queue: queue(), previews, ..film })
    }

    #[inline]
    fn change(&mut self, at: Micros, change: impl FnOnce(&mut Frame)) {
        let Some(Film { frames, .. }) = &mut self.film else { return };
        let Some(&last) = frames.last() else { return };
        let mut frame = last;
        change(&mut frame);
        if frame != last {
            frames.push(Frame { at: at.max(last.at), ..frame });
        }
    }
}
