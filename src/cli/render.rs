//! `render`: a picture of a board or its solution.

use std::path::{Path, PathBuf};

use super::batch;
use super::options::Options;
use super::report::{Lines, Report};
use super::status::Status;
use crate::atomic;
use crate::file_error::FileError;
use crate::format::ReadError;
use crate::picture::{Export, ExportError, Format, Scheme};
use crate::puzzle::{Draft, Puzzle, Verdict};
use crate::solver::{self, Answer, Budget};

/// The progress bar counts in thousandths of the picture.
const PROGRESS_STEPS: u64 = 1000;

const OUT_OF_TIME_NOTE: &str =
    "the search ran out of time, so nothing was drawn; try a longer --time-limit";
const IMPOSSIBLE_NOTE: &str = "the board is impossible, so the picture goes as far as play does";

#[derive(Debug, thiserror::Error)]
enum RenderError {
    #[error("the name must end in .svg, .png or .gif")]
    UnknownFormat,
    #[error("this is a pack, and a picture shows one puzzle")]
    Pack,
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Draft(#[from] Draft),
    #[error(transparent)]
    Export(#[from] ExportError),
    #[error(transparent)]
    Write(#[from] FileError),
}

#[derive(clap::Args)]
pub struct Render {
    /// One puzzle, or a board as text; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    file: PathBuf,
    /// The picture to write: .svg, .png or .gif
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Draw the solution with numbered paths; a GIF always shows it
    #[arg(long)]
    solution: bool,
}

impl Render {
    pub fn run(&self, options: &Options) -> Status {
        let mut report = Report::new(Some(PROGRESS_STEPS));
        let mut notes = Vec::new();
        let result = self.draw(options, &report, &mut notes);
        let name = batch::name_of(&self.file);
        let mut messages: Vec<_> = notes
            .iter()
            .map(|note| format!("{name}: note: {note}"))
            .collect();
        let status = result.unwrap_or_else(|error| {
            let name = batch::name_of(self.file_at_fault(&error));
            messages.push(format!("{name}: {error}"));
            Status::BadInput
        });
        _ = report.print(&Lines {
            messages,
            output: None,
            status,
        });
        report.status
    }

    fn file_at_fault(&self, error: &RenderError) -> &Path {
        match error {
            RenderError::UnknownFormat | RenderError::Write(_) => &self.output,
            RenderError::Pack
            | RenderError::Read(_)
            | RenderError::Draft(_)
            | RenderError::Export(_) => &self.file,
        }
    }

    fn format(&self) -> Option<Format> {
        let extension = self.output.extension()?;
        Format::ALL
            .into_iter()
            .find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }

    fn read(&self, options: &Options, notes: &mut Vec<String>) -> Result<Puzzle, RenderError> {
        let entry = batch::entries_of(&self.file, options.for_reading())
            .next()
            .filter(|entry| entry.line.is_none());
        let reading = entry.ok_or(RenderError::Pack)?.parse()?;
        notes.extend(reading.notices.iter().map(ToString::to_string));
        let mut puzzle = reading.puzzle;
        puzzle.rules = options.rules_over(puzzle.rules);
        Ok(puzzle)
    }

    fn draw(
        &self,
        options: &Options,
        report: &Report,
        notes: &mut Vec<String>,
    ) -> Result<Status, RenderError> {
        let format = self.format().ok_or(RenderError::UnknownFormat)?;
        let puzzle = self.read(options, notes)?;
        let answer = if self.solution || format == Format::Gif {
            Some(solver::solve(&puzzle, &mut options.budget())?)
        } else {
            None
        };
        match answer.as_ref().map(Answer::verdict) {
            Some(Verdict::Unknown) => {
                notes.push(OUT_OF_TIME_NOTE.to_owned());
                return Ok(Status::Unknown);
            }
            Some(Verdict::Impossible) => notes.push(IMPOSSIBLE_NOTE.to_owned()),
            Some(Verdict::Solvable) | None => {}
        }
        let moves = match &answer {
            Some(answer) if answer.verdict() == Verdict::Impossible => answer.stuck_game(),
            Some(answer) => answer.moves(),
            None => &[],
        };
        let export = Export {
            puzzle: &puzzle,
            moves,
            format,
            scheme: Scheme::LIGHT,
            uses_system_fonts: true,
        };
        let picture = export.make(&mut Budget::unlimited(), &|share| {
            report.advance_to((PROGRESS_STEPS as f32 * share) as u64, String::new);
        })?;
        notes.extend(picture.notice.map(|notice| notice.to_string()));
        atomic::write(&self.output, &picture.bytes)?;
        Ok(Status::Fine)
    }
}
