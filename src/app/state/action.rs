//! Every change that can be asked for, with its data.

use std::path::PathBuf;
use std::sync::Arc;

use image::RgbImage;

use super::dialog::{Dialog, DialogId};
use super::document::meta_members::MetaMember;
use super::document::reshape::Axis;
use super::edit::generate_order::GenerateOrder;
use super::export::game::GameSettings;
use super::export::picture::ExportRequest;
use super::files::request::{Intent, Orphan, Purpose};
use super::job::{Ending, JobId, Report};
use super::levels::action::LevelAction;
pub use super::notice::Copied;
use super::notice::Notice;
use super::preferences::Setting;
use super::program::request::ProgramAction;
use super::question::Choice;
use super::screenshot::reading::{CheckedBoard, GridHint};
use super::session::{EditorInput, Overlay, PlayInput, Step, Tab};
use crate::design::{Direction, Recipe};
use crate::format::ReadOptions;
use crate::puzzle::{Kind, Pos, Puzzle};

#[derive(Debug)]
pub enum Action {
    /// Changes the puzzle in one undo step.
    Edit(Edit),
    /// Works a tool, the cursor or the selection.
    Editor(EditorInput),
    Level(LevelAction),
    /// Only ends a drag, as every other action does first.
    EndGesture,
    Undo,
    Redo,
    Copy(Copied),
    /// Text for a spreadsheet, which holds so many rows of the table.
    CopyCells(String, usize),
    Paste(String),
    PastePicture(RgbImage),
    /// Asks the clipboard for its text, which comes back as an event of the window.
    RequestPaste,
    /// Deals so many boards in the background, for the dialog that is open.
    Generate(Box<GenerateOrder>),
    /// Deals one board for that dialog to show, in place of whatever was being dealt.
    PreviewGenerate(Box<Recipe>),
    /// Looks for small edits that move the score this way.
    Tune(Direction),
    ToggleReshaping,
    ToggleFailingDeal,
    Show(Tab),
    Step(Step),
    StepToDeadEnd,
    /// Asks when this tile of the step that is showing can be removed, or withdraws the question.
    AskAboutTile(Option<Pos>),
    /// Picks a tile of that step for a move of the user's own, or drops the one that is picked.
    PickInSolution(Option<Pos>),
    Play(PlayInput),
    SolveFromHere,
    PlayFromHere,
    /// Deals the rest of a lost game again.
    ReshuffleGame,
    /// Goes to the first wrong step of an order, or of the word IMPOSSIBLE. No text checks nothing.
    CheckAnswer(String),
    StopSearch,
    SearchLonger,
    Toggle(Overlay),
    /// So many seconds of animation have passed.
    Tick(f32),

    File(FileAction),
    Program(ProgramAction),
    OpenDialog(Dialog),
    CloseDialog(DialogId),
    /// Answers the question that is showing.
    Answer(Choice),
    Notify(Notice),
    Dismiss(Notice),
    Prefer(Setting),

    Report(JobId, Report),
    JobEnded(JobId, Ending),
}

/// Those that keep the size act on the selection, where there is one. Lines are inserted beside the
/// selection or the cursor, and deleted under it.
#[derive(Clone, Debug)]
pub enum Edit {
    Cut,
    Resize {
        rows: usize,
        cols: usize,
    },
    InsertBefore(Axis),
    InsertAfter(Axis),
    DeleteLines(Axis),
    Flip(Axis),
    Rotate {
        clockwise: bool,
    },
    Settle,
    Clear,
    /// Every empty cell becomes a slot.
    FillWithSlots,
    /// Every tile becomes a slot.
    ToShape,
    /// How many kinds a shape is dealt with.
    Kinds(usize),
    /// Exchanges two labels, which is a renaming when one is unused.
    Relabel(Kind, Kind),

    /// The tile art of this level and of those that share it. With none, tiles show letters.
    Art(Option<String>),
    Details {
        title: String,
        author: String,
        notes: String,
        members: Vec<MetaMember>,
    },
    ExpectThisAnswer,
    ExpectNothing,
    /// By its place among the fixes or tunings that were found for this board.
    ApplyFix(usize),
}

#[derive(Debug)]
pub enum FileAction {
    New(Box<Puzzle>),
    OpenExample(usize),
    OpenExampleSet,
    Open(PathBuf),
    /// Opens the file that was used last, unless that would take a question.
    Restore,
    OpenText(String),
    Drop(Vec<PathBuf>),
    AskToLoad(Intent),
    /// Reads the files of the open import dialog another way.
    PreviewImport(ReadOptions),
    AcceptImport,
    /// Reads the open screenshot again, where the user says that its board is.
    ReadGrid(GridHint),
    AcceptScreenshot(CheckedBoard),
    AskForArt,
    ExportForGame(GameSettings),
    /// Exports to the same file again, once the levels have been checked.
    RepeatExport,
    RepeatExportUnchecked,
    Save,
    SaveAs,
    Export(Arc<ExportRequest>),
    /// Draws the picture for the export dialog to show.
    PreviewExport(Arc<ExportRequest>),
    CopyPicture(Arc<ExportRequest>),
    Quit,
    /// The user has typed a path into the prompt.
    PathTyped(Purpose, PathBuf),
    /// A file or a folder that is being watched has changed.
    Changed(PathBuf),
    /// Takes what the file holds now, in place of any unsaved edits.
    Reload,
    OrphanFound(Orphan),
}

impl Action {
    /// Whatever the user does ends a drag first, unless it is that drag going on.
    pub(super) fn ends_gesture(&self) -> bool {
        match self {
            Self::Editor(input) => !input.continues_gesture(),
            Self::Tick(_)
            | Self::Report(..)
            | Self::JobEnded(..)
            | Self::Level(LevelAction::LookAt(_))
            | Self::File(FileAction::Changed(_))
            | Self::Notify(_)
            | Self::Dismiss(_) => false,
            _ => true,
        }
    }
}
