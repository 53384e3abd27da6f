//! Input that is a screenshot.

use std::io::Read;

use crate::format::error::Reason;
use crate::format::notice::Notice;
use crate::format::reading::Reading;
use crate::puzzle::{Puzzle, Rules};
use crate::screenshot::{self, MAX_FILE_BYTES};
use crate::solver::Budget;

/// The file, or one byte more than a picture may have.
pub fn bytes_of(input: impl Read) -> Result<Vec<u8>, Reason> {
    let mut bytes = Vec::new();
    input
        .take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read(bytes: &[u8], budget: &mut Budget) -> Result<Reading, Reason> {
    let board = screenshot::read(bytes, budget).map_err(Reason::Screenshot)?;
    Ok(Reading {
        puzzle: Puzzle::new(board, Rules::FRIENDS),
        notices: vec![Notice::Screenshot],
        is_native: false,
    })
}
