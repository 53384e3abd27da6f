//! Makes each change of a document an undo step, and takes steps back.

use super::facts::Facts;
use super::history::{History, Travelled, UndoStep, bytes_of};
use super::{Document, EditName, Set, UniqueId};
use crate::puzzle::Puzzle;

impl Document {
    /// Makes a change that is an undo step of its own. A change that changes nothing is no step.
    pub(in crate::app::state) fn edit(&mut self, name: EditName, change: impl FnOnce(&mut Puzzle)) {
        self.end_stroke();
        self.stroke(name, change);
        self.end_stroke();
    }

    /// Makes a change that joins those since the last [`Document::end_stroke`] in one undo step.
    pub(in crate::app::state) fn stroke(
        &mut self,
        name: EditName,
        change: impl FnOnce(&mut Puzzle),
    ) {
        let mut changed = self.puzzle().clone();
        change(&mut changed);
        if changed != *self.puzzle() && self.level().error().is_none() {
            let levels = self
                .levels()
                .update(self.current, self.level().edited(changed));
            self.history.record(UndoStep {
                name,
                bytes: bytes_of(self.level()),
                set: self.set.clone(),
                index_there: self.current,
                index_here: self.current,
                is_wide: false,
            });
            self.set.levels = levels;
            self.note_change();
        }
    }

    pub(in crate::app::state) fn end_stroke(&mut self) {
        self.history.seal();
    }

    /// One undo step for all those of these levels of which `change` makes another puzzle. It passes
    /// over any that could not be read.
    pub(in crate::app::state) fn edit_each(
        &mut self,
        name: EditName,
        indices: impl IntoIterator<Item = usize>,
        mut change: impl FnMut(usize, &Puzzle) -> Option<Puzzle>,
    ) {
        let mut levels = self.levels().clone();
        let mut bytes = 0;
        for index in indices {
            let level = &self.levels()[index];
            if level.error().is_none()
                && let Some(puzzle) = change(index, level.puzzle())
                && puzzle != **level.puzzle()
            {
                levels.set(index, level.edited(puzzle));
                bytes += bytes_of(level);
            }
        }
        if bytes > 0 {
            self.record_whole(name, self.set.with_levels(levels), self.current, bytes);
            self.note_change();
        }
    }

    /// Records a step of its own, which may touch any level, and the settings.
    pub(super) fn record_whole(
        &mut self,
        name: EditName,
        mut set: Set,
        index: usize,
        bytes: usize,
    ) {
        self.next_id = self.next_id.max(set.keep_ids_below(self.next_id));
        self.end_stroke();
        self.history.record(UndoStep {
            name,
            set: std::mem::replace(&mut self.set, set),
            index_there: self.current,
            index_here: index,
            is_wide: true,
            bytes,
        });
        self.end_stroke();
        self.note_rearrangement(name);
    }

    fn note_rearrangement(&mut self, name: EditName) {
        self.arrangement = UniqueId::new();
        if name.moves_levels() {
            self.order = UniqueId::new();
        }
    }

    pub(in crate::app::state) fn undo(&mut self) {
        self.travel(History::undo);
    }

    pub(in crate::app::state) fn redo(&mut self) {
        self.travel(History::redo);
    }

    fn travel(&mut self, step: fn(&mut History, &mut Set) -> Option<Travelled>) {
        let count = self.levels().len();
        if let Some(Travelled {
            name,
            index,
            is_wide,
        }) = step(&mut self.history, &mut self.set)
        {
            if is_wide {
                self.note_rearrangement(name);
            }
            if index != self.current || count != self.levels().len() {
                self.show_afresh(index);
            }
            self.note_change();
        }
    }

    pub(super) fn note_change(&mut self) {
        self.version = UniqueId::new();
        if !self.facts.hold_for(self.puzzle()) {
            self.facts = Facts::of(self.level().puzzle());
        }
        self.compare_with_saved();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::app::state::document::{Level, Levels, Origin, history};
    use crate::puzzle::{Board, MAX_SIDE, Rules};

    #[test]
    fn the_history_counts_every_level_that_sharing_has_copied() {
        let puzzle = Puzzle::new(Board::new(MAX_SIDE, MAX_SIDE), Rules::FRIENDS);
        let levels: Levels = (0..100).map(|_| Level::new(puzzle.clone())).collect();
        let steps_that_fit = history::MAX_BYTES / (levels.len() * bytes_of(&levels[0]));
        let mut document = Document::of_set(Set::new(levels), Origin::Nowhere);
        for step in 0..steps_that_fit + 3 {
            document.share_art(Some(&format!("tiles-{step}")));
        }
        for _ in 0..steps_that_fit {
            assert_eq!(document.next_undo(), Some(EditName::Art));
            document.undo();
        }
        assert_eq!(document.next_undo(), None);
    }

    #[test]
    fn an_edit_of_every_level_copies_only_those_that_it_changes() {
        let level = |rules| Level::new(Puzzle::new(Board::new(2, 2), rules));
        let before: Levels = [Rules::SHISEN, Rules::FRIENDS, Rules::SHISEN]
            .map(level)
            .into_iter()
            .collect();
        let mut document = Document::of_set(Set::new(before.clone()), Origin::Nowhere);
        document.edit_each(EditName::Rules, 0..3, |_, puzzle| {
            Some(Puzzle::new(puzzle.board.clone(), Rules::SHISEN))
        });
        let is_shared = |index: usize| Arc::ptr_eq(&before[index], &document.levels()[index]);
        assert_eq!([0, 1, 2].map(is_shared), [true, false, true]);
        assert_eq!(document.levels()[1].puzzle().rules, Rules::SHISEN);
    }
}
