//! The shapes of tiles, slots, walls and paths. Lengths are in cells, and the origin is the
//! board's top left corner or, for what a cell holds, the cell's own.

use super::colour::{Colour, Scheme, TileColours};
use crate::puzzle::{Cell, Fall, Gravity, Kind, Path, Pos};

/// Across, then down.
pub type Point = [f32; 2];

/// The gap between a tile and the edge of its cell.
const INSET: f32 = 0.055;
/// A path starts and ends this far from the centre of its tile, clear of the label.
const PATH_INSET: f32 = 0.34;
/// The radius of a tile's corners.
pub(super) const CORNER: f32 = 0.15;
/// How much of a tile's side shows under its face.
const DEPTH: f32 = 0.06;
/// The size of a label of one character.
const LABEL_SIZE: f32 = 0.48;

/// The few things that both egui and SVG can draw.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    RoundedRect {
        min: Point,
        max: Point,
        radius: f32,
        colour: Colour,
    },
    /// The outline of a rounded rectangle, centred on its edge.
    Frame {
        min: Point,
        max: Point,
        radius: f32,
        width: f32,
        colour: Colour,
    },
    Disc {
        centre: Point,
        radius: f32,
        colour: Colour,
    },
    /// Straight legs with round joints.
    Line {
        points: Vec<Point>,
        width: f32,
        colour: Colour,
    },
    /// Semibold, centred on its capital letters.
    Text {
        centre: Point,
        size: f32,
        text: String,
        colour: Colour,
    },
}

impl Figure {
    /// Scaled about the origin, then moved to `corner`, and faded.
    pub fn placed(self, corner: Point, scale: f32, opacity: f32) -> Self {
        let at = |point: Point| [0, 1].map(|axis| corner[axis] + point[axis] * scale);
        match self {
            Self::RoundedRect {
                min,
                max,
                radius,
                colour,
            } => Self::RoundedRect {
                min: at(min),
                max: at(max),
                radius: radius * scale,
                colour: colour.faded(opacity),
            },
            Self::Frame {
                min,
                max,
                radius,
                width,
                colour,
            } => Self::Frame {
                min: at(min),
                max: at(max),
                radius: radius * scale,
                width: width * scale,
                colour: colour.faded(opacity),
            },
            Self::Disc {
                centre,
                radius,
                colour,
            } => Self::Disc {
                centre: at(centre),
                radius: radius * scale,
                colour: colour.faded(opacity),
            },
            Self::Line {
                points,
                width,
                colour,
            } => Self::Line {
                points: points.into_iter().map(at).collect(),
                width: width * scale,
                colour: colour.faded(opacity),
            },
            Self::Text {
                centre,
                size,
                text,
                colour,
            } => Self::Text {
                centre: at(centre),
                size: size * scale,
                text,
                colour: colour.faded(opacity),
            },
        }
    }
}

pub fn centre(pos: Pos) -> Point {
    [f32::from(pos.col) + 0.5, f32::from(pos.row) + 0.5]
}

/// How far the drawing reaches beyond the board's cells on each side.
pub fn margin(has_lane: bool) -> f32 {
    if has_lane { 0.85 } else { 0.14 }
}

pub fn cell(cell: Cell, scheme: &Scheme) -> Vec<Figure> {
    match cell.kind() {
        Some(kind) => tile(kind),
        None if cell.is_empty() => vec![Figure::Disc {
            centre: [0.5; 2],
            radius: 0.04,
            colour: scheme.dot,
        }],
        None if cell == Cell::SLOT => slot(scheme),
        None => wall(scheme),
    }
}

/// What a cell holds as one flat square, for when it is too small for more: its inset and colour.
pub fn square(cell: Cell, scheme: &Scheme) -> (f32, Colour) {
    match cell.kind() {
        Some(kind) => (INSET, TileColours::of(kind).face),
        None if cell.is_empty() => (0.44, scheme.dot),
        None if cell == Cell::SLOT => (INSET, scheme.slot.face),
        None => (INSET, scheme.wall),
    }
}

pub fn tile(kind: Kind) -> Vec<Figure> {
    let colours = TileColours::of(kind);
    let label = label(kind.to_string(), label_size(kind), colours.label);
    let [edge, face] = blank_tile(colours.edge, colours.face);
    vec![edge, face, label]
}

/// The letter of a tile that shows a picture, by which text names it.
pub fn corner_label(kind: Kind) -> Vec<Figure> {
    const HEIGHT: f32 = 0.3;
    let width = if kind.has_two_letters() { 0.46 } else { HEIGHT };
    let colours = TileColours::of(kind);
    let max = [1.0 - INSET / 2.0; 2];
    let min = [max[0] - width, max[1] - HEIGHT];
    vec![
        Figure::RoundedRect {
            min,
            max,
            radius: CORNER / 1.5,
            colour: colours.label,
        },
        Figure::Text {
            centre: between(min, max, 0.5),
            size: 0.25,
            text: kind.to_string(),
            colour: colours.face,
        },
    ]
}

/// A tile that lies face down.
fn slot(scheme: &Scheme) -> Vec<Figure> {
    let colours = scheme.slot;
    let label = label(Cell::SLOT.to_string(), LABEL_SIZE, colours.label);
    let [edge, face] = blank_tile(colours.edge, colours.face);
    vec![edge, face, label]
}

