//! What a lock earns: its streaks, level, points and attacks.

use ferromino_engine::{Clear, Spin, Streaks, Tally};

use super::{
    field::Cleared,
    rules::{AttackRules, Levels},
};

/// By spin (none, mini, full), and then by lines cleared.
const POINTS: [[u64; 5]; 3] =
    [[0, 100, 300, 500, 800], [100, 200, 400, 800, 1600], [400, 800, 1200, 1600, 2600]];
const COMBO_POINTS: u64 = 50;
const ALL_CLEAR_POINTS: u64 = 3500;

pub(super) struct Scoring {
    pub(super) rules: AttackRules,
    levels: Option<Levels>,
    pub(super) tally: Tally,
    pub(super) streaks: Streaks,
    pub(super) level: u32,
    lines_into_level: u32,
}

/// Rows of attack, some of them 0: a surge's three parts, the clear's own, and an all-clear's.
/// Each is sent by itself, with a number of its own.
pub(super) type Volley = [u32; 5];

impl Scoring {
    pub(super) fn new(rules: AttackRules, levels: Option<Levels>) -> Scoring {
        Scoring {
            rules,
            levels,
            tally: Tally::default(),
            streaks: Streaks::default(),
            level: levels.map_or(1, |levels| levels.first),
            lines_into_level: 0,
        }
    }

    pub(super) fn lock(&mut self, cleared: Cleared, spin: Spin) -> (Clear, Volley) {
        let Cleared { lines, of_garbage, everything } = cleared;
        self.tally.pieces += 1;
        let mut clear = Clear { lines, spin, combo: 0, back_to_back: 0, all_clear: everything };
        let mut volley = Volley::default();
        if lines == 0 {
            self.streaks.clearing_pieces = 0;
        } else {
            self.tally.lines += u32::from(lines);
            self.tally.dug += u32::from(of_garbage);
            self.level_up(lines);
            volley = self.extend_streaks(&mut clear, of_garbage > 0);
        }
        self.tally.score += self.points(clear) * u64::from(self.level);
        if !self.rules.enabled {
            volley = Volley::default();
        }
        self.tally.attack = volley.into_iter().fold(self.tally.attack, u32::saturating_add);
        (clear, volley)
    }

    fn level_up(&mut self, lines: u8) {
        let Some(levels) = self.levels else { return };
        self.lines_into_level += u32::from(lines);
        while let Some(spare) = self.lines_into_level.checked_sub(levels.lines(self.level)) {
            (self.level, self.lines_into_level) = (self.level + 1, spare);
        }
    }

    /// For a lock that cleared lines. It fills in the clear's combo and back-to-back.
    fn extend_streaks(&mut self, clear: &mut Clear, dug: bool) -> Volley {
        let rules = self.rules;
        clear.combo = self.streaks.clearing_pieces;
        self.streaks.clearing_pieces += 1;

        let is_difficult = clear.lines == 4 || clear.spin != Spin::None;
        let is_all_clear = clear.all_clear && rules.all_clears;
        let gain = match u32::from(is_difficult) {
            own if !is_all_clear => own,
            own if rules.all_clear_dupes => own + rules.all_clear_gain,
            own => own.max(rules.all_clear_gain),
        };
        let mut surge = 0;
        if gain == 0 {
            surge = self.surge();
            self.streaks.difficult_clears = 0;
        }
        self.streaks.difficult_clears += gain;
        clear.back_to_back = self.streaks.difficult_clears.saturating_sub(1);

        let mut rows = self.base_attack(*clear);
        if rules.all_clear_sends || !is_all_clear || gain != rules.all_clear_gain {
            rows += self.back_to_back_bonus(clear.back_to_back);
        }
        let combo = f64::from(clear.combo);
        rows *= 1.0 + 0.25 * combo;
        if clear.combo >= 2 {
            rows = rows.max((1.25 * combo).ln_1p());
        }
        let bonus = u32::from(rules.special_bonus && is_difficult && dug);
        let own = self.multiplied(rows).saturating_add(bonus);
        let all_clear = if is_all_clear { self.multiplied(rules.all_clear_rows) } else { 0 };
        let third = (f64::from(surge) / 3.0).round() as u32;
        [third, third, surge - 2 * third, own, all_clear]
    }

    /// The rows that the end of the back-to-back run releases.
    fn surge(&self) -> u32 {
        let charge = self.streaks.difficult_clears.saturating_sub(self.rules.charge_at);
        if self.rules.charging && charge > 0 {
            self.multiplied(f64::from(charge) + self.rules.charge_base)
        } else {
            0
        }
    }

    fn base_attack(&self, clear: Clear) -> f64 {
        let by_lines = match clear.spin {
            Spin::None => [0.0, 0.0, 1.0, 2.0, 4.0],
            Spin::Mini => [0.0, 0.0, 1.0, 2.0, self.rules.mini_quad],
            Spin::Full => [0.0, 2.0, 4.0, 6.0, 10.0],
        };
        by_lines[usize::from(clear.lines)]
    }

