//! Signs that every mode draws on the board.

use eframe::egui::{Shape, Stroke, Vec2, vec2};

use crate::app::ui::painter::BoardPainter;
use crate::app::ui::theme::{Palette, to_egui, to_picture};
use crate::design::Route;
use crate::picture::figure::{self, Figure};
use crate::picture::{Colour, TileColours};
use crate::puzzle::{Move, Pos};

/// How far from a tile's centre a route starts, in cells. It keeps the label clear.
const ROUTE_INSET: f32 = 0.27;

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

/// Each route dashed from its start to the first thing in its way, and a cross on all that is.
pub fn draw_routes(painter: &BoardPainter, routes: &[Route]) {
    for route in routes {
        draw_route(painter, route);
    }
    for &pos in routes.iter().flat_map(|route| &route.blockers) {
        draw_cross(painter, pos);
    }
}

fn draw_route(painter: &BoardPainter, route: &Route) {
    let [start, end] = route.path.ends();
    let mut points = vec![figure::centre(start)];
    for pos in route.path.cells().chain([end]) {
        points.push(figure::centre(pos));
        if route.blockers.contains(&pos) {
            break;
        }
    }
    let last = points.len() - 1;
    let first_point = figure::between(points[0], points[1], ROUTE_INSET);
    points[last] = figure::between(points[last], points[last - 1], ROUTE_INSET);
    points[0] = first_point;
    let points: Vec<_> = points
        .into_iter()
        .map(|point| painter.view.point(point))
        .collect();

    let width = (painter.view.cell * 0.06).max(1.5);
    let halo = Stroke::new(2.0 * width, to_egui(painter.palette.scheme.board));
    let dashes = Stroke::new(width, painter.palette.bad);
    painter.painter.add(Shape::line(points.clone(), halo));
    painter
        .painter
        .extend(Shape::dashed_line(&points, dashes, 2.0 * width, width));
}

fn draw_cross(painter: &BoardPainter, pos: Pos) {
    let palette = painter.palette;
    let [x, y] = figure::centre(pos);
    let centre = painter.view.point([x + 0.33, y - 0.33]);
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
