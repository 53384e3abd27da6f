//! Words for why a picture gives no board.

use super::message::{Argument, Message, Worded, message};
use crate::quoting;
use crate::screenshot::{MAX_FILE_BYTES, MAX_PIXELS, ScreenshotError};

const MAX_CELLS_NAMED: usize = 12;

impl Worded for ScreenshotError {
    fn message(&self) -> Message {
        match self {
            Self::Damaged { text } => {
                message!("screenshot-damaged", cause = quoting::printable(text))
            }
            Self::CutOff => message!("screenshot-cut-off"),
            Self::TooManyPixels { width, height } => message!(
                "screenshot-too-many-pixels",
                width = *width as usize,
                height = *height as usize,
                millions = (MAX_PIXELS / 1_000_000) as usize,
            ),
            Self::TooManyBytes => {
                message!("screenshot-too-many-bytes", limit = MAX_FILE_BYTES >> 20)
            }
            Self::NoGrid => message!("screenshot-no-grid"),
            Self::Stopped => message!("screenshot-out-of-time"),
            Self::Doubtful { rows, cols, cells } => {
                let named = cells.iter().map(|pos| {
                    message!(
                        "screenshot-cell",
                        row = pos.row as usize + 1,
                        col = pos.col as usize + 1
                    )
                });
                message!(
                    "screenshot-doubtful",
                    rows = *rows,
                    cols = *cols,
                    cells = Argument::list(named, MAX_CELLS_NAMED)
                )
            }
        }
    }
}
