//! Which puzzle of a run is being answered.

use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::output::ids::LevelId;
use super::output::summary::PuzzleResult;
use crate::art;
use crate::format::set::SetSettings;
use crate::puzzle::{Puzzle, Verdict};

/// Where a puzzle stands among the inputs.
pub struct Place {
    /// The file and, in a set, the line.
    pub name: String,
    /// Whether it is the only puzzle of the run.
    pub is_alone: bool,
    pub file: Arc<Path>,
    /// Among the levels of its file, from 1.
    pub number: usize,
    /// Those of the set that it is in.
    pub settings: Option<Arc<SetSettings>>,
    /// Those of the run's first puzzle.
    pub first_settings: Option<Arc<SetSettings>>,
    /// The ids that no other level of the run should have.
    pub ids: RefCell<Vec<LevelId>>,
    /// What the summary is to count it as.
    pub result: Cell<PuzzleResult>,
}

impl Place {
    /// A line for standard error about something that is no fault.
    pub fn note(&self, text: impl Display) -> String {
        format!("{}: note: {text}", self.name)
    }

    /// Whether its set has settings that are not those of the run's first puzzle.
    pub fn is_in_later_set(&self) -> bool {
        self.settings.is_some() && self.settings != self.first_settings
    }

    /// The folder from which the puzzle's name of art starts.
    pub fn art_folder(&self, puzzle: &Puzzle) -> PathBuf {
        art::starting_folder(&self.file, puzzle.art.as_deref())
    }

    /// How many pictures the puzzle's art has, if it has art. A folder that cannot be read has none.
    pub fn pictures(&self, puzzle: &Puzzle) -> Option<usize> {
        let source = art::Source::named(puzzle.art.as_ref()?, &self.art_folder(puzzle));
        Some(source.count().unwrap_or(0))
    }

    /// Gives the summary this puzzle's verdict, and whether it was compared with an expected one.
    pub fn record(&self, verdict: Verdict, has_expect: bool) {
        self.result.set(PuzzleResult::Judged {
            verdict,
            has_expect,
        });
    }

    /// Tells the summary that this puzzle is a shape, and was given its odds.
    pub fn record_shape(&self) {
        self.result.set(PuzzleResult::Shape);
    }
}
