//! Which levels a change to several applies to. The current level is always one of them.

use crate::app::state::document::{Document, UniqueId};

#[derive(Default)]
pub struct LevelSelection {
    /// Sorted.
    indices: Vec<usize>,
    /// The visit and the order for which they hold.
    made_in: Option<[UniqueId; 2]>,
}

impl LevelSelection {
    pub fn indices(&self) -> &[usize] {
        &self.indices
    }

    pub fn select(&mut self, indices: impl IntoIterator<Item = usize>, document: &Document) {
        let all = indices.into_iter().chain([document.current()]);
        self.indices = all
            .filter(|&index| index < document.levels().len())
            .collect();
        self.indices.sort_unstable();
        self.indices.dedup();
        self.made_in = Some([document.visit(), document.order()]);
    }

    /// Going to another level, or any change of the order, leaves the current one selected alone.
    pub fn follow(&mut self, document: &Document) {
        if self.made_in != Some([document.visit(), document.order()]) {
            self.select([], document);
        }
    }
}
