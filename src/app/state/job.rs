//! Work that is too slow for a frame: what is asked for, and what comes back.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use image::RgbImage;

use super::document::{Document, Level, Levels, UniqueId};
use super::edit::generate_order::{GenerateOrder, GeneratePreview};
use super::export::game::GameExport;
use super::export::picture::{ExportPreview, ExportRequest};
use super::files::contents::Contents;
use super::files::request::{
    Inspection, Intent, PathOffer, PathRequest, Purpose, Save, WriteRequest, Written,
};
use super::files::watch::KnownFile;
use super::levels::summary::{Repeats, Summary};
use super::program::request::ProgramSource;
use super::question::Failure;
use super::screenshot::reading::{GridHint, Screenshot};
use super::session::{Finding, PlayCheckRequest, Request, SolveOnRequest, Solved, Timeline};
use crate::art::{self, ArtError, TileSet};
use crate::design::{
    Difficulty, Direction, GenerateError, Generated, LosingMove, PairStatus, Recipe,
};
use crate::disk::Target;
use crate::file_error::FileError;
use crate::format::ReadOptions;
use crate::judge::{Outcome, Progress, TestError};
use crate::picture::{ExportError, ExportNotice, Pixels};
use crate::puzzle::{Board, Move, Pos, Position, Puzzle};
use crate::screenshot::{FoundBoard, KnownGame, ScreenshotError};
use crate::solver::{Answer, Cancel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId(pub(super) u64);

/// Only one job of each kind runs at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobKind {
    Verdict,
    /// Of a shape, its odds.
    Analysis,
    Tuning,
    OpenPairs,
    PairStatus,
    SolveOn,
    PlayCheck,
    Reshuffle,
    Generate,
    RateExamples,
    CheckLevels,
    FindRepeats,
    ImportPreview,
    ExportPreview,
    ChoosePath,
    Load,
    Reread,
    /// Looking at a file that is to be written, and saving. Whatever needs that to be over waits for it.
    Write,
    ReadGrid,
    Art,
    Export,
    TestProgram,
}

impl JobKind {
    /// The jobs that Stop ends.
    pub const SEARCHES: [Self; 4] = [Self::Verdict, Self::Analysis, Self::Tuning, Self::SolveOn];
}

#[derive(Debug)]
pub enum Task {
    Verdict {
        puzzle: Arc<Puzzle>,
        time_limit: Duration,
    },
    Analysis {
        puzzle: Arc<Puzzle>,
        solved: Arc<Solved>,
    },
    Odds {
        shape: Arc<Puzzle>,
        time_limit: Duration,
    },
    Tune {
        puzzle: Box<Puzzle>,
        direction: Direction,
        may_reshape: bool,
    },
    OpenPairs(Box<Position>),
    PairStatus {
        timeline: Arc<Timeline>,
        step: usize,
        tile: Pos,
    },
    SolveOn(SolveOnRequest),
    /// Whether what is left of a game can still be won.
    PlayCheck(Box<PlayCheckRequest>),
    /// Deals what is left of a game again, so that it can be won.
    Reshuffle(Box<Position>),
    Generate(Box<GenerateOrder>),
    /// Each with the index of its level.
    DealAgain(Vec<(usize, Recipe)>),
    PreviewGenerate(Box<Recipe>),
    PreviewExport(Arc<ExportRequest>),
    CopyPicture(Arc<ExportRequest>),
    RateExamples,
    CheckLevels(Vec<Arc<Level>>),
    FindRepeats(Levels),
    PreviewImport(Vec<(Arc<[u8]>, ReadOptions)>),
    GameExport {
        export: Box<GameExport>,
        target: Target,
        /// The one that the file will really be in.
        folder: PathBuf,
    },
    ChoosePath(PathRequest),
    /// With the game that a screenshot among the files is expected to show.
    Load(Vec<PathBuf>, Intent, Option<KnownGame>),
    Reread(Box<KnownFile>),
    Inspect(WriteRequest),
    Save(Box<Save>),
    FindGrid(Arc<RgbImage>, Intent, Option<KnownGame>),
    ReadGrid(Arc<RgbImage>, GridHint),
    /// With the boards to try first.
    TestProgram(ProgramSource, Vec<Board>),
    /// Each with its name.
    LoadArt(Vec<(String, art::Source)>),
    Export {
        request: Arc<ExportRequest>,
        target: Target,
    },
}

impl Task {
    pub(super) fn for_session(request: Request, document: &Document) -> Self {
        let puzzle = document.shared_puzzle();
        match request {
            Request::Verdict(time_limit) => Self::Verdict { puzzle, time_limit },
            Request::Analysis(solved) => Self::Analysis { puzzle, solved },
            Request::Odds(time_limit) => Self::Odds {
                shape: puzzle,
                time_limit,
            },
            Request::OpenPairs(position) => Self::OpenPairs(position),
            Request::SolveOn(request) => Self::SolveOn(request),
            Request::PlayCheck(rest) => Self::PlayCheck(rest),
        }
    }

