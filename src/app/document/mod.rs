//! The open puzzle: its history, and whether it is saved.

mod area;
mod history;
pub mod reshape;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

pub use area::Area;
use history::History;

use super::files::Fingerprint;
use crate::puzzle::{Board, Census, Puzzle};

/// Where a document came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Nowhere,
    /// A puzzle file, which Save writes back to.
    File(PathBuf, Fingerprint),
    /// Some other kind of file, which Save must leave alone.
    Import(PathBuf),
}

#[derive(Clone, Debug)]
pub struct Document {
    puzzle: Arc<Puzzle>,
    census: Census,
    has_floating_tiles: bool,
    history: History,
    /// What closing the document now would not lose.
    kept: Option<Arc<Puzzle>>,
    is_modified: bool,
    revision: u64,
    pub origin: Origin,
}

/// Unique across documents, so that work for one is never taken for another's.
fn new_revision() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Document {
    pub fn new(puzzle: Puzzle) -> Self {
        let puzzle = Arc::new(puzzle);
        Self {
            census: Census::of(&puzzle.board),
            has_floating_tiles: puzzle.rules.gravity.has_floating_tiles(&puzzle.board),
            history: History::default(),
            kept: Some(puzzle.clone()),
            is_modified: false,
            revision: new_revision(),
            origin: Origin::Nowhere,
            puzzle,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn shared_puzzle(&self) -> Arc<Puzzle> {
        self.puzzle.clone()
    }

    pub fn board(&self) -> &Board {
        &self.puzzle.board
    }

    pub fn census(&self) -> &Census {
        &self.census
    }

    pub fn has_floating_tiles(&self) -> bool {
        self.has_floating_tiles
    }

    /// Changes whenever the board or the rules do.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_modified(&self) -> bool {
        self.is_modified
    }

    pub fn path(&self) -> Option<&PathBuf> {
        match &self.origin {
            Origin::Nowhere => None,
            Origin::File(path, _) | Origin::Import(path) => Some(path),
        }
    }

    /// The file's name or, without one, the title.
    pub fn name(&self) -> String {
        match self.path().and_then(|path| path.file_name()) {
            Some(name) => crate::words::excerpt(&name.to_string_lossy(), 80),
            None => self.title(),
        }
    }

    /// The title on one short line.
    pub fn title(&self) -> String {
        let title = self.puzzle.title.trim();
        if title.is_empty() {
            "Untitled".to_owned()
        } else {
            crate::words::excerpt(title, 80)
        }
    }

    pub fn mark_unsaved(&mut self) {
        (self.kept, self.is_modified) = (None, true);
    }

    pub fn mark_saved(&mut self, origin: Origin) {
        self.history.seal();
        (self.kept, self.is_modified, self.origin) = (Some(self.puzzle.clone()), false, origin);
    }

    /// Makes a change that is an undo step of its own. A change that changes nothing is no step.
    pub fn edit(&mut self, name: &'static str, change: impl FnOnce(&mut Puzzle)) {
        self.end_stroke();
        self.stroke(name, change);
        self.end_stroke();
    }

    pub fn replace_board(&mut self, name: &'static str, change: impl FnOnce(&Board) -> Board) {
        self.edit(name, |puzzle| puzzle.board = change(&puzzle.board));
    }

    /// Makes a change that joins those since the last [`Document::end_stroke`] in one undo step.
    pub fn stroke(&mut self, name: &'static str, change: impl FnOnce(&mut Puzzle)) {
        let mut changed = Puzzle::clone(&self.puzzle);
        change(&mut changed);
        if changed != *self.puzzle {
            self.history.record(name, self.puzzle.clone());
            self.become_puzzle(Arc::new(changed));
        }
    }

    pub fn end_stroke(&mut self) {
        self.history.seal();
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn undo(&mut self) {
        if let Some(puzzle) = self.history.undo(&self.puzzle) {
            self.become_puzzle(puzzle);
        }
    }

    pub fn redo(&mut self) {
        if let Some(puzzle) = self.history.redo(&self.puzzle) {
            self.become_puzzle(puzzle);
        }
    }

    fn become_puzzle(&mut self, puzzle: Arc<Puzzle>) {
        if (&puzzle.board, puzzle.rules) != (&self.puzzle.board, self.puzzle.rules) {
            self.census = Census::of(&puzzle.board);
            self.has_floating_tiles = puzzle.rules.gravity.has_floating_tiles(&puzzle.board);
            self.revision = new_revision();
        }
        self.is_modified = self.kept.as_ref() != Some(&puzzle);
        self.puzzle = puzzle;
    }
}
