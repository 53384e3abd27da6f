//! Undo and redo. A step keeps only the level that it changed, however many the document has.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::puzzle::Puzzle;

/// The oldest steps are forgotten past this. It is about 2,000 steps of the largest board.
const MAX_BYTES: usize = 256 << 20;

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
    Expected,
    Deal,
    Fix,
}

/// A level as it is on the other side of a step.
#[derive(Clone, Debug)]
pub struct Step {
    pub name: EditName,
    pub index: usize,
    pub level: Arc<Puzzle>,
}

impl Step {
    /// Exchanges the step's level with the document's, which turns it into its own opposite.
    fn exchange(&mut self, levels: &mut [Arc<Puzzle>]) {
        std::mem::swap(&mut self.level, &mut levels[self.index]);
    }

    fn bytes(&self) -> usize {
        let Puzzle {
            board,
            title,
            author,
            notes,
            ..
        } = &*self.level;
        size_of::<Puzzle>() + size_of_val(board.cells()) + title.len() + author.len() + notes.len()
    }
}

#[derive(Clone, Debug, Default)]
pub struct History {
    past: VecDeque<Step>,
    future: Vec<Step>,
    past_bytes: usize,
    /// Whether the next change joins the last step.
    is_open: bool,
}

impl History {
    /// Notes how things stood before a change.
    pub fn record(&mut self, step: Step) {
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

    /// Gives the index of the level that it changed.
    pub fn undo(&mut self, levels: &mut [Arc<Puzzle>]) -> Option<usize> {
        self.seal();
        let mut step = self.past.pop_back()?;
        self.past_bytes -= step.bytes();
        step.exchange(levels);
        let index = step.index;
        self.future.push(step);
        Some(index)
    }

    pub fn redo(&mut self, levels: &mut [Arc<Puzzle>]) -> Option<usize> {
        let mut step = self.future.pop()?;
        step.exchange(levels);
        let index = step.index;
        self.push_past(step);
        Some(index)
    }

    fn push_past(&mut self, step: Step) {
        self.past_bytes += step.bytes();
        self.past.push_back(step);
        while self.past_bytes > MAX_BYTES
            && let Some(oldest) = self.past.pop_front()
        {
            self.past_bytes -= oldest.bytes();
        }
    }
}
