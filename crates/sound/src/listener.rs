//! Which cues a game calls for. They follow from what is drawn, so each has a visible twin.

use ferromino_engine::{Clear, Spin};
use ferromino_play::{Cause, Effect, Figure, Phase, View};

use crate::{Cue, Fanfare};

/// Follows one game from view to view, and remembers the last.
#[derive(Default)]
pub struct Listener {
    own: Board,
    /// Heard only if a second person plays it.
    right: Board,
}

#[derive(Default)]
struct Board {
    last: Option<Seen>,
    fanfare: Option<Fanfare>,
}

#[derive(Clone, Copy)]
struct Seen {
    phase: Phase,
    pieces: u32,
    piece: Option<Figure>,
    hold_used: bool,
    waiting: u32,
    danger: bool,
    surge: u32,
}

impl Listener {
    /// The cues for what has changed since the last call, each once.
    pub fn hear(&mut self, view: Option<&View>) -> Vec<Cue> {
        let right = match view {
            Some(view) if view.category.has_two_players() => view.rival.as_deref(),
            _ => None,
        };
        let mut cues = self.own.hear(view);
        for cue in self.right.hear(right) {
            if !cues.contains(&cue) {
                cues.push(cue);
            }
        }
        // Between two people every round but a drawn one has a winner in the room.
        if right.is_some() && cues.contains(&Cue::Won) {
            cues.retain(|&cue| cue != Cue::Lost);
        }
        cues
    }

    /// What plays over the cues that [`Listener::hear`] last gave, if anything.
    pub fn fanfare(&self) -> Option<Fanfare> {
        self.own.fanfare.or(self.right.fanfare)
    }
}

impl Board {
    fn hear(&mut self, view: Option<&View>) -> Vec<Cue> {
        let before = self.last.take();
        self.fanfare = None;
        let Some(view) = view else { return Vec::new() };
        let now = Seen {
            phase: match view.phase {
                Phase::Over { cause: Cause::Lost } if view.category.has_two_players() => {
                    Phase::Over { cause: Cause::Won }
                }
                phase => phase,
            },
            pieces: view.tally.pieces,
            piece: view.field.piece,
            hold_used: view.field.hold_used,
            waiting: view.field.waiting,
            danger: view.field.danger,
            surge: view.stats.surge(),
        };
        self.last = Some(now);

        let mut cues = Vec::from_iter(of_phase(before.map(|before| before.phase), now.phase));
        if let Some(before @ Seen { phase: Phase::Playing { .. }, .. }) = before {
            self.fanfare = fanfare_of(before, now, &view.effects);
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

fn fanfare_of(before: Seen, now: Seen, effects: &[Effect]) -> Option<Fanfare> {
    if let Phase::Over { cause: Cause::Won | Cause::Forfeited } = now.phase {
        return Some(Fanfare::Victory);
    }
    let clear = effects.iter().find_map(|effect| match effect {
        Effect::Locked { clear, .. } if clear.lines > 0 => Some(clear),
        _ => None,
    })?;
    let size = |amount: u32| (amount / 4).clamp(1, Fanfare::LARGEST.into()) as u8;
    if before.surge > 0 && now.surge == 0 {
        Some(Fanfare::Surge(size(before.surge)))
    } else if clear.combo > 0 && clear.combo % 4 == 0 {
        Some(Fanfare::LongCombo(size(clear.combo)))
    } else {
        None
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

#[test]
fn a_surge_or_a_long_combo_has_a_fanfare_of_its_size() {
    let piece = Figure { shape: ferromino_engine::Shape::O, cells: [(0, 0); 4] };
    let seen = |surge| Seen {
        phase: Phase::Playing { restarting: false },
        pieces: 0,
        piece: None,
        hold_used: false,
        waiting: 0,
        danger: false,
        surge,
    };
    let fanfare = |before, now, combo| {
        let clear = Clear { lines: 1, spin: Spin::None, combo, back_to_back: 0, all_clear: false };
        let locked = Effect::Locked { piece, clear, rows: vec![0], fault: None };
        fanfare_of(seen(before), seen(now), &[locked])
    };
    assert_eq!([fanfare(0, 0, 0), fanfare(4, 5, 0), fanfare(0, 0, 5)], [None; 3]);
    assert_eq!([fanfare(4, 0, 0), fanfare(9, 0, 4)], [1, 2].map(|it| Some(Fanfare::Surge(it))));
    assert_eq!(
        [fanfare(0, 0, 4), fanfare(0, 0, 40)],
        [1, 4].map(|it| Some(Fanfare::LongCombo(it)))
    );
}
