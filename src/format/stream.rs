//! Cuts input into puzzles.

use std::io::BufRead;

use super::{ReadError, Reading, cells, fail, json};
use crate::puzzle::{Puzzle, Rules};

/// One puzzle's text, not yet parsed.
pub struct Entry {
    /// The line on which it starts, where the input holds several.
    pub line: Option<usize>,
    text: Result<String, ReadError>,
}

impl Entry {
    pub fn unreadable(error: &std::io::Error) -> Self {
        Self { line: None, text: fail(error.to_string()) }
    }

    pub fn size(&self) -> usize {
        self.text.as_ref().map_or(0, String::len)
    }

    pub fn parse(self) -> Result<Reading, ReadError> {
        let text = self.text?;
        if text.trim_start().starts_with('{') {
            return json::read(&text, self.line.unwrap_or(1));
        }
        let rows: Vec<_> = text.lines().map(str::trim).filter(|row| !row.is_empty()).map(cells::split).collect();
        Ok(Reading { puzzle: Puzzle::new(cells::board(&rows)?, Rules::FRIENDS), notices: Vec::new(), is_native: false })
    }
}

pub struct Entries(std::vec::IntoIter<Entry>);

impl Entries {
    pub fn new(input: impl BufRead) -> Self {
        let text =
            std::io::read_to_string(input.take(super::MAX_BYTES as u64)).or_else(|error| fail(error.to_string()));
        let is_pack = |text: &str| text.lines().filter(|line| line.starts_with("{\"")).count() > 1;
        let entries = match text {
            Ok(text) if is_pack(&text) => (1..)
                .zip(text.lines())
                .filter(|(_, line)| !line.trim().is_empty())
                .map(|(number, line)| Entry { line: Some(number), text: Ok(line.into()) })
                .collect(),
            text => vec![Entry { line: None, text }],
        };
        Self(entries.into_iter())
    }
}

impl Iterator for Entries {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        self.0.next()
    }
}
