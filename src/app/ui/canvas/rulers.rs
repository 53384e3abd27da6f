//! Row and column numbers, which stay in sight when the board's edge does not.

use eframe::egui::{Align2, FontId, Rect, pos2};

use crate::app::ui::paint::painter::BoardPainter;
use crate::app::ui::paint::theme::{self, to_egui};
use crate::drawing::figure;
use crate::puzzle::{Pos, Puzzle};

/// The width of the strip of row numbers, and the height of the strip of column numbers.
const STRIP: [f32; 2] = [28.0, 22.0];

/// What a number of three digits needs, in points.
const NUMBER_ROOM: f32 = 26.0;

pub fn draw(painter: &BoardPainter, puzzle: &Puzzle, hovered: Option<Pos>) {
    let view = &painter.view;
    let palette = painter.palette;
    let corner = view
        .point([-figure::margin(puzzle.rules.outside); 2])
        .max(view.rect.min + STRIP.into());
    let strips = [
        Rect::from_min_max(
            pos2(corner.x - STRIP[0], corner.y - STRIP[1]),
            pos2(view.rect.right(), corner.y),
        ),
        Rect::from_min_max(
            pos2(corner.x - STRIP[0], corner.y),
            pos2(corner.x, view.rect.bottom()),
        ),
    ];
    for strip in strips {
        painter
            .painter
            .rect_filled(strip, 0, to_egui(palette.scheme.backdrop.faded(0.92)));
    }
    let every = [1, 2, 5, 10, 20]
        .into_iter()
        .find(|&n| f32::from(n) * view.cell >= NUMBER_ROOM)
        .unwrap_or(50_i16);
    let number = |at, line: i16, is_hovered: bool| {
        if (line + 1) % every == 0 {
            let colour = if is_hovered {
                palette.text()
            } else {
                palette.faint()
            };
            painter.painter.text(
                at,
                Align2::CENTER_CENTER,
                line + 1,
                FontId::proportional(theme::SMALL_TEXT),
                colour,
            );
        }
    };
    let visible = view.visible(&puzzle.board);
    for col in visible.min.col..=visible.max.col {
        let at = pos2(
            view.cell_rect(Pos { row: 0, col }).center().x,
            strips[0].center().y,
        );
        if at.x > corner.x {
            number(at, col, hovered.is_some_and(|pos| pos.col == col));
        }
    }
    for row in visible.min.row..=visible.max.row {
        let at = pos2(
            strips[1].center().x,
            view.cell_rect(Pos { row, col: 0 }).center().y,
        );
        if at.y > corner.y {
            number(at, row, hovered.is_some_and(|pos| pos.row == row));
        }
    }
}
