//! Levels as a game takes them, and the key that exports them again.

use std::mem::replace;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::document::{Document, Fingerprint, Levels};
use crate::format::{self, Numbers, NumbersError};
use crate::puzzle::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameForm {
    /// Every level, as one JSON array.
    #[default]
    Grid,
    /// The current level.
    Csv,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameSettings {
    pub form: GameForm,
    pub numbers: Numbers,
}

/// Each cell that an export needs a number for, once.
pub struct CellsInUse(Vec<Cell>);

impl CellsInUse {
    pub fn of(document: &Document, form: GameForm) -> Self {
        let levels: Vec<_> = match form {
            GameForm::Csv => vec![document.level()],
            GameForm::Grid => document.levels().iter().collect(),
        };
        let readable = levels.iter().filter(|level| level.error().is_none());
        let cells = readable.flat_map(|level| level.puzzle().board.cells());
        let mut is_seen = vec![false; Cell::CODES];
        let is_new = |cell: &Cell| !replace(&mut is_seen[usize::from(cell.code())], true);
        Self(cells.copied().filter(is_new).collect())
    }

    pub fn check(&self, numbers: Numbers) -> Result<(), NumbersError> {
        numbers.check()?;
        (self.0.iter()).try_for_each(|&cell| numbers.number_of(cell).map(drop))
    }
}

/// The levels as they were when the user asked.
#[derive(Clone, Debug)]
pub struct GameExport {
    pub settings: GameSettings,
    levels: Levels,
    current: usize,
}

impl GameExport {
    pub fn new(settings: GameSettings, document: &Document) -> Self {
        Self {
            settings,
            levels: document.levels().clone(),
            current: document.current(),
        }
    }

    pub fn extension(&self) -> &'static str {
        match self.settings.form {
            GameForm::Grid => "json",
            GameForm::Csv => "csv",
        }
    }

    /// The one level that is written, if it is not all of them.
    pub fn only_level(&self) -> Option<usize> {
        (self.settings.form == GameForm::Csv).then_some(self.current)
    }

    /// How many levels are left out because they could not be read.
    pub fn unreadable(&self) -> usize {
        match self.only_level() {
            Some(index) => usize::from(self.levels[index].error().is_some()),
            None => self.levels.iter().filter_map(|level| level.error()).count(),
        }
    }

    pub fn text(&self) -> Result<String, NumbersError> {
        if let Some(index) = self.only_level() {
            return format::to_csv(&self.levels[index].puzzle().board, self.settings.numbers);
        }
        let readable = self.levels.iter().filter(|level| level.error().is_none());
        let puzzles: Vec<_> = readable.map(|level| &**level.puzzle()).collect();
        format::to_grid(&puzzles, self.settings.numbers)
    }
}

/// Where the open document was last exported for a game.
#[derive(Clone, Debug)]
pub struct LastExport {
    pub path: PathBuf,
    pub fingerprint: Fingerprint,
    pub only_level: Option<usize>,
    pub settings: GameSettings,
}
