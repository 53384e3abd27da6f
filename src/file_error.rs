//! Why a file could not be read or written.

use std::io::{self, ErrorKind};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    LinkLoop,
    NotAFile,
    ReadOnly,
    NoFolder,
    /// The output was made from it.
    IsInput,
    /// It has come or changed since the user agreed to the write.
    WrittenByOther,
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
            text: system_account(&error),
        }
    }
}

/// In the form of the other messages: with a small first letter, and no number or full stop.
fn system_account(error: &io::Error) -> String {
    let text = error.to_string();
    let number = error
        .raw_os_error()
        .map(|code| format!(" (os error {code})"));
    let text = text
        .trim_end_matches(&number.unwrap_or_default())
        .trim_end_matches('.');
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_lowercase)
        .chain(letters)
        .collect()
}
