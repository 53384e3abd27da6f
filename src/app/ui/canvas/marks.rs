//! Signs that every mode draws on the board.

use eframe::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::app::ui::paint::painter::{BoardPainter, rounded};
use crate::app::ui::paint::theme::{self, Palette, to_egui, to_picture};
use crate::design::Route;
use crate::drawing::figure::{self, Figure};
use crate::drawing::{Colour, TileColours};
use crate::puzzle::{Board, Move, Pos};

/// How far from a tile's centre a route starts, in cells. It keeps the label clear.
const ROUTE_INSET: f32 = 0.27;

/// How much larger than the rest the tiles of the current move are, and the least size in points at
/// which they are found at once on a large board.
const RAISED_SCALE: f32 = 1.06;
const SMALLEST_RAISED_TILE: f32 = 24.0;

/// A disc with an exclamation mark, for the corner of a tile whose kind has an odd count.
pub fn odd_mark(palette: &Palette) -> Vec<Figure> {
    let [x, y] = [0.83, 0.17];
    let disc = |radius, colour| Figure::Disc {
        centre: [x, y],
        radius,
        colour,
    };
    let stroke = |top: f32, bottom: f32| Figure::RoundedRect {
        min: [x - 0.025, y + top],
        max: [x + 0.025, y + bottom],
        radius: 0.02,
        colour: Colour::hex(0x2A_1B00),
    };
    vec![
        disc(0.21, palette.scheme.board),
        disc(0.18, to_picture(palette.mark)),
        stroke(-0.115, 0.035),
        stroke(0.065, 0.115),
    ]
}

/// Four corner brackets, which read as a cursor even on a ringed tile.
pub fn draw_cursor(painter: &BoardPainter, pos: Pos) {
    let rect = painter.view.cell_rect(pos).expand(1.0);
    let stroke = Stroke::new(
        (painter.view.cell * 0.05).clamp(1.5, 3.0),
        painter.palette.accent,
    );
    let arm = (rect.width() * 0.24).max(3.0);
    for corner in [
        rect.left_top(),
        rect.right_top(),
        rect.left_bottom(),
        rect.right_bottom(),
    ] {
        let inward = rect.center() - corner;
        let across = vec2(arm.copysign(inward.x), 0.0);
        let down = vec2(0.0, arm.copysign(inward.y));
        painter
            .painter
            .line(vec![corner + across, corner, corner + down], stroke);
    }
}

/// Thin paths, to lie under the tiles.
pub fn draw_threads(painter: &BoardPainter, moves: &[Move]) {
    for played in moves.iter().filter(|played| played.path.length() > 1) {
        let colour = TileColours::of(played.kind)
            .path(&painter.palette.scheme)
            .faded(0.85);
        painter.draw([figure::thread(&played.path, painter.path_weight(), colour)]);
    }
}

/// Each route dashed from end to end, and a cross on everything that is in its way.
pub fn draw_routes(painter: &BoardPainter, routes: &[Route]) {
    for route in routes {
        let [start, end] = route.path.ends();
        // The line stops short of each label that it would cross.
        let mut stretch = vec![start];
        for pos in route.path.cells().chain([end]) {
            stretch.push(pos);
            if pos == end || route.blockers.contains(&pos) {
                draw_dashed(painter, &stretch, painter.palette.text());
                stretch = vec![pos];
            }
        }
    }
    for &pos in routes.iter().flat_map(|route| &route.blockers) {
        draw_corner_cross(painter, pos);
    }
}

pub fn draw_corner_cross(painter: &BoardPainter, pos: Pos) {
    let [x, y] = figure::centre(pos);
    draw_cross(painter, [x + 0.33, y - 0.33]);
}

/// Dashed, with a cross on it, so that it differs from a good move in more than colour.
pub fn draw_lost_move(painter: &BoardPainter, played: &Move) {
    let points = played.path.points();
    draw_dashed(painter, points, painter.palette.bad);
    draw_cross(
        painter,
        figure::between(figure::centre(points[0]), figure::centre(points[1]), 0.5),
    );
}

/// A path of too many turns, with each turn numbered. Those past the limit are marked as faults.
pub fn draw_detour(painter: &BoardPainter, points: &[Pos], limit: usize) {
    let palette = painter.palette;
    draw_dashed(painter, points, palette.bad);
    let radius = (painter.view.cell * 0.17).max(7.0).round();
    for (turn, &corner) in (1..).zip(&points[1..points.len() - 1]) {
        let centre = painter.view.point(figure::centre(corner));
        painter.painter.circle_filled(
            centre,
            radius,
            if turn > limit {
                palette.bad
            } else {
                palette.faint()
            },
        );
        painter.painter.text(
            centre,
            Align2::CENTER_CENTER,
            turn,
            theme::strong((radius * 1.3).round()),
            palette.panel,
        );
    }
}

