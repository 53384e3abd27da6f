//! Why no picture was made.

use std::fmt::Display;

use crate::file_error::FileError;
use crate::solver::Stopped;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    Cancelled,
    /// The boards for so many moves would be `width` by `height` pixels.
    SheetTooLarge {
        moves: usize,
        width: u32,
        height: u32,
        max_pixels: u64,
    },
    AnimationTooLong {
        moves: usize,
        max_moves: usize,
    },
    /// A contact sheet would have more than [`MAX_CARDS`](super::MAX_CARDS) levels.
    TooManyLevels,
    /// A set has no moves to play.
    SetAsAnimation,
    /// The renderer has no canvas of this size.
    CanvasTooLarge,
    /// The renderer or an encoder failed. `text` is its own account.
    Encoding {
        text: String,
    },
    File(#[from] FileError),
}

impl ExportError {
    pub(super) fn encoding(error: impl Display) -> Self {
        Self::Encoding {
            text: error.to_string(),
        }
    }
}

impl From<Stopped> for ExportError {
    fn from(_: Stopped) -> Self {
        Self::Cancelled
    }
}
