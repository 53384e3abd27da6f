//! Why a file could not be read or written.

use std::io::{self, ErrorKind};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    LinkLoop,
    NotAFile,
    ReadOnly,
    NoFolder,
    /// `text` is the system's own account, without its number.
    System {
        kind: ErrorKind,
        text: String,
    },
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::System {
            kind: error.kind(),
            text: crate::words::io_cause(&error),
        }
    }
}
