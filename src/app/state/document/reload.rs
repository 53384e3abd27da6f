//! Takes the levels of a file that has changed, in a step that can be undone.

use std::sync::Arc;

use super::history::bytes_of;
use super::{Document, EditName, Level, Levels, Origin, Set, Sources, UniqueId};

impl Document {
    pub(in crate::app::state) fn reload(
        &mut self,
        set: Set,
        origin: Origin,
        sources: Arc<Sources>,
    ) {
        if set.is_same_as(&self.set) {
            // The same puzzles may have new comments round them, which a save must keep.
            self.arrangement = UniqueId::new();
        } else {
            let index = self.place_among(&set.levels);
            let bytes = self.levels().iter().map(|level| bytes_of(level)).sum();
            self.record_whole(EditName::Reload, set.clone(), index, bytes);
            if index != self.current {
                self.show_afresh(index);
            }
        }
        self.set = set;
        self.sources = sources;
        self.mark_saved(self.set.clone(), origin);
        self.note_change();
    }

    /// Where the current level is now: known by its puzzle, or else its title, or else its number.
    fn place_among(&self, levels: &Levels) -> usize {
        let nearest = |is_it: &dyn Fn(&Level) -> bool| {
            let places = (0..levels.len()).filter(|&index| is_it(&levels[index]));
            places.min_by_key(|index| index.abs_diff(self.current))
        };
        let title = &self.puzzle().title;
        nearest(&|level| *level == **self.level())
            .or_else(|| nearest(&|level| !title.is_empty() && level.puzzle().title == *title))
            .unwrap_or(self.current.min(levels.len() - 1))
    }
}
