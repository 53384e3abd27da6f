//! The levels of a file or of pasted text.

use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Arc;

use super::set_file::SetFile;
use crate::app::state::document::{Level, Set};
use crate::disk::Fingerprint;
use crate::format::set::propose_fields;
use crate::format::{self, Entries, ReadError, ReadOptions, Reading};
use crate::puzzle::{Cell, Census, Puzzle};
use crate::solver::Budget;

/// The window holds a set in memory, so it takes only so much of one. The command line takes any
/// length.
pub const MAX_LEVELS: usize = 50_000;
pub const MAX_SET_BYTES: usize = 64 << 20;
/// A set can have a notice of its own on every line, and more than these would hide the board.
const MAX_NOTICES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    PuzzleFile,
    /// JSON puzzles on lines of their own, which can be written back as they were.
    Set,
    Other,
}

#[derive(Clone, Debug)]
pub struct Contents {
    pub set: Set,
    pub notices: Vec<format::Notice>,
    pub kind: FileKind,
    pub is_cut_short: bool,
    pub fingerprint: Fingerprint,
    pub options: ReadOptions,
    /// Kept so that they can be read another way.
    pub bytes: Arc<[u8]>,
    /// Where the levels' names of art start, if they are from a file.
    pub art_folder: Option<PathBuf>,
}

