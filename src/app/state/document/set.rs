//! The levels of a document, and the pack that they make.

use std::sync::Arc;

use super::level::Level;

/// A clone shares all its memory, and a change copies only the few pointers round it. So history,
/// jobs and recovery can each hold the whole set.
pub type Levels = imbl::Vector<Arc<Level>>;

/// What a pack has apart from its levels.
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
}

impl Set {
    pub fn new(levels: Levels) -> Self {
        Self {
            levels,
            margins: Arc::default(),
        }
    }

    /// Whether a puzzle file cannot hold it.
    pub fn needs_pack(&self) -> bool {
        self.levels.len() > 1 || self.levels[0].error().is_some()
    }

    pub fn line_end(&self) -> &'static str {
        if self.margins.has_windows_line_ends {
            "\r\n"
        } else {
            "\n"
        }
    }

    pub fn to_pack(&self) -> Vec<u8> {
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
        for level in &self.levels {
            let lines = level.lines(self.line_end());
            append(&lines.above);
            append(&lines.own);
        }
        append(&self.margins.tail);
        bytes
    }
}
