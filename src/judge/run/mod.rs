//! A program, compiled with its harness in a temporary folder, and the processes that call it.
//!
//! The harness reads `cases.txt` and adds a line to `answers.txt` for each call, so nothing that the
//! program prints or reads can disturb the test. It ends itself when its standard input closes,
//! and so never outlives Sacheon.

mod answers;
mod compile;
mod process;

use std::fmt::Write as _;
use std::fs::{self, File};
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::outcome::{Fault, TestError};
use super::search::{Callable, Case, FirstFault};
use crate::judge::program::{Program, SourceLanguage};
use crate::solver::Cancel;
use answers::{Answers, Line};
use process::Process;

/// The harness may need this long to start on a busy machine, whatever the limit for a call.
const TIME_TO_START: Duration = Duration::from_mins(1);

pub struct Compiled {
    folder: TempDir,
    /// Starts the harness.
    command: Command,
    language: SourceLanguage,
    cancel: Cancel,
}

impl Compiled {
    pub fn new(program: &Program, cancel: &Cancel) -> Result<Self, TestError> {
        let folder = tempfile::Builder::new().prefix("sacheon-test-").tempdir()?;
        Ok(Self {
            command: compile::compile(program, folder.path(), cancel)?,
            folder,
            language: program.language,
            cancel: cancel.clone(),
        })
    }
}

fn cases_text(cases: &[Case]) -> String {
    let mut text = String::new();
    for Case { board, .. } in cases {
        _ = writeln!(text, "{} {}", board.rows(), board.cols());
        text.extend(board.row_texts().map(|row| row + "\n"));
    }
    text
}

impl Callable for Compiled {
    fn run(
        &mut self,
        cases: &[Case],
        time_limit: Duration,
        progress: &dyn Fn(usize),
    ) -> Result<FirstFault, TestError> {
        let path = |name| self.folder.path().join(name);
        fs::write(path("cases.txt"), cases_text(cases))?;
        File::create(path("answers.txt"))?;
        let mut answers = Answers::open(&path("answers.txt"))?;
        let mut process = Process::start(&mut self.command, self.folder.path())?;
        let mut passed = 0;
        let (mut since, mut allowed) = (Instant::now(), TIME_TO_START);
        loop {
            // What it wrote before it ended still counts.
            let ending = process.wait_a_moment(&self.cancel)?;
            while let Some(line) = answers.next_line()? {
                (since, allowed) = (Instant::now(), time_limit);
                match line {
                    Line::Ready => {}
                    Line::NoSolution => return Err(TestError::NoSolution(self.language)),
                    Line::Threw(crash) => return Ok(Some((passed, Fault::Crash(crash)))),
                    Line::Returned(got) if got == cases[passed].expected => passed += 1,
                    Line::Returned(got) => return Ok(Some((passed, Fault::Wrong(got)))),
                }
                if passed == cases.len() {
                    return Ok(None);
                }
            }
            progress(passed);
            if let Some(status) = ending {
                let crash = answers::crash_of(status, &process.last_words());
                return Ok(Some((passed, Fault::Crash(crash))));
            }
            if since.elapsed() > allowed {
                return Ok(Some((passed, Fault::Timeout(time_limit))));
            }
        }
    }
}
