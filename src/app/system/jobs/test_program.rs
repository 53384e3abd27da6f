//! The job that tests a student's program.

use std::cell::Cell;
use std::fs::File;
use std::time::{Duration, Instant};

use crate::app::state::{ProgramSource, Report};
use crate::judge::{self, Outcome, Program, Progress, Settings, TestError};
use crate::puzzle::Board;
use crate::solver::Cancel;

/// Each report draws a frame, which takes time from the program.
const TIME_BETWEEN_COUNTS: Duration = Duration::from_millis(100);

pub fn run(
    source: ProgramSource,
    first_boards: Vec<Board>,
    cancel: &Cancel,
    report: &dyn Fn(Report),
) -> Result<Outcome, TestError> {
    let program = match source {
        ProgramSource::File(path) => Program::read(File::open(&path)?, &path)?,
        ProgramSource::Text(text) => Program::of_text(text),
    };
    let settings = Settings {
        first_boards,
        ..Settings::default()
    };
    let last_report = Cell::new(Instant::now());
    judge::test(
        &program.ok_or(TestError::NotAnAnswer)?,
        &settings,
        cancel,
        &|progress| {
            let is_count = matches!(progress, Progress::Testing { .. });
            if !is_count || last_report.get().elapsed() > TIME_BETWEEN_COUNTS {
                last_report.set(Instant::now());
                report(Report::TestProgress(progress));
            }
        },
    )
}
