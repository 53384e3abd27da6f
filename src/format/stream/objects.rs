//! JSON objects one after another: a file, a set, files run together, or a very long array.

use std::io::BufRead;
use std::sync::Arc;

use super::commented_set::is_comment;
use super::entry::{Content, Entry, entries};
use super::lines::LineReader;
use crate::format::error::Reason;
use crate::format::file::syntax;
use crate::format::limits::MAX_BYTES;
use crate::format::notice::Notices;
use crate::format::options::ReadOptions;
use crate::format::reading::Found;
use crate::format::set::SetSettings;
use crate::format::{decode, import};

pub const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

pub struct Objects<'a> {
    lines: LineReader<'a>,
    /// A line that was read but belongs to the next object.
    ahead: Option<Result<Vec<u8>, Reason>>,
    /// The levels of a game's object that have not been handed out yet.
    levels: std::vec::IntoIter<Entry>,
    pub is_set: bool,
    has_comments: bool,
    /// The last that were read. Sets may have been run together.
    settings: Option<Arc<SetSettings>>,
    /// The line on which an array has opened, until it closes.
    array_line: Option<usize>,
}

impl<'a> Objects<'a> {
    pub fn new(input: impl BufRead + Send + 'a) -> Self {
        Self {
            lines: LineReader::new(input),
            ahead: None,
            levels: Vec::new().into_iter(),
            is_set: false,
            has_comments: false,
            settings: None,
            array_line: None,
        }
    }

    /// For an array whose brackets and items each start a line, as in an export for a game.
    pub fn of_array(input: impl BufRead + Send + 'a) -> Self {
        let mut objects = Self::new(input);
        objects.next_line_with_text();
        objects.array_line = Some(objects.lines.lines_read);
        objects.is_set = true;
        objects
    }

    pub fn next(&mut self, options: &ReadOptions) -> Option<Entry> {
        let entry = self.levels.next().or_else(|| self.next_entry(options))?;
        Some(Entry {
            settings: self.settings.clone(),
            ..entry
        })
    }

    fn next_entry(&mut self, options: &ReadOptions) -> Option<Entry> {
        let was_set = self.is_set;
        let (first_line, bytes) = loop {
            let Some((line, bytes)) = self.next_object() else {
                let line = self.array_line.take()?;
                return Some(Entry::refused(Reason::ListCutOff { line }));
            };
            match bytes {
                Ok(bytes) if SetSettings::are_in(&bytes, !self.is_set) => {
                    if let Err(reason) = self.take_settings(bytes) {
                        break (line, Err(reason));
                    }
                    // Settings and one level are one puzzle.
                    self.is_set = was_set;
                }
                other => break (line, other),
            }
        };
        if let Ok(bytes) = &bytes
            && let Some(levels) = game_levels(bytes, first_line, options)
        {
            self.levels = entries(levels, bytes.len(), self.is_set).into_iter();
            return self.levels.next();
        }
        Some(Entry {
            line: self.is_set.then_some(first_line),
            size: bytes.as_ref().map_or(0, Vec::len),
            settings: None,
            content: bytes.map(|bytes| Content::Json {
                bytes,
                first_line,
                has_comments: self.has_comments,
                numbers: options.numbers,
            }),
        })
    }

    /// With the line on which it starts.
    fn next_object(&mut self) -> Option<(usize, Result<Vec<u8>, Reason>)> {
        let first = self.next_line_with_text()?;
        let first_line = self.lines.lines_read;
        let bytes = first.and_then(|first| self.rest_of_object(first));
        if !self.is_set {
            // After a whole object, a line that cannot be read is a bad line of a set.
            self.is_set = bytes.is_ok();
            self.ahead = self.next_line_with_text();
            self.is_set = self.ahead.is_some();
        }
        Some((first_line, bytes))
    }

    fn take_settings(&mut self, bytes: Vec<u8>) -> Result<(), Reason> {
        self.settings = None;
        let settings = SetSettings::read(&decode::text(bytes, &mut Notices::default()))?;
        self.ahead = Some(
            self.next_line_with_text()
                .ok_or(Reason::SettingsWithoutLevel)?,
        );
        self.settings = Some(Arc::new(settings));
        Ok(())
    }

    /// Passes over blank lines and `//` comments.
    fn next_line_with_text(&mut self) -> Option<Result<Vec<u8>, Reason>> {
        loop {
            let line = self.next_line()?;
            match line.as_ref().map(|line| line.trim_ascii()) {
                Ok([]) => {}
                Ok(b"]") if self.array_line.take().is_some() => {}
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
                let is_first = self.lines.lines_read == 1;
                if self.is_set || is_first {
                    self.lines.skip_rest_of_line();
                }
                // A set's first line is known for one only by the next.
                let has_next_object = self
                    .lines
                    .input
                    .fill_buf()
                    .is_ok_and(|next| next.starts_with(b"{"));
                if !(self.is_set || (is_first && has_next_object)) {
                    self.lines.close();
                }
                Some(Err(reason))
            }
        }
    }

    /// In a set the next line is the next puzzle. Anything else is not worth reading on.
    fn give_up(&mut self, reason: Reason) -> Reason {
        if !self.is_set {
            self.lines.close();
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
        if self.array_line.is_some() && bytes.trim_ascii_end().ends_with(b",") {
            bytes.truncate(bytes.trim_ascii_end().len() - 1);
        }
        Ok(bytes)
    }
}

/// `None` for a puzzle file, which is parsed later.
fn game_levels(bytes: &[u8], line: usize, options: &ReadOptions) -> Option<Vec<Found>> {
    let mut notices = Notices::default();
    let text = decode::text(bytes.to_vec(), &mut notices);
    import::read_object(&text, line, &notices, options)
}
