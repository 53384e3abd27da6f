//! A picture of the document: the choices for it, the request that they make, and its preview.

use std::sync::Arc;

use image::RgbaImage;

use crate::picture::{Export, ExportError, ExportNotice, Format};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Board,
    /// The position after so many moves, with the next.
    Step(usize),
    Moves,
    Set,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PictureChoices {
    pub subject: Subject,
    pub format: Format,
    pub is_dark: bool,
}

/// Why there is no picture to ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPicture {
    NoMoves,
    /// Some level has no verdict yet.
    LevelsPending,
}

/// A picture of the document as it was when the user asked.
#[derive(Debug)]
pub struct ExportRequest {
    pub export: Export,
    /// What the file's name says after the document's.
    pub name_ending: String,
}

/// The picture that a request gives, or why it gives none.
#[derive(Debug)]
pub struct ExportPreview {
    pub request: Arc<ExportRequest>,
    pub result: Result<Miniature, ExportError>,
}

/// A picture, scaled down to fit its dialog.
#[derive(Debug)]
pub struct Miniature {
    pub image: RgbaImage,
    /// Across, then down, in pixels.
    pub full_size: [u32; 2],
    pub notice: Option<ExportNotice>,
}
