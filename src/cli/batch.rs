//! Runs a command over every puzzle of every input.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};

use super::Status;
use super::args::Options;
use crate::format::Entries;
use crate::puzzle::Puzzle;

/// A command that answers one puzzle at a time.
pub trait Task: Sync {
    /// The text to print, or why this puzzle is bad input.
    fn answer(&self, puzzle: Puzzle, options: &Options) -> Result<(String, Status), String>;

    /// What to print in place of a bad puzzle's answer.
    fn refusal(&self, message: &str, is_alone: bool) -> Option<String>;
}

fn open(path: &Path) -> io::Result<Entries> {
    Ok(if path == Path::new("-") {
        Entries::new(io::stdin().lock())
    } else {
        Entries::new(BufReader::new(File::open(path)?))
    })
}

pub fn run(files: &[PathBuf], options: &Options, task: &impl Task) -> Status {
    let mut worst = Status::Fine;
    for path in files {
        let entries: Vec<_> = match open(path) {
            Ok(entries) => {
                entries.map(|entry| (entry.line, entry.parse().map_err(|error| error.to_string()))).collect()
            }
            Err(error) => vec![(None, Err(error.to_string()))],
        };
        for (line, reading) in entries {
            let place = format!("{}{}", path.display(), line.map(|line| format!(", line {line}")).unwrap_or_default());
            let answer = reading.and_then(|reading| {
                reading.notices.iter().for_each(|notice| eprintln!("{place}: note: {notice}"));
                task.answer(reading.puzzle, options)
            });
            let (text, status) = answer.map(|(text, status)| (Some(text), status)).unwrap_or_else(|error| {
                let message = format!("{place}: {error}");
                eprintln!("{message}");
                (task.refusal(&message, files.len() == 1 && line.is_none()), Status::BadInput)
            });
            worst = worst.max(status);
            if text.is_some_and(|text| writeln!(io::stdout(), "{text}").is_err()) {
                return worst;
            }
        }
    }
    worst
}
