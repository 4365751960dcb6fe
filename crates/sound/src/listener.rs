//! Which cues a game calls for. They follow from what is drawn, so each has a visible twin.

use ferromino_engine::{Clear, Spin};
use ferromino_play::{Cause, Effect, Figure, Phase, View};

use crate::Cue;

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
        let now = view.map(|View { phase, tally, field, .. }| Seen {
            phase: *phase,
            pieces: tally.pieces,
            piece: field.piece,
            hold_used: field.hold_used,
            waiting: field.waiting,
            danger: field.danger,
        });
        let (before, Some((view, now))) = (std::mem::replace(&mut self.last, now), view.zip(now))
        else {
            return Vec::new();
        };
        let mut cues = Vec::from_iter(of_phase(before.map(|before| before.phase), now.phase));
        if let Some(before @ Seen { phase: Phase::Playing { .. }, .. }) = before {
            cues.extend(of_keys(before, now).filter(|_| !view.piloted));
            cues.extend((now.waiting > before.waiting).then_some(Cue::Garbage));
            cues.extend((now.danger && !before.danger).then_some(Cue::Danger));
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
    match (before.filter(|&before| before != now), now) {
        (_, Phase::Countdown { .. }) if before != Some(now) => Some(Cue::Beat),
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
    let (from, to) = before.piece.zip(now.piece).filter(|_| before.pieces == now.pieces)?;
    let form =
        |figure: Figure| figure.cells.map(|(x, y)| (x - figure.cells[0].0, y - figure.cells[0].1));
    if now.hold_used && !before.hold_used {
        Some(Cue::Hold)
    } else if form(from) != form(to) {
        Some(Cue::Turn)
    } else {
        (from.cells[0].0 != to.cells[0].0).then_some(Cue::Move)
    }
}

fn of_effect(effect: &Effect) -> Vec<Cue> {
    match *effect {
        Effect::Locked { clear: Clear { lines, spin, combo, all_clear, .. }, .. } => {
            let clear = match (all_clear, spin) {
                (true, _) => Some(Cue::AllClear),
                (_, Spin::Full | Spin::Mini) => Some(Cue::Spin(lines)),
                _ => (lines > 0).then_some(Cue::Lines(lines)),
            };
            let combo = (combo > 0).then(|| Cue::Combo(combo.min(Cue::HIGHEST_COMBO.into()) as u8));
            [Some(Cue::Lock), clear, combo].into_iter().flatten().collect()
        }
        Effect::LevelledUp { .. } => vec![Cue::LevelUp],
        Effect::BoardEmptied => vec![Cue::Lost],
    }
}
