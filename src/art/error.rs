//! Why tiles keep their letters.

use std::path::PathBuf;
use std::{fmt, io};

use serde::{Deserialize, Serialize};

use crate::file_error::FileError;
use crate::puzzle::Kind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArtError {
    NoFolder(PathBuf, FileError),
    NoPictures(PathBuf),
    Unreadable {
        file: PathBuf,
        cause: PictureError,
    },
    /// The board has this kind, which is past the last picture.
    TooFew {
        pictures: usize,
        kind: Kind,
    },
}

/// Why one file gives no picture.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum PictureError {
    TooManyBytes,
    TooManyPixels {
        width: usize,
        height: usize,
    },
    TooMuchMemory,
    TooSlow,
    /// An SVG in gzip.
    Compressed,
    /// An SVG that draws nothing.
    Blank,
    RendererFailed,
    /// The decoder's own account.
    Damaged(String),
    // The process that draws an SVG never sends these.
    #[serde(skip)]
    File(FileError),
    #[serde(skip)]
    NoProcess(FileError),
}

impl PictureError {
    pub(super) fn damaged(account: impl fmt::Display) -> Self {
        Self::Damaged(account.to_string())
    }
}

impl From<io::Error> for PictureError {
    fn from(error: io::Error) -> Self {
        Self::File(error.into())
    }
}