    pub fn kind(&self) -> JobKind {
        match self {
            Self::Verdict { .. } => JobKind::Verdict,
            Self::Analysis { .. } | Self::Odds { .. } => JobKind::Analysis,
            Self::Tune { .. } => JobKind::Tuning,
            Self::OpenPairs(_) => JobKind::OpenPairs,
            Self::PairStatus { .. } => JobKind::PairStatus,
            Self::SolveOn(_) => JobKind::SolveOn,
            Self::PlayCheck(_) => JobKind::PlayCheck,
            Self::Reshuffle(_) => JobKind::Reshuffle,
            Self::Generate(_) | Self::DealAgain(_) | Self::PreviewGenerate(_) => JobKind::Generate,
            Self::RateExamples => JobKind::RateExamples,
            Self::CheckLevels(_) => JobKind::CheckLevels,
            Self::FindRepeats(_) => JobKind::FindRepeats,
            Self::PreviewImport(_) => JobKind::ImportPreview,
            Self::ChoosePath(_) => JobKind::ChoosePath,
            Self::Load(..) | Self::FindGrid(..) => JobKind::Load,
            Self::Reread(_) => JobKind::Reread,
            Self::Inspect(_) | Self::Save(_) => JobKind::Write,
            Self::ReadGrid(..) => JobKind::ReadGrid,
            Self::TestProgram(..) => JobKind::TestProgram,
            Self::LoadArt(..) => JobKind::Art,
            Self::Export { .. } | Self::GameExport { .. } | Self::CopyPicture(_) => JobKind::Export,
            Self::PreviewExport(_) => JobKind::ExportPreview,
        }
    }
}

/// A result, or a part of one. A job may send several.
#[derive(Debug)]
pub enum Report {
    Verdict(Arc<Solved>),
    Finding(Finding),
    OpenPairs(Vec<Move>),
    PairStatus(Option<Box<PairStatus>>),
    /// The whole game, to where it is won or gets stuck.
    SolvedOn(Arc<Timeline>),
    PlayCheck(Answer),
    LosingMove(Box<LosingMove>),
    Reshuffled(Result<Box<Puzzle>, GenerateError>),
    Generated(Box<GenerateOrder>, Result<Vec<Generated>, GenerateError>),
    /// Without those for which no solvable deal was found.
    DealtAgain(BTreeMap<usize, Puzzle>),
    GeneratePreviewed(Box<GeneratePreview>),
    /// How many boards have been dealt so far.
    GenerateProgress(usize),
    ExampleRated(usize, Difficulty),
    Summarised(UniqueId, Summary),
    Repeats(Repeats),
    ImportPreviewed(Vec<Contents>),
    Screenshot(Box<Screenshot>),
    ScreenshotRefused(PathBuf, ScreenshotError),
    ScreenshotAmongOthers(PathBuf),
    GridRead(Option<Box<FoundBoard>>),
    ArtLoaded(String, Result<TileSet, ArtError>),
    GameExported {
        path: PathBuf,
        export: Box<GameExport>,
        result: Result<Written, Failure>,
    },
    /// The system's dialog has already asked before naming a file that exists.
    PathChosen(Purpose, PathBuf),
    NoFileDialog(PathOffer),
    /// The system's dialog has not answered yet, and may never.
    FileDialogWaits(PathOffer),
    Loaded(Vec<(PathBuf, Result<Contents, FileError>)>, Intent),
    /// With no contents the file is as it was known.
    Reread(Result<Option<Box<Contents>>, FileError>),
    Inspected(Box<Inspection>),
    Saved(Box<Save>, Result<Written, Failure>),
    /// The share that is done, from 0 to 1.
    ExportProgress(f32),
    Exported(PathBuf, Result<Option<ExportNotice>, ExportError>),
    ExportPreviewed(Box<ExportPreview>),
    TestProgress(Progress),
    Tested(Box<Result<Outcome, TestError>>),
    /// For the clipboard.
    PictureDrawn(Result<Pixels, ExportError>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Panicked,
}

/// A job as whoever runs it sees it.
#[derive(Debug)]
pub struct Work {
    pub id: JobId,
    pub task: Task,
    pub cancel: Cancel,
}

/// A job as the state sees it. Dropping it cancels the work.
pub struct Job {
    id: JobId,
    kind: JobKind,
    cancel: Cancel,
}

impl Job {
    pub fn new(id: JobId, task: Task) -> (Self, Work) {
        let cancel = Cancel::default();
        let job = Self {
            id,
            kind: task.kind(),
            cancel: cancel.clone(),
        };
        (job, Work { id, task, cancel })
    }

    pub fn id(&self) -> JobId {
        self.id
    }

    pub fn kind(&self) -> JobKind {
        self.kind
    }

    pub fn stop(&self) {
        self.cancel.cancel();
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.stop();
    }
}
