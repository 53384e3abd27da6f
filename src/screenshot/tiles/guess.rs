//! How much one cell looks like a tile, wherever it lies.

use super::frame::{FrameMatch, Outline, TileFrame};
use super::patch::Patch;

/// Stripes have no detail, but a whole outline round colours this varied is no gap.
const MIN_VARIETY: f32 = 100.0;
/// A drawing has at least this share of the detail of the plainest tiles.
const MIN_SHARE_OF_PLAINEST: f32 = 0.33;

#[derive(Clone, Copy)]
pub enum Guess {
    Tile,
    /// A tile in the colour of the background, or else an icon beside the board.
    Faint,
    Perhaps,
    Unlikely,
    Gap,
}

pub struct Clues {
    has_twin: bool,
    drawing: Detail,
    frame: FrameMatch,
    tiles_have_one_colour: bool,
}

/// How much of a drawing a cell has.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    None,
    Some,
    /// As much as the plainest tiles, or more.
    Full,
}

impl Clues {
    pub fn of(patch: &Patch, frame: &TileFrame, has_twin: bool, plainest_detail: f32) -> Self {
        let frame_match = frame.compare(patch);
        let is_framed_picture =
            frame_match.outline == Some(Outline::Whole) && patch.variety() >= MIN_VARIETY;
        let has_some_detail = patch.detail >= MIN_SHARE_OF_PLAINEST * plainest_detail;
        let drawing = if patch.detail >= plainest_detail {
            Detail::Full
        } else if has_some_detail || patch.has_figure() || is_framed_picture {
            Detail::Some
        } else {
            Detail::None
        };
        Self {
            has_twin,
            drawing,
            frame: frame_match,
            tiles_have_one_colour: frame.has_one_colour(),
        }
    }

    pub fn has_outline(&self) -> bool {
        matches!(self.frame.outline, Some(Outline::Partial | Outline::Whole))
    }

    pub fn has_frame(&self) -> bool {
        self.frame.has_colours && self.has_outline()
    }

    pub fn guess(&self) -> Guess {
        match self.frame.outline {
            None if self.has_twin => Guess::Tile,
            None if self.drawing == Detail::None => Guess::Gap,
            None => Guess::Unlikely,
            Some(_) if self.has_twin => self.guess_for_twin(),
            Some(outline) => self.guess_for_single(outline),
        }
    }

    fn guess_for_twin(&self) -> Guess {
        if self.has_outline() {
            self.guess_for_outlined_drawing()
        } else if self.tiles_have_one_colour {
            Guess::Unlikely
        } else {
            Guess::Faint
        }
    }

    fn guess_for_single(&self, outline: Outline) -> Guess {
        let has_drawing = self.drawing != Detail::None;
        let has_the_one_colour = self.tiles_have_one_colour && self.frame.has_colours;
        // A tile in the background's colour shows no frame, but it does show its drawing.
        let may_blend_in = !self.tiles_have_one_colour && self.drawing == Detail::Full;
        match outline {
            Outline::Whole | Outline::Partial if has_the_one_colour => Guess::Tile,
            Outline::Whole if has_drawing => self.guess_for_outlined_drawing(),
            Outline::Partial if has_drawing && self.frame.has_colours => Guess::Unlikely,
            Outline::Trace if has_the_one_colour => Guess::Unlikely,
            _ if may_blend_in => Guess::Unlikely,
            _ => Guess::Gap,
        }
    }

    /// Without the tiles' colours it may be an obstacle, or a tile that is lit up.
    fn guess_for_outlined_drawing(&self) -> Guess {
        if self.frame.has_some_colours {
            Guess::Tile
        } else {
            Guess::Perhaps
        }
    }
}
