//! Cuts input into puzzles, holding no more than one puzzle's worth of it at a time.

pub mod commented_pack;

use std::io::{self, BufRead, Read};

use super::cells::numbers::Numbers;
use super::error::{ReadError, Reason};
use super::file::syntax::{self, Opening};
use super::import::{self, game, screenshot};
use super::limits::MAX_BYTES;
use super::notice::Notices;
use super::options::ReadOptions;
use super::reading::{Found, Reading};
use super::{decode, file};
use crate::screenshot::{SIGNATURE_BYTES, is_picture};
use crate::solver::Budget;
use commented_pack::{CommentedPack, is_comment};

/// An object shows itself by its first key, which is never as long as this.
const MAX_OPENING_BYTES: usize = 4096;
pub const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// One puzzle of the input. Parsing JSON and reading a picture are put off, so that they can be
/// spread over threads.
pub struct Entry {
    /// The line on which it starts, where the input holds several puzzles.
    pub line: Option<usize>,
    /// About how many bytes of the input it stands for.
    pub size: usize,
    content: Result<Content, Reason>,
}

enum Content {
    Json {
        bytes: Vec<u8>,
        first_line: usize,
        /// Whether its file has comments, which a save would lose.
        has_comments: bool,
        numbers: Numbers,
    },
    Picture(Vec<u8>),
    Read(Box<Reading>),
}

impl Entry {
    pub fn unreadable(error: io::Error) -> Self {
        Self::refused(error.into())
    }

    fn refused(reason: Reason) -> Self {
        Self {
            line: None,
            size: 0,
            content: Err(reason),
        }
    }

    pub fn parse(self) -> Result<Reading, ReadError> {
        self.parse_within(&mut Budget::unlimited())
    }

    /// Only a picture takes long enough to be stopped.
    pub fn parse_within(self, budget: &mut Budget) -> Result<Reading, ReadError> {
        let mut reading = match self.content? {
            Content::Picture(bytes) => screenshot::read(&bytes, budget)?,
            Content::Read(reading) => *reading,
            Content::Json {
                bytes,
                first_line,
                has_comments,
                numbers,
            } => {
                let mut notices = Notices::default();
                let text = decode::text(bytes, &mut notices);
                let mut reading = file::read(&text, first_line, notices, numbers)?;
                reading.is_native &= !has_comments;
                reading
            }
        };
        reading.is_native &= self.line.is_none();
        Ok(reading)
    }
}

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
    /// For input that is known to be a pack, where any line that is not a puzzle is a bad one.
    pub fn of_pack(input: &'a [u8]) -> Self {
        let mut objects = Objects::new(input);
        objects.is_pack = true;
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
    let mut commented_pack = CommentedPack::default();
    let mut line_start = 0;
    while lines.append_to(&mut bytes)? {
        commented_pack = commented_pack.after(&bytes[line_start..]);
        if opening == Opening::TooShortToTell && line_start <= MAX_OPENING_BYTES {
            opening = syntax::opening(&bytes);
        }
        let opens_object = matches!(opening, Opening::Object | Opening::CutOffPack);
        if opens_object || commented_pack == CommentedPack::Yes {
            let whole_input = io::Cursor::new(bytes).chain(lines.input);
            return Ok(State::Objects(Objects::new(whole_input)));
        }
        line_start = bytes.len();
    }
    Ok(State::Done(text_entries(bytes, options)?.into_iter()))
}

fn text_entries(bytes: Vec<u8>, options: &ReadOptions) -> Result<Vec<Entry>, Reason> {
    let size = bytes.len();
    let mut notices = Notices::default();
    let text = decode::text(bytes, &mut notices);
    Ok(entries(import::read(&text, notices, options)?, size, false))
}

/// `boards` took `size` bytes in all. `is_in_pack` says that the input has more than these.
fn entries(boards: Vec<Found>, size: usize, is_in_pack: bool) -> Vec<Entry> {
    let count = boards.len();
    let entries = boards.into_iter().map(|board| Entry {
        line: (is_in_pack || count > 1).then_some(board.line),
        size: size / count,
        content: board.reading.map(Box::new).map(Content::Read),
    });
    entries.collect()
}

/// `None` for a puzzle file, which is parsed later.
fn game_levels(bytes: &[u8], line: usize, options: &ReadOptions) -> Option<Vec<Found>> {
    let mut notices = Notices::default();
    let text = decode::text(bytes.to_vec(), &mut notices);
    game::read_object(&text, line, &notices, options)
}

/// Lines with any ending. Binary and overlong input is refused before all of it is held.
struct LineReader<'a> {
    input: Box<dyn BufRead + Send + 'a>,
    lines_read: usize,
}

impl<'a> LineReader<'a> {
    fn new(input: impl BufRead + Send + 'a) -> Self {
        Self {
            input: Box::new(input),
            lines_read: 0,
        }
    }

