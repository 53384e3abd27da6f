//! Everything that the window knows, as plain data.
//!
//! [`State::apply`] is the only way to change it. Nothing here draws, starts a thread or touches a
//! file: what the machine must do comes back from `apply` as [`Effect`]s, and what came of those
//! goes in again as further [`Action`]s.

mod action;
mod apply;
mod art;
mod dialog;
mod document;
mod edit;
mod effect;
pub mod examples;
mod export;
mod files;
mod job;
mod levels;
mod notice;
mod preferences;
mod program;
mod question;
mod screenshot;
mod session;

use std::collections::VecDeque;
use std::path::PathBuf;

pub use action::{Action, Copied, Edit, FileAction};
use art::cache::ArtCache;
pub use dialog::{Dialog, DialogId, Dialogs};
pub use document::meta_members::{self, MetaMember};
pub use document::reshape::{self, Axis};
pub use document::{
    Area, Document, EditName, Editable, Entry, Level, Levels, Lines, Margins, Origin, Set,
    SettingsChange, Sources, TileFolder, UniqueId, ValueFault, ValueRefusal,
};
pub use edit::generate_order::{GenerateKind, GenerateOrder, GeneratePreview};
use edit::last_copy::LastCopy;
pub use effect::Effect;
use effect::Outbox;
pub use export::check::ExportCheck;
use export::game::LastExport;
pub use export::game::{CellsInUse, GameExport, GameFormat, GameSettings};
pub use export::picture::{
    ExportPreview, ExportRequest, Miniature, NoPicture, PictureChoices, Subject,
};
pub use files::contents::{Contents, FileKind, MAX_LEVELS, MAX_SET_BYTES, read_bounded};
use files::request::AfterWrite;
pub use files::request::{
    Foreign, Inspection, Intent, OnDisk, Orphan, PathOffer, PathRequest, Purpose, SET_EXTENSION,
    Save, SavedBody, UnsavedWork, WriteRequest, Written,
};
pub use files::unconfirmed::Import;
use files::watch::FileWatch;
pub use files::watch::KnownFile;
pub use job::{Ending, JobId, JobKind, Report, Task, Work};
pub use levels::action::LevelAction;
use levels::results::LevelResults;
pub use levels::rule_change::RuleChange;
use levels::selection::LevelSelection;
pub use levels::summary::{PlayTime, Repeats, Summary, is_failing};
use notice::Notices;
pub use notice::{ClipboardNotice, FileChange, Lifetime, Notice};
pub use preferences::{MIN_WINDOW_SIZE, Preferences, SPEEDS, Setting, Theme};
use program::request::LastTest;
pub use program::request::{ProgramAction, ProgramOffer, ProgramSource, TestStage, Testing};
pub use question::{Choice, Failure, Question, Refusal};
pub use screenshot::reading::{CheckedBoard, GridHint, Screenshot};
pub use screenshot::taken::TakenScreenshot;
pub use session::{
    Branch, Brush, Editor, EditorInput, FailingDeal, Finding, GameKind, MAX_OPEN_PAIRS, Mode,
    Overlay, Play, PlayCheckRequest, PlayInput, Playback, Session, ShapeFinding, ShapeStudy,
    Sketch, SolveOnRequest, Solved, Status, Step, Tab, Timeline, Tool, Transition, Tunings,
};

pub struct State {
    document: Document,
    session: Session,
    level_results: LevelResults,
    level_selection: LevelSelection,
    wants_table: bool,
    /// The version and the visit at which the time of a game was last put into a field.
    time_kept_in: Option<[UniqueId; 2]>,
    art: ArtCache,
    dialogs: Dialogs,
    notices: Notices,
    preferences: Preferences,
    outbox: Outbox,
    last_copy: Option<LastCopy>,
    last_export: Option<LastExport>,
    last_test: Option<LastTest>,
    taken_screenshot: Option<TakenScreenshot>,
    /// The files and folders whose changes are reported.
    watched: Vec<PathBuf>,
    file_watch: FileWatch,
    after_write: VecDeque<AfterWrite>,
    /// How far the deal that is under way has come.
    levels_generated: Option<usize>,
    shows_welcome: bool,
    /// Set once the user has agreed to close the window.
    may_close: bool,
}

