//! Alea, the random number generator that Jstris deals from. It must agree to the last bit, so
//! every step is one operation on 64-bit floats, as in JavaScript.

const TWO_TO_32: f64 = 4_294_967_296.0;

pub(super) struct Alea {
    state: [f64; 3],
    carry: f64,
}

impl Alea {
    pub(super) fn new(seed: &str) -> Alea {
        let mut mash = Mash(4_022_871_197.0);
        let state = [" "; 3].map(|space| mash.hash(space)).map(|start| {
            let value = start - mash.hash(seed);
            if value < 0.0 { value + 1.0 } else { value }
        });
        Alea { state, carry: 1.0 }
    }

    /// From 0, and below 1.
    pub(super) fn draw(&mut self) -> f64 {
        let [first, second, third] = self.state;
        let sum = 2_091_639.0 * first + self.carry / TWO_TO_32;
        self.carry = sum.floor();
        self.state = [second, third, sum - self.carry];
        self.state[2]
    }
}

/// Alea's hash of strings. Its value carries from one string to the next.
struct Mash(f64);

impl Mash {
    fn hash(&mut self, text: &str) -> f64 {
        for unit in text.encode_utf16() {
            let scaled = 0.025_196_032_824_169_38 * (self.0 + f64::from(unit));
            let mixed = scaled.fract() * scaled.floor();
            self.0 = mixed.floor() + mixed.fract() * TWO_TO_32;
        }
        self.0.floor() % TWO_TO_32 / TWO_TO_32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_agree_to_the_last_bit() {
        let mut alea = Alea::new("pj0mk");
        let draws = [alea.draw(), alea.draw(), alea.draw()];
        assert_eq!(draws, [0.9963854672387242, 0.20379241602495313, 0.1958423419855535]);
    }
}