/// One byte more than the window holds, which shows that there is more.
pub fn read_bounded(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input
        .take(MAX_SET_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Contents {
    pub fn read(bytes: &Arc<[u8]>, options: &ReadOptions, budget: &mut Budget) -> Self {
        let entries = Entries::with_options(&bytes[..], options.clone());
        let mut contents = Self::collect(bytes, entries, budget);
        contents.options = options.clone();
        if contents.kind == FileKind::Other
            && contents.set.settings.is_empty()
            && contents.set.levels.len() > 1
        {
            contents.take_games_settings();
        }
        contents
    }

    /// For a file that is named as a set. Every line is a level, unless it proves to be no set.
    pub fn read_set(bytes: &Arc<[u8]>, budget: &mut Budget) -> Self {
        let set = Self::collect(bytes, Entries::of_set(bytes), budget);
        if set.kind == FileKind::Set || (set.is_cut_short && set.failure().is_none()) {
            return set;
        }
        Self::read(bytes, &ReadOptions::default(), budget)
    }

    /// A game's file gives the set its numbers, and the fields that all its levels have. A field
    /// that only some have would add its default to the others, so that is left to the user.
    fn take_games_settings(&mut self) {
        let readable = self
            .set
            .levels
            .iter()
            .filter(|level| level.error().is_none());
        let proposals = propose_fields(readable.map(|level| &**level.puzzle())).into_iter();
        let settings = Arc::make_mut(&mut self.set.settings);
        settings.numbers = self.options.numbers;
        settings.fields = proposals
            .filter(|it| it.is_in_every_level)
            .map(|it| it.field)
            .collect();
        let names = settings.fields.iter().map(|field| &field.name[..]);
        let names = format::Quotes::new(names, format::MAX_KEYS_SHOWN);
        self.notices.extend(names.map(format::Notice::FieldsTaken));
    }

    fn collect(bytes: &Arc<[u8]>, entries: Entries, budget: &mut Budget) -> Self {
        let mut is_cut_short = bytes.len() > MAX_SET_BYTES;
        let mut first_lines = Vec::new();
        let mut readings = Vec::new();
        let mut lengths = Vec::new();
        let mut first_settings = None;
        let mut has_other_settings = false;
        for entry in entries {
            if readings.len() == MAX_LEVELS || (!readings.is_empty() && budget.check().is_err()) {
                is_cut_short = true;
                break;
            }
            has_other_settings |=
                *first_settings.get_or_insert_with(|| entry.settings.clone()) != entry.settings;
            first_lines.push(entry.line);
            let (reading, length) = entry.parse_and_measure(&mut Budget::unlimited());
            readings.push(reading);
            lengths.push(length);
        }
        // The last line that fits is likely half of one.
        if bytes.len() > MAX_SET_BYTES && readings.len() > 1 {
            readings.pop();
        }
        if readings.is_empty() {
            readings.push(Err(format::Reason::EmptyInput.into()));
        }

        let settings = first_settings.flatten().unwrap_or_default();
        let set = SetFile::split(bytes, settings.lines_read(), &first_lines).filter(|set| {
            !is_cut_short && !set.is_one_file() && set.holds_only(&readings, &lengths)
        });
        let kind = match (&readings[..], &set) {
            ([Ok(only)], _) if only.is_native => FileKind::PuzzleFile,
            (_, Some(_)) => FileKind::Set,
            _ => FileKind::Other,
        };
        let mut notices = distinct_notices(&readings);
        notices.extend(has_other_settings.then_some(format::Notice::OtherSettingsSkipped));
        let SetFile { margins, lines } = set.unwrap_or_default();
        let mut lines = lines.into_iter();
        let levels = readings
            .into_iter()
            .map(|reading| Level::read(reading.map(|reading| reading.puzzle), lines.next()));
        Self {
            set: Set {
                levels: levels.collect(),
                margins: Arc::new(margins),
                settings,
            },
            notices,
            kind,
            is_cut_short,
            fingerprint: Fingerprint::of(bytes),
            options: ReadOptions::default(),
            bytes: bytes.clone(),
            art_folder: None,
        }
    }

    pub fn errors(&self) -> impl Iterator<Item = &ReadError> {
        self.set.levels.iter().filter_map(|level| level.error())
    }

    /// The first error, if no level could be read.
    pub fn failure(&self) -> Option<&ReadError> {
        let levels = &self.set.levels;
        levels[0]
            .error()
            .filter(|_| levels.iter().all(|level| level.error().is_some()))
    }

    /// What the user could settle: the first error that has more than one way out.
    pub fn ambiguity(&self) -> Option<format::Ambiguity> {
        self.errors().find_map(ReadError::ambiguity)
    }

    /// The members that could hold the cells, where the reader could not choose.
    pub fn keys(&self) -> Vec<String> {
        self.ambiguity()
            .map_or_else(Vec::new, |ambiguity| ambiguity.keys)
    }

    /// What the reader passed over first, such as the members that belong to a whole set.
    pub fn skipped(&self) -> Option<format::Quotes> {
        self.notices.iter().find_map(|notice| match notice {
            format::Notice::Skipped(quotes) => Some(quotes.clone()),
            _ => None,
        })
    }

    pub fn has_numbers(&self) -> bool {
        self.notices.contains(&format::Notice::NumbersAsCells)
    }

    /// The number that may stand for a slot.
    pub fn likely_slot(&self) -> Option<i64> {
        self.notices.iter().find_map(|notice| match notice {
            format::Notice::MayBeShape { slot } | format::Notice::NumberStandsApart { slot } => {
                Some(*slot)
            }
            _ => None,
        })
    }

    /// Games use -1 for a gap as often as for a wall, and a tile with no partner hints that 0 is a tile.
    pub fn has_doubtful_numbers(&self) -> bool {
        let is_doubtful = |puzzle: &Puzzle| {
            puzzle.board.cells().contains(&Cell::WALL)
                || Census::of(&puzzle.board).draft().is_some()
        };
        let mut readable = self
            .set
            .levels
            .iter()
            .filter(|level| level.error().is_none());
        self.notices.iter().any(format::Notice::doubts_numbers)
            || (self.has_numbers() && readable.any(|level| is_doubtful(level.puzzle())))
    }

    /// The one puzzle, if that is all there is.
    pub fn only_reading(&self) -> Option<Reading> {
        (!self.set.needs_set_file()).then(|| Reading {
            puzzle: Puzzle::clone(self.set.levels[0].puzzle()),
            notices: self.notices.clone(),
            is_native: self.kind == FileKind::PuzzleFile,
        })
    }
}

fn distinct_notices(readings: &[Result<Reading, ReadError>]) -> Vec<format::Notice> {
    let mut notices = Vec::new();
    for notice in readings
        .iter()
        .flatten()
        .flat_map(|reading| &reading.notices)
    {
        let has_room = readings.len() == 1
            || notices.len() < MAX_NOTICES
            || *notice == format::Notice::NumbersAsCells
            || (notice.doubts_numbers() && !notices.iter().any(format::Notice::doubts_numbers));
        if has_room && !notices.contains(notice) {
            notices.push(notice.clone());
        }
    }
    notices
}
