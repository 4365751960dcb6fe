//! What the robot plays for.

use ferromino_engine::Clear;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// As many lines as can be.
    Survive,
    /// Garbage sent for each piece.
    Attack,
    /// Garbage cleared with few pieces.
    Dig,
    /// Classic's points, which are mostly for four lines at once.
    Quads,
    /// Modern's points.
    Points,
}

impl Aim {
    pub const ALL: [Aim; 5] = [Aim::Survive, Aim::Attack, Aim::Dig, Aim::Quads, Aim::Points];

    pub fn name(self) -> &'static str {
        ["survive", "attack", "dig", "quads", "points"][self as usize]
    }

    /// What a lock is worth, less what a good player's average lock is, so that values stay near 0.
    #[inline(always)]
    pub(crate) fn reward(self, clear: Clear, dug: u32) -> f32 {
        match self {
            Aim::Survive => 0.0,
            Aim::Attack => clear.attack() as f32 - 0.7,
            Aim::Dig => 2.0 * dug as f32 - 1.0,
            Aim::Quads => [0.0, 0.2, 0.5, 1.5, 6.0][usize::from(clear.lines)] - 0.4,
            Aim::Points => clear.points() as f32 / 300.0 - 0.8,
        }
    }

    /// How much less a reward counts for each piece that it lies ahead.
    pub(crate) fn discount(self) -> f32 {
        match self {
            Aim::Survive => 0.97,
            Aim::Attack | Aim::Dig | Aim::Quads | Aim::Points => 0.98,
        }
    }
}
