//! The drawing tools, the cursor and the selection.

mod figure;
mod gesture;
mod input;
mod paint;
mod typing;

pub use figure::{Brush, Sketch};
pub use input::{EditorInput, Tool};

use crate::app::state::document::reshape::Axis;
use crate::app::state::document::{Area, Document};
use crate::puzzle::{Board, Cell, Kind, Pos};

/// Where a run of typing stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Typing {
    WithinRow,
    /// A row has just been filled, so the cursor has gone on to the next.
    Wrapped,
    /// The last cell has been written, and the cursor had nowhere to go.
    PastEnd,
}

/// What a held button is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Gesture {
    Paint {
        cell: Cell,
        last: Pos,
    },
    /// It reaches from `start` to the cursor, and letting go paints it.
    Sketch {
        brush: Brush,
        cell: Cell,
        start: Pos,
        /// Until the pointer leaves `start` this is a click, whose line goes on from the last stroke.
        is_click: bool,
    },
    /// The first tile of a pair is down, and letting go elsewhere places the second.
    Pair {
        first: Pos,
    },
    Carry {
        area: Area,
        grabbed: Pos,
    },
    Select,
}

#[derive(Debug, Default)]
pub struct Editor {
    tool: Tool,
    /// What the tile brush paints.
    kind: Kind,
    cursor: Pos,
    /// The corner of the selection opposite the cursor.
    anchor: Option<Pos>,
    mirrors_columns: bool,
    mirrors_rows: bool,
    gesture: Option<Gesture>,
    /// Where the last stroke ended, and so where a line may go on from.
    last_drawn: Option<Pos>,
    typing: Option<Typing>,
}

impl Editor {
    pub(super) fn work(&mut self, document: &mut Document, input: EditorInput) {
        let typing = self.typing.take();
        match input {
            EditorInput::Choose(tool) => self.choose(tool),
            EditorInput::ChooseKind(kind) => {
                self.kind = kind;
                self.choose(Tool::Tile);
            }
            EditorInput::ToggleMirror(Axis::Row) => self.mirrors_rows = !self.mirrors_rows,
            EditorInput::ToggleMirror(Axis::Column) => self.mirrors_columns = !self.mirrors_columns,
            EditorInput::Press { pos, erases, brush } => self.press(document, pos, erases, brush),
            EditorInput::Drag(pos) => self.drag(document, pos),
            EditorInput::Release => self.release(document),
            // Someone who types capitals may hold Shift over a gap.
            EditorInput::UseTool(Brush::Freehand | Brush::Line) if typing.is_some() => {
                self.type_cell(document, Cell::EMPTY);
            }
            EditorInput::UseTool(brush) => self.use_tool_at_cursor(document, brush),
            EditorInput::MoveCursor(to) => self.move_cursor(document.board(), to, false),
            EditorInput::ExtendSelection(to) => self.move_cursor(document.board(), to, true),
            EditorInput::Select(area) => self.select(area),
            EditorInput::SelectAll => self.select(Area::whole(document.board())),
            EditorInput::Deselect => self.deselect(),
            EditorInput::Type(cell) => self.type_cell(document, cell),
            EditorInput::NextRow => self.next_row(document.board(), typing),
            EditorInput::Backspace => self.backspace(document, typing),
            EditorInput::Delete => self.fill_target(document, Cell::EMPTY),
        }
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn cursor(&self) -> Pos {
        self.cursor
    }

    pub fn mirrors(&self, axis: Axis) -> bool {
        match axis {
            Axis::Row => self.mirrors_rows,
            Axis::Column => self.mirrors_columns,
        }
    }

    fn choose(&mut self, tool: Tool) {
        self.tool = tool;
        self.gesture = None;
        if !matches!(tool, Tool::Move | Tool::Select) {
            self.anchor = None;
        }
    }

    /// Forgets whatever belonged to the last board.
    pub(super) fn start_afresh(&mut self, board: &Board) {
        self.tool = if board.is_shape() {
            Tool::Slot
        } else {
            Tool::default()
        };
        self.cursor = Pos::default();
        self.typing = None;
        self.last_drawn = None;
        self.deselect();
    }

    pub(super) fn keep_within(&mut self, board: &Board) {
        let whole = Area::whole(board);
        self.cursor = whole.nearest(self.cursor);
        self.anchor = self.anchor.map(|anchor| whole.nearest(anchor));
        self.last_drawn.take_if(|pos| !whole.contains(*pos));
    }

    /// What has been painted stays. What is being carried goes back, and a sketch is dropped.
    pub(super) fn end_gesture(&mut self, document: &mut Document) {
        self.gesture = None;
        document.end_stroke();
    }

    /// The selection, or else the cell at the cursor.
    pub fn target(&self) -> Area {
        self.selection()
            .unwrap_or(Area::between(self.cursor, self.cursor))
    }

    pub fn is_mid_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn selection(&self) -> Option<Area> {
        self.anchor.map(|anchor| Area::between(anchor, self.cursor))
    }

    fn select(&mut self, area: Area) {
        self.anchor = Some(area.max);
        self.cursor = area.min;
    }

    pub(super) fn deselect(&mut self) {
        self.anchor = None;
        self.gesture = None;
    }

    /// The kind that the pair tool places next: a lone tile's partner, or else the first that is unused.
    pub fn pair_kind(document: &Document) -> Option<Kind> {
        let census = document.census();
        let lone = census
            .groups()
            .find(|(_, places)| places.len() == 1)
            .map(|(kind, _)| kind);
        lone.or_else(|| Kind::all().find(|&kind| census.count(kind) == 0))
    }

    /// What a click would put down.
    pub fn ink(&self, document: &Document) -> Option<Cell> {
        match self.tool {
            Tool::Pair => Self::pair_kind(document).map(Cell::from),
            Tool::Tile => Some(self.kind.into()),
            Tool::Wall => Some(Cell::WALL),
            Tool::Slot => Some(Cell::SLOT),
            Tool::Erase | Tool::Move | Tool::Select => None,
        }
    }

    fn move_cursor(&mut self, board: &Board, to: Pos, extends_selection: bool) {
        self.anchor = (extends_selection && self.gesture.is_none())
            .then_some(self.anchor.unwrap_or(self.cursor));
        self.cursor = Area::whole(board).nearest(to);
    }
}
