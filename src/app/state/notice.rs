//! Messages that stop nothing.

use std::mem::discriminant;
use std::path::PathBuf;

use super::art::order::ArtShift;
use super::document::ValueRefusal;
use crate::art::ArtError;
use crate::design::{GenerateError, ShapeFault, Shortfall};
use crate::file_error::FileError;
use crate::format::{self, ReadError};
use crate::picture::{ExportError, ExportNotice};
use crate::puzzle::{Asymmetry, Draft, Pos};
use crate::screenshot::ScreenshotError;

/// What goes to the clipboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copied {
    Rows,
    List,
    Order,
    /// The board and its answer as a row of the judge's table.
    TableRow,
}

/// What kept a picture from going to the clipboard, or anything from coming from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClipboardNotice {
    CopyFailed,
    /// The Wayland desktop takes no picture from this window.
    CopyWithheld,
    /// The same, but its X11 clipboard took it.
    CopiedForX11,
    NothingToPaste,
    /// There is no text, and the Wayland desktop may be keeping a picture from this window.
    PasteWithheld,
}

/// What came of another program's change to the document's file.
#[derive(Clone, Debug, PartialEq)]
pub enum FileChange {
    Reloaded,
    /// Reloading would replace unsaved edits.
    MeetsEdits,
    /// Some levels cannot be read, as in a file that is half written.
    PartlyRead,
    NoBoard(ReadError),
    Unreadable(FileError),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Copied {
        what: Copied,
        is_selection: bool,
    },
    /// What the reader assumed or skipped.
    Read(Vec<format::Notice>),
    /// The same, for a piece that made the board grow.
    BoardGrew(Vec<format::Notice>),
    /// The same, for a set of which only so many levels were read.
    CutShort(Vec<format::Notice>, usize),
    TooManyLevels,
    DropOnDialog,
    /// So many levels have no difficulty yet.
    StillRating(usize),
    /// So many levels could not be read.
    ExportedWithout(PathBuf, usize),
    SavedWithout(usize),
    NotABoard(ReadError),
    PasteTooLarge(Pos),
    SelectionNotSquare,
    /// A flip or a turn may have changed the verdict.
    AnotherPuzzle(Asymmetry),
    NoReshuffle(GenerateError),
    Unfinished(Draft),
    ShapeNeedsDeal,
    ShapeCannotBeDealt(ShapeFault),
    ValueRefused(ValueRefusal),
    /// So many rows were pasted, where there is room for fewer.
    TooManyRows {
        rows: usize,
        room: usize,
    },
    /// Something was typed or pasted in a column that is worked out, or past the last.
    ColumnIsFixed,
    /// So many values went to the clipboard.
    CellsCopied(usize),
    /// So many of the selected levels stay as they were.
    NotDealtAgain(usize),
    Shortfall(Shortfall),
    /// So many of the levels that were dealt are not as hard as was asked.
    LevelsFellShort(usize),
    Exported(PathBuf, Option<ExportNotice>),
    PictureCopied(Option<ExportNotice>),
    PictureNotCopied(ExportError),
    Clipboard(ClipboardNotice),
    OnDisk(PathBuf, FileChange),
    Recovered,
    RecoveryDamaged(PathBuf),
    RecoveryFailing(FileError),
    PreferencesNotSaved(FileError),
    JobFailed,
    NoHangulFont,
    NoArt(ArtError),
    ArtShifted(ArtShift),
    PictureRefused(ScreenshotError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifetime {
    /// A confirmation, which goes by itself.
    Moment,
    /// About the board, so it goes when the board changes.
    Board,
    /// About the machine, so it stays until it is dismissed.
    Window,
}

impl Notice {
    pub(super) fn of_reading(notices: Vec<format::Notice>) -> Option<Self> {
        (!notices.is_empty()).then_some(Self::Read(notices))
    }

    /// `held` is how many levels were read, if that is not all.
    pub(super) fn of_loading(notices: Vec<format::Notice>, held: Option<usize>) -> Option<Self> {
        match held {
            Some(count) => Some(Self::CutShort(notices, count)),
            None => Self::of_reading(notices),
        }
    }

    pub fn lifetime(&self) -> Lifetime {
        match self {
            Self::Copied { .. }
            | Self::CellsCopied(_)
            | Self::OnDisk(_, FileChange::Reloaded)
            | Self::Exported(_, None)
            | Self::PictureCopied(None) => Lifetime::Moment,
            Self::Read(_)
            | Self::BoardGrew(_)
            | Self::CutShort(..)
            | Self::TooManyLevels
            | Self::DropOnDialog
            | Self::StillRating(_)
            | Self::ExportedWithout(..)
            | Self::SavedWithout(_)
            | Self::NotABoard(_)
            | Self::PictureRefused(_)
            | Self::PasteTooLarge(_)
            | Self::SelectionNotSquare
            | Self::AnotherPuzzle(_)
            | Self::NoReshuffle(_)
            | Self::Unfinished(_)
            | Self::ShapeNeedsDeal
            | Self::ShapeCannotBeDealt(_)
            | Self::ValueRefused(_)
            | Self::TooManyRows { .. }
            | Self::ColumnIsFixed
            | Self::NotDealtAgain(_)
            | Self::Shortfall(_)
            | Self::LevelsFellShort(_)
            | Self::Exported(_, Some(_))
            | Self::PictureCopied(Some(_))
            | Self::PictureNotCopied(_)
            | Self::Clipboard(_)
            | Self::Recovered
            | Self::JobFailed => Lifetime::Board,
            Self::OnDisk(..)
            | Self::RecoveryDamaged(_)
            | Self::RecoveryFailing(_)
            | Self::PreferencesNotSaved(_)
            | Self::NoArt(_)
            | Self::ArtShifted(_)
            | Self::NoHangulFont => Lifetime::Window,
        }
    }
}

/// One notice about the board or the last action, and one of each kind about the machine.
#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn all(&self) -> &[Notice] {
        &self.0
    }

    pub fn add(&mut self, notice: Notice) {
        if notice.lifetime() != Lifetime::Window {
            self.forget_board();
        }
        self.0
            .retain(|old| discriminant(old) != discriminant(&notice));
        self.0.push(notice);
    }

    pub fn dismiss(&mut self, notice: &Notice) {
        self.0.retain(|old| old != notice);
    }

    pub fn forget_file(&mut self) {
        self.0
            .retain(|notice| !matches!(notice, Notice::OnDisk(..)));
    }

    pub fn forget_board(&mut self) {
        self.0
            .retain(|notice| notice.lifetime() == Lifetime::Window);
    }
}
