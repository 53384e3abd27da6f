//! The questions that stop the user, and the answers that each takes.

use std::path::PathBuf;

use super::document::Document;
use super::export::game::GameExport;
use super::files::request::{Orphan, PendingAction, WriteRequest};
use super::notice::Notice;
use crate::file_error::FileError;
use crate::format::{NumbersError, Quotes, ReadError, Reading};
use crate::picture::ExportError;
use crate::puzzle::Rules;

#[derive(Debug)]
pub enum Question {
    SaveChanges(PendingAction),
    ChangedOnDisk(WriteRequest),
    Replace(WriteRequest),
    /// The file is no earlier export. With what it holds beside its levels, if that is known.
    ReplaceGameFile(WriteRequest, Option<Quotes>),
    Refused(WriteRequest, Refusal),
    /// A set names this file for its export, and may have come from someone else.
    ExportTo(PathBuf, Box<GameExport>),
    /// Whether shared rules replace the gravity of so many levels.
    ShareGravity(usize),
    /// With the open puzzle's rules, where they are not those that the pasted one would get.
    Paste(Box<Reading>, Option<Rules>),
    /// With what there is to say about the levels.
    AddOrOpen(Box<Document>, Option<Notice>),
    Recover(Orphan),
    Failed(PathBuf, Failure),
}

/// Why a file is left as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// A save replaces only a file of its own kind.
    NotOurs,
    SetNeedsJsonl,
    /// An export replaces only a file of its own type.
    OtherType,
    /// The document was made from it. With what it holds beside its levels, if that is known.
    Input(Option<Quotes>),
}

/// What went wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    Open(FileError),
    Read(ReadError),
    ScreenshotAmongOthers,
    Save(FileError),
    /// The file was written, and the tiles from its screenshot were not.
    Tiles(FileError),
    SaveTooLarge {
        limit: usize,
    },
    SetNeedsJsonl,
    Numbers(NumbersError),
    Export(ExportError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Save,
    DontSave,
    Overwrite,
    Replace,
    Export,
    AnotherName,
    KeepGravity,
    ReplaceGravity,
    NewPuzzle,
    KeepRules,
    AddToSet,
    OpenInstead,
    PasteAtCursor,
    Recover,
    Discard,
    AskNextTime,
    Cancel,
    Close,
}

impl Question {
    /// The first is the default.
    pub fn choices(&self) -> &'static [Choice] {
        use Choice as C;
        match self {
            Self::SaveChanges(_) => &[C::Save, C::DontSave, C::Cancel],
            Self::ChangedOnDisk(_) | Self::ReplaceGameFile(..) => {
                &[C::AnotherName, C::Overwrite, C::Cancel]
            }
            Self::Replace(_) => &[C::Replace, C::Cancel],
            Self::ExportTo(..) => &[C::Export, C::AnotherName, C::Cancel],
            Self::Refused(..) => &[C::AnotherName, C::Cancel],
            Self::ShareGravity(_) => &[C::KeepGravity, C::ReplaceGravity, C::Cancel],
            Self::Paste(_, Some(_)) => &[
                C::NewPuzzle,
                C::KeepRules,
                C::AddToSet,
                C::PasteAtCursor,
                C::Cancel,
            ],
            Self::Paste(_, None) => &[C::NewPuzzle, C::AddToSet, C::PasteAtCursor, C::Cancel],
            Self::AddOrOpen(..) => &[C::OpenInstead, C::AddToSet, C::Cancel],
            Self::Recover(_) => &[C::Recover, C::Discard, C::AskNextTime],
            Self::Failed(..) => &[C::Close],
        }
    }
}
