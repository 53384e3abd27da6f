//! Which dialogs are open. What is typed into them stays with the interface until it is confirmed.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::document::Document;
use super::edit::generate::DealPreview;
use super::export::game::GameFormat;
use super::export::run::ExportPreview;
use super::files::contents::Contents;
use super::files::request::{Intent, Orphan, PathOffer, PendingAction, WriteRequest};
use super::files::screenshot::Screenshot;
use super::job::JobKind;
use super::notice::Notice;
use crate::design::Difficulty;
use crate::file_error::FileError;
use crate::format::{NumbersError, Quotes, ReadError, ReadOptions, Reading};
use crate::picture::ExportError;
use crate::puzzle::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DialogId(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    New,
    Fill,
    Reshuffle,
    Shape,
}

#[derive(Debug)]
pub enum Dialog {
    New,
    Resize,
    Details,
    Rename,
    Generate {
        deal: Deal,
        preview: Option<Box<DealPreview>>,
    },
    Export(Option<Box<ExportPreview>>),
    Exporting {
        /// With none it goes to the clipboard.
        path: Option<PathBuf>,
        progress: f32,
    },
    /// With each solvable example's difficulty, as it becomes known.
    Gallery(HashMap<usize, Difficulty>),
    GameExport,
    /// Holds back a repeated export while a level is unchecked or unfit.
    ExportCheck(GameFormat),
    Import(Box<Import>),
    Screenshot(Box<Screenshot>),
    /// Lies behind the system's file dialog, in case that never shows.
    AwaitingPath(PathOffer),
    PathPrompt(PathOffer),
    Shortcuts,
    About,
    Question(Question),
}

/// Text whose numbers, or whose member with the cells, the user is asked about.
#[derive(Debug)]
pub struct Import {
    /// With none it was pasted.
    pub path: Option<PathBuf>,
    pub intent: Intent,
    pub bytes: Arc<[u8]>,
    pub art_folder: Option<PathBuf>,
    /// The members that could hold the cells.
    pub keys: Vec<String>,
    pub options: ReadOptions,
    pub preview: Option<Contents>,
}

#[derive(Debug)]
pub enum Question {
    SaveChanges(PendingAction),
    ChangedOnDisk(WriteRequest),
    Replace(WriteRequest),
    /// The file is no earlier export. With what it holds beside its levels, if that is known.
    ReplaceGameFile(WriteRequest, Option<Quotes>),
    Refused(WriteRequest, Refusal),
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
    SetNeedsPack,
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
    SetNeedsPack,
    Numbers(NumbersError),
    Export(ExportError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Save,
    DontSave,
    Overwrite,
    Replace,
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

impl Dialog {
    /// The work that ends when this dialog closes.
    pub fn job(&self) -> Option<JobKind> {
        match self {
            Self::Generate { .. } => Some(JobKind::Deal),
            Self::Export(_) => Some(JobKind::ExportPreview),
            Self::Exporting { .. } => Some(JobKind::Export),
            Self::AwaitingPath(_) => Some(JobKind::ChoosePath),
            Self::Gallery(_) => Some(JobKind::RateExamples),
            Self::Screenshot(_) => Some(JobKind::ReadGrid),
            Self::Import(_) => Some(JobKind::ImportPreview),
            _ => None,
        }
    }
}

/// A stack, of which only the top shows.
#[derive(Default)]
pub struct Dialogs {
    open: Vec<(DialogId, Dialog)>,
    opened: u64,
}

impl Dialogs {
    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    pub fn top(&self) -> Option<(DialogId, &Dialog)> {
        self.open.last().map(|(id, dialog)| (*id, dialog))
    }

    pub fn is_open(&self, id: DialogId) -> bool {
        self.open.iter().any(|(open, _)| *open == id)
    }

    pub(super) fn push(&mut self, dialog: Dialog) {
        // A job reports to one dialog, so a second of the same kind takes the first one's place.
        if dialog.job().is_some() {
            self.close_if(|open| open.job() == dialog.job());
        }
        self.opened += 1;
        self.open.push((DialogId(self.opened), dialog));
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.push(Dialog::Question(question));
    }

    pub(super) fn close(&mut self, id: DialogId) -> Option<Dialog> {
        let index = self.open.iter().position(|(open, _)| *open == id)?;
        Some(self.open.remove(index).1)
    }

    pub(super) fn close_if(&mut self, should_close: impl Fn(&Dialog) -> bool) {
        self.open.retain(|(_, dialog)| !should_close(dialog));
    }

    /// Closes the question that is showing, if `choice` is one of its answers.
    pub(super) fn take_question(&mut self, choice: Choice) -> Option<Question> {
        let top = self.open.pop_if(|(_, dialog)| {
            matches!(dialog, Dialog::Question(question) if question.choices().contains(&choice))
        });
        match top {
            Some((_, Dialog::Question(question))) => Some(question),
            _ => None,
        }
    }

    /// The dialog that a job of this kind works for.
    pub(super) fn owner_of(&mut self, kind: JobKind) -> Option<&mut Dialog> {
        self.open
            .iter_mut()
            .map(|(_, dialog)| dialog)
            .find(|dialog| dialog.job() == Some(kind))
    }
}
