//! What passes between the state and the disk: paths that are wanted, writes and recovered work.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::app::state::document::{Document, Origin, Set, Sources, TileFolder, UniqueId};
use crate::app::state::export::game::GameExport;
use crate::app::state::export::picture::ExportRequest;
use crate::app::state::notice::Notice;
use crate::disk::{Fingerprint, Target};
use crate::extension::has_extension;
use crate::file_error::FileError;
use crate::format::Quotes;
use crate::puzzle::Puzzle;

pub const SET_EXTENSION: &str = "jsonl";

/// What levels are being read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Open,
    Add,
    /// The user has not said yet.
    Ask,
    /// The window has just started, and nobody has asked.
    Restore,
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
    Load(Intent),
    /// A folder of tile art.
    Art,
    /// A program, which is tested as soon as it is chosen.
    Program,
    Save {
        then: PendingAction,
        needs_set_file: bool,
    },
    Export(Arc<ExportRequest>),
    GameExport(Box<GameExport>),
}

impl Purpose {
    /// Whether a file of this name is of the type that will be written.
    pub fn suits(&self, path: &Path) -> bool {
        let is_set = matches!(self, Self::Save { .. }) && has_extension(path, SET_EXTENSION);
        is_set
            || self
                .extension()
                .is_none_or(|extension| has_extension(path, extension))
    }

    /// The extension of the file that will be written.
    pub fn extension(&self) -> Option<&'static str> {
        match self {
            Self::Load(_) | Self::Art | Self::Program => None,
            Self::Save {
                needs_set_file: true,
                ..
            } => Some(SET_EXTENSION),
            Self::Save { .. } => Some("json"),
            Self::GameExport(export) => Some(export.extension()),
            Self::Export(request) => Some(request.export.format.extension()),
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

/// A question for the path prompt, which stands in for the system's file dialog.
#[derive(Clone, Debug)]
pub struct PathOffer {
    pub purpose: Purpose,
    pub suggestion: PathBuf,
}

#[derive(Clone, Debug)]
pub struct WriteRequest {
    pub target: Target,
    pub purpose: Purpose,
}

/// What was found where a file is to be written.
#[derive(Clone, Debug)]
pub struct Inspection {
    pub request: WriteRequest,
    pub on_disk: OnDisk,
    /// The folder that the file will really be in, from which its art is named.
    pub folder: PathBuf,
}

/// What is at a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OnDisk {
    Nothing,
    Empty,
    /// A file that is known to hold one of our puzzles.
    Puzzle,
    /// Several of our puzzles, all of which the window could hold.
    Set,
    /// The very bytes that were opened or last saved.
    Unchanged,
    /// An earlier export for a game, in the form that is about to be written.
    Export,
    /// Anything else: boards in another form, or a file that is damaged or not ours.
    Other(Foreign),
}

/// A file that Sacheon did not write.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Foreign {
    /// Whether levels or pictures of the document were read from it.
    pub is_input: bool,
    /// What it holds beside its levels, where it is a game's file.
    pub other_members: Option<Quotes>,
}

/// A document on its way to its file.
#[derive(Debug)]
pub struct Save {
    pub target: Target,
    pub body: SavedBody,
    /// The set as the document has it, with its own names of art.
    pub set: Set,
    pub tiles: Vec<TileFolder>,
    pub then: PendingAction,
}

#[derive(Debug)]
pub enum SavedBody {
    Set(Set),
    Puzzle(Box<Puzzle>),
}

/// What was asked for while a file was being written, and is done after that.
#[derive(Debug)]
pub enum AfterWrite {
    Save(PendingAction),
    Write(WriteRequest),
    Guard(PendingAction),
    GoOn(PendingAction),
}

/// A file of levels that has been written.
#[derive(Debug)]
pub struct Written {
    pub fingerprint: Fingerprint,
    /// Why the tiles from a screenshot are not beside it, if they are not.
    pub tile_error: Option<FileError>,
}

#[derive(Clone, Debug)]
pub struct UnsavedWork {
    /// The name that the document goes by, if it has one.
    pub name: Option<String>,
    pub set: Set,
    pub current: usize,
    pub origin: Origin,
    pub sources: Arc<Sources>,
    /// Tells one state of an open document from another.
    pub version: Option<UniqueId>,
}

/// Work that a dead window left behind.
#[derive(Clone, Debug)]
pub struct Orphan {
    pub recovery_file: PathBuf,
    pub work: UnsavedWork,
}
