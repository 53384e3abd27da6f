//! A bit for each cell of a board, found with vector instructions. Most of the time that a large,
//! bare board takes to solve goes on looking over its cells.

use wide::{CmpGt as _, i16x16};

use super::cell::Cell;

/// A bit for each cell that is not empty, 64 to a word.
pub fn occupied(cells: &[Cell]) -> Vec<u64> {
    above(cells, Cell::EMPTY)
}

/// A bit for each tile and each slot, 64 to a word.
pub fn falling(cells: &[Cell]) -> Vec<u64> {
    above(cells, Cell::WALL)
}

fn above(cells: &[Cell], floor: Cell) -> Vec<u64> {
    let floor = i16x16::splat(floor.code() as i16);
    let (whole, rest) = cells.as_chunks();
    let mut last = [Cell::EMPTY; 64];
    last[..rest.len()].copy_from_slice(rest);
    let mut words = Vec::with_capacity(whole.len() + 1);
    for cells in whole.iter().chain([&last]) {
        let mut word = 0;
        for (n, part) in cells.as_chunks::<16>().0.iter().enumerate() {
            let codes = i16x16::new(part.map(|cell| cell.code() as i16));
            word |= (codes.cmp_gt(floor).move_mask() as u64) << (16 * n);
        }
        words.push(word);
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Kind;

    #[test]
    fn each_bit_is_that_of_its_cell_at_every_length() {
        let last_kind = Kind::new(Kind::COUNT - 1).expect("it is the last");
        let choices = [Cell::EMPTY, Cell::WALL, Cell::SLOT, last_kind.into()];
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..200 {
            let cells: Vec<Cell> = (0..length).map(|_| choices[random.usize(..4)]).collect();
            let (occupied, falling) = (occupied(&cells), falling(&cells));
            for index in 0..64 * occupied.len() {
                let cell = cells.get(index).copied().unwrap_or(Cell::EMPTY);
                let bit_of = |words: &[u64]| words[index / 64] >> (index % 64) & 1 == 1;
                assert_eq!(bit_of(&occupied), !cell.is_empty());
                assert_eq!(bit_of(&falling), cell.can_fall());
            }
        }
    }
}
