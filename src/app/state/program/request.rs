//! What is to be tested, and how far the test has come.

use std::path::PathBuf;

use crate::app::state::files::request::Intent;
use crate::app::state::files::unconfirmed::Loaded;
use crate::judge::{Failure, Progress, TestError};
use crate::puzzle::Board;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgramSource {
    /// It is read again for each test.
    File(PathBuf),
    Text(String),
}

#[derive(Debug)]
pub enum ProgramAction {
    /// Asks which program, starting from the last one.
    Ask,
    ChooseFile,
    Test(ProgramSource),
    TestAgain,
    /// Opens the boards that are written in the offered program, in place of testing it.
    OpenBoards,
}

/// A program that waits for the user to have it tested.
#[derive(Debug, Default)]
pub struct ProgramOffer {
    pub source: Option<ProgramSource>,
    /// The boards in its source, if it has any, and what they were read for.
    pub boards: Option<(Loaded, Intent)>,
}

#[derive(Debug)]
pub struct Testing {
    pub source: ProgramSource,
    pub stage: TestStage,
}

/// A failure is no stage: it opens as a puzzle.
#[derive(Debug)]
pub enum TestStage {
    Running(Progress),
    Passed { cases: usize },
    NotTested(TestError),
}

pub struct LastTest {
    pub source: ProgramSource,
    /// Those on which any test has failed, the latest first.
    pub failed_boards: Vec<Board>,
    pub failure: Option<Failure>,
}
