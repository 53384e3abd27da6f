//! What lies under a board's cells: its surface, its lane, and the marks of its gravity.

use super::colour::{Colour, Scheme};
use super::figure::{self, CORNER, Figure, Point};
use crate::puzzle::{Board, Pass, Pos, Rules, Way};

const LINE_WIDTH: f32 = 0.035;

/// The surface that the cells lie on, with the lane round it where the rules have one, and the
/// marks of its gravity.
pub fn surface(board: &Board, rules: Rules, scheme: &Scheme) -> Vec<Figure> {
    /// Corners grow rounder with the margin up to this, so that the wide lane stays a rectangle.
    const MAX_ROUNDED_MARGIN: f32 = 0.3;
    let layer = |margin: f32, colour: Colour| Figure::RoundedRect {
        min: [-margin; 2],
        max: [board.cols() as f32 + margin, board.rows() as f32 + margin],
        radius: CORNER + margin.min(MAX_ROUNDED_MARGIN),
        colour,
    };
    let mut layers = Vec::new();
    if rules.outside {
        let lane_colour = scheme.backdrop.towards(scheme.board, 0.45);
        layers.push(layer(figure::margin(true), lane_colour));
    }
    layers.push(layer(figure::margin(false), scheme.board));
    layers.extend(gravity_marks(board, rules, scheme));
    layers
}

/// Quiet marks that show which way tiles slide: each midline, and arrowheads at the board's rim.
fn gravity_marks(board: &Board, rules: Rules, scheme: &Scheme) -> Vec<Figure> {
    let line = |points: Vec<Point>| Figure::Line {
        points,
        width: LINE_WIDTH,
        colour: scheme.faint_text.faded(0.7),
    };
    let margin = figure::margin(rules.outside);
    let size = [board.cols() as f32, board.rows() as f32];
    let middle = [(board.cols() / 2) as f32, (board.rows() / 2) as f32];
    let mut marks = Vec::new();
    for &pass in rules.gravity.passes() {
        match pass {
            Pass::Whole(_) => {}
            Pass::TopAndBottom(..) => marks.push(line(vec![
                [-margin, middle[1]],
                [size[0] + margin, middle[1]],
            ])),
            Pass::LeftAndRight(..) => marks.push(line(vec![
                [middle[0], -margin],
                [middle[0], size[1] + margin],
            ])),
        }
        for (part, way) in pass.parts(board) {
            let heads = places_beside(part, way, size, margin / 2.0);
            marks.extend(heads.map(|centre| line(arrowhead(centre, way, margin))));
        }
    }
    marks
}

/// The middle of each side of a part that runs along `way` at the rim, moved out by `gap`.
fn places_beside(
    [first, last]: [Pos; 2],
    way: Way,
    size: Point,
    gap: f32,
) -> impl Iterator<Item = Point> {
    let middle = figure::between(figure::centre(first), figure::centre(last), 0.5);
    let across = usize::from(way.0 == 0);
    let is_at_start = figure::centre(first)[across] < 1.0;
    let is_at_end = figure::centre(last)[across] > size[across] - 1.0;
    let sides = [
        is_at_start.then_some(-gap),
        is_at_end.then_some(size[across] + gap),
    ];
    sides.into_iter().flatten().map(move |side| {
        let mut place = middle;
        place[across] = side;
        place
    })
}

fn arrowhead([x, y]: Point, (rows, cols): Way, room: f32) -> Vec<Point> {
    let arm = (0.4 * room).min(0.13);
    let [ahead_x, ahead_y] = [cols, rows].map(|step| f32::from(step) * arm);
    let tail = [x - ahead_x / 2.0, y - ahead_y / 2.0];
    vec![
        [tail[0] - ahead_y, tail[1] - ahead_x],
        [tail[0] + ahead_x, tail[1] + ahead_y],
        [tail[0] + ahead_y, tail[1] + ahead_x],
    ]
}
