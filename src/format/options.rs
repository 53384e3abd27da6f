//! What the user tells the reader about a game's own files.

use super::cells::numbers::Numbers;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReadOptions {
    pub numbers: Numbers,
    /// Which member of a game's JSON holds the cells.
    pub key: Option<String>,
}
