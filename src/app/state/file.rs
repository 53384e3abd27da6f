//! What passes between the state and the disk.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::document::{Document, Fingerprint, FingerprintReader};
use super::notice::Notice;
use super::session::Timeline;
use crate::format::{Entries, ReadError, Reading};
use crate::picture::{Export, Format, Scheme};
use crate::puzzle::Puzzle;
use crate::solver::Budget;

/// The window holds a pack in memory, so it takes only so much of one. The command line takes any
/// length.
const MAX_PUZZLES: usize = 10_000;
const MAX_PACK_BYTES: usize = 64 << 20;

pub const PACK_EXTENSION: &str = "jsonl";

/// The puzzles of a file or of pasted text.
#[derive(Clone, Debug)]
pub struct Contents {
    /// Never empty.
    pub puzzles: Vec<Result<Reading, ReadError>>,
    pub is_cut_short: bool,
    pub fingerprint: Fingerprint,
}

impl Contents {
    pub fn read(input: impl Read + Send, budget: &mut Budget) -> Self {
        let mut input = FingerprintReader::new(input);
        let mut puzzles = Vec::new();
        let mut bytes = 0;
        let mut is_cut_short = false;
        for entry in Entries::new(&mut input) {
            let is_full = puzzles.len() == MAX_PUZZLES || bytes > MAX_PACK_BYTES;
            is_cut_short = !puzzles.is_empty() && (is_full || budget.check().is_err());
            if is_cut_short {
                break;
            }
            bytes += entry.size;
            puzzles.push(entry.parse());
        }
        Self {
            puzzles,
            is_cut_short,
            fingerprint: input.finish(),
        }
    }
}

/// What to do once the open document is safe.
#[derive(Clone, Debug)]
pub enum PendingAction {
    Stay,
    /// With what there is to say about it.
    Open(Box<Document>, Option<Notice>),
    Quit,
}

/// What a path is wanted for.
#[derive(Clone, Debug)]
pub enum Purpose {
    Open,
    Save(PendingAction),
    Export(Box<ExportRequest>),
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

impl Purpose {
    /// Whether a file of this name is of the type that will be written.
    pub fn suits(&self, path: &Path) -> bool {
        let is_pack = matches!(self, Self::Save(_)) && has_extension(path, PACK_EXTENSION);
        is_pack
            || self
                .extension()
                .is_none_or(|extension| has_extension(path, extension))
    }

    /// The extension of the file that will be written.
    pub fn extension(&self) -> Option<&'static str> {
        match self {
            Self::Open => None,
            Self::Save(_) => Some("json"),
            Self::Export(request) => Some(request.format.extension()),
        }
    }
}

#[derive(Clone, Debug)]
pub struct PathRequest {
    pub purpose: Purpose,
    /// The dialog starts beside the first of these whose folder exists.
    pub known_files: Vec<PathBuf>,
    pub suggested_name: Option<String>,
}

/// What the user has agreed to have replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    Nothing,
    /// The file as it was opened or last saved.
    Unchanged(Fingerprint),
    Replace,
}

#[derive(Clone, Debug)]
pub struct WriteRequest {
    pub path: PathBuf,
    pub purpose: Purpose,
    pub consent: Consent,
}

/// What is at a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnDisk {
    Nothing,
    /// A file that is known to hold one of our puzzles, or that is empty.
    Puzzle(Fingerprint),
    /// Anything else: a pack, boards in another form, or a file that is damaged or not ours.
    Other(Fingerprint),
    /// Something that was not read.
    Unread,
}

/// A picture of the puzzle as it was when the user asked.
#[derive(Clone, Debug)]
pub struct ExportRequest {
    pub puzzle: Arc<Puzzle>,
    /// With none it is the board alone.
    pub moves: Option<Arc<Timeline>>,
    pub format: Format,
    pub is_dark: bool,
}

impl ExportRequest {
    pub fn export(&self) -> Export<'_> {
        Export {
            puzzle: &self.puzzle,
            moves: self.moves.as_deref().map_or(&[], Timeline::moves),
            format: self.format,
            scheme: if self.is_dark {
                Scheme::DARK
            } else {
                Scheme::LIGHT
            },
            uses_system_fonts: true,
        }
    }
}

#[derive(Clone, Debug)]
pub struct UnsavedWork {
    /// The name that the document goes by, if it has one.
    pub name: Option<String>,
    pub puzzle: Arc<Puzzle>,
}

/// Work that a dead window left behind.
#[derive(Clone, Debug)]
pub struct Orphan {
    pub recovery_file: PathBuf,
    pub work: UnsavedWork,
}
