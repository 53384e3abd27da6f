//! The drawing tools, the cursor and the selection.

use crate::app::state::document::reshape::{self, Axis};
use crate::app::state::document::{Area, Document, EditName};
use crate::puzzle::{Board, Cell, Kind, Pos};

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
    },
    /// The pointer is now here, which may be off the board.
    Drag(Pos),
    Release,
    /// The keyboard's click. With the move tool, one picks up and the next puts down. In a run of
    /// typing it leaves a gap.
    UseTool,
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
                | Self::UseTool
                | Self::MoveCursor(_)
                | Self::ExtendSelection(_)
        )
    }
}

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
            EditorInput::Press { pos, erases } => self.press(document, pos, erases),
            EditorInput::Drag(pos) => self.drag(document, pos),
            EditorInput::Release => self.release(document),
            EditorInput::UseTool if typing.is_some() => self.type_cell(document, Cell::EMPTY),
            EditorInput::UseTool => self.use_tool_at_cursor(document),
            EditorInput::MoveCursor(to) => self.move_cursor(document.board(), to, false),
            EditorInput::ExtendSelection(to) => self.move_cursor(document.board(), to, true),
            EditorInput::Select(area) => self.select(area),
            EditorInput::SelectAll => self.select(Area::whole(document.board())),
            EditorInput::Deselect => self.deselect(),
            EditorInput::Type(cell) => self.type_cell(document, cell),
            EditorInput::NextRow => self.next_row(document.board(), typing),
            EditorInput::Backspace => self.backspace(document, typing),
            EditorInput::Delete => self.fill(document, Cell::EMPTY),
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
        self.deselect();
    }

    pub(super) fn keep_within(&mut self, board: &Board) {
        let whole = Area::whole(board);
        self.cursor = whole.nearest(self.cursor);
        self.anchor = self.anchor.map(|anchor| whole.nearest(anchor));
    }

    /// What has been painted stays, and what is being carried goes back.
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

    /// The area being dragged, and how far it has come.
    pub fn carried(&self, board: &Board) -> Option<(Area, (i16, i16))> {
        let Some(Gesture::Carry { area, grabbed }) = self.gesture else {
            return None;
        };
        let whole = Area::whole(board);
        let rows = (self.cursor.row - grabbed.row)
            .min(whole.max.row - area.max.row)
            .max(-area.min.row);
        let cols = (self.cursor.col - grabbed.col)
            .min(whole.max.col - area.max.col)
            .max(-area.min.col);
        Some((area, (rows, cols)))
    }

    fn press(&mut self, document: &mut Document, pos: Pos, erases: bool) {
        document.end_stroke();
        let selection = self.selection();
        self.deselect();
        let Some(under) = document.board().get(pos) else {
            return;
        };
        self.cursor = pos;
        self.gesture = match (
            if erases { Tool::Erase } else { self.tool },
            self.ink(document),
        ) {
            (Tool::Erase, _) => Some(Gesture::Paint {
                cell: Cell::EMPTY,
                last: pos,
            }),
            (Tool::Tile | Tool::Wall | Tool::Slot, Some(cell)) => {
                Some(Gesture::Paint { cell, last: pos })
            }
            (Tool::Pair, Some(cell)) => {
                self.paint(document, [pos], cell);
                (self.ink(document) == Some(cell)).then_some(Gesture::Pair { first: pos })
            }
            (Tool::Move, _) => {
                let single = (!under.is_empty()).then_some(Area::between(pos, pos));
                selection
                    .filter(|area| area.contains(pos))
                    .or(single)
                    .map(|area| Gesture::Carry { area, grabbed: pos })
            }
            (Tool::Select, _) => {
                self.anchor = Some(pos);
                Some(Gesture::Select)
            }
            (Tool::Pair | Tool::Tile | Tool::Wall | Tool::Slot, None) => None,
        };
        self.drag(document, pos);
    }

    fn drag(&mut self, document: &mut Document, pos: Pos) {
        let Some(gesture) = self.gesture else { return };
        self.cursor = Area::whole(document.board()).nearest(pos);
        if let Gesture::Paint { cell, last } = gesture {
            self.gesture = Some(Gesture::Paint { cell, last: pos });
            self.paint(document, line(last, pos), cell);
        }
    }

    fn release(&mut self, document: &mut Document) {
        if let Some((area, by)) = self.carried(document.board()) {
            let moved = reshape::with_area_moved(document.board(), area, by);
            document.edit(EditName::Move, |puzzle| puzzle.board = moved);
            if area.min != area.max {
                self.select(area.shifted(by));
            }
        } else if let (Some(Gesture::Pair { first }), Some(cell)) =
            (self.gesture, self.ink(document))
            && first != self.cursor
        {
            self.paint(document, [self.cursor], cell);
        }
        self.gesture = None;
        document.end_stroke();
    }

    fn use_tool_at_cursor(&mut self, document: &mut Document) {
        let was_carrying = self.carried(document.board()).is_some();
        if !was_carrying {
            self.press(document, self.cursor, false);
        }
        if was_carrying || self.tool != Tool::Move {
            self.release(document);
        }
    }

    fn move_cursor(&mut self, board: &Board, to: Pos, extends_selection: bool) {
        self.anchor = (extends_selection && self.gesture.is_none())
            .then_some(self.anchor.unwrap_or(self.cursor));
        self.cursor = Area::whole(board).nearest(to);
    }

    fn fill(&mut self, document: &mut Document, cell: Cell) {
        document.end_stroke();
        self.paint(document, self.target().positions(), cell);
        document.end_stroke();
    }

    fn type_cell(&mut self, document: &mut Document, cell: Cell) {
        self.fill(document, cell);
        self.kind = cell.kind().unwrap_or(self.kind);
        if self.anchor.is_some() {
            return;
        }
        let last = Area::whole(document.board()).max;
        self.typing = Some(if self.cursor == last {
            Typing::PastEnd
        } else if self.cursor.col == last.col {
            self.cursor = Pos {
                row: self.cursor.row + 1,
                col: 0,
            };
            Typing::Wrapped
        } else {
            self.cursor.col += 1;
            Typing::WithinRow
        });
    }

    fn next_row(&mut self, board: &Board, typing: Option<Typing>) {
        self.anchor = None;
        let next = Pos {
            row: self.cursor.row + 1,
            col: 0,
        };
        if typing != Some(Typing::Wrapped) && board.contains(next) {
            self.cursor = next;
        }
        self.typing = typing
            .filter(|&typing| typing == Typing::PastEnd)
            .or(Some(Typing::WithinRow));
    }

    fn backspace(&mut self, document: &mut Document, typing: Option<Typing>) {
        if self.anchor.is_none() && typing != Some(Typing::PastEnd) {
            let board = document.board();
            let index = board.index_of(self.cursor).saturating_sub(1);
            self.cursor = Pos::new(index / board.cols(), index % board.cols());
        }
        self.fill(document, Cell::EMPTY);
        self.typing = typing.map(|_| Typing::WithinRow);
    }

    pub fn is_mirrored(cell: Cell) -> bool {
        cell == Cell::WALL || cell == Cell::SLOT
    }

    /// The other places that a wall or slot drawn at `pos` goes.
    pub fn mirror_images(&self, board: &Board, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
        let far = Area::whole(board).max;
        let row = far.row - pos.row;
        let col = far.col - pos.col;
        let images = [
            (self.mirrors_columns, Pos { col, ..pos }),
            (self.mirrors_rows, Pos { row, ..pos }),
            (self.mirrors_columns && self.mirrors_rows, Pos { row, col }),
        ];
        images
            .into_iter()
            .filter_map(|(is_on, image)| is_on.then_some(image))
    }

    fn paint(&self, document: &mut Document, places: impl IntoIterator<Item = Pos>, cell: Cell) {
        let name = if cell.is_empty() {
            EditName::Erasing
        } else {
            EditName::Drawing
        };
        document.stroke(name, |puzzle| {
            for pos in places {
                self.paint_cell(&mut puzzle.board, pos, cell);
            }
        });
    }

    fn paint_cell(&self, board: &mut Board, pos: Pos, cell: Cell) {
        let Some(old) = board.get(pos) else { return };
        board[pos] = cell;
        // A mirror only adds and removes walls and slots: it never destroys a tile that the user is
        // not looking at.
        if Self::is_mirrored(cell) || (cell.is_empty() && Self::is_mirrored(old)) {
            for image in self.mirror_images(board, pos) {
                if !board[image].is_tile() {
                    board[image] = cell;
                }
            }
        }
    }
}

/// The cells from `from` to `to`, each sharing a side with the one before.
fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let off_course = move |pos: &Pos| {
        let delta = |a: i16, b: i16| i32::from(b) - i32::from(a);
        (delta(from.row, pos.row) * delta(from.col, to.col)
            - delta(from.col, pos.col) * delta(from.row, to.row))
        .abs()
    };
    std::iter::successors(Some(from), move |&pos| {
        let steps = [
            ((to.row - pos.row).signum(), 0),
            (0, (to.col - pos.col).signum()),
        ];
        steps
            .into_iter()
            .filter(|&step| step != (0, 0))
            .map(|step| pos.offset(step))
            .min_by_key(off_course)
    })
}
