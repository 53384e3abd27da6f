//! Cuts input into puzzles, holding no more than one puzzle's worth of it at a time.

use std::io::{self, BufRead, Read};

use super::{MAX_BYTES, MAX_DEPTH, Notices, ReadError, Reading, decode, json, text};

/// One puzzle of the input. Parsing JSON is put off, so that it can be spread over threads.
pub struct Entry {
    /// The line on which it starts, where the input holds several puzzles.
    pub line: Option<usize>,
    /// About how many bytes of the input it stands for.
    pub size: usize,
    content: Result<Content, ReadError>,
}

enum Content {
    Json { bytes: Vec<u8>, first_line: usize },
    Read(Box<Reading>),
}

impl Entry {
    pub fn unreadable(error: &io::Error) -> Self {
        Self {
            line: None,
            size: 0,
            content: Err(ReadError::from_io(error)),
        }
    }

    pub fn parse(self) -> Result<Reading, ReadError> {
        let mut reading = match self.content? {
            Content::Read(reading) => *reading,
            Content::Json { bytes, first_line } => {
                let mut notices = Notices::default();
                json::read(&decode::text(bytes, &mut notices), first_line, notices)?
            }
        };
        reading.is_native &= self.line.is_none();
        Ok(reading)
    }
}

/// The puzzles of one input. There is always at least one, if only to say what is wrong.
pub struct Entries<'a> {
    state: State<'a>,
}

enum State<'a> {
    Unread(Box<dyn Read + Send + 'a>),
    Objects(Objects<'a>),
    Done(std::vec::IntoIter<Entry>),
}

impl<'a> Entries<'a> {
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self {
            state: State::Unread(Box::new(input)),
        }
    }
}

impl Iterator for Entries<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        if let State::Unread(input) = &mut self.state {
            let refusal = |error| {
                State::Done(
                    vec![Entry {
                        line: None,
                        size: 0,
                        content: Err(error),
                    }]
                    .into_iter(),
                )
            };
            self.state =
                start(std::mem::replace(input, Box::new(io::empty()))).unwrap_or_else(refusal);
        }
        match &mut self.state {
            State::Unread(_) => None,
            State::Objects(objects) => objects.next(),
            State::Done(entries) => entries.next(),
        }
    }
}

/// Reads far enough to tell JSON objects from other text, and all of the latter.
fn start<'a>(input: Box<dyn Read + Send + 'a>) -> Result<State<'a>, ReadError> {
    let mut lines = Lines {
        input: decode::without_utf16(input).map_err(|error| ReadError::from_io(&error))?,
        number: 0,
    };
    let (mut bytes, mut is_json) = (Vec::new(), None);
    while lines.append_to(&mut bytes)? {
        // The opening of an object is short, so a longer start need not be looked at again.
        is_json = is_json
            .or_else(|| json::opens_object(&bytes).or((bytes.len() > 4096).then_some(false)));
        if is_json == Some(true) {
            let input: Box<dyn BufRead + Send> =
                Box::new(io::Cursor::new(bytes).chain(lines.input));
            return Ok(State::Objects(Objects {
                lines: Lines { input, number: 0 },
                ahead: None,
                is_pack: false,
            }));
        }
    }
    let (size, mut notices) = (bytes.len(), Notices::default());
    let boards = text::read(&decode::text(bytes, &mut notices), notices)?;
    let count = boards.len();
    let entries = boards.into_iter().map(|(line, reading)| Entry {
        line: (count > 1).then_some(line),
        size: size / count,
        content: reading.map(|reading| Content::Read(Box::new(reading))),
    });
    Ok(State::Done(entries.collect::<Vec<_>>().into_iter()))
}

struct Lines<'a> {
    input: Box<dyn BufRead + Send + 'a>,
    /// How many have been read.
    number: usize,
}

