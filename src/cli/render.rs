//! `render`: a picture of a board or its solution.

use std::path::PathBuf;

use super::batch;
use super::options::Options;
use super::report::{Lines, Report};
use super::status::Status;
use crate::atomic;
use crate::picture::{Export, Failure, Format, Scheme};
use crate::puzzle::Verdict;
use crate::solver::{self, Budget};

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
        let (mut report, mut notes) = (Report::new(Some(1000)), Vec::new());
        let result = self.draw(options, &report, &mut notes);
        let name = batch::name_of(&self.file);
        let mut messages: Vec<_> = notes
            .iter()
            .map(|note| format!("{name}: note: {note}"))
            .collect();
        let status = result.unwrap_or_else(|message| {
            messages.push(message);
            Status::BadInput
        });
        _ = report.print(&Lines {
            messages,
            output: None,
            status,
        });
        report.status
    }

    fn draw(
        &self,
        options: &Options,
        report: &Report,
        notes: &mut Vec<String>,
    ) -> Result<Status, String> {
        let (input, output) = (batch::name_of(&self.file), batch::name_of(&self.output));
        let is_named = |format: &Format| {
            self.output
                .extension()
                .is_some_and(|own| own.eq_ignore_ascii_case(format.extension()))
        };
        let format = Format::ALL
            .into_iter()
            .find(is_named)
            .ok_or(format!("{output}: the name must end in .svg, .png or .gif"))?;
        let entry = batch::entries_of(&self.file)
            .next()
            .filter(|entry| entry.line.is_none());
        let entry = entry.ok_or(format!(
            "{input}: this is a pack, and a picture shows one puzzle"
        ))?;
        let reading = entry.parse().map_err(|error| format!("{input}: {error}"))?;
        let mut puzzle = reading.puzzle;
        notes.extend(reading.notices.iter().map(ToString::to_string));
        puzzle.rules = options.rules_over(puzzle.rules);
        let answer = (self.solution || format == Format::Gif)
            .then(|| solver::solve(&puzzle, &mut options.budget()));
        let answer = answer
            .transpose()
            .map_err(|draft| format!("{input}: {draft}"))?;
        match answer.as_ref().map(|answer| answer.verdict) {
            Some(Verdict::Unknown) => {
                notes.push(
                    "the search ran out of time, so nothing was drawn; try a longer --time-limit"
                        .to_owned(),
                );
                return Ok(Status::Unknown);
            }
            Some(Verdict::Impossible) => {
                notes.push(
                    "the board is impossible, so the picture goes as far as play does".to_owned(),
                );
            }
            _ => {}
        }
        let moves = answer.as_ref().map_or(&[][..], |answer| &answer.game);
        let export = Export {
            puzzle: &puzzle,
            moves,
            format,
            scheme: Scheme::LIGHT,
            uses_system_fonts: true,
        };
        let made = export.make(&mut Budget::unlimited(), &|share| {
            report.advance_to((1000.0 * share) as u64, String::new)
        });
        let picture = made.map_err(|Failure(cause)| format!("{input}: {cause}"))?;
        notes.extend(picture.notice);
        atomic::write(&self.output, &picture.bytes)
            .map_err(|error| format!("{output}: {error}"))?;
        Ok(Status::Fine)
    }
}
