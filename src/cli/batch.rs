//! Runs a command over every puzzle of every input.

use std::io::{self, IsTerminal as _};
use std::path::PathBuf;
use std::time::Instant;

use super::input::{placed_entries, size_of_file};
use super::options::Options;
use super::output::envelope::Envelope;
use super::output::ids::SeenIds;
use super::output::notes::Notes;
use super::output::ordered;
use super::output::report::{Lines, Report};
use super::output::status::Status;
use super::output::summary::{PuzzleResult, Summary};
use super::place::Place;
use crate::disk::is_standard_input;
use crate::format::{Entry, ReadError};
use crate::puzzle::{Puzzle, Verdict};

/// A command that answers one puzzle at a time.
pub trait Task: Send + Sync + 'static {
    /// What to print, or why this puzzle is bad input.
    fn answer(&self, puzzle: Puzzle, options: &Options, place: &Place) -> Result<Lines, String>;

    /// What to print in place of a bad puzzle's answer.
    fn refusal(&self, message: &str, place: &Place) -> Option<String>;

    /// What to print for a screenshot that the time did not suffice to read.
    fn out_of_time(&self, _: &Place) -> Option<String> {
        None
    }

    /// What to print round the answers.
    fn envelope(&self) -> Envelope {
        Envelope::None
    }

    /// Why a run over several puzzles is refused, if it is.
    fn refusal_of_several(&self) -> Option<String> {
        None
    }

    /// Whether a run over several puzzles ends with a count of what [`Place::record`] was told.
    fn wants_summary(&self) -> bool {
        false
    }
}

pub fn run(files: Vec<PathBuf>, options: Options, task: impl Task) -> Status {
    let total_bytes = files.iter().map(|path| size_of_file(path)).sum();
    let mut report = Report::new(total_bytes);
    let waits_for_typing =
        files.iter().any(|path| is_standard_input(path)) && io::stdin().is_terminal();
    if !waits_for_typing {
        report.keep_ticking();
    }
    let mut envelope = task.envelope();
    let refusal_of_several = task.refusal_of_several();
    let mut summary = task.wants_summary().then(Summary::default);
    let mut notes = Notes::default();
    let mut seen_ids = SeenIds::default();
    let answers = ordered::map(
        placed_entries(files, options.for_reading()),
        move |(place, entry)| {
            let size = entry.size;
            let lines = answer(&task, &options, &place, entry);
            Answered { place, size, lines }
        },
    );
    let mut bytes_done = 0;
    for (index, answered) in answers.enumerate() {
        let Answered {
            place,
            size,
            mut lines,
        } = answered;
        if !place.is_alone
            && let Some(cause) = &refusal_of_several
        {
            _ = report.print(&Lines {
                messages: vec![format!("{}: {cause}", place.name)],
                output: None,
                status: Status::BadInput,
            });
            break;
        }
        bytes_done += size as u64;
        report.count_puzzles(bytes_done, index + 1);
        if let Some(summary) = &mut summary {
            summary.add(place.result.get(), lines.status);
        }
        let repeats = place
            .ids
            .take()
            .into_iter()
            .filter_map(|id| seen_ids.add(id));
        lines.messages.extend(repeats.map(|note| place.note(note)));
        if !place.is_alone && !lines.messages.is_empty() {
            notes.take_from(&mut lines.messages, &place.note(""));
        }
        lines.output = lines
            .output
            .map(|output| envelope.next(output, place.settings.as_deref()));
        if report.print(&lines).is_break() {
            // A count of only some of the puzzles would mislead.
            summary = None;
            break;
        }
    }
    let mut messages = notes.into_messages();
    let last_line = summary.as_ref().and_then(Summary::message);
    messages.extend(last_line.as_ref().map(ToString::to_string));
    _ = report.print(&Lines {
        messages,
        output: envelope.end(),
        ..Lines::default()
    });
    report.status
}

struct Answered {
    place: Place,
    /// About how many bytes of the input the puzzle took.
    size: usize,
    lines: Lines,
}

fn answer(task: &impl Task, options: &Options, place: &Place, entry: Entry) -> Lines {
    let start = Instant::now();
    let reading = match entry.parse_within(&mut options.budget()) {
        Ok(reading) => reading,
        Err(error) if error.is_out_of_time() => return out_of_time(task, place, &error),
        Err(error) => return refusal(task, place, &error.to_string()),
    };
    place.result.set(PuzzleResult::Draft);
    let mut lines = task
        .answer(reading.puzzle, &options.after(start.elapsed()), place)
        .unwrap_or_else(|cause| refusal(task, place, &cause));
    let notes = reading.notices.iter().map(|notice| place.note(notice));
    lines.messages.splice(..0, notes);
    lines
}

fn out_of_time(task: &impl Task, place: &Place, error: &ReadError) -> Lines {
    place.record(Verdict::Unknown, false);
    Lines {
        output: task.out_of_time(place),
        messages: vec![format!("{}: {error}", place.name)],
        status: error.into(),
    }
}

fn refusal(task: &impl Task, place: &Place, cause: &str) -> Lines {
    let message = format!("{}: {cause}", place.name);
    Lines {
        output: task.refusal(&message, place),
        messages: vec![message],
        status: Status::BadInput,
    }
}
