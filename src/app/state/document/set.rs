//! The levels of a document, and the set that they make.

use std::sync::Arc;

use super::level::Level;
use crate::format::set::SetSettings;

/// A clone shares all its memory, and a change copies only the few pointers round it. So history,
/// jobs and recovery can each hold the whole set.
pub type Levels = imbl::Vector<Arc<Level>>;

/// What a set has apart from its levels.
#[derive(Clone, Debug, Default)]
pub struct Margins {
    /// A byte order mark, comments and blank lines.
    pub head: Vec<u8>,
    pub tail: Vec<u8>,
    pub has_windows_line_ends: bool,
}

#[derive(Clone, Debug)]
pub struct Set {
    /// Never empty.
    pub levels: Levels,
    pub margins: Arc<Margins>,
    pub settings: Arc<SetSettings>,
}

impl Set {
    pub fn new(levels: Levels) -> Self {
        Self {
            levels,
            margins: Arc::default(),
            settings: Arc::default(),
        }
    }

    pub fn with_levels(&self, levels: Levels) -> Self {
        Self {
            levels,
            ..self.clone()
        }
    }

    /// Whether the two differ in nothing but their comments and spacing.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.settings == other.settings && self.levels == other.levels
    }

    /// The least id from which on all are free.
    pub fn first_free_id(&self) -> u64 {
        let ids = (self.settings.id_fields()).flat_map(|field| {
            self.levels
                .iter()
                .filter_map(|level| level.values().id(field))
        });
        let after_highest = ids.max().map_or(1, |highest| highest + 1);
        after_highest.max(self.settings.next_id.unwrap_or(0))
    }

    /// Notes in the settings that no id below `next_id` is free, unless the levels show that. Gives the
    /// first id that was free before.
    pub(super) fn keep_ids_below(&mut self, next_id: u64) -> u64 {
        let first_free_id = self.first_free_id();
        if first_free_id < next_id && self.settings.id_fields().next().is_some() {
            Arc::make_mut(&mut self.settings).next_id = Some(next_id);
        }
        first_free_id
    }

    /// Whether a puzzle file cannot hold it.
    pub fn needs_set_file(&self) -> bool {
        self.levels.len() > 1 || self.levels[0].error().is_some() || !self.settings.is_empty()
    }

    pub fn line_end(&self) -> &'static str {
        if self.margins.has_windows_line_ends {
            "\r\n"
        } else {
            "\n"
        }
    }

    pub fn to_file(&self) -> Vec<u8> {
        let mut bytes = self.margins.head.clone();
        let mut lacks_line_end = false;
        let mut append = |part: &[u8]| {
            if let Some(last) = part.last() {
                if lacks_line_end {
                    bytes.extend(self.line_end().as_bytes());
                }
                bytes.extend(part);
                lacks_line_end = !b"\r\n".contains(last);
            }
        };
        if !self.settings.is_empty() {
            append((self.settings.to_line() + self.line_end()).as_bytes());
        }
        for level in &self.levels {
            let lines = level.lines(self.line_end());
            append(&lines.above);
            append(&lines.own);
        }
        append(&self.margins.tail);
        bytes
    }
}
