//! The files that a command reads, and the puzzles in them.

use std::cell::{Cell, RefCell};
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::output::summary::PuzzleResult;
use super::place::Place;
use crate::disk::is_standard_input;
use crate::format::{Entries, Entry, ReadOptions};
use crate::quoting;

pub fn name_of(path: &Path) -> String {
    if is_standard_input(path) {
        "standard input".to_owned()
    } else {
        quoting::printable(&path.to_string_lossy())
    }
}

pub fn entries_of(path: &Path, options: ReadOptions) -> Box<dyn Iterator<Item = Entry> + Send> {
    if is_standard_input(path) {
        return Box::new(Entries::with_options(io::stdin(), options));
    }
    match File::open(path) {
        Ok(file) => Box::new(Entries::with_options(file, options)),
        Err(error) => Box::new(std::iter::once(Entry::unreadable(error))),
    }
}

/// `None` for a pipe, and for whatever else has no size in advance.
pub fn size_of_file(path: &Path) -> Option<u64> {
    let metadata = path.metadata().ok()?;
    (metadata.is_file() && !is_standard_input(path)).then_some(metadata.len())
}

/// Every puzzle of every file. A file is opened only when its turn comes.
pub fn placed_entries(
    files: Vec<PathBuf>,
    options: ReadOptions,
) -> impl Iterator<Item = (Place, Entry)> {
    let is_one_file = files.len() == 1;
    let entries = files.into_iter().flat_map(move |path| {
        let file: Arc<Path> = path.into();
        let numbered = (1..).zip(entries_of(&file, options.clone()));
        numbered.map(move |(number, entry)| (file.clone(), number, entry))
    });
    let mut first_settings = None;
    entries.map(move |(file, number, entry)| {
        let name = match entry.line {
            Some(line) => format!("{}, line {line}", name_of(&file)),
            None => name_of(&file),
        };
        let first = first_settings.get_or_insert_with(|| entry.settings.clone());
        let place = Place {
            name,
            is_alone: is_one_file && entry.line.is_none(),
            file,
            number,
            settings: entry.settings.clone(),
            first_settings: first.clone(),
            ids: RefCell::default(),
            result: Cell::new(PuzzleResult::Unreadable),
        };
        (place, entry)
    })
}
