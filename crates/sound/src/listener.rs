//! Which cues a game calls for. They follow from what is drawn, so each has a visible twin.

use ferromino_engine::{Clear, Spin};
use ferromino_play::{Cause, Effect, Figure, Phase, View};

use crate::Cue;

/// Follows one game from view to view, and remembers the last.
#[derive(Default)]
pub struct Listener {
    last: Option<Seen>,
}

#[derive(Clone, Copy)]
struct Seen {
    phase: Phase,
    pieces: u32,
    piece: Option<Figure>,
    hold_used: bool,
    waiting: u32,
    danger: bool,
}

impl Listener {
    /// The cues for what has changed since the last call, each once.
    pub fn hear(&mut self, view: Option<&View>) -> Vec<Cue> {
        let before = self.last.take();
        let Some(view) = view else { return Vec::new() };
        let now = Seen {
            phase: view.phase,
            pieces: view.tally.pieces,
            piece: view.field.piece,
            hold_used: view.field.hold_used,
            waiting: view.field.waiting,
            danger: view.field.danger,
        };
        self.last = Some(now);

        let mut cues = Vec::from_iter(of_phase(before.map(|before| before.phase), now.phase));
        if let Some(before @ Seen { phase: Phase::Playing { .. }, .. }) = before {
            if !view.piloted {
                cues.extend(of_keys(before, now));
            }
            if now.waiting > before.waiting {
                cues.push(Cue::Garbage);
            }
            if now.danger && !before.danger {
                cues.push(Cue::Danger);
            }
        }
        for cue in view.effects.iter().flat_map(of_effect) {
            if !cues.contains(&cue) {
                cues.push(cue);
            }
        }
        cues
    }
}

fn of_phase(before: Option<Phase>, now: Phase) -> Option<Cue> {
    if before == Some(now) {
        return None;
    }
    match (before, now) {
        (_, Phase::Countdown { .. }) => Some(Cue::Beat),
        (Some(Phase::Countdown { .. } | Phase::BetweenRounds { .. }), Phase::Playing { .. }) => {
            Some(Cue::Go)
        }
        (Some(Phase::Playing { .. }), Phase::BetweenRounds { won }) => {
            Some(if won { Cue::Won } else { Cue::Lost })
        }
        (Some(Phase::Playing { .. }), Phase::Over { cause }) => match cause {
            Cause::Goal | Cause::Won | Cause::Forfeited => Some(Cue::Won),
            Cause::BlockOut | Cause::LockOut | Cause::TopOut | Cause::Lost => Some(Cue::Lost),
            Cause::Retired => None,
        },
        _ => None,
    }
}

fn of_keys(before: Seen, now: Seen) -> Option<Cue> {
    if before.pieces != now.pieces {
        return None;
    }
    let (from, to) = (before.piece?, now.piece?);
    let form =
        |figure: Figure| figure.cells.map(|(x, y)| (x - figure.cells[0].0, y - figure.cells[0].1));
    if now.hold_used && !before.hold_used {
        Some(Cue::Hold)
    } else if form(from) != form(to) {
        Some(Cue::Turn)
    } else if from.cells[0].0 != to.cells[0].0 {
        Some(Cue::Move)
    } else {
        None
    }
}

fn of_effect(effect: &Effect) -> Vec<Cue> {
    match *effect {
        Effect::Locked { clear: Clear { lines, spin, combo, all_clear, .. }, .. } => {
            let mut cues = vec![Cue::Lock];
            if all_clear {
                cues.push(Cue::AllClear);
            } else if spin != Spin::None {
                cues.push(Cue::Spin(lines));
            } else if lines > 0 {
                cues.push(Cue::Lines(lines));
            }
            if combo > 0 {
                cues.push(Cue::Combo(combo.min(Cue::HIGHEST_COMBO.into()) as u8));
            }
            cues
        }
        Effect::LevelledUp { .. } => vec![Cue::LevelUp],
        Effect::BoardEmptied => vec![Cue::Lost],
    }
}
