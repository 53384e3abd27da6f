//! Runs a command over every puzzle of every input.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal as _};
use std::path::{Path, PathBuf};

use super::options::Options;
use super::ordered;
use super::report::{Lines, Report};
use super::status::Status;
use crate::format::{Entries, Entry};
use crate::puzzle::Puzzle;
use crate::quoting;

/// A command that answers one puzzle at a time.
pub trait Task: Send + Sync + 'static {
    /// What to print, or why this puzzle is bad input.
    fn answer(&self, puzzle: Puzzle, options: &Options, place: &Place) -> Result<Lines, String>;

    /// What to print in place of a bad puzzle's answer.
    fn refusal(&self, message: &str, place: &Place) -> Option<String>;
}

/// Where a puzzle stands among the inputs.
pub struct Place {
    /// The file and, in a pack, the line.
    pub name: String,
    /// Whether it is the only puzzle of the run.
    pub is_alone: bool,
}

impl Place {
    /// A line for standard error about something that is no fault.
    pub fn note(&self, text: impl Display) -> String {
        format!("{}: note: {text}", self.name)
    }
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn name_of(path: &Path) -> String {
    if is_standard_input(path) {
        "standard input".to_owned()
    } else {
        quoting::printable(&path.to_string_lossy())
    }
}

pub fn entries_of(path: &Path) -> Box<dyn Iterator<Item = Entry> + Send> {
    if is_standard_input(path) {
        return Box::new(Entries::new(io::stdin()));
    }
    match File::open(path) {
        Ok(file) => Box::new(Entries::new(file)),
        Err(error) => Box::new(std::iter::once(Entry::unreadable(error))),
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
    let answers = ordered::map(placed_entries(files), move |(place, entry)| {
        (entry.size, answer(&task, &options, &place, entry))
    });
    let mut bytes_done = 0;
    for (index, (size, lines)) in answers.enumerate() {
        bytes_done += size as u64;
        report.count_puzzles(bytes_done, index + 1);
        if report.print(&lines).is_break() {
            break;
        }
    }
    report.status
}

/// `None` for a pipe, and for whatever else has no size in advance.
fn size_of_file(path: &Path) -> Option<u64> {
    let metadata = path.metadata().ok()?;
    (metadata.is_file() && !is_standard_input(path)).then_some(metadata.len())
}

/// Every puzzle of every file. A file is opened only when its turn comes.
fn placed_entries(files: Vec<PathBuf>) -> impl Iterator<Item = (Place, Entry)> {
    let is_one_file = files.len() == 1;
    files.into_iter().flat_map(move |path| {
        let file = name_of(&path);
        entries_of(&path).map(move |entry| {
            let name = match entry.line {
                Some(line) => format!("{file}, line {line}"),
                None => file.clone(),
            };
            let is_alone = is_one_file && entry.line.is_none();
            (Place { name, is_alone }, entry)
        })
    })
}

fn answer(task: &impl Task, options: &Options, place: &Place, entry: Entry) -> Lines {
    let reading = match entry.parse() {
        Ok(reading) => reading,
        Err(error) => return refusal(task, place, &error.to_string()),
    };
    let mut lines = task
        .answer(reading.puzzle, options, place)
        .unwrap_or_else(|cause| refusal(task, place, &cause));
    let notes = reading.notices.iter().map(|notice| place.note(notice));
    lines.messages.splice(..0, notes);
    lines
}

fn refusal(task: &impl Task, place: &Place, cause: &str) -> Lines {
    let message = format!("{}: {cause}", place.name);
    Lines {
        output: task.refusal(&message, place),
        messages: vec![message],
        status: Status::BadInput,
    }
}
