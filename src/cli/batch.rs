//! Runs a command over every puzzle of every input.

use std::fs::File;
use std::io::{self, IsTerminal as _};
use std::path::{Path, PathBuf};

use super::options::Options;
use super::ordered;
use super::report::{Lines, Report};
use super::status::Status;
use crate::format::{Entries, Entry};
use crate::puzzle::Puzzle;
use crate::words;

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

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn name_of(path: &Path) -> String {
    if is_standard_input(path) {
        "standard input".to_owned()
    } else {
        words::printable(&path.to_string_lossy())
    }
}

pub fn entries_of(path: &Path) -> Box<dyn Iterator<Item = Entry> + Send> {
    if is_standard_input(path) {
        return Box::new(Entries::new(io::stdin()));
    }
    match File::open(path) {
        Ok(file) => Box::new(Entries::new(file)),
        Err(error) => Box::new(std::iter::once(Entry::unreadable(&error))),
    }
}

pub fn run(files: Vec<PathBuf>, options: Options, task: impl Task) -> Status {
    let size = |path: &PathBuf| {
        path.metadata()
            .ok()
            .filter(|data| data.is_file() && !is_standard_input(path))
    };
    let mut report = Report::new(
        files
            .iter()
            .map(|path| size(path).map(|data| data.len()))
            .sum(),
    );
    if !(files.iter().any(|path| is_standard_input(path)) && io::stdin().is_terminal()) {
        report.keep_ticking();
    }
    let is_one_file = files.len() == 1;
    let entries = files.into_iter().flat_map(move |path| {
        let file = name_of(&path);
        entries_of(&path).map(move |entry| {
            let name = entry
                .line
                .map_or_else(|| file.clone(), |line| format!("{file}, line {line}"));
            (
                Place {
                    name,
                    is_alone: is_one_file && entry.line.is_none(),
                },
                entry,
            )
        })
    });
    let work =
        move |(place, entry): (Place, Entry)| (entry.size, answer(&task, &options, &place, entry));
    let (mut bytes, mut count) = (0, 0);
    ordered::map(entries, work, |(size, lines)| {
        (bytes, count) = (bytes + size as u64, count + 1);
        report.advance_to(bytes, || words::count(count, "puzzle"));
        report.print(&lines)
    });
    report.status
}

fn answer(task: &impl Task, options: &Options, place: &Place, entry: Entry) -> Lines {
    let mut messages = Vec::new();
    let answered = entry
        .parse()
        .map_err(|error| error.to_string())
        .and_then(|reading| {
            messages.extend(
                reading
                    .notices
                    .iter()
                    .map(|notice| format!("{}: note: {notice}", place.name)),
            );
            task.answer(reading.puzzle, options, place)
        });
    let mut lines = answered.unwrap_or_else(|error| {
        let message = format!("{}: {error}", place.name);
        Lines {
            output: task.refusal(&message, place),
            messages: vec![message],
            status: Status::BadInput,
        }
    });
    lines.messages.splice(..0, messages);
    lines
}
