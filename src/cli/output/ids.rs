//! The ids that the levels of a run have had so far, so that a repeated one is named.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use crate::wording::{Message, message};

pub struct LevelId {
    pub field: String,
    pub id: u64,
    /// What the level goes by.
    pub level: Message,
}

#[derive(Default)]
pub struct SeenIds(HashMap<(String, u64), Message>);

impl SeenIds {
    /// Gives what there is to say, if an earlier level had it.
    pub fn add(&mut self, LevelId { field, id, level }: LevelId) -> Option<Message> {
        match self.0.entry((field, id)) {
            Entry::Occupied(first) => {
                let other = first.get().clone();
                let flaw = message!("cli-flaw-repeated-id", id = id.to_string(), other = other);
                Some(message!("cli-flaw", level = level, flaw = flaw))
            }
            Entry::Vacant(free) => {
                free.insert(level);
                None
            }
        }
    }
}
