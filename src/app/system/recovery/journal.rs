//! What a recovery file holds.
//!
//! Its first line is the document's name, and the next is a [header](super::header), which
//! the files of the first two releases lack. For one level, the rest is that level's puzzle file.
//! For a set, it is [`SET_MARK`] and then a JSON [`Splice`] a line, each of which takes the set one
//! step on from nothing. So an edit adds a line, and does not write the set again.

use std::fs::{self, File};
use std::io::{self, Write as _};
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::header;
use crate::app::state::{Level, Levels, Lines, Margins, Origin, Set, Sources, UnsavedWork};
use crate::disk::{Consent, Target};
use crate::file_error::FileError;
use crate::format::set::SetSettings;
use crate::format::{Entries, Entry, Reason};
use crate::{format, quoting};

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
    /// The level that was showing.
    #[serde(default)]
    current: usize,
    /// Their line, if the set has any.
    #[serde(default)]
    settings: Option<String>,
}

fn lossy(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

impl Splice {
    /// It leaves out the levels that the two share at their start and at their end.
    fn line(old: &Levels, work: &UnsavedWork) -> io::Result<String> {
        let set = &work.set;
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
            current: work.current,
            settings: (!set.settings.is_empty()).then(|| set.settings.to_line()),
        };
        Ok(serde_json::to_string(&splice)? + "\n")
    }
}

/// With the index of the level that was showing.
fn read_set(splices: &str) -> Option<(Set, usize)> {
    let mut current = 0;
    let mut texts: Vec<[String; 2]> = Vec::new();
    let mut margins = Margins::default();
    let mut settings = None;
    // A crash may have cut the last line short.
    for line in splices
        .split_inclusive('\n')
        .filter(|line| line.ends_with('\n'))
    {
        let splice: Splice = serde_json::from_str(line).ok()?;
        let range = splice.at..splice.at.checked_add(splice.removed)?;
        texts.get(range.clone())?;
        texts.splice(range, splice.added);
        current = splice.current;
        settings = splice.settings;
        margins.head = splice.head.into_bytes();
        margins.tail = splice.tail.into_bytes();
        margins.has_windows_line_ends = splice.has_windows_line_ends;
    }
    texts.first()?;
    let levels = texts.into_iter().map(|[above, own]| {
        let entry = Entries::of_set(own.as_bytes()).next();
        let reading = entry.map_or(Err(Reason::EmptyInput.into()), Entry::parse);
        let lines = (!own.is_empty()).then(|| Lines {
            above: above.into_bytes(),
            own: own.into_bytes(),
        });
        Level::read(reading.map(|reading| reading.puzzle), lines)
    });
    let set = Set {
        levels: levels.collect(),
        margins: Arc::new(margins),
        settings: Arc::new(
            settings
                .and_then(|line| SetSettings::parse(&line).ok())
                .unwrap_or_default(),
        ),
    };
    Some((set, current))
}

/// A file without a header has only the name of the work's file, or its title.
fn origin_named(name: &str, set: &Set) -> Origin {
    if name.is_empty() || name == quoting::name(set.levels[0].puzzle().title.trim()) {
        Origin::Nowhere
    } else {
        Origin::Import(name.into())
    }
}

pub fn read(path: &Path) -> Option<UnsavedWork> {
    let text = lossy(&fs::read(path).ok()?);
    let (name, rest) = text.split_once('\n')?;
    let (second_line, after_second) = rest.split_once('\n').unwrap_or_default();
    let header = header::read(second_line);
    let body = if header.is_some() { after_second } else { rest };
    let (set, current) = if let Some((SET_MARK, splices)) = body.split_once('\n') {
        read_set(splices)?
    } else {
        let reading = format::read_one(body.as_bytes())
            .ok()
            .filter(|reading| reading.is_native)?;
        (Set::new(Levels::unit(Level::new(reading.puzzle))), 0)
    };
    let (origin, sources) =
        header.unwrap_or_else(|| (origin_named(name, &set), Sources::default()));
    Some(UnsavedWork {
        name: (!name.is_empty()).then(|| quoting::name(name)),
        set,
        current,
        origin,
        sources: Arc::new(sources),
        version: None,
    })
}

/// Remembers what one recovery file holds.
#[derive(Default)]
pub struct Journal {
    /// `None` unless the file is known to be whole.
    written: Option<UnsavedWork>,
    /// Its first two lines, which are slow to make where they hold pictures.
    head: String,
    /// How much may still be added. Nothing may be added to one level's file.
    bytes_left: usize,
}

impl Journal {
    pub fn write(&mut self, path: &Path, work: UnsavedWork) -> Result<(), FileError> {
        let written = self.written.take().filter(|old| {
            (&old.name, &old.origin, &old.sources) == (&work.name, &work.origin, &work.sources)
        });
        if written.is_none() {
            let name = work.name.as_deref().unwrap_or_default();
            let header = header::write(&work.origin, &work.sources)?;
            self.head = format!("{name}\n{header}\n");
        }
        let addition = written
            .filter(|_| work.set.needs_set_file())
            .map(|written| Splice::line(&written.set.levels, &work))
            .transpose()?;
        if let Some(line) = addition.filter(|line| line.len() <= self.bytes_left && path.exists()) {
            let mut file = File::options().append(true).open(path)?;
            file.write_all(line.as_bytes())?;
            file.sync_data()?;
            self.bytes_left -= line.len();
        } else {
            self.write_afresh(path, &work)?;
        }
        self.written = Some(work);
        Ok(())
    }

    fn write_afresh(&mut self, path: &Path, work: &UnsavedWork) -> Result<(), FileError> {
        let body = if work.set.needs_set_file() {
            let whole = Splice::line(&Levels::new(), work)?;
            self.bytes_left = whole.len().max(MIN_BYTES_BEFORE_REWRITE);
            format!("{SET_MARK}\n{whole}")
        } else {
            self.bytes_left = 0;
            work.set.levels[0].puzzle().to_json()
        };
        Target::new(path, Consent::Replace).write([&self.head[..], &body].concat().as_bytes())
    }
}
