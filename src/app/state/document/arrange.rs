//! Changes which levels there are, and their order. Each list of indices is sorted, and not empty.

use std::sync::Arc;

use super::history::bytes_of;
use super::{Document, EditName, Level, Levels};
use crate::format::set::values;
use crate::puzzle::Puzzle;

impl Document {
    /// Shows the first of them.
    pub(in crate::app::state) fn insert_levels(&mut self, index: usize, added: Levels) {
        let (mut levels, rest) = self.levels().clone().split_at(index);
        levels.append(self.with_unused_ids(added));
        levels.append(rest);
        self.rearrange(EditName::AddLevel, levels, index, bytes_of(self.level()));
    }

    /// A level keeps an id of its own only if that is above all that were ever given here.
    fn with_unused_ids(&self, mut levels: Levels) -> Levels {
        for field in self.settings().id_fields() {
            let mut next = self.next_id;
            for level in levels.iter_mut().filter(|level| level.error().is_none()) {
                let own = level.values().id(field).filter(|&id| id >= next);
                if own.is_none() {
                    let mut puzzle = Puzzle::clone(level.puzzle());
                    values::set(&mut puzzle, &field.name, Some(&next.to_string()));
                    *level = level.edited(puzzle);
                }
                next = own.unwrap_or(next) + 1;
            }
        }
        levels
    }

    /// One level must stay, so where all are named, the first does.
    pub(in crate::app::state) fn delete_levels(&mut self, indices: &[usize]) {
        let indices = &indices[usize::from(indices.len() == self.levels().len())..];
        if let Some(&first) = indices.first() {
            let (deleted, kept) = self.split_off(indices);
            let bytes = deleted.iter().map(|level| bytes_of(level)).sum();
            let index = first.min(kept.len() - 1);
            self.rearrange(EditName::DeleteLevel, kept, index, bytes);
        }
    }

    /// Puts them side by side in the gap before the level that now has the index `gap`. Gives the
    /// new index of the first.
    pub(in crate::app::state) fn move_levels(&mut self, indices: &[usize], gap: usize) -> usize {
        let (moved, kept) = self.split_off(indices);
        let first = (gap - indices.partition_point(|&index| index < gap)).min(kept.len());
        let (mut levels, rest) = kept.split_at(first);
        levels.append(moved);
        levels.append(rest);
        self.reorder(levels);
        first
    }

    /// These levels, and the others.
    fn split_off(&self, indices: &[usize]) -> (Levels, Levels) {
        let mut others = self.levels().clone();
        let mut named = Levels::new();
        for &index in indices.iter().rev() {
            named.push_front(others.remove(index));
        }
        (named, others)
    }

    /// Takes the same levels in another order, and stays with the one that is showing.
    pub(in crate::app::state) fn reorder(&mut self, levels: Levels) {
        let ids = |levels: &Levels| levels.iter().map(|level| level.id()).collect::<Vec<_>>();
        let order = ids(&levels);
        let index = order.iter().position(|&id| id == self.level().id());
        if let Some(index) = index.filter(|_| order != ids(self.levels())) {
            let bytes = levels.len() * size_of::<Arc<Level>>();
            self.rearrange(EditName::Reorder, levels, index, bytes);
        }
    }

    fn rearrange(&mut self, name: EditName, levels: Levels, index: usize, bytes: usize) {
        self.record_whole(name, self.set.with_levels(levels), index, bytes);
        self.show_afresh(index);
        self.note_change();
    }
}
