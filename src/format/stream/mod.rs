//! Cuts input into puzzles, holding no more than one puzzle's worth of it at a time.

mod commented_set;
mod entry;
mod lines;
mod objects;

use std::io::{self, Read};

use super::decode;
use super::error::Reason;
use super::file::syntax::{self, Opening};
use super::import::{self, screenshot};
use super::notice::Notices;
use super::options::ReadOptions;
use crate::screenshot::{SIGNATURE_BYTES, is_picture};
use commented_set::CommentedSet;
pub use entry::Entry;
use entry::{Content, entries};
use lines::LineReader;
#[cfg(test)]
pub use lines::MAX_SKIPPED_BYTES;
pub use objects::BYTE_ORDER_MARK;
use objects::Objects;

/// An object shows itself by its first key, which is never as long as this.
const MAX_OPENING_BYTES: usize = 4096;

/// The puzzles of one input. There is always at least one, if only to say what is wrong.
pub struct Entries<'a> {
    state: State<'a>,
    options: ReadOptions,
}

enum State<'a> {
    Unread(Box<dyn Read + Send + 'a>),
    Objects(Objects<'a>),
    Done(std::vec::IntoIter<Entry>),
}

impl<'a> Entries<'a> {
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self::with_options(input, ReadOptions::default())
    }

    pub fn with_options(input: impl Read + Send + 'a, options: ReadOptions) -> Self {
        Self {
            state: State::Unread(Box::new(input)),
            options,
        }
    }
}

#[cfg(feature = "gui")]
impl<'a> Entries<'a> {
    /// For input that is known to be a set, where any line that is not a puzzle is a bad one.
    pub fn of_set(input: &'a [u8]) -> Self {
        let mut objects = Objects::new(input);
        objects.is_set = true;
        Self {
            state: State::Objects(objects),
            options: ReadOptions::default(),
        }
    }
}

impl Iterator for Entries<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        if let State::Unread(input) = &mut self.state {
            let input = std::mem::replace(input, Box::new(io::empty()));
            self.state = start(input, &self.options)
                .unwrap_or_else(|reason| State::Done(vec![Entry::refused(reason)].into_iter()));
        }
        match &mut self.state {
            State::Unread(_) => None,
            State::Objects(objects) => objects.next(&self.options),
            State::Done(entries) => entries.next(),
        }
    }
}

/// Reads far enough to tell a picture from text.
fn start<'a>(
    mut input: Box<dyn Read + Send + 'a>,
    options: &ReadOptions,
) -> Result<State<'a>, Reason> {
    let mut signature = Vec::new();
    input
        .by_ref()
        .take(SIGNATURE_BYTES as u64)
        .read_to_end(&mut signature)?;
    // A terminal that has given its end of input would be waited for again.
    if signature.len() < SIGNATURE_BYTES {
        input = Box::new(io::empty());
    }
    let is_picture = is_picture(&signature);
    let input = io::Cursor::new(signature).chain(input);
    if !is_picture {
        return start_text(input, options);
    }
    let bytes = screenshot::bytes_of(input)?;
    let entry = Entry {
        line: None,
        size: bytes.len(),
        settings: None,
        content: Ok(Content::Picture(bytes)),
    };
    Ok(State::Done(vec![entry].into_iter()))
}

/// Reads far enough to tell JSON objects from other text, and all of the latter.
fn start_text<'a>(
    input: impl Read + Send + 'a,
    options: &ReadOptions,
) -> Result<State<'a>, Reason> {
    let mut lines = LineReader::new(decode::without_utf16(input));
    let mut bytes = Vec::new();
    let mut opening = Opening::TooShortToTell;
    let mut commented_set = CommentedSet::default();
    let mut line_start = 0;
    let fault = loop {
        let has_line = lines.append_to(&mut bytes);
        commented_set = commented_set.after(&bytes[line_start..]);
        if opening == Opening::TooShortToTell && line_start <= MAX_OPENING_BYTES {
            opening = syntax::opening(&bytes);
        }
        let has_objects = matches!(opening, Opening::Object | Opening::CutOffSet)
            || commented_set == CommentedSet::Yes;
        match has_line {
            Ok(true) | Err(Reason::TooManyBytes { .. }) if has_objects => {
                return Ok(State::Objects(Objects::new(
                    io::Cursor::new(bytes).chain(lines.input),
                )));
            }
            Ok(true) => line_start = bytes.len(),
            Ok(false) => break None,
            Err(reason) => break Some(reason),
        }
    };
    match fault {
        Some(Reason::TooManyBytes { .. }) if is_array_of_objects(&bytes) => {
            return Ok(State::Objects(Objects::of_array(
                io::Cursor::new(bytes).chain(lines.input),
            )));
        }
        Some(reason) => return Err(reason),
        None => {}
    }
    Ok(State::Done(text_entries(bytes, options)?.into_iter()))
}

fn text_entries(bytes: Vec<u8>, options: &ReadOptions) -> Result<Vec<Entry>, Reason> {
    let size = bytes.len();
    let mut notices = Notices::default();
    let text = decode::text(bytes, &mut notices);
    Ok(entries(import::read(&text, notices, options)?, size, false))
}

/// Whether the first line is the opening bracket alone, and an object follows.
fn is_array_of_objects(start: &[u8]) -> bool {
    let items = start.trim_ascii_start().strip_prefix(b"[\n");
    items.is_some_and(|items| syntax::opening(items) == Opening::Object)
}
