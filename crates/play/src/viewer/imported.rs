//! Watching a round from another program. Its films are shown as they are: no engine runs.

use std::sync::Arc;

use ferromino_engine::{Board, Key, Keys, MILLISECOND, Micros, Piece, RuleSet};
use ferromino_formats::import::Ending;

use super::{Control, ReplayView, key_names, transport::Transport};
use crate::{
    Cause, Effect, Field, Figure, Footage, GameRecord, Phase, Practice, Rounds, View, view,
};

/// Plays one player's imported game beside an opponent's, with pause, speed and seeking.
#[derive(Debug)]
pub struct ImportViewer {
    own: Reel,
    rival: Option<Reel>,
    /// The game time.
    at: Micros,
    transport: Transport,
}

#[derive(Debug)]
struct Reel {
    footage: Arc<Footage>,
    frame: usize,
    /// The frame of the last view, since which locks and taps are yet to be shown.
    shown: usize,
}

impl ImportViewer {
    /// Opens the first game at its start, paused, beside the second. `None` without a game.
    pub fn new(games: Vec<Footage>) -> Option<ImportViewer> {
        let mut reels = games.into_iter().map(|it| Reel { footage: it.into(), frame: 0, shown: 0 });
        Some(ImportViewer {
            own: reels.next()?,
            rival: reels.next(),
            at: 0,
            transport: Transport::paused(),
        })
    }

    /// The first game's moves.
    pub fn record(&self) -> GameRecord {
        GameRecord::of_footage(Arc::clone(&self.own.footage))
    }

    /// Practice from the piece on show, or from the last. `None` if no piece was placed.
    pub fn practice_from_here(&self, now: Micros) -> Option<Practice> {
        let Reel { footage, frame, .. } = &self.own;
        let index = footage.locks_by(*frame).min(footage.game.film.locks.len().checked_sub(1)?);
        Some(Practice::from_position(&self.record().playable_state(index), now))
    }

    /// Brings the game up to `now`, and carries the control out.
    pub fn control(&mut self, now: Micros, control: Control) {
        self.advance(now);
        let footage = &self.own.footage;
        match control {
            Control::Play(playing) => {
                if playing && self.is_at_end() {
                    self.jump(0, 0);
                }
                self.transport.playing = playing;
            }
            Control::Speed(speed) => self.transport.speed = speed,
            Control::SeekMs(ms) if ms >= footage.game.ms => {
                self.jump(self.last_frame(), self.end())
            }
            Control::SeekMs(0) => self.jump(0, 0),
            Control::SeekMs(ms) => {
                let at = Micros::from(ms) * MILLISECOND;
                self.jump(footage.frame_at(at), at);
            }
            Control::Step { forward } => {
                let locks = footage.game.film.locks.iter().map(|lock| lock.frame as usize);
                self.step(locks.collect(), forward);
            }
        }
    }

    /// Pauses at the first game's next press or release, or at the one before.
    pub fn step_key(&mut self, forward: bool) {
        let pairs = self.own.footage.game.film.frames.array_windows().zip(1..);
        let changes = pairs.filter(|([before, after], _)| before.keys != after.keys);
        self.step(changes.map(|(_, frame)| frame).collect(), forward);
    }

    /// Plays on to `now`, unless it is paused.
    pub fn advance(&mut self, now: Micros) {
        let Some(passed) = self.transport.advance(now) else { return };
        self.at = (self.at + passed).min(self.end());
        for reel in [&mut self.own].into_iter().chain(&mut self.rival) {
            reel.frame = reel.footage.frame_at(self.at).max(reel.frame);
        }
        self.transport.playing = !self.is_at_end();
    }

    /// When the view next changes by itself. `None` while it is paused.
    pub fn next_deadline(&self) -> Option<Micros> {
        let next = |reel: &Reel| reel.footage.game.film.frames.get(reel.frame + 1).map(|it| it.at);
        self.transport
            .deadline(self.at, [&self.own].into_iter().chain(&self.rival).filter_map(next).min())
    }

    /// What to draw now. Each effect is in one view only.
    pub fn take_view(&mut self) -> ReplayView {
        let (ms, is_at_end) = ((self.at / MILLISECOND) as u32, self.is_at_end());
        let keys = key_names(self.own.footage.frame(self.own.frame).0.keys, self.own.tapped());
        let rival = self.rival.as_mut().map(|rival| Box::new(rival.take_view(ms, is_at_end)));
        let reels = [&self.own].into_iter().chain(&self.rival);
        let imported = reels.map(|reel| reel.footage.label.clone()).collect();
        ReplayView {
            game: View { rival, ..self.own.take_view(ms, is_at_end) },
            keys,
            playing: self.transport.playing,
            speed_in_quarters: self.transport.speed.get(),
            total_ms: self.own.footage.game.ms,
            total_pieces: self.own.footage.game.tally.pieces,
            verified: true,
            imported,
            players: None,
        }
    }

