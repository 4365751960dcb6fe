//! When the stored games may be reviewed in the background: never during play, and not beside a
//! review that the player is waiting for.

use ferromino_engine::{MILLISECOND, Micros};
use ferromino_robot::CancelToken;

/// A quick restart or a short pause starts no work, and the first screen is drawn before any.
const QUIET_FOR: Micros = 500 * MILLISECOND;

/// The state of the background work. It is under the host's lock; the work is not.
#[derive(Debug, Default)]
pub(super) struct Backlog {
    /// Whether a turn has begun, and not been cut short, since the stored games last changed.
    is_seen_to: bool,
    is_held_up: bool,
    /// When it was last held up.
    quiet_since: Micros,
    turn: CancelToken,
    /// The reviews that the player has asked for, and that are being loaded or graded.
    pub(super) reviews_asked_for: u32,
}

impl Backlog {
    /// Takes note of whether the machine is needed. Returns whether the work may now go on.
    pub(super) fn follow(&mut self, now: Micros, is_in_play: bool) -> bool {
        let is_held_up = is_in_play || self.reviews_asked_for > 0;
        if is_held_up == self.is_held_up {
            return false;
        }
        (self.is_held_up, self.quiet_since) = (is_held_up, now);
        self.start_anew();
        !is_held_up
    }

    /// Ends the present turn, so that the next one looks at the stored games as they are now.
    pub(super) fn start_anew(&mut self) {
        self.turn.cancel();
        self.look_again();
    }

    /// Has another turn follow the present one.
    pub(super) fn look_again(&mut self) {
        self.is_seen_to = false;
    }

    /// When the next turn may begin. `None` while there is to be none.
    pub(super) fn due(&self) -> Option<Micros> {
        if self.is_held_up || self.is_seen_to { None } else { Some(self.quiet_since + QUIET_FOR) }
    }

    /// Begins a turn, which must end when its token is cancelled.
    pub(super) fn take_turn(&mut self) -> CancelToken {
        (self.is_seen_to, self.turn) = (true, CancelToken::default());
        self.turn.clone()
    }
}