    /// Adds the next line to `bytes`, with a line feed for its ending. False at the input's end.
    fn append_to(&mut self, bytes: &mut Vec<u8>) -> Result<bool, Reason> {
        let start = bytes.len();
        self.lines_read += 1;
        loop {
            let buffer = self.input.fill_buf()?;
            if buffer.is_empty() {
                return Ok(bytes.len() > start);
            }
            let length = buffer
                .iter()
                .position(|&byte| byte == b'\n' || byte == b'\r')
                .unwrap_or(buffer.len());
            let ending = buffer.get(length).copied();
            decode::refuse_binary(&buffer[..length])?;
            if bytes.len() + length > MAX_BYTES {
                return Err(Reason::TooManyBytes { limit: MAX_BYTES });
            }
            bytes.extend(&buffer[..length]);
            self.input.consume(length);
            if let Some(ending) = ending {
                self.input.consume(1);
                if ending == b'\r' && self.input.fill_buf()?.starts_with(b"\n") {
                    self.input.consume(1);
                }
                bytes.push(b'\n');
                return Ok(true);
            }
        }
    }
}

/// JSON objects one after another: a file, a pack, or files run together.
struct Objects<'a> {
    lines: LineReader<'a>,
    /// A line that was read but belongs to the next object.
    ahead: Option<Result<Vec<u8>, Reason>>,
    /// The levels of a game's object that have not been handed out yet.
    levels: std::vec::IntoIter<Entry>,
    is_pack: bool,
    has_comments: bool,
}

impl<'a> Objects<'a> {
    fn new(input: impl BufRead + Send + 'a) -> Self {
        Self {
            lines: LineReader::new(input),
            ahead: None,
            levels: Vec::new().into_iter(),
            is_pack: false,
            has_comments: false,
        }
    }

    fn next(&mut self, options: &ReadOptions) -> Option<Entry> {
        if let Some(level) = self.levels.next() {
            return Some(level);
        }
        let first = self.next_line_with_text()?;
        let first_line = self.lines.lines_read;
        let bytes = first.and_then(|first| self.rest_of_object(first));
        if !self.is_pack {
            // After a whole object, a line that cannot be read is a bad line of a pack.
            self.is_pack = bytes.is_ok();
            self.ahead = self.next_line_with_text();
            self.is_pack = self.ahead.is_some();
        }
        if let Ok(bytes) = &bytes
            && let Some(levels) = game_levels(bytes, first_line, options)
        {
            self.levels = entries(levels, bytes.len(), self.is_pack).into_iter();
            return self.levels.next();
        }
        Some(Entry {
            line: self.is_pack.then_some(first_line),
            size: bytes.as_ref().map_or(0, Vec::len),
            content: bytes.map(|bytes| Content::Json {
                bytes,
                first_line,
                has_comments: self.has_comments,
                numbers: options.numbers,
            }),
        })
    }

    /// Passes over blank lines and `//` comments.
    fn next_line_with_text(&mut self) -> Option<Result<Vec<u8>, Reason>> {
        loop {
            let line = self.next_line()?;
            match line.as_ref().map(|line| line.trim_ascii()) {
                Ok([]) => {}
                Ok(text) if is_comment(text) => self.has_comments = true,
                _ => return Some(line),
            }
        }
    }

    fn next_line(&mut self) -> Option<Result<Vec<u8>, Reason>> {
        if self.ahead.is_some() {
            return self.ahead.take();
        }
        let mut line = Vec::new();
        match self.lines.append_to(&mut line) {
            Ok(true) => {
                // Files that were run together bring their byte order marks along.
                if line.starts_with(BYTE_ORDER_MARK) {
                    line.drain(..BYTE_ORDER_MARK.len());
                }
                Some(Ok(line))
            }
            Ok(false) => None,
            Err(reason) => {
                if !self.is_pack || self.lines.input.skip_until(b'\n').is_err() {
                    self.lines.input = Box::new(io::empty());
                }
                Some(Err(reason))
            }
        }
    }

    /// In a pack the next line is the next puzzle. Anything else is not worth reading on.
    fn give_up(&mut self, reason: Reason) -> Reason {
        if !self.is_pack {
            self.lines.input = Box::new(io::empty());
        }
        reason
    }

    /// Adds lines until the brackets balance, or a line plainly starts another puzzle.
    fn rest_of_object(&mut self, mut bytes: Vec<u8>) -> Result<Vec<u8>, Reason> {
        let mut depth = syntax::depth_after(0, &bytes)?;
        let mut is_second_line = true;
        while depth > 0
            && let Some(line) = self.next_line()
        {
            let line = line?;
            if syntax::starts_next_puzzle(&bytes, &line, is_second_line) {
                self.ahead = Some(Ok(line));
                break;
            }
            if bytes.len() + line.len() > MAX_BYTES {
                return Err(self.give_up(Reason::TooManyBytes { limit: MAX_BYTES }));
            }
            depth = syntax::depth_after(depth, &line).map_err(|reason| self.give_up(reason))?;
            is_second_line &= line.trim_ascii().is_empty();
            bytes.extend(line);
        }
        Ok(bytes)
    }
}
