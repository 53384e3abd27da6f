//! Why a picture gives no board.

use crate::puzzle::Pos;
use crate::solver::Stopped;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScreenshotError {
    /// `text` is the decoder's own account.
    Damaged {
        text: String,
    },
    CutOff,
    TooManyPixels {
        width: u32,
        height: u32,
    },
    TooManyBytes,
    NoGrid,
    /// The time ran out, or the reading was cancelled. It says nothing of the picture.
    Stopped,
    /// The size is that of the board that was found.
    Doubtful {
        rows: usize,
        cols: usize,
        cells: Vec<Pos>,
    },
}

impl From<Stopped> for ScreenshotError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}
