//! What any text is made of: lines, comments, words, and what stands round a board.

pub mod comments;
pub mod layout;
pub mod line;
pub mod margin;
pub mod prose;
pub mod split;
pub mod xml;
