//! Levels as a game takes them.

use std::mem::replace;
use std::path::{Path, PathBuf};

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::app::state::document::{Document, Origin, TileFolder};
use crate::disk::Fingerprint;
use crate::format::set::values;
use crate::format::{self, Numbers, NumbersError};
use crate::puzzle::Cell;
use crate::solver::Budget;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameFormat {
    /// Every level, as one JSON array.
    #[default]
    Grid,
    /// The current level.
    Csv,
}

impl GameFormat {
    /// Whether a file holds nothing that an export in this format would not write.
    pub fn is_format_of(self, bytes: &[u8]) -> bool {
        match self {
            Self::Grid => serde_json::from_slice::<Vec<ExportedLevel>>(bytes).is_ok(),
            Self::Csv => bytes.iter().all(|byte| b"0123456789-,\r\n".contains(byte)),
        }
    }
}

/// The members that every level of an export has.
#[derive(Deserialize)]
#[expect(dead_code, reason = "it only has to be there")]
struct ExportedLevel {
    rows: IgnoredAny,
    cols: IgnoredAny,
    rules: IgnoredAny,
    cells: IgnoredAny,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameSettings {
    #[serde(rename = "form")]
    pub format: GameFormat,
    pub numbers: Numbers,
}

/// Each cell that an export needs a number for, once.
pub struct CellsInUse(Vec<Cell>);

impl CellsInUse {
    pub fn of(document: &Document, format: GameFormat) -> Self {
        let levels: Vec<_> = match format {
            GameFormat::Csv => vec![document.level()],
            GameFormat::Grid => document.levels().iter().collect(),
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
    document: Document,
}

impl GameExport {
    pub fn new(settings: GameSettings, document: &Document) -> Self {
        let mut copy = Document::of_set(document.set().clone(), Origin::Nowhere)
            .with_sources(document.sources().clone());
        copy.go_to(document.current());
        Self {
            settings,
            document: copy,
        }
    }

    pub fn extension(&self) -> &'static str {
        match self.settings.format {
            GameFormat::Grid => "json",
            GameFormat::Csv => "csv",
        }
    }

    /// The one level that is written, if it is not all of them.
    pub fn only_level(&self) -> Option<usize> {
        (self.settings.format == GameFormat::Csv).then_some(self.document.current())
    }

    /// How many levels are left out because they could not be read.
    pub fn unreadable(&self) -> usize {
        match self.only_level() {
            Some(index) => usize::from(self.document.levels()[index].error().is_some()),
            None => self
                .document
                .levels()
                .iter()
                .filter_map(|level| level.error())
                .count(),
        }
    }

    /// The text of a file in `folder`. It is cut short if the budget runs out.
    pub fn text(&self, folder: &Path, budget: &mut Budget) -> Result<String, NumbersError> {
        if self.settings.format == GameFormat::Csv {
            return format::to_csv(self.document.board(), self.settings.numbers);
        }
        let levels = self.document.levels_for(folder);
        let puzzles = levels
            .iter()
            .take_while(|_| budget.check().is_ok())
            .filter(|level| level.error().is_none())
            .map(|level| {
                values::with_every_field(level.puzzle(), &self.document.settings().fields)
            });
        format::to_grid(puzzles, self.settings.numbers)
    }

    /// The tiles from screenshots that such a file names.
    pub fn tile_folders_in(&self, folder: &Path) -> Vec<TileFolder> {
        match self.settings.format {
            GameFormat::Grid => self.document.tile_folders_in(folder),
            GameFormat::Csv => Vec::new(),
        }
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

/// A file to which the user has let a set export, as that export left it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownExport {
    pub set: PathBuf,
    pub path: PathBuf,
    pub fingerprint: Fingerprint,
}
