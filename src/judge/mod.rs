//! Tests a student's answer to Programmers 1836, and finds the smallest board on which it fails.
//!
//! `run` compiles the program with a small harness, and calls it on many boards in one process.
//! `cases` are those boards. At the first failure, `search` tells a fault on that board from state
//! that earlier calls left, and `shrink` takes away all that the fault does not need.

mod cases;
mod outcome;
mod program;
mod run;
mod search;
mod shrink;
#[cfg(test)]
mod tests;

use std::time::Duration;

use crate::puzzle::Board;
use crate::solver::Cancel;
pub use outcome::{CrashCause, Failure, Fault, Outcome, Progress, TestError, expected_answer};
pub use program::{Program, SourceLanguage};
use run::Compiled;

#[derive(Clone, Debug)]
pub struct Settings {
    pub seed: u64,
    /// For one call.
    pub time_limit: Duration,
    /// Boards that are tried before all others, such as those on which the program has failed.
    pub first_boards: Vec<Board>,
}

impl Default for Settings {
    /// With the judge's own time limit.
    fn default() -> Self {
        Self {
            seed: 0,
            time_limit: Duration::from_secs(10),
            first_boards: Vec::new(),
        }
    }
}

/// This runs the program, with the user's own rights.
pub fn test(
    program: &Program,
    settings: &Settings,
    cancel: &Cancel,
    progress: &dyn Fn(Progress),
) -> Result<Outcome, TestError> {
    progress(Progress::Compiling);
    let mut compiled = Compiled::new(program, cancel)?;
    let boards = [settings.first_boards.clone(), cases::all(settings.seed)].concat();
    search::first_failure(&mut compiled, &boards, settings.time_limit, progress)
}
