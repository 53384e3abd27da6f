//! The levels, which one is current, their file, whether it is saved, and the undo history.

mod area;
mod arrange;
mod art;
mod entries;
mod facts;
mod history;
mod level;
pub mod meta_members;
mod origin;
mod reload;
pub mod reshape;
mod saved;
mod set;
mod settings;
mod sources;
mod undo_steps;
mod unique_id;

use std::path::PathBuf;
use std::sync::Arc;

pub use area::Area;
pub use entries::{Editable, Entry, ValueFault, ValueRefusal};
use facts::Facts;
pub use history::EditName;
use history::History;
pub use level::{Level, Lines};
pub use origin::Origin;
pub use set::{Levels, Margins, Set};
pub use settings::SettingsChange;
pub use sources::{Imported, Sources, TileFolder};
pub use unique_id::UniqueId;

use super::examples::Example;
use crate::format::set::SetSettings;
use crate::puzzle::{Board, Census, Puzzle};
use crate::quoting;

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

    pub(super) fn go_to(&mut self, index: usize) {
        let index = index.min(self.levels().len() - 1);
        if index != self.current {
            self.end_stroke();
            self.show_afresh(index);
        }
    }

    fn show_afresh(&mut self, index: usize) {
        self.current = index;
        self.visit = UniqueId::new();
        self.facts = Facts::of(self.level().puzzle());
    }
}
