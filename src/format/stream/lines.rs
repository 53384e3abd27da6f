//! Lines with any ending. Binary and overlong input is refused before all of it is held.

use std::io::{self, BufRead, Read as _};

use crate::format::decode;
use crate::format::error::Reason;
use crate::format::limits::MAX_BYTES;

/// A line that goes on for longer than this may have no end at all.
pub const MAX_SKIPPED_BYTES: u64 = 16 * MAX_BYTES as u64;

pub struct LineReader<'a> {
    pub input: Box<dyn BufRead + Send + 'a>,
    pub lines_read: usize,
}

impl<'a> LineReader<'a> {
    pub fn new(input: impl BufRead + Send + 'a) -> Self {
        Self {
            input: Box::new(input),
            lines_read: 0,
        }
    }

    /// After a line that was refused.
    pub fn skip_rest_of_line(&mut self) {
        let skipped = self
            .input
            .by_ref()
            .take(MAX_SKIPPED_BYTES)
            .skip_until(b'\n');
        if !skipped.is_ok_and(|length| (length as u64) < MAX_SKIPPED_BYTES) {
            self.close();
        }
    }

    pub fn close(&mut self) {
        self.input = Box::new(io::empty());
    }

    /// Adds the next line to `bytes`, with a line feed for its ending. False at the input's end.
    pub fn append_to(&mut self, bytes: &mut Vec<u8>) -> Result<bool, Reason> {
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
            bytes.extend(&buffer[..length]);
            self.input.consume(length);
            if bytes.len() > MAX_BYTES {
                return Err(Reason::TooManyBytes { limit: MAX_BYTES });
            }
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
