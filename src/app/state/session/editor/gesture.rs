//! From a press to its release, by the mouse or by the keyboard.

use super::figure::{self, Brush, Sketch};
use super::{Editor, Gesture, Tool};
use crate::app::state::document::{Area, Document, EditName, reshape};
use crate::puzzle::{Board, Cell, Pos};

impl Gesture {
    fn painting(brush: Brush, cell: Cell, pos: Pos) -> Self {
        match brush {
            Brush::Freehand => Self::Paint { cell, last: pos },
            Brush::Line | Brush::Rectangle | Brush::Fill => Self::Sketch {
                brush,
                cell,
                start: pos,
                is_click: true,
            },
        }
    }
}

impl Editor {
    /// What letting go would paint.
    pub fn sketch(&self) -> Option<Sketch> {
        let Some(Gesture::Sketch {
            brush,
            cell,
            start,
            is_click,
        }) = self.gesture
        else {
            return None;
        };
        let joint = self.last_drawn.filter(|_| is_click && brush == Brush::Line);
        Some(Sketch {
            brush,
            cell,
            from: joint.unwrap_or(start),
            to: self.cursor,
        })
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

    pub(super) fn press(&mut self, document: &mut Document, pos: Pos, erases: bool, brush: Brush) {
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
            (Tool::Erase, _) => Some(Gesture::painting(brush, Cell::EMPTY, pos)),
            (Tool::Tile | Tool::Wall | Tool::Slot, Some(cell)) => {
                Some(Gesture::painting(brush, cell, pos))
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

    pub(super) fn drag(&mut self, document: &mut Document, pos: Pos) {
        let Some(gesture) = &mut self.gesture else {
            return;
        };
        self.cursor = Area::whole(document.board()).nearest(pos);
        match *gesture {
            Gesture::Paint { cell, last } => {
                *gesture = Gesture::Paint { cell, last: pos };
                self.last_drawn = Some(self.cursor);
                self.paint(document, figure::stroke(last, pos), cell);
            }
            Gesture::Sketch {
                start,
                ref mut is_click,
                ..
            } => *is_click &= pos == start,
            Gesture::Pair { .. } | Gesture::Carry { .. } | Gesture::Select => {}
        }
    }

    pub(super) fn release(&mut self, document: &mut Document) {
        if let Some(sketch) = self.sketch() {
            let places = sketch.places(document.board());
            self.paint(document, places, sketch.cell);
            self.last_drawn = Some(sketch.to);
        } else if let Some((area, by)) = self.carried(document.board()) {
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

    pub(super) fn use_tool_at_cursor(&mut self, document: &mut Document, brush: Brush) {
        if matches!(
            self.gesture,
            Some(Gesture::Carry { .. } | Gesture::Sketch { .. })
        ) {
            return self.release(document);
        }
        self.press(document, self.cursor, false, brush);
        match &mut self.gesture {
            Some(Gesture::Carry { .. }) => {}
            Some(Gesture::Sketch { is_click, .. }) if brush != Brush::Fill => *is_click = false,
            _ => self.release(document),
        }
    }
}
