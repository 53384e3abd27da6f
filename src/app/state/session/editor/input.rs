//! The tools, and what the editor can be told.

use super::figure::Brush;
use crate::app::state::document::Area;
use crate::app::state::document::reshape::Axis;
use crate::puzzle::{Cell, Kind, Pos};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Pair,
    Tile,
    Wall,
    Erase,
    Move,
    Select,
    Slot,
}

impl Tool {
    pub const ALL: [Self; 7] = [
        Self::Pair,
        Self::Tile,
        Self::Wall,
        Self::Slot,
        Self::Erase,
        Self::Move,
        Self::Select,
    ];
}

#[derive(Clone, Copy, Debug)]
pub enum EditorInput {
    Choose(Tool),
    /// Takes up the tile brush with this kind.
    ChooseKind(Kind),
    ToggleMirror(Axis),
    /// A button goes down. The right one erases, whatever the tool.
    Press {
        pos: Pos,
        erases: bool,
        brush: Brush,
    },
    /// The pointer is now here, which may be off the board.
    Drag(Pos),
    Release,
    /// The keyboard's click. One picks up or starts a line or a rectangle, and the next ends that.
    /// In a run of typing it leaves a gap.
    UseTool(Brush),
    MoveCursor(Pos),
    ExtendSelection(Pos),
    Select(Area),
    SelectAll,
    Deselect,
    /// Writes at the cursor and steps on, as in a crossword.
    Type(Cell),
    /// Goes to the start of the next row, unless typing has just done so.
    NextRow,
    Backspace,
    Delete,
}

impl EditorInput {
    pub fn continues_gesture(self) -> bool {
        matches!(
            self,
            Self::Drag(_)
                | Self::Release
                | Self::UseTool(_)
                | Self::MoveCursor(_)
                | Self::ExtendSelection(_)
        )
    }
}
