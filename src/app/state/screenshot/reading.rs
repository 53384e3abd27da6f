//! A screenshot that waits for the user to check what was read.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use image::RgbImage;

use crate::app::state::files::request::Intent;
use crate::puzzle::{Board, Pos, Rules};
use crate::screenshot::{CorrectedBoard, Lattice, Region};

#[derive(Debug)]
pub struct Screenshot {
    /// With none it was pasted.
    pub path: Option<PathBuf>,
    pub intent: Intent,
    pub picture: Arc<RgbImage>,
    /// `None` if no grid was found, until the user places one.
    pub reading: Option<CorrectedBoard>,
    /// How often the user has had it read again.
    pub rereadings: usize,
}

/// Where the user says that the board is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GridHint {
    /// The rows and columns are to be found.
    Box(Region),
    Grid(Lattice),
}

/// A reading as the user has agreed to it.
#[derive(Debug)]
pub struct CheckedBoard {
    pub board: Board,
    pub rules: Rules,
    /// The cells that the user has corrected or confirmed.
    pub settled: BTreeSet<Pos>,
}
