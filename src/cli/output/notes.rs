//! Notices that wait for the end of a run, so that a repeated one is said once, with its count.

use std::collections::HashMap;

use crate::wording::message;

/// More different notices than anyone reads. It bounds the memory that an endless set needs.
const MAX_HELD: usize = 10_000;

#[derive(Default)]
pub struct Notes {
    /// In the order in which they first arose.
    held: Vec<Note>,
    index_by_text: HashMap<String, usize>,
}

struct Note {
    /// The whole line, with the first place at which it arose.
    line: String,
    count: usize,
}

impl Notes {
    /// Takes the notices, which start with `prefix`, out of a puzzle's messages. Any for which there
    /// is no room stay.
    pub fn take_from(&mut self, messages: &mut Vec<String>, prefix: &str) {
        messages.retain(|line| {
            let text = line.strip_prefix(prefix);
            !text.is_some_and(|text| self.hold(text, line))
        });
    }

    /// False if there is no room.
    fn hold(&mut self, text: &str, line: &str) -> bool {
        if let Some(&index) = self.index_by_text.get(text) {
            self.held[index].count += 1;
            return true;
        }
        if self.held.len() == MAX_HELD {
            return false;
        }
        self.index_by_text.insert(text.to_owned(), self.held.len());
        self.held.push(Note {
            line: line.to_owned(),
            count: 1,
        });
        true
    }

    pub fn into_messages(self) -> Vec<String> {
        let with_count = |Note { line, count }| match count {
            1 => line,
            _ => message!("cli-repeated-note", note = line, count = count).to_string(),
        };
        self.held.into_iter().map(with_count).collect()
    }
}
