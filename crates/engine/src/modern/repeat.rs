//! Sideways repeat, by DAS and ARR: when a held direction shifts the piece again.

use crate::{Direction, Handling, Micros};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Repeat {
    /// The direction pressed last, and when it next shifts. With ARR 0 that time stays in the past
    /// once it has come.
    winner: Option<(Direction, Micros)>,
    /// The other direction, if it is held too, and what is left on its paused clock.
    waiting: Option<(Direction, Micros)>,
    /// The end of the DAS cut delay.
    held_back_until: Micros,
}

impl Repeat {
    pub(crate) fn next(&self) -> Option<(Direction, Micros)> {
        self.winner
    }

    pub(crate) fn press(&mut self, direction: Direction, now: Micros, handling: &Handling) {
        self.waiting = self.winner.map(|(other, due)| (other, due.saturating_sub(now)));
        self.run(direction, now + handling.das_ms.micros());
    }

    pub(crate) fn release(&mut self, direction: Direction, now: Micros, handling: &Handling) {
        match self.waiting.take() {
            Some((other, left)) if other != direction => {
                self.run(
                    other,
                    now + if handling.fresh_das { handling.das_ms.micros() } else { left },
                );
            }
            Some(_) => {}
            None => self.winner = None,
        }
    }

    /// Uses up every repeat due by `now`, whether it shifted the piece or was blocked.
    pub(crate) fn spend(&mut self, now: Micros, handling: &Handling) {
        let arr = handling.arr_ms.micros();
        if let Some((_, due)) = &mut self.winner
            && *due <= now
            && arr > 0
        {
            *due += ((now - *due) / arr + 1) * arr;
        }
    }

    /// Starts the DAS cut delay.
    pub(crate) fn hold_back(&mut self, now: Micros, handling: &Handling) {
        self.held_back_until = now + handling.das_cut_ms.micros();
        if let Some((direction, due)) = self.winner {
            self.run(direction, due);
        }
    }

    fn run(&mut self, direction: Direction, due: Micros) {
        self.winner = Some((direction, due.max(self.held_back_until)));
    }
}
