//! One row or column as a bit mask.

use std::ops::{BitAnd, BitOr, Not};

/// `64 * W` bits. Where a line describes occupancy, a set bit is a blocked cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<const W: usize>(pub [u64; W]);

impl<const W: usize> Line<W> {
    pub const NONE: Self = Self([0; W]);
    pub const ALL: Self = Self([!0; W]);

    /// Spelled out for one word so that the compiler drops the bounds check.
    #[inline]
    fn word_of(bit: usize) -> usize {
        if W == 1 { 0 } else { bit / 64 }
    }

    #[inline]
    pub fn has(&self, bit: usize) -> bool {
        self.0[Self::word_of(bit)] >> (bit % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, bit: usize) {
        self.0[Self::word_of(bit)] |= 1 << (bit % 64);
    }

    #[inline]
    pub fn remove(&mut self, bit: usize) {
        self.0[Self::word_of(bit)] &= !(1 << (bit % 64));
    }

    #[inline]
    pub fn any(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) != 0
    }

    /// This line or an empty one, without a branch.
    #[inline]
    pub fn kept_if(self, is_kept: bool) -> Self {
        Self(self.0.map(|word| word & u64::from(is_kept).wrapping_neg()))
    }

    /// The bits from `start` up to but not including `end`.
    #[inline]
    pub fn span(start: usize, end: usize) -> Self {
        let below = |limit: usize, word: usize| match limit.saturating_sub(64 * word) {
            64.. => !0,
            bits => (1 << bits) - 1,
        };
        Self(std::array::from_fn(|word| {
            below(end, word) & !below(start, word)
        }))
    }

    /// The lowest set bit above `bit`.
    #[inline]
    pub fn next(&self, bit: usize) -> Option<usize> {
        let mut word = Self::word_of(bit);
        let mut bits = self.0[word] & (!1 << (bit % 64));
        while bits == 0 {
            word += 1;
            bits = *self.0.get(word)?;
        }
        Some(64 * word + bits.trailing_zeros() as usize)
    }

    /// The highest set bit below `bit`.
    #[inline]
    pub fn previous(&self, bit: usize) -> Option<usize> {
        let mut word = Self::word_of(bit);
        let mut bits = self.0[word] & !(!0 << (bit % 64));
        while bits == 0 {
            word = word.checked_sub(1)?;
            bits = self.0[word];
        }
        Some(64 * word + bits.ilog2() as usize)
    }

    /// `bit` itself and the clear bits on both sides of it, as far as the nearest set ones.
    #[inline]
    pub fn run(&self, bit: usize) -> Self {
        if W == 1 {
            let above = self.0[0] & (!1 << (bit % 64));
            let below = self.0[0] & !(!0 << (bit % 64));
            let first = 1_u64 << (below << 1 | 1).ilog2();
            return Self([(above & above.wrapping_neg()).wrapping_sub(first); W]);
        }
        Self::span(
            self.previous(bit).map_or(0, |blocked| blocked + 1),
            self.next(bit).unwrap_or(64 * W),
        )
    }

    /// Whether every bit strictly between the two is clear.
    #[inline]
    pub fn is_clear_between(&self, a: usize, b: usize) -> bool {
        self.next(a.min(b))
            .is_none_or(|blocked| blocked >= a.max(b))
    }

    /// The set bit that makes the shortest way from `a` to `b` by way of it.
    pub fn least_detour(&self, a: usize, b: usize) -> Option<usize> {
        let low = a.min(b);
        let candidates = [
            self.has(low).then_some(low),
            self.previous(low),
            self.next(low),
        ];
        candidates
            .into_iter()
            .flatten()
            .min_by_key(|bit| bit.abs_diff(a) + bit.abs_diff(b))
    }
}

impl<const W: usize> BitAnd for Line<W> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> BitOr for Line<W> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> Not for Line<W> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