impl State {
    /// The first example, with no work started yet. Any action starts it.
    pub fn new(preferences: Preferences) -> Self {
        let document = Document::example(examples::first());
        let mut level_selection = LevelSelection::default();
        level_selection.follow(&document);
        Self {
            document,
            level_selection,
            wants_table: false,
            time_kept_in: None,
            session: Session::default(),
            dialogs: Dialogs::default(),
            notices: Notices::default(),
            shows_welcome: preferences.show_welcome,
            preferences,
            outbox: Outbox::default(),
            last_copy: None,
            level_results: LevelResults::default(),
            art: ArtCache::default(),
            last_export: None,
            last_test: None,
            taken_screenshot: None,
            watched: Vec::new(),
            file_watch: FileWatch::default(),
            after_write: VecDeque::new(),
            levels_generated: None,
            may_close: false,
        }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn level_results(&self) -> &LevelResults {
        &self.level_results
    }

    /// Their indices in order. The current level is among them.
    pub fn selected_levels(&self) -> &[usize] {
        self.level_selection.indices()
    }

    /// Whether the table of the set is in the board's place.
    pub fn shows_table(&self) -> bool {
        self.wants_table && self.document.is_set() && self.session.tab() == Tab::Edit
    }

    pub fn art(&self) -> &ArtCache {
        &self.art
    }

    /// `None` unless a deal that the user has confirmed is under way.
    pub fn levels_generated(&self) -> Option<usize> {
        self.levels_generated
            .filter(|_| self.is_running(JobKind::Generate))
    }

    pub fn dialogs(&self) -> &Dialogs {
        &self.dialogs
    }

    pub fn notices(&self) -> &[Notice] {
        self.notices.all()
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    pub fn shows_welcome(&self) -> bool {
        self.shows_welcome
    }

    /// Whether the document has been exported for a game, so that this can be repeated.
    pub fn has_exported(&self) -> bool {
        self.last_export.is_some() || self.document.export_path().is_some()
    }

    pub fn may_close(&self) -> bool {
        self.may_close
    }

    pub fn is_running(&self, kind: JobKind) -> bool {
        self.outbox.is_running(kind)
    }

    #[cfg(test)]
    pub fn has_jobs(&self) -> bool {
        self.outbox.has_jobs()
    }

    /// The verdict on the board as it stands.
    pub fn status(&self) -> Status {
        if let Some(draft) = self.document.census().draft() {
            return draft.into();
        }
        match self.session.answer() {
            Some(answer) => Status::Decided(answer.verdict()),
            None if self.is_running(JobKind::Verdict) => Status::Searching,
            None => Status::Decided(crate::Verdict::Unknown),
        }
    }

    /// The board as the current mode has it.
    pub fn shown_board(&self) -> &crate::puzzle::Board {
        match self.session.mode().position() {
            Some(position) => position.board(),
            None => match self.session.analysis().shape().shown_deal() {
                Some(deal) => &deal.board,
                None => self.document.board(),
            },
        }
    }

    /// Whether the game is lost and the player is to be told. With warnings off that waits until they
    /// ask for a hint, or have no move left.
    pub fn shows_lost_game(&self) -> bool {
        self.session.mode().play().is_some_and(|play| {
            play.is_lost()
                && (self.preferences.warns_of_lost_games || play.wants_hint() || play.is_stuck())
        })
    }

    /// What a crash would lose.
    pub fn unsaved_work(&self) -> Option<UnsavedWork> {
        (self.document.is_modified() && !self.may_close).then(|| UnsavedWork {
            name: self.document.name(),
            set: self.document.set().clone(),
            current: self.document.current(),
            origin: self.document.origin().clone(),
            sources: self.document.sources().clone(),
            version: Some(self.document.version()),
        })
    }
}
