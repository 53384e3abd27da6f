//! Why tiles keep their letters.

use std::path::PathBuf;

use crate::file_error::FileError;
use crate::puzzle::Kind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArtError {
    NoFolder(PathBuf, FileError),
    NoPictures(PathBuf),
    /// `text` is the system's or the decoder's own account.
    Unreadable {
        file: PathBuf,
        text: String,
    },
    /// The board has this kind, which is past the last picture.
    TooFew {
        pictures: usize,
        kind: Kind,
    },
}
