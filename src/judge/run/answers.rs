//! What the harness writes, and what the end of its process means.

use std::fs::File;
use std::io::{self, BufRead as _, BufReader};
use std::path::Path;
use std::process::ExitStatus;

use crate::judge::outcome::{Crash, CrashCause};

/// How Java and C++ name the exception for a lack of memory.
const OUT_OF_MEMORY: [&str; 2] = ["OutOfMemoryError", "bad_alloc"];
/// How many of the last lines of standard error are worth showing.
const LAST_LINES: usize = 6;
/// `SIGSEGV`, and `SIGBUS` on Linux and on macOS.
const BAD_ACCESS_SIGNALS: [i32; 3] = [11, 7, 10];
/// Windows' statuses for an access violation and a stack overflow.
const BAD_ACCESS_STATUSES: [u32; 2] = [0xC000_0005, 0xC000_00FD];

pub enum Line {
    Ready,
    NoSolution,
    Returned(String),
    Threw(Crash),
}

/// The file of answers, read while it grows. Each line is a sign and then text in hexadecimal.
pub struct Answers {
    file: BufReader<File>,
    line: Vec<u8>,
}

impl Answers {
    pub fn open(path: &Path) -> io::Result<Self> {
        Ok(Self {
            file: BufReader::new(File::open(path)?),
            line: Vec::new(),
        })
    }

    /// `None` until another is whole.
    pub fn next_line(&mut self) -> io::Result<Option<Line>> {
        self.file.read_until(b'\n', &mut self.line)?;
        if self.line.last() != Some(&b'\n') {
            return Ok(None);
        }
        let line = std::mem::take(&mut self.line);
        let byte_of = |digits| u8::from_str_radix(str::from_utf8(digits).ok()?, 16).ok();
        let bytes: Vec<u8> = line[1..].chunks_exact(2).filter_map(byte_of).collect();
        let text = String::from_utf8_lossy(&bytes).into_owned();
        Ok(Some(match line[0] {
            b'+' => Line::Ready,
            b'?' => Line::NoSolution,
            b'!' => Line::Threw(crash(CrashCause::Exception, text)),
            _ => Line::Returned(text),
        }))
    }
}

fn crash(cause: CrashCause, last_words: String) -> Crash {
    let is_out_of_memory = OUT_OF_MEMORY.iter().any(|name| last_words.contains(name));
    Crash {
        cause: if is_out_of_memory {
            CrashCause::OutOfMemory
        } else {
            cause
        },
        last_words,
    }
}

/// For a process that ended in the middle of a call.
pub fn crash_of(status: ExitStatus, errors: &str) -> Crash {
    #[cfg(unix)]
    let signal = std::os::unix::process::ExitStatusExt::signal(&status);
    #[cfg(not(unix))]
    let signal = None;
    let cause = match (signal, status.code().unwrap_or_default()) {
        (Some(signal), _) if BAD_ACCESS_SIGNALS.contains(&signal) => CrashCause::BadMemoryAccess,
        (Some(signal), _) => CrashCause::Signal(signal),
        (None, code) if BAD_ACCESS_STATUSES.contains(&(code as u32)) => CrashCause::BadMemoryAccess,
        (None, code) => CrashCause::Exit(code),
    };
    let lines: Vec<&str> = errors.trim().lines().collect();
    crash(
        cause,
        lines[lines.len().saturating_sub(LAST_LINES)..].join("\n"),
    )
}
