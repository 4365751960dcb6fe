//! Unsigned integers of several sizes, so that a low stack is searched in a register or two.

use std::ops::{BitAnd, BitOr, Not};

pub(crate) trait Bits:
    Copy + PartialEq + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    const BITS: u32;
    const ZERO: Self;

    /// Takes each 64 bits from `word`, lowest first.
    fn from_words(word: impl Fn(usize) -> u64) -> Self;
    /// 0 past the end.
    fn word(self, index: usize) -> u64;
    /// Shifts that go past the end give 0.
    fn up(self, by: u32) -> Self;
    fn down(self, by: u32) -> Self;

    #[inline(always)]
    fn of(low: u64) -> Self {
        Self::from_words(|index| if index == 0 { low } else { 0 })
    }

    /// Drops the bits that do not fit.
    #[inline(always)]
    fn resized<Other: Bits>(self) -> Other {
        Other::from_words(|index| self.word(index))
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::ZERO
    }

    #[inline(always)]
    fn count(self) -> u32 {
        (0..Self::BITS as usize / 64).map(|index| self.word(index).count_ones()).sum()
    }

    /// One more than the place of the highest bit that is set.
    #[inline(always)]
    fn length(self) -> u32 {
        let top = (0..Self::BITS / 64).rev().find(|&index| self.word(index as usize) != 0);
        top.map_or(0, |index| 64 * index + 64 - self.word(index as usize).leading_zeros())
    }

    /// Visits the place of each bit that is set, lowest first.
    #[inline(always)]
    fn each(self, mut visit: impl FnMut(u32)) {
        for index in 0..Self::BITS / 64 {
            let mut word = self.word(index as usize);
            while word != 0 {
                visit(64 * index + word.trailing_zeros());
                word &= word - 1;
            }
        }
    }
}

impl Bits for u64 {
    const BITS: u32 = 64;
    const ZERO: u64 = 0;

    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u64) -> u64 {
        word(0)
    }

    #[inline(always)]
    fn word(self, index: usize) -> u64 {
        if index == 0 { self } else { 0 }
    }

    #[inline(always)]
    fn up(self, by: u32) -> u64 {
        self.unbounded_shl(by)
    }

    #[inline(always)]
    fn down(self, by: u32) -> u64 {
        self.unbounded_shr(by)
    }
}

impl Bits for u128 {
    const BITS: u32 = 128;
    const ZERO: u128 = 0;

    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u64) -> u128 {
        u128::from(word(1)) << 64 | u128::from(word(0))
    }

    #[inline(always)]
    fn word(self, index: usize) -> u64 {
        self.unbounded_shr(64 * index as u32) as u64
    }

    #[inline(always)]
    fn up(self, by: u32) -> u128 {
        self.unbounded_shl(by)
    }

    #[inline(always)]
    fn down(self, by: u32) -> u128 {
        self.unbounded_shr(by)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Words<const N: usize>([u64; N]);

impl<const N: usize> Bits for Words<N> {
    const BITS: u32 = 64 * N as u32;
    const ZERO: Self = Words([0; N]);

    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        let mut words = [0; N];
        for (index, slot) in words.iter_mut().enumerate() {
            *slot = word(index);
        }
        Words(words)
    }

    #[inline(always)]
    fn word(self, index: usize) -> u64 {
        if index < N { self.0[index] } else { 0 }
    }

    #[inline(always)]
    fn up(self, by: u32) -> Self {
        let (words, bits) = (by as usize / 64, by % 64);
        let below = |index: usize, by: usize| self.word(index.wrapping_sub(by));
        Self::from_words(|index| {
            below(index, words) << bits | below(index, words + 1).unbounded_shr(64 - bits)
        })
    }

    #[inline(always)]
    fn down(self, by: u32) -> Self {
        let (words, bits) = (by as usize / 64, by % 64);
        Self::from_words(|index| {
            self.word(index + words) >> bits | self.word(index + words + 1).unbounded_shl(64 - bits)
        })
    }
}

impl<const N: usize> PartialEq for Words<N> {
    /// Comparing the arrays would go through memory.
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        (0..N).fold(0, |differing, index| differing | self.0[index] ^ other.0[index]) == 0
    }
}

impl<const N: usize> BitAnd for Words<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::from_words(|index| self.0[index] & other.0[index])
    }
}

impl<const N: usize> BitOr for Words<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self::from_words(|index| self.0[index] | other.0[index])
    }
}

impl<const N: usize> Not for Words<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::from_words(|index| !self.0[index])
    }
}

/// [`Words`] whose every operation is a call. Inlined, the large sizes take minutes to compile, and
/// they serve only high stacks and large boards.
#[derive(Clone, Copy)]
pub(crate) struct Large<const N: usize>(Words<N>);

impl<const N: usize> Bits for Large<N> {
    const BITS: u32 = Words::<N>::BITS;
    const ZERO: Self = Large(Words::ZERO);

    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        Large(Words::from_words(word))
    }

    fn word(self, index: usize) -> u64 {
        self.0.word(index)
    }

    #[inline(never)]
    fn up(self, by: u32) -> Self {
        Large(self.0.up(by))
    }

    #[inline(never)]
    fn down(self, by: u32) -> Self {
        Large(self.0.down(by))
    }
}

impl<const N: usize> PartialEq for Large<N> {
    #[inline(never)]
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<const N: usize> BitAnd for Large<N> {
    type Output = Self;

    #[inline(never)]
    fn bitand(self, other: Self) -> Self {
        Large(self.0 & other.0)
    }
}

impl<const N: usize> BitOr for Large<N> {
    type Output = Self;

    #[inline(never)]
    fn bitor(self, other: Self) -> Self {
        Large(self.0 | other.0)
    }
}

impl<const N: usize> Not for Large<N> {
    type Output = Self;

    #[inline(never)]
    fn not(self) -> Self {
        Large(!self.0)
    }
}
