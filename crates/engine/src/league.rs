//! The columns and formulas by which a league row's attack grows with its streaks.

/// In a row that has these, a combo multiplies the attack, and an all-clear adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct League {
    /// Whether a back-to-back adds more the longer its run is.
    pub(crate) chains: bool,
    /// From this many back-to-backs on, the clear that ends the run sends a row for each.
    pub(crate) surge_from: Option<u32>,
    /// Added for a difficult clear that takes a row of garbage.
    pub(crate) digging: u8,
    /// Whether every all-clear counts as difficult, and so keeps a back-to-back.
    pub(crate) all_clear_is_difficult: bool,
    /// The first pieces of a round, whose attacks can cancel twice their rows.
    pub(crate) opener_pieces: u32,
}

// Platforms may round a logarithm's last bit differently. A test shows that no result below is
// near enough to a whole number for that to change a row.

/// What a clear adds that has `back_to_back` difficult ones before it, from 1.
pub(crate) fn chain_bonus(back_to_back: u32) -> f64 {
    if back_to_back == 1 {
        return 1.0;
    }
    let level = (0.8 * f64::from(back_to_back)).ln_1p();
    (1.0 + level).floor() + (1.0 + level.fract()) / 3.0
}

/// The attack of a clear that follows `combo` others. Even singles come to send a little.
pub(crate) fn multiplied(rows: f64, combo: u32) -> f64 {
    if rows == 0.0 && combo >= 2 {
        (1.25 * f64::from(combo)).ln_1p()
    } else {
        rows * (1.0 + 0.25 * f64::from(combo))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_logarithm_lands_near_a_whole_row() {
        let is_clear_cut = |rows: f64| (rows - rows.round()).abs() > 1e-9;
        assert!((2..1_000).all(|combo| is_clear_cut(multiplied(0.0, combo))));
        for back_to_back in 2..2_000 {
            for (rows, combo) in (0..=10).flat_map(|rows| (0..30).map(move |combo| (rows, combo))) {
                let attack = multiplied(f64::from(rows) + chain_bonus(back_to_back), combo);
                assert!(is_clear_cut(attack), "{rows} {back_to_back} {combo}");
            }
        }
    }
}