pub fn blank_tile(edge: Colour, face: Colour) -> [Figure; 2] {
    let layer = |top: f32, bottom: f32, colour: Colour| Figure::RoundedRect {
        min: [INSET, top],
        max: [1.0 - INSET, bottom],
        radius: CORNER,
        colour,
    };
    [
        layer(INSET + DEPTH, 1.0 - INSET, edge),
        layer(INSET, 1.0 - INSET - DEPTH, face),
    ]
}

fn label(text: String, size: f32, colour: Colour) -> Figure {
    Figure::Text {
        centre: [0.5, 0.5 - DEPTH / 2.0],
        size,
        text,
        colour,
    }
}

fn label_size(kind: Kind) -> f32 {
    if kind.has_two_letters() {
        0.39
    } else {
        LABEL_SIZE
    }
}

/// Three rows of bricks.
fn wall(scheme: &Scheme) -> Vec<Figure> {
    const MORTAR: f32 = 0.015;
    let near = INSET;
    let far = 1.0 - INSET;
    let row_top = |row: f32| near + (far - near) * row / 3.0;
    let joint = |min: Point, max: Point| Figure::RoundedRect {
        min: [min[0] - MORTAR, min[1] - MORTAR],
        max: [max[0] + MORTAR, max[1] + MORTAR],
        radius: 0.0,
        colour: scheme.board,
    };
    let body = Figure::RoundedRect {
        min: [near; 2],
        max: [far; 2],
        radius: 0.07,
        colour: scheme.wall,
    };
    let between_rows = [1.0, 2.0].map(|row| joint([near, row_top(row)], [far, row_top(row)]));
    let within_rows = [(0.0, 0.6), (1.0, 0.34), (2.0, 0.6)]
        .map(|(row, x)| joint([x, row_top(row)], [x, row_top(row + 1.0)]));
    [body]
        .into_iter()
        .chain(between_rows)
        .chain(within_rows)
        .collect()
}

/// A ring round the tile at `pos`.
pub fn ring(pos: Pos, colour: Colour) -> Figure {
    let [x, y] = centre(pos);
    Figure::Frame {
        min: [x - 0.5, y - 0.5],
        max: [x + 0.5, y + 0.5],
        radius: CORNER + INSET,
        width: 0.045,
        colour,
    }
}

/// The first `progress` (0 to 1) of a path: a glow, a line, and a stud on the rim of each tile that
/// it has reached. It is drawn over the tiles, so that it shows between two that touch. `weight`
/// scales its width.
pub fn path(path: &Path, progress: f32, weight: f32, colour: Colour, rim: Colour) -> Vec<Figure> {
    let points = points_so_far(path, PATH_INSET, progress);
    let start = points[0];
    let tip = points[points.len() - 1];
    let line = |width: f32, colour: Colour| Figure::Line {
        points: points.clone(),
        width: width * weight,
        colour,
    };
    let disc = |centre: Point, radius: f32, colour: Colour| Figure::Disc {
        centre,
        radius: radius * weight,
        colour,
    };
    let stud = |centre: Point| disc(centre, 0.095, rim);
    let round_end = |centre: Point| disc(centre, 0.06, colour);

    let glow = line(0.22, colour.faded(0.22));
    let mut figures = vec![glow, stud(start)];
    if progress >= 1.0 {
        figures.push(stud(tip));
    }
    figures.extend([line(0.1, colour), round_end(start), round_end(tip)]);
    figures
}

/// The start, the corners and the tip of the first `progress` of a path that starts and ends `inset`
/// from the centres of its tiles.
pub fn points_so_far(path: &Path, inset: f32, progress: f32) -> Vec<Point> {
    let end = inset + (path.length() as f32 - 2.0 * inset) * progress;
    let mut points = Vec::new();
    let mut walked = 0.0;
    for &[from, to] in path.points().array_windows() {
        let length = from.distance(to) as f32;
        let along = |share: f32| between(centre(from), centre(to), share);
        if points.is_empty() {
            points.push(along((inset / length).min(1.0)));
        }
        if walked < end {
            points.push(along(((end - walked) / length).min(1.0)));
        }
        walked += length;
    }
    points
}

/// A thin line from centre to centre, to lie under the tiles.
pub fn thread(path: &Path, weight: f32, colour: Colour) -> Figure {
    Figure::Line {
        points: path.points().iter().map(|&pos| centre(pos)).collect(),
        width: 0.06 * weight,
        colour,
    }
}

pub fn between(from: Point, to: Point, share: f32) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

/// The centre of a tile that is `share` of the way through its move. With two passes it goes up or
/// down in the first half, and across in the second.
pub fn sliding(fall: Fall, gravity: Gravity, share: f32) -> Point {
    let [from, to] = [fall.from, fall.to].map(centre);
    if gravity.passes().len() < 2 {
        return between(from, to, share);
    }
    let [x, _] = between(from, to, (2.0 * share - 1.0).max(0.0));
    let [_, y] = between(from, to, (2.0 * share).min(1.0));
    [x, y]
}