impl Lines<'_> {
    fn buffer(&mut self) -> Result<&[u8], ReadError> {
        self.input
            .fill_buf()
            .map_err(|error| ReadError::from_io(&error))
    }

    /// Adds the next line to `bytes`, ending it with one line feed however it ended. False at the end of the input.
    fn append_to(&mut self, bytes: &mut Vec<u8>) -> Result<bool, ReadError> {
        let start = bytes.len();
        self.number += 1;
        loop {
            let buffer = self.buffer()?;
            let length = buffer
                .iter()
                .position(|&byte| byte == b'\n' || byte == b'\r')
                .unwrap_or(buffer.len());
            let ending = buffer.get(length).copied();
            decode::refuse_binary(&buffer[..length])?;
            if bytes.len() + length > MAX_BYTES {
                return Err(ReadError::too_large());
            }
            bytes.extend(&buffer[..length]);
            self.input.consume(length + usize::from(ending.is_some()));
            if ending == Some(b'\r') && self.buffer()?.starts_with(b"\n") {
                self.input.consume(1);
            }
            bytes.extend(ending.map(|_| b'\n'));
            if ending.is_some() || length == 0 {
                return Ok(bytes.len() > start);
            }
        }
    }
}

/// JSON objects one after another: a file, a pack, or files run together.
struct Objects<'a> {
    lines: Lines<'a>,
    /// A line that was read but belongs to the next object.
    ahead: Option<Result<Vec<u8>, ReadError>>,
    is_pack: bool,
}

impl Objects<'_> {
    fn next(&mut self) -> Option<Entry> {
        let first = self.next_line_with_text()?;
        let first_line = self.lines.number;
        let bytes = first.and_then(|first| self.rest_of_object(first));
        if !self.is_pack {
            self.ahead = self.next_line_with_text();
            self.is_pack = self.ahead.is_some();
        }
        let size = bytes.as_ref().map_or(0, Vec::len);
        let content = bytes.map(|bytes| Content::Json { bytes, first_line });
        Some(Entry {
            line: self.is_pack.then_some(first_line),
            size,
            content,
        })
    }

    fn next_line_with_text(&mut self) -> Option<Result<Vec<u8>, ReadError>> {
        loop {
            let line = self.next_line()?;
            if !line.as_ref().is_ok_and(|line| line.trim_ascii().is_empty()) {
                return Some(line);
            }
        }
    }

    fn next_line(&mut self) -> Option<Result<Vec<u8>, ReadError>> {
        self.ahead.take().or_else(|| {
            let mut line = Vec::new();
            match self.lines.append_to(&mut line) {
                // Files that were run together bring their byte order marks along.
                Ok(true) => Some(Ok(line
                    .strip_prefix("\u{FEFF}".as_bytes())
                    .map(<[u8]>::to_vec)
                    .unwrap_or(line))),
                Ok(false) => None,
                Err(error) => Some(Err(self.give_up(error))),
            }
        })
    }

    /// In a pack the next line is the next puzzle. Anything else is not worth reading on.
    fn give_up(&mut self, error: ReadError) -> ReadError {
        if !self.is_pack || self.lines.input.skip_until(b'\n').is_err() {
            self.lines.input = Box::new(io::empty());
        }
        error
    }

    /// Adds lines until the brackets balance, or a line plainly starts another puzzle.
    fn rest_of_object(&mut self, mut bytes: Vec<u8>) -> Result<Vec<u8>, ReadError> {
        let (mut depth, first_length) = (depth_after(0, &bytes)?, bytes.len());
        while depth > 0
            && let Some(line) = self.next_line()
        {
            let line = line?;
            let is_value = || matches!(bytes.trim_ascii_end().last(), Some(b':' | b',' | b'['));
            let has_board =
                || bytes.len() == first_length && line.windows(7).any(|word| word == b"\"board\"");
            if line.starts_with(b"{") && (!is_value() || has_board()) {
                self.ahead = Some(Ok(line));
                break;
            }
            if bytes.len() + line.len() > MAX_BYTES {
                return Err(self.give_up(ReadError::too_large()));
            }
            depth = depth_after(depth, &line).map_err(|error| self.give_up(error))?;
            bytes.extend(line);
        }
        Ok(bytes)
    }
}

/// How many brackets are open after a line of JSON. No string runs past the end of a line.
fn depth_after(mut depth: usize, line: &[u8]) -> Result<usize, ReadError> {
    let (mut bytes, mut in_string) = (line.iter(), false);
    while let Some(byte) = bytes.next() {
        match (byte, in_string) {
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b'{', false) if depth == MAX_DEPTH => return Err(ReadError::too_deep()),
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(depth)
}
