//! Reading a file, off the UI thread.

use std::fs::File;
use std::hash::{DefaultHasher, Hasher as _};
use std::io::{self, Read};
use std::path::Path;

use crate::format::{Entries, ReadError, Reading};
use crate::solver::Budget;
use crate::words;

/// The window holds a pack in memory, so it takes only so much of one. The command line takes any length.
const MAX_PUZZLES: usize = 10_000;
const MAX_PACK_BYTES: usize = 64 << 20;

/// Stands for a file's bytes, to tell whether they have changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Self(hasher.finish())
    }
}

/// Passes bytes on and hashes them, so that the fingerprint is of exactly what was read.
struct Hashing<R>(R, DefaultHasher);

impl<R: Read> Read for Hashing<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0
            .read(buffer)
            .inspect(|&count| self.1.write(&buffer[..count]))
    }
}

#[derive(Clone, Debug)]
pub struct Contents {
    /// Never empty.
    pub puzzles: Vec<Result<Reading, ReadError>>,
    pub is_cut_short: bool,
    pub fingerprint: Fingerprint,
}

impl Contents {
    pub fn read(input: impl Read + Send, budget: &mut Budget) -> Self {
        let (mut input, mut puzzles, mut bytes, mut is_cut_short) =
            (Hashing(input, DefaultHasher::new()), Vec::new(), 0, false);
        for entry in Entries::new(&mut input) {
            is_cut_short = !puzzles.is_empty()
                && (puzzles.len() == MAX_PUZZLES
                    || bytes > MAX_PACK_BYTES
                    || budget.check().is_err());
            if is_cut_short {
                break;
            }
            bytes += entry.size;
            puzzles.push(entry.parse());
        }
        Self {
            puzzles,
            is_cut_short,
            fingerprint: Fingerprint(input.1.finish()),
        }
    }

    pub fn of_file(path: &Path, budget: &mut Budget) -> Result<Self, String> {
        let mut contents = Self::read(
            File::open(path).map_err(|error| words::io_cause(&error))?,
            budget,
        );
        // A pack of one is still a pack.
        if let (Some(Ok(first)), Some(extension)) = (contents.puzzles.first_mut(), path.extension())
        {
            first.is_native &= !extension.eq_ignore_ascii_case("jsonl");
        }
        Ok(contents)
    }

    /// Whether these are boards in some form that a save would destroy: a pack, or imported text.
    pub fn is_foreign(&self) -> bool {
        self.puzzles
            .iter()
            .flatten()
            .any(|reading| !reading.is_native)
    }
}
