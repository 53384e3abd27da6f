//! Signs that a board's numbers have another of their usual meanings.

use std::collections::BTreeMap;

use super::numbers::Numbers;
use crate::format::notice::Notice;
use crate::puzzle::Cell;

/// Kinds are numbered in a row, or as the alphabet is. A number this far above all others is neither.
const FAR_APART: i64 = 27;
/// With fewer kinds, as many empty cells as there are tiles of each could be chance.
const MIN_KINDS_OF_FULL_BOARD: usize = 6;

/// A notice for each. What the user has said is not doubted.
pub fn of(cells: &[Cell], numbers: Numbers) -> Vec<Notice> {
    let mut counts = BTreeMap::new();
    for &cell in cells.iter().filter(|cell| cell.is_tile()) {
        if let Ok(number) = numbers.number_of(cell) {
            *counts.entry(number).or_insert(0) += 1;
        }
    }
    let slot = numbers
        .slot
        .is_none()
        .then(|| likely_slot(&counts, numbers));
    let is_from_zero = !numbers.is_given() && could_count_from_zero(cells, &counts);
    let from_zero = is_from_zero.then_some(Notice::MayCountFromZero);
    slot.flatten().into_iter().chain(from_zero).collect()
}

fn likely_slot(counts: &BTreeMap<i64, usize>, numbers: Numbers) -> Option<Notice> {
    let mut from_highest = counts.iter().rev();
    let (&slot, &count) = from_highest.next()?;
    let next = from_highest.next().map(|(&number, _)| number);
    if next.is_none() && count > 2 && numbers.first.is_none() {
        return Some(Notice::MayBeShape { slot });
    }
    let below = next.or(numbers.first).unwrap_or(0);
    (slot - below >= FAR_APART).then_some(Notice::NumberStandsApart { slot })
}

/// Tiled has -1 for an empty cell, and 0 for the first tile, which must then pair up too.
fn could_count_from_zero(cells: &[Cell], counts: &BTreeMap<i64, usize>) -> bool {
    let zeros = cells.iter().filter(|cell| cell.is_empty()).count();
    let is_one_more_kind =
        counts.len() >= MIN_KINDS_OF_FULL_BOARD && counts.values().all(|&count| count == zeros);
    zeros.is_multiple_of(2) && (cells.contains(&Cell::WALL) || is_one_more_kind)
}
