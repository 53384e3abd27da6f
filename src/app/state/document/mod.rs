//! The levels, which one is current, their file, whether it is saved, and the undo history.

mod area;
mod fingerprint;
mod history;
pub mod reshape;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

pub use area::Area;
pub use fingerprint::{Fingerprint, FingerprintReader};
pub use history::EditName;
use history::{History, Step};

use super::examples::Example;
use crate::puzzle::{Board, Census, Puzzle};
use crate::quoting;

/// Where a document came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Nowhere,
    Pasted,
    /// The generator.
    Deal,
    /// A puzzle file, which Save writes back to.
    File(PathBuf, Fingerprint),
    /// Some other kind of file, which Save must leave alone.
    Import(PathBuf),
}

#[derive(Clone, Debug)]
pub struct Document {
    id: u64,
    /// Never empty.
    levels: Vec<Arc<Puzzle>>,
    current: usize,
    facts: Facts,
    history: History,
    /// What closing the document now would not lose.
    saved: Option<Vec<Arc<Puzzle>>>,
    is_modified: bool,
    origin: Origin,
}

/// What is worked out once for each state of the current level's board and rules.
#[derive(Clone, Debug)]
struct Facts {
    puzzle: Arc<Puzzle>,
    revision: u64,
    census: Census,
    has_floating_tiles: bool,
}

impl Facts {
    fn of(puzzle: &Arc<Puzzle>) -> Self {
        Self {
            puzzle: puzzle.clone(),
            revision: unique_number(),
            census: Census::of(&puzzle.board),
            has_floating_tiles: puzzle.rules.gravity.has_floating_tiles(&puzzle.board),
        }
    }

    fn hold_for(&self, puzzle: &Puzzle) -> bool {
        self.puzzle.rules == puzzle.rules && self.puzzle.board == puzzle.board
    }
}

/// Unique across documents, so that nothing about one is ever taken for another's.
fn unique_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Document {
    pub fn new(puzzle: Puzzle, origin: Origin) -> Self {
        let levels = vec![Arc::new(puzzle)];
        Self {
            id: unique_number(),
            current: 0,
            facts: Facts::of(&levels[0]),
            history: History::default(),
            saved: Some(levels.clone()),
            is_modified: false,
            origin,
            levels,
        }
    }

    pub fn example(example: &Example) -> Self {
        Self::new(example.puzzle.clone(), Origin::Nowhere)
    }

    /// Differs for every document that is opened.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// The current level.
    pub fn puzzle(&self) -> &Puzzle {
        &self.levels[self.current]
    }

    pub fn shared_puzzle(&self) -> Arc<Puzzle> {
        self.levels[self.current].clone()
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

    /// Changes whenever the current board or its rules do.
    pub fn revision(&self) -> u64 {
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

    pub fn path(&self) -> Option<&PathBuf> {
        match &self.origin {
            Origin::Nowhere | Origin::Pasted | Origin::Deal => None,
            Origin::File(path, _) | Origin::Import(path) => Some(path),
        }
    }

    /// The file's name or, without one, the title.
    pub fn name(&self) -> Option<String> {
        self.path()
            .map(|path| quoting::file_name(path))
            .or_else(|| self.title())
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
    }

    pub(super) fn mark_saved(&mut self, origin: Origin) {
        self.history.seal();
        self.saved = Some(self.levels.clone());
        self.is_modified = false;
        self.origin = origin;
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
        if changed != *self.puzzle() {
            let index = self.current;
            let level = std::mem::replace(&mut self.levels[index], Arc::new(changed));
            self.history.record(Step { name, index, level });
            self.go_to_changed(index);
        }
    }

    pub(super) fn end_stroke(&mut self) {
        self.history.seal();
    }

    pub(super) fn undo(&mut self) {
        if let Some(index) = self.history.undo(&mut self.levels) {
            self.go_to_changed(index);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(index) = self.history.redo(&mut self.levels) {
            self.go_to_changed(index);
        }
    }

    fn go_to_changed(&mut self, index: usize) {
        self.current = index;
        if !self.facts.hold_for(self.puzzle()) {
            self.facts = Facts::of(&self.levels[index]);
        }
        self.is_modified = self.saved.as_ref() != Some(&self.levels);
    }
}
