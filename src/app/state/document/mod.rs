//! The levels, which one is current, their file, whether it is saved, and the undo history.

mod area;
mod arrange;
mod art;
mod entries;
mod history;
mod level;
pub mod meta_members;
mod reload;
pub mod reshape;
mod set;
mod settings;
mod sources;
mod unique_id;

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use area::Area;
pub use entries::{Editable, Entry, ValueFault, ValueRefusal};
pub use history::EditName;
use history::{History, Travelled, UndoStep, bytes_of};
pub use level::{Level, Lines};
pub use set::{Levels, Margins, Set};
pub use settings::SettingsChange;
pub use sources::{Imported, Sources, TileFolder};
pub use unique_id::UniqueId;

use super::examples::Example;
use crate::disk::Fingerprint;
use crate::format::set::SetSettings;
use crate::puzzle::{Board, Census, Puzzle};
use crate::quoting;

/// Where a document came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Nowhere,
    Pasted,
    #[serde(rename = "deal")]
    Generated,
    /// A puzzle file or a whole set, which Save writes back to.
    File(PathBuf, Fingerprint),
    /// Some other kind of file, which Save must leave alone.
    Import(PathBuf),
}

impl Origin {
    pub fn path(&self) -> Option<&PathBuf> {
        match self {
            Self::Nowhere | Self::Pasted | Self::Generated => None,
            Self::File(path, _) | Self::Import(path) => Some(path),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Document {
    id: UniqueId,
    set: Set,
    version: UniqueId,
    arrangement: UniqueId,
    order: UniqueId,
    /// No undo takes it back, since an id that was given may have been exported.
    next_id: u64,
    current: usize,
    visit: UniqueId,
    facts: Facts,
    history: History,
    /// What closing the document now would not lose.
    saved: Option<Set>,
    is_modified: bool,
    /// The index of the last level that was found to differ from its saved state.
    unsaved_level: usize,
    origin: Origin,
    sources: Arc<Sources>,
}

/// What is worked out once for each state of the current level's board and rules.
#[derive(Clone, Debug)]
struct Facts {
    puzzle: Arc<Puzzle>,
    revision: UniqueId,
    census: Census,
    has_floating_tiles: bool,
    is_shape: bool,
}

impl Facts {
    fn of(puzzle: &Arc<Puzzle>) -> Self {
        Self {
            puzzle: puzzle.clone(),
            revision: UniqueId::new(),
            census: Census::of(&puzzle.board),
            is_shape: puzzle.board.is_shape(),
            has_floating_tiles: puzzle.rules.gravity.has_floating_tiles(&puzzle.board),
        }
    }

    fn hold_for(&self, puzzle: &Puzzle) -> bool {
        self.puzzle.rules == puzzle.rules
            && self.puzzle.kinds == puzzle.kinds
            && self.puzzle.board == puzzle.board
    }
}

impl Document {
    pub fn new(puzzle: Puzzle, origin: Origin) -> Self {
        Self::of_set(Set::new(Levels::unit(Level::new(puzzle))), origin)
    }

    pub fn of_set(set: Set, origin: Origin) -> Self {
        Self {
            id: UniqueId::new(),
            version: UniqueId::new(),
            arrangement: UniqueId::new(),
            order: UniqueId::new(),
            next_id: set.first_free_id(),
            current: 0,
            visit: UniqueId::new(),
            facts: Facts::of(set.levels[0].puzzle()),
            history: History::default(),
            saved: Some(set.clone()),
            is_modified: false,
            unsaved_level: 0,
            sources: Arc::default(),
            origin,
            set,
        }
    }

    pub fn with_sources(self, sources: Arc<Sources>) -> Self {
        Self { sources, ..self }
    }

    pub fn example(example: &Example) -> Self {
        Self::new(example.puzzle.clone(), Origin::Nowhere)
    }

    /// Differs for every document that is opened.
    pub fn id(&self) -> UniqueId {
        self.id
    }

    /// Changes whenever any level does, or their order.
    pub fn version(&self) -> UniqueId {
        self.version
    }

    /// Changes with whatever may touch more than the current level.
    pub fn arrangement(&self) -> UniqueId {
        self.arrangement
    }

    /// Changes whenever a level may have got another number.
    pub fn order(&self) -> UniqueId {
        self.order
    }

    pub fn settings(&self) -> &SetSettings {
        &self.set.settings
    }

    /// Changes whenever another level is shown, in this document or the next.
    pub fn visit(&self) -> UniqueId {
        self.visit
    }

    pub fn set(&self) -> &Set {
        &self.set
    }

    pub fn levels(&self) -> &Levels {
        &self.set.levels
    }

    /// Whether it has a level list.
    pub fn is_set(&self) -> bool {
        self.set.needs_set_file()
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.set.levels[self.current]
    }

    /// The current level's.
    pub fn puzzle(&self) -> &Puzzle {
        self.level().puzzle()
    }

    pub fn shared_puzzle(&self) -> Arc<Puzzle> {
        self.level().puzzle().clone()
    }

    pub fn board(&self) -> &Board {
        &self.puzzle().board
    }

    pub fn census(&self) -> &Census {
        &self.facts.census
    }

    pub fn has_floating_tiles(&self) -> bool {
        self.facts.has_floating_tiles
    }

    pub fn is_shape(&self) -> bool {
        self.facts.is_shape
    }

    /// Changes whenever the current board, its rules or a shape's number of kinds do.
    pub fn revision(&self) -> UniqueId {
        self.facts.revision
    }

    pub fn is_modified(&self) -> bool {
        self.is_modified
    }

    pub fn is_untouched(&self) -> bool {
        self.next_undo().is_none() && self.next_redo().is_none()
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn sources(&self) -> &Arc<Sources> {
        &self.sources
    }

    pub(super) fn add_sources(&mut self, other: &Sources) {
        Arc::make_mut(&mut self.sources).add(other);
    }

    pub fn path(&self) -> Option<&PathBuf> {
        self.origin.path()
    }

    /// The file's name or, without one, the title of a lone level.
    pub fn name(&self) -> Option<String> {
        self.path()
            .map(|path| quoting::file_name(path))
            .or_else(|| self.title().filter(|_| !self.is_set()))
    }

    /// The title on one short line.
    pub fn title(&self) -> Option<String> {
        let title = self.puzzle().title.trim();
        (!title.is_empty()).then(|| quoting::name(title))
    }

    /// The answer to check as soon as the document opens: the one in a judge's output, or the one
    /// beside a case that was pasted.
    pub fn claim(&self) -> Option<String> {
        let puzzle = self.puzzle();
        let expected = puzzle
            .expect
            .as_ref()
            .filter(|_| self.origin == Origin::Pasted);
        puzzle.submitted_answer().or_else(|| expected?.claim())
    }

    pub fn next_undo(&self) -> Option<EditName> {
        self.history.next_undo()
    }

    pub fn next_redo(&self) -> Option<EditName> {
        self.history.next_redo()
    }

    pub(super) fn mark_unsaved(&mut self) {
        self.saved = None;
        self.is_modified = true;
        self.version = UniqueId::new();
    }

    /// `saved` is the set as it was when its file was written.
    pub(super) fn mark_saved(&mut self, saved: Set, origin: Origin) {
        self.history.seal();
        self.saved = Some(saved);
        self.origin = origin;
        self.compare_with_saved();
    }

    /// Makes a change that is an undo step of its own. A change that changes nothing is no step.
    pub(super) fn edit(&mut self, name: EditName, change: impl FnOnce(&mut Puzzle)) {
        self.end_stroke();
        self.stroke(name, change);
        self.end_stroke();
    }

    /// Makes a change that joins those since the last [`Document::end_stroke`] in one undo step.
    pub(super) fn stroke(&mut self, name: EditName, change: impl FnOnce(&mut Puzzle)) {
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

    pub(super) fn end_stroke(&mut self) {
        self.history.seal();
    }

    pub(super) fn go_to(&mut self, index: usize) {
        let index = index.min(self.levels().len() - 1);
        if index != self.current {
            self.end_stroke();
            self.show_afresh(index);
        }
    }

    /// One undo step for all those of these levels of which `change` makes another puzzle. It passes
    /// over any that could not be read.
    pub(super) fn edit_each(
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
    fn record_whole(&mut self, name: EditName, mut set: Set, index: usize, bytes: usize) {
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

    pub(super) fn undo(&mut self) {
        self.travel(History::undo);
    }

    pub(super) fn redo(&mut self) {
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

    fn show_afresh(&mut self, index: usize) {
        self.current = index;
        self.visit = UniqueId::new();
        self.facts = Facts::of(self.level().puzzle());
    }

    /// A level that differed last time mostly still does, which spares a walk over them all.
    fn compare_with_saved(&mut self) {
        let Some(saved) = self
            .saved
            .as_ref()
            .filter(|saved| saved.levels.len() == self.levels().len())
        else {
            self.is_modified = true;
            return;
        };
        let differs = |&index: &usize| saved.levels.get(index) != self.levels().get(index);
        let known = [self.current, self.unsaved_level].into_iter().find(differs);
        let found = known.or_else(|| {
            saved
                .levels
                .iter()
                .zip(self.levels())
                .position(|(old, new)| old != new)
        });
        self.is_modified = found.is_some() || saved.settings != self.set.settings;
        self.unsaved_level = found.unwrap_or_default();
    }

    fn note_change(&mut self) {
        self.version = UniqueId::new();
        if !self.facts.hold_for(self.puzzle()) {
            self.facts = Facts::of(self.level().puzzle());
        }
        self.compare_with_saved();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{MAX_SIDE, Rules};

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
