//! What comes of testing a program.

use std::io;
use std::time::Duration;

use super::program::SourceLanguage;
use crate::design::{self, Judgement};
use crate::file_error::FileError;
use crate::format::{self, ReadError};
use crate::puzzle::{Board, Puzzle, Rules};
use crate::solver::{self, Answer, Budget};

const IMPOSSIBLE: &str = "IMPOSSIBLE";
const MAX_CALLS_SHOWN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Compiling,
    Testing { done: usize, total: usize },
    Shrinking,
}

impl Progress {
    /// From 0 to 1.
    pub fn share(self) -> f32 {
        match self {
            Self::Compiling => 0.0,
            Self::Testing { done, total } => done as f32 / total as f32,
            Self::Shrinking => 1.0,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// How many were tried, the one that failed included.
    pub cases: usize,
    pub failure: Option<Failure>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub board: Board,
    pub fault: Fault,
    /// The calls that must come first. With none, the program fails in a fresh process.
    pub before: Vec<Board>,
    /// False if the same calls did not fail a second time.
    pub is_repeatable: bool,
    /// False if shrinking was given up, so that a smaller board may fail too.
    pub is_shrunk: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// What it returned.
    Wrong(String),
    Crash(Crash),
    Timeout(Duration),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Crash {
    pub cause: CrashCause,
    /// The exception, or else the end of what it wrote to standard error.
    pub last_words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrashCause {
    Exception,
    OutOfMemory,
    BadMemoryAccess,
    Signal(i32),
    Exit(i32),
}

/// Why a program was not tested.
#[derive(Clone, Debug, PartialEq)]
pub enum TestError {
    Unreadable(ReadError),
    /// It does not define `solution` in Java or C++.
    NotAnAnswer,
    NoCompiler(SourceLanguage),
    /// With the compiler's own words.
    DoesNotCompile(String),
    NoSolution(SourceLanguage),
    CompilerTooSlow(Duration),
    System(FileError),
    Cancelled,
}

impl From<io::Error> for TestError {
    fn from(error: io::Error) -> Self {
        Self::System(error.into())
    }
}

impl From<ReadError> for TestError {
    fn from(error: ReadError) -> Self {
        Self::Unreadable(error)
    }
}

fn solved(puzzle: &Puzzle) -> Option<Answer> {
    solver::solve(puzzle, &mut Budget::unlimited()).ok()
}

/// What the judge wants for a board of pairs.
pub fn expected_answer(board: &Board) -> String {
    let answer = solved(&Puzzle::new(board.clone(), Rules::FRIENDS));
    let order = answer.and_then(|answer| answer.order());
    order.unwrap_or_else(|| IMPOSSIBLE.to_owned())
}

impl Failure {
    /// As `test --json` writes it.
    pub fn name(&self) -> &'static str {
        match self.fault {
            _ if !self.before.is_empty() => "state",
            Fault::Wrong(_) => "wrong",
            Fault::Crash(_) => "crash",
            Fault::Timeout(_) => "timeout",
        }
    }

    pub fn expected(&self) -> String {
        expected_answer(&self.board)
    }

    pub fn got(&self) -> Option<&str> {
        match &self.fault {
            Fault::Wrong(got) => Some(got),
            _ => None,
        }
    }

    /// The calls that must come first, unless nobody would type so many, and then the one that fails.
    pub fn calls_worth_showing(&self) -> impl Iterator<Item = &Board> {
        let are_few = self.before.len() <= MAX_CALLS_SHOWN;
        self.before
            .iter()
            .filter(move |_| are_few)
            .chain([&self.board])
    }

    /// Of a crash.
    pub fn last_words(&self) -> Option<&str> {
        match &self.fault {
            Fault::Crash(crash) => {
                Some(crash.last_words.as_str()).filter(|words| !words.is_empty())
            }
            _ => None,
        }
    }

    /// Where a wrong answer first goes wrong. It is `Right` if only its spelling differs.
    pub fn judgement(&self) -> Option<Judgement> {
        let puzzle = self.to_puzzle();
        design::judge(&puzzle, &solved(&puzzle)?, self.got()?)
    }

    /// With the expected answer, and the program's own.
    pub fn to_puzzle(&self) -> Puzzle {
        let mut puzzle = Puzzle::new(self.board.clone(), Rules::FRIENDS);
        puzzle.expect = solved(&puzzle).map(|answer| answer.to_expect());
        puzzle.extras = self
            .got()
            .into_iter()
            .map(format::meta_of_submitted)
            .collect();
        puzzle
    }
}
