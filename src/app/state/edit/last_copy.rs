//! What was last cut or copied in this window.

use crate::puzzle::{Board, Pos};

pub struct LastCopy {
    pub text: String,
    pub piece: Board,
    /// Where the piece came from.
    pub corner: Pos,
    /// Where the cursor was then. `None` for a whole board, which has only one place to go.
    pub cursor: Option<Pos>,
}

impl LastCopy {
    /// The clipboard may change the line ends.
    pub fn is(&self, text: &str) -> bool {
        self.text.lines().eq(text.lines())
    }
}