    /// Pauses at the nearest of `stops` that way, which are frames in order, or else at that end.
    fn step(&mut self, stops: Vec<usize>, forward: bool) {
        let here = self.own.frame;
        let frame = if forward {
            stops.into_iter().find(|&stop| stop > here).unwrap_or(self.last_frame())
        } else {
            stops.into_iter().rfind(|&stop| stop < here).unwrap_or(0)
        };
        self.transport.playing = false;
        let at = if frame == self.last_frame() {
            self.end()
        } else {
            self.own.footage.frame(frame).0.at
        };
        self.jump(frame, at);
    }

    fn jump(&mut self, frame: usize, at: Micros) {
        self.at = at;
        (self.own.frame, self.own.shown) = (frame, frame);
        if let Some(rival) = &mut self.rival {
            rival.frame = rival.footage.frame_at(at);
            rival.shown = rival.frame;
        }
    }

    fn last_frame(&self) -> usize {
        self.own.footage.game.film.frames.len() - 1
    }

    fn end(&self) -> Micros {
        let length = Micros::from(self.own.footage.game.ms) * MILLISECOND;
        length.max(self.own.footage.frame(self.last_frame()).0.at)
    }

    fn is_at_end(&self) -> bool {
        self.at == self.end() && self.own.frame == self.last_frame()
    }
}

impl Reel {
    fn tapped(&self) -> Keys {
        let mut tapped = Keys::default();
        for frame in &self.footage.game.film.frames[self.shown + 1..self.frame + 1] {
            for key in Key::ALL.into_iter().filter(|&key| frame.keys.contains(key)) {
                tapped.set(key, true);
            }
        }
        tapped
    }

    fn take_view(&mut self, ms: u32, is_at_end: bool) -> View {
        let footage = &self.footage;
        let (frame, stage) = footage.frame(self.frame);
        let locks = footage.locks_by(self.frame);
        let new_locks = &footage.game.film.locks[footage.locks_by(self.shown)..locks];
        self.shown = self.frame;
        let effects = new_locks.iter().map(|lock| Effect::Locked {
            piece: lock.piece.into(),
            clear: lock.clear,
            rows: filled_rows(
                &footage.frame((lock.frame as usize).saturating_sub(1)).1.board,
                lock.piece,
            ),
            fault: None,
        });
        let preview = |shape| Figure::from(RuleSet::Modern.preview(shape));
        let (board, previews) = (&stage.board, footage.previews().get());
        let field = Field {
            stack: board.to_text(),
            piece: frame.piece.map(Figure::from),
            ghost: frame.piece.filter(|&it| board.fits(it)).map(|it| board.landing(it).into()),
            hold: stage.held.map(preview),
            hold_used: !stage.may_hold,
            next: footage.coming(stage).take(previews.into()).map(preview).collect(),
            waiting: frame.waiting,
            danger: view::is_in_danger(board, frame.waiting),
            ..Field::default()
        };
        View {
            category: footage.setup.category(),
            rule_set: RuleSet::Modern,
            goal: None,
            has_hold: true,
            previews,
            phase: if is_at_end {
                Phase::Over { cause: cause(footage.game.ending) }
            } else {
                Phase::Playing { restarting: false }
            },
            field,
            tally: stage.tally,
            stats: footage.stats_after(locks).under(footage.attack_rules(), stage.streaks),
            counted: None,
            level: stage.level,
            ms,
            effects: effects.collect(),
            helped: false,
            piloted: false,
            rounds: Rounds::default(),
            rival: None,
            practice: None,
        }
    }
}

/// The rows that a piece completes, from the floor up.
fn filled_rows(board: &Board, piece: Piece) -> Vec<u8> {
    let width = usize::from(board.size().width.get());
    let rows = (0..).zip(board.rows()).filter(|&(y, row): &(i8, &u32)| {
        let added = piece.cells().iter().filter(|cell| cell.1 == y).count();
        added > 0 && row.count_ones() as usize + added == width
    });
    rows.map(|(y, _)| y as u8).collect()
}

fn cause(ending: Ending) -> Cause {
    match ending {
        Ending::Won => Cause::Won,
        Ending::ToppedOut => Cause::BlockOut,
        Ending::Buried => Cause::TopOut,
        Ending::Finished => Cause::Goal,
        _ => Cause::Retired,
    }
}