/// Through the centres of at least two cells, but short of those of the first and the last.
fn draw_dashed(painter: &BoardPainter, cells: &[Pos], colour: Color32) {
    let inset = |end: Pos, next: Pos| {
        figure::between(
            figure::centre(end),
            figure::centre(next),
            ROUTE_INSET / end.distance(next) as f32,
        )
    };
    let last = cells.len() - 1;
    let mut points: Vec<_> = cells.iter().map(|&pos| figure::centre(pos)).collect();
    points[0] = inset(cells[0], cells[1]);
    points[last] = inset(cells[last], cells[last - 1]);
    let points: Vec<_> = points
        .into_iter()
        .map(|point| painter.view.point(point))
        .collect();

    let width = (painter.view.cell * 0.06).max(1.5);
    let halo = Stroke::new(2.0 * width, to_egui(painter.palette.scheme.board));
    painter.painter.add(Shape::line(points.clone(), halo));
    painter.painter.extend(Shape::dashed_line(
        &points,
        Stroke::new(width, colour),
        2.0 * width,
        width,
    ));
}

/// The move that the eye must land on: its tiles raised, however small the cells are, and the first
/// `progress` of a bold path, from a dot at its start to an arrowhead at its end.
pub fn draw_move(painter: &BoardPainter, played: &Move, progress: f32, outline: Color32) {
    let size = (painter.view.cell * RAISED_SCALE)
        .max(SMALLEST_RAISED_TILE.min(painter.view.rect.height() / 8.0));
    let scale = size / painter.view.cell;
    let inset = (0.4 * scale).min(played.path.length() as f32 / 2.0 - 0.15);
    let points: Vec<Pos2> = figure::points_so_far(&played.path, inset, progress)
        .into_iter()
        .map(|point| painter.view.point(point))
        .collect();
    for pos in played.pair() {
        let rect =
            Rect::from_center_size(painter.view.point(figure::centre(pos)), Vec2::splat(size));
        painter
            .painter
            .rect_filled(rect.expand(1.0), size * 0.2, outline);
        painter.sprite(played.kind.into(), figure::centre(pos), scale, 1.0);
    }

    let width = (size * 0.11).max(3.0);
    let halo = to_egui(painter.palette.scheme.board);
    let [.., before, tip] = points[..] else {
        return;
    };
    let ahead = (tip - before).normalized() * width;
    let head = vec![
        tip + 1.2 * ahead,
        tip - 1.3 * ahead + 1.5 * ahead.rot90(),
        tip - 1.3 * ahead - 1.5 * ahead.rot90(),
    ];
    let line = rounded(&points, width);
    for (colour, spread) in [(halo, 0.35 * width), (outline, 0.0)] {
        painter
            .painter
            .line(line.clone(), Stroke::new(width + 2.0 * spread, colour));
        painter
            .painter
            .circle_filled(points[0], width + spread, colour);
        painter.painter.add(Shape::convex_polygon(
            head.clone(),
            colour,
            Stroke::new(2.0 * spread, colour),
        ));
    }
}

fn draw_cross(painter: &BoardPainter, at: figure::Point) {
    let palette = painter.palette;
    let centre = painter.view.point(at);
    let arm = (painter.view.cell * 0.065).max(2.5);
    painter.painter.circle(
        centre,
        2.5 * arm,
        palette.bad,
        (1.5, to_egui(palette.scheme.board)),
    );
    for slant in [Vec2::splat(arm), vec2(arm, -arm)] {
        painter.painter.line_segment(
            [centre - slant, centre + slant],
            (arm * 0.55, palette.panel),
        );
    }
}

/// A tile that stands above the rest.
pub fn draw_lifted(painter: &BoardPainter, board: &Board, pos: Pos, outline: Color32) {
    let cell = painter.view.cell;
    painter.sprite(board[pos], figure::centre(pos), 1.14, 1.0);
    let rect = painter.view.cell_rect(pos).expand(cell * 0.05);
    painter
        .painter
        .rect_stroke(rect, cell * 0.22, (3.0, outline), StrokeKind::Middle);
}
