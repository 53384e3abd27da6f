//! One row or column as a bit mask.

use std::ops::{BitAnd, BitOr, Not};

use super::bitmap;
use super::board::Board;

/// `64 * W` bits. Where a line describes occupancy, a set bit is a blocked cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<const W: usize> {
    words: [u64; W],
}

impl<const W: usize> Line<W> {
    pub const NONE: Self = Self::new([0; W]);
    pub const ALL: Self = Self::new([!0; W]);

    #[inline]
    const fn new(words: [u64; W]) -> Self {
        Self { words }
    }

    /// For each row, a line with bit `n + 1` set where cell `n` is not empty.
    pub fn rows_of(board: &Board) -> impl Iterator<Item = Self> {
        let mut bits = bitmap::occupied(board.cells());
        // With a spare first word, every row has a bit before it.
        bits.insert(0, 0);
        let cols = board.cols();
        let own = Self::span(1, cols + 1);
        (0..board.rows()).map(move |row| {
            let start = 64 + row * cols - 1;
            let word_at =
                |index: usize| u128::from(bits.get(start / 64 + index).copied().unwrap_or(0));
            let word = |index| ((word_at(index) | word_at(index + 1) << 64) >> (start % 64)) as u64;
            Self::new(std::array::from_fn(word)) & own
        })
    }

    /// The first `count` columns of `rows`, blocked past the last row.
    pub fn columns_of(rows: &[Self], count: usize) -> Vec<Self> {
        let mut cols = vec![Self::ALL; count];
        for (row_word, rows) in rows.chunks(64).enumerate() {
            for (col_word, cols) in cols.chunks_mut(64).enumerate() {
                let mut block: [u64; 64] =
                    std::array::from_fn(|n| rows.get(n).map_or(!0, |row| row.words[col_word]));
                transpose(&mut block);
                for (col, bits) in cols.iter_mut().zip(block) {
                    col.words[row_word] = bits;
                }
            }
        }
        cols
    }

    /// Spelled out for one word so that the compiler drops the bounds check.
    #[inline]
    fn word_of(bit: usize) -> usize {
        if W == 1 { 0 } else { bit / 64 }
    }

    #[inline]
    pub fn has(&self, bit: usize) -> bool {
        self.words[Self::word_of(bit)] >> (bit % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, bit: usize) {
        self.words[Self::word_of(bit)] |= 1 << (bit % 64);
    }

    #[inline]
    pub fn remove(&mut self, bit: usize) {
        self.words[Self::word_of(bit)] &= !(1 << (bit % 64));
    }

    #[inline]
    pub fn any(self) -> bool {
        self.words.iter().fold(0, |any, word| any | word) != 0
    }

    /// This line or an empty one, without a branch.
    #[inline]
    pub fn kept_if(self, is_kept: bool) -> Self {
        Self::new(
            self.words
                .map(|word| word & u64::from(is_kept).wrapping_neg()),
        )
    }

    /// The bits from `start` up to but not including `end`.
    #[inline]
    pub fn span(start: usize, end: usize) -> Self {
        let below = |limit: usize, word: usize| match limit.saturating_sub(64 * word) {
            64.. => !0,
            bits => (1 << bits) - 1,
        };
        Self::new(std::array::from_fn(|word| {
            below(end, word) & !below(start, word)
        }))
    }

    /// The lowest set bit above `bit`.
    #[inline]
    pub fn next(&self, bit: usize) -> Option<usize> {
        let mut word = Self::word_of(bit);
        let mut bits = self.words[word] & (!1 << (bit % 64));
        while bits == 0 {
            word += 1;
            bits = *self.words.get(word)?;
        }
        Some(64 * word + bits.trailing_zeros() as usize)
    }

    /// The highest set bit below `bit`.
    #[inline]
    pub fn previous(&self, bit: usize) -> Option<usize> {
        let mut word = Self::word_of(bit);
        let mut bits = self.words[word] & !(!0 << (bit % 64));
        while bits == 0 {
            word = word.checked_sub(1)?;
            bits = self.words[word];
        }
        Some(64 * word + bits.ilog2() as usize)
    }

    /// `bit` itself and the clear bits on both sides of it, as far as the nearest set ones.
    #[inline]
    pub fn run(&self, bit: usize) -> Self {
        if W == 1 {
            let above = self.words[0] & (!1 << (bit % 64));
            let below = self.words[0] & !(!0 << (bit % 64));
            // Each is a single bit, so their difference is every bit from `first` up to `end`.
            let first = 1_u64 << (below << 1 | 1).ilog2();
            let end = above & above.wrapping_neg();
            return Self::new([end.wrapping_sub(first); W]);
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

/// Transposes a square of bits by swapping ever smaller off-diagonal blocks.
fn transpose(block: &mut [u64; 64]) {
    let mut mask = u64::MAX;
    for size in [32, 16, 8, 4, 2, 1] {
        mask ^= mask << size;
        for band in block.chunks_exact_mut(2 * size) {
            let (upper, lower) = band.split_at_mut(size);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differing = (*upper >> size ^ *lower) & mask;
                *upper ^= differing << size;
                *lower ^= differing;
            }
        }
    }
}

impl<const W: usize> BitAnd for Line<W> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::new(std::array::from_fn(|word| {
            self.words[word] & other.words[word]
        }))
    }
}

impl<const W: usize> BitOr for Line<W> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::new(std::array::from_fn(|word| {
            self.words[word] | other.words[word]
        }))
    }
}

impl<const W: usize> Not for Line<W> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::new(self.words.map(|word| !word))
    }
}
