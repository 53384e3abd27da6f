//! Why a picture gives no board.

use crate::puzzle::Pos;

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
    /// The size is that of the board that was found.
    Doubtful {
        rows: usize,
        cols: usize,
        cells: Vec<Pos>,
    },
}
