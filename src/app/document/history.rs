//! Undo and redo, by whole snapshots.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::puzzle::Puzzle;

/// The oldest steps are forgotten past this. It is about 2,000 steps of the largest board.
const MAX_BYTES: usize = 256 << 20;

#[derive(Clone, Debug)]
struct Step {
    name: &'static str,
    puzzle: Arc<Puzzle>,
}

impl Step {
    fn bytes(&self) -> usize {
        let Puzzle {
            board,
            title,
            author,
            notes,
            ..
        } = &*self.puzzle;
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
    /// Notes that `before` is about to change.
    pub fn record(&mut self, name: &'static str, before: Arc<Puzzle>) {
        self.future.clear();
        if !std::mem::replace(&mut self.is_open, true) {
            self.push_past(Step {
                name,
                puzzle: before,
            });
        }
    }

    pub fn seal(&mut self) {
        self.is_open = false;
    }

    pub fn next_undo(&self) -> Option<&'static str> {
        self.past.back().map(|step| step.name)
    }

    pub fn next_redo(&self) -> Option<&'static str> {
        self.future.last().map(|step| step.name)
    }

    pub fn undo(&mut self, current: &Arc<Puzzle>) -> Option<Arc<Puzzle>> {
        self.seal();
        let step = self.past.pop_back()?;
        self.past_bytes -= step.bytes();
        self.future.push(Step {
            name: step.name,
            puzzle: current.clone(),
        });
        Some(step.puzzle)
    }

    pub fn redo(&mut self, current: &Arc<Puzzle>) -> Option<Arc<Puzzle>> {
        let step = self.future.pop()?;
        self.push_past(Step {
            name: step.name,
            puzzle: current.clone(),
        });
        Some(step.puzzle)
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
