//! Small pictures of whole boards.

use eframe::egui::{Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::painter::BoardPainter;
use super::theme::{self, Palette};
use crate::art::TileSet;
use crate::puzzle::{Board, Pos};

/// A well as wide as the room for it, with the board in it if there is one.
pub fn show(ui: &mut Ui, height: f32, board: Option<&Board>, name: &str) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
    ui.painter()
        .rect_filled(rect, theme::RADIUS, Palette::of(ui).sunken);
    if let Some(board) = board {
        paint(ui, rect.shrink(10.0), board, None);
    }
}

/// A board with more cells than its picture has points is sampled, since the rest could not be seen.
pub fn paint(ui: &Ui, room: Rect, board: &Board, art: Option<&TileSet>) {
    let cells_a_point =
        (board.rows() as f32 / room.height()).max(board.cols() as f32 / room.width());
    let stride = (cells_a_point.ceil() as usize).max(1);
    let sampled = Board::from_fn(
        board.rows().div_ceil(stride),
        board.cols().div_ceil(stride),
        |pos| board[Pos::new(pos.row as usize * stride, pos.col as usize * stride)],
    );
    BoardPainter::for_thumbnail(ui, room, &sampled)
        .with_art(art)
        .board(&sampled, |_| false);
}
