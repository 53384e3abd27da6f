//! Undo and redo. A step holds the whole set, but shares all of it that it did not change.

use std::collections::VecDeque;

use super::level::Level;
use super::set::Set;
use crate::puzzle::Puzzle;

/// The oldest steps are forgotten past this, but never the newest. It is about 2,000 steps of the largest board.
pub const MAX_BYTES: usize = 256 << 20;

/// What an undo step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditName {
    Drawing,
    Erasing,
    Move,
    Cut,
    Paste,
    Insert,
    Delete,
    Flip,
    Rotate,
    Settle,
    Clear,
    Resize,
    Rename,
    Rules,
    Details,
    Art,
    Expected,
    Deal,
    Fix,
    Tuning,
    Slots,
    Kinds,
    AddLevel,
    DeleteLevel,
    Reorder,
    Reload,
    Values,
    Settings,
}

impl EditName {
    /// Whether it may change which level has which number.
    pub(super) fn moves_levels(self) -> bool {
        matches!(
            self,
            Self::AddLevel | Self::DeleteLevel | Self::Reorder | Self::Reload
        )
    }
}

/// The set as it is on the other side of a step.
#[derive(Clone, Debug)]
pub struct UndoStep {
    pub name: EditName,
    pub set: Set,
    /// The level that was changed, by its index in `set`.
    pub index_there: usize,
    /// The same, by its index on this side.
    pub index_here: usize,
    /// Whether it may touch more than that level.
    pub is_wide: bool,
    /// About how much only this step holds, while it can be undone.
    pub bytes: usize,
}

impl UndoStep {
    /// Exchanges the step's set with the document's, which turns it into its own opposite.
    fn exchange(&mut self, set: &mut Set) -> Travelled {
        std::mem::swap(&mut self.set, set);
        std::mem::swap(&mut self.index_there, &mut self.index_here);
        Travelled {
            name: self.name,
            index: self.index_here,
            is_wide: self.is_wide,
        }
    }
}

/// A step that was undone or redone.
pub struct Travelled {
    pub name: EditName,
    /// The level to show.
    pub index: usize,
    pub is_wide: bool,
}

/// About how much memory a level takes.
pub fn bytes_of(level: &Level) -> usize {
    let puzzle = level.puzzle();
    let texts = puzzle.title.len() + puzzle.author.len() + puzzle.notes.len();
    size_of::<Level>() + size_of::<Puzzle>() + size_of_val(puzzle.board.cells()) + texts
}

#[derive(Clone, Debug, Default)]
pub struct History {
    past: VecDeque<UndoStep>,
    future: Vec<UndoStep>,
    past_bytes: usize,
    /// Whether the next change joins the last step.
    is_open: bool,
}

impl History {
    /// Notes how things stood before a change.
    pub fn record(&mut self, step: UndoStep) {
        self.future.clear();
        if !self.is_open {
            self.is_open = true;
            self.push_past(step);
        }
    }

    pub fn seal(&mut self) {
        self.is_open = false;
    }

    pub fn next_undo(&self) -> Option<EditName> {
        self.past.back().map(|step| step.name)
    }

    pub fn next_redo(&self) -> Option<EditName> {
        self.future.last().map(|step| step.name)
    }

    pub fn undo(&mut self, set: &mut Set) -> Option<Travelled> {
        self.seal();
        let mut step = self.past.pop_back()?;
        self.past_bytes -= step.bytes;
        let travelled = step.exchange(set);
        self.future.push(step);
        Some(travelled)
    }

    pub fn redo(&mut self, set: &mut Set) -> Option<Travelled> {
        let mut step = self.future.pop()?;
        let travelled = step.exchange(set);
        self.push_past(step);
        Some(travelled)
    }

    fn push_past(&mut self, step: UndoStep) {
        self.past_bytes += step.bytes;
        self.past.push_back(step);
        while self.past_bytes > MAX_BYTES
            && self.past.len() > 1
            && let Some(oldest) = self.past.pop_front()
        {
            self.past_bytes -= oldest.bytes;
        }
    }
}