    fn back_to_back_bonus(&self, back_to_back: u32) -> f64 {
        if back_to_back < 2 || !self.rules.chaining {
            return back_to_back.min(1).into();
        }
        let chain = (0.8 * f64::from(back_to_back)).ln_1p();
        (1.0 + chain).floor() + (1.0 + chain.fract()) / 3.0
    }

    fn multiplied(&self, rows: f64) -> u32 {
        (rows * self.rules.multiplier.value) as u32
    }

    fn points(&self, clear: Clear) -> u64 {
        let mut points = POINTS[clear.spin as usize][usize::from(clear.lines)];
        if clear.back_to_back > 0 {
            points += points / 2;
        }
        if clear.all_clear && self.rules.all_clears {
            points += ALL_CLEAR_POINTS;
        }
        points + COMBO_POINTS * u64::from(clear.combo)
    }
}

#[cfg(test)]
mod tests {
    use super::{super::rules::Rules, *};

    const QUAD: (Cleared, Spin) = plain(4);
    const MISS: (Cleared, Spin) = plain(0);

    const fn plain(lines: u8) -> (Cleared, Spin) {
        (Cleared { lines, of_garbage: 0, everything: false }, Spin::None)
    }

    fn all_clear(lines: u8) -> (Cleared, Spin) {
        (Cleared { lines, of_garbage: 0, everything: true }, Spin::None)
    }

    fn scoring(options: &str) -> Scoring {
        let rules = Rules::with(options);
        Scoring::new(rules.attack, rules.levels)
    }

    /// A lock with no combo before it.
    fn alone(scoring: &mut Scoring, (cleared, spin): (Cleared, Spin)) -> Volley {
        scoring.lock(MISS.0, MISS.1);
        scoring.lock(cleared, spin).1
    }

    #[test]
    fn a_combo_multiplies_the_attack_and_has_a_floor() {
        let run = |(cleared, spin)| {
            let mut scoring = scoring(r#""b2bchaining": false"#);
            [(); 7].map(|()| scoring.lock(cleared, spin).1[3])
        };
        assert_eq!(run(plain(1)), [0, 0, 1, 1, 1, 1, 2]);
        assert_eq!(run(plain(3)), [2, 2, 3, 3, 4, 4, 5]);
    }

    #[test]
    fn a_chain_adds_more_from_its_third_and_eighth_link() {
        let mut scoring = scoring(r#""b2bchaining": true"#);
        assert_eq!([(); 9].map(|()| alone(&mut scoring, QUAD)[3]), [4, 5, 5, 6, 6, 6, 6, 6, 7]);
    }

    #[test]
    fn a_plain_clear_releases_the_surge_in_three_parts() {
        for (quads, volley) in [(4, [0, 0, 0, 1, 0]), (5, [1, 1, 2, 1, 0]), (6, [2, 2, 1, 1, 0])] {
            let mut scoring = scoring(r#""b2bcharging": true, "b2bcharge_base": 3"#);
            for _ in 0..quads {
                alone(&mut scoring, QUAD);
            }
            assert_eq!(alone(&mut scoring, plain(2)), volley);
        }
    }

    #[test]
    fn an_all_clear_extends_back_to_back_as_its_options_say() {
        let after_a_quad = |options: &str, lines| {
            let mut scoring = scoring(&format!(r#""allclear_b2b": 1, {options}"#));
            alone(&mut scoring, QUAD);
            let [.., own, extra] = alone(&mut scoring, all_clear(lines));
            (own, extra, scoring.streaks.difficult_clears)
        };
        assert_eq!(after_a_quad(r#""allclear_garbage": 5"#, 2), (1, 5, 2));
        assert_eq!(after_a_quad(r#""allclear_b2b_sends": true"#, 2), (2, 10, 2));
        assert_eq!(after_a_quad(r#""allclear_b2b_dupes": true"#, 4), (5, 10, 3));
        assert_eq!(after_a_quad(r#""allclear_b2b_dupes": false"#, 4), (4, 10, 2));
        assert_eq!(after_a_quad(r#""allclears": false"#, 2), (1, 0, 0));
    }

    #[test]
    fn the_special_bonus_comes_after_the_multiplier() {
        let mut scoring = scoring(r#""garbagespecialbonus": true, "garbagemultiplier": 2"#);
        let dug = Cleared { lines: 2, of_garbage: 1, everything: false };
        assert_eq!(alone(&mut scoring, (dug, Spin::Full))[3], 9);
        assert_eq!(alone(&mut scoring, (dug, Spin::None))[3], 2);
    }

    #[test]
    fn points_count_at_the_level_after_the_clear() {
        // Levels of 3, 5 and 7 lines.
        let mut scoring = scoring(r#""levels": true, "levelspeed": 0.42"#);
        scoring.lock(QUAD.0, QUAD.1);
        assert_eq!((scoring.level, scoring.tally.score), (2, 1600));
        scoring.lock(QUAD.0, QUAD.1);
        assert_eq!((scoring.level, scoring.tally.score), (3, 1600 + 3 * (1200 + 50)));
    }
}
