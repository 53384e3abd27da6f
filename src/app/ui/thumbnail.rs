//! Small pictures of whole boards.

use eframe::egui::{Rect, Ui};

use super::painter::BoardPainter;
use crate::puzzle::{Board, Pos};

/// A board with more cells than its picture has points is sampled, since the rest could not be seen.
pub fn paint(ui: &Ui, room: Rect, board: &Board) {
    let cells_a_point =
        (board.rows() as f32 / room.height()).max(board.cols() as f32 / room.width());
    let stride = (cells_a_point.ceil() as usize).max(1);
    let sampled = Board::from_fn(
        board.rows().div_ceil(stride),
        board.cols().div_ceil(stride),
        |pos| board[Pos::new(pos.row as usize * stride, pos.col as usize * stride)],
    );
    BoardPainter::for_thumbnail(ui, room, &sampled).board(&sampled, |_| false);
}
