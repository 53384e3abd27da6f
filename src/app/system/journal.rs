//! What a recovery file holds.
//!
//! Its first line is the document's name. For one level, the rest is that level's puzzle file. For
//! a set, the second line is [`SET_MARK`], and each further line is a JSON [`Splice`] that takes the
//! set one step on from nothing. So an edit adds a line, and does not write the set again.

use std::fs::{self, File};
use std::io::{self, Write as _};
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::state::{Level, Levels, Lines, Margins, Set, UnsavedWork};
use crate::file_error::FileError;
use crate::format::{Entries, Entry, Reason};
use crate::{atomic, format, quoting};

const SET_MARK: &str = "set 1";
/// The file is written afresh once its additions pass both this and its first size, so that the
/// time spent on that stays in proportion to the edits.
const MIN_BYTES_BEFORE_REWRITE: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Splice {
    at: usize,
    removed: usize,
    /// Each level's remarks, and then its own lines.
    added: Vec<[String; 2]>,
    head: String,
    tail: String,
    has_windows_line_ends: bool,
}

fn lossy(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

impl Splice {
    /// It leaves out the levels that the two share at their start and at their end.
    fn line(old: &Levels, set: &Set) -> io::Result<String> {
        let new = &set.levels;
        let is_same = |(a, b): &(&Arc<Level>, &Arc<Level>)| Arc::ptr_eq(a, b);
        let at = old.iter().zip(new).take_while(is_same).count();
        let from_end = old.iter().rev().zip(new.iter().rev());
        let kept = at
            + from_end
                .take(old.len().min(new.len()) - at)
                .take_while(is_same)
                .count();
        let added = new.iter().skip(at).take(new.len() - kept).map(|level| {
            let Lines { above, own } = level.lines(set.line_end());
            let own = match String::from_utf8(own) {
                Ok(own) => own,
                Err(_) if level.error().is_none() => format::to_line(level.puzzle()),
                Err(error) => lossy(error.as_bytes()),
            };
            [lossy(&above), own]
        });
        let splice = Self {
            at,
            removed: old.len() - kept,
            added: added.collect(),
            head: lossy(&set.margins.head),
            tail: lossy(&set.margins.tail),
            has_windows_line_ends: set.margins.has_windows_line_ends,
        };
        Ok(serde_json::to_string(&splice)? + "\n")
    }
}

fn read_set(splices: &str) -> Option<Set> {
    let mut texts: Vec<[String; 2]> = Vec::new();
    let mut margins = Margins::default();
    // A crash may have cut the last line short.
    for line in splices
        .split_inclusive('\n')
        .filter(|line| line.ends_with('\n'))
    {
        let splice: Splice = serde_json::from_str(line).ok()?;
        let range = splice.at..splice.at.checked_add(splice.removed)?;
        texts.get(range.clone())?;
        texts.splice(range, splice.added);
        margins.head = splice.head.into_bytes();
        margins.tail = splice.tail.into_bytes();
        margins.has_windows_line_ends = splice.has_windows_line_ends;
    }
    texts.first()?;
    let levels = texts.into_iter().map(|[above, own]| {
        let entry = Entries::of_pack(own.as_bytes()).next();
        let reading = entry.map_or(Err(Reason::EmptyInput.into()), Entry::parse);
        let lines = (!own.is_empty()).then(|| Lines {
            above: above.into_bytes(),
            own: own.into_bytes(),
        });
        Level::read(reading.map(|reading| reading.puzzle), lines)
    });
    Some(Set {
        levels: levels.collect(),
        margins: Arc::new(margins),
    })
}

pub fn read(path: &Path) -> Option<UnsavedWork> {
    let text = lossy(&fs::read(path).ok()?);
    let (name, rest) = text.split_once('\n')?;
    let set = if let Some((SET_MARK, splices)) = rest.split_once('\n') {
        read_set(splices)?
    } else {
        let reading = format::read_one(rest.as_bytes())
            .ok()
            .filter(|reading| reading.is_native)?;
        Set::new(Levels::unit(Level::new(reading.puzzle)))
    };
    Some(UnsavedWork {
        name: (!name.is_empty()).then(|| quoting::name(name)),
        set,
        version: None,
    })
}

/// Remembers what one recovery file holds.
#[derive(Default)]
pub struct Journal {
    /// `None` unless the file is known to be a whole set that can be added to.
    written: Option<UnsavedWork>,
    bytes_left: usize,
}

impl Journal {
    pub fn write(&mut self, path: &Path, work: UnsavedWork) -> Result<(), FileError> {
        let written = self
            .written
            .take()
            .filter(|written| written.name == work.name);
        let name = work.name.as_deref().unwrap_or_default();
        if !work.set.needs_pack() {
            let file = work.set.levels[0].puzzle().to_json();
            return atomic::write(path, format!("{name}\n{file}").as_bytes());
        }
        let addition = written
            .map(|written| Splice::line(&written.set.levels, &work.set))
            .transpose()?;
        if let Some(line) = addition.filter(|line| line.len() <= self.bytes_left && path.exists()) {
            let mut file = File::options().append(true).open(path)?;
            file.write_all(line.as_bytes())?;
            file.sync_data()?;
            self.bytes_left -= line.len();
        } else {
            let whole = Splice::line(&Levels::new(), &work.set)?;
            atomic::write(path, format!("{name}\n{SET_MARK}\n{whole}").as_bytes())?;
            self.bytes_left = whole.len().max(MIN_BYTES_BEFORE_REWRITE);
        }
        self.written = Some(work);
        Ok(())
    }
}
