//! What the generator is asked for, and the preview of what it gives.

use crate::design::{GenerateError, Generated, Recipe};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GenerateKind {
    New,
    /// Several new boards.
    Set,
    Fill,
    Reshuffle,
    Shape,
}

#[derive(Clone, Debug)]
pub struct GenerateOrder {
    pub recipe: Recipe,
    /// So many boards of their own. `None` deals into the current level.
    pub levels: Option<usize>,
    /// Whether new boards replace even a document that they could join.
    pub starts_new_set: bool,
}

/// The board that a recipe gives, or why it gives none.
#[derive(Clone, Debug)]
pub struct GeneratePreview {
    pub recipe: Recipe,
    pub result: Result<Generated, GenerateError>,
}
