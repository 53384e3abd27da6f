//! Which dialogs are open. What is typed into them stays with the interface until it is confirmed.

use std::collections::HashMap;
use std::path::PathBuf;

use super::edit::generate_order::{GenerateKind, GeneratePreview};
use super::export::game::GameFormat;
use super::export::picture::ExportPreview;
use super::files::request::PathOffer;
use super::files::unconfirmed::Import;
use super::job::JobKind;
use super::program::request::{ProgramOffer, Testing};
use super::question::{Choice, Question};
use super::screenshot::reading::Screenshot;
use crate::design::Difficulty;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DialogId(u64);

#[derive(Debug)]
pub enum Dialog {
    New,
    PasteCase,
    Details,
    Rename,
    Generate {
        deal: GenerateKind,
        preview: Option<Box<GeneratePreview>>,
    },
    /// So many levels.
    DealingAgain(usize),
    SetSettings,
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
    TestProgram(Box<ProgramOffer>),
    Testing(Box<Testing>),
    /// Lies behind the system's file dialog, in case that never shows.
    AwaitingPath(PathOffer),
    PathPrompt(PathOffer),
    Preferences,
    AllCommands,
    Shortcuts,
    About,
    Question(Question),
}

impl Dialog {
    /// The work that ends when this dialog closes.
    pub fn job(&self) -> Option<JobKind> {
        match self {
            Self::Generate { .. } | Self::DealingAgain(_) => Some(JobKind::Generate),
            Self::Export(_) => Some(JobKind::ExportPreview),
            Self::Exporting { .. } => Some(JobKind::Export),
            Self::AwaitingPath(_) => Some(JobKind::ChoosePath),
            Self::Gallery(_) => Some(JobKind::RateExamples),
            Self::Screenshot(_) => Some(JobKind::ReadGrid),
            Self::Testing(_) => Some(JobKind::TestProgram),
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

    pub(super) fn close(&mut self, id: DialogId) {
        self.open.retain(|(open, _)| *open != id);
    }

    /// Those that the open dialogs would end by closing.
    pub(super) fn jobs(&self) -> Vec<JobKind> {
        let dialogs = self.open.iter();
        dialogs.filter_map(|(_, dialog)| dialog.job()).collect()
    }

    pub(super) fn close_if(&mut self, should_close: impl Fn(&Dialog) -> bool) {
        self.open.retain(|(_, dialog)| !should_close(dialog));
    }

    pub(super) fn take_top_if(&mut self, is_wanted: impl Fn(&Dialog) -> bool) -> Option<Dialog> {
        let (_, dialog) = self.open.pop_if(|(_, dialog)| is_wanted(dialog))?;
        Some(dialog)
    }

    /// Closes the question that is showing, if `choice` is one of its answers.
    pub(super) fn take_question(&mut self, choice: Choice) -> Option<Question> {
        let top = self.take_top_if(|dialog| {
            matches!(dialog, Dialog::Question(question) if question.choices().contains(&choice))
        });
        match top? {
            Dialog::Question(question) => Some(question),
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
