//! Input that is a screenshot.

use std::io::Read;

use super::error::Reason;
use super::notice::Notice;
use super::reading::Reading;
use crate::puzzle::{Puzzle, Rules};
use crate::screenshot::{self, MAX_FILE_BYTES};

pub fn read(input: impl Read) -> Result<Reading, Reason> {
    let mut bytes = Vec::new();
    input
        .take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    let board = screenshot::read(&bytes).map_err(Reason::Screenshot)?;
    Ok(Reading {
        puzzle: Puzzle::new(board, Rules::FRIENDS),
        notices: vec![Notice::Screenshot],
        is_native: false,
    })
}
