//! The shapes of tiles, walls and paths. Lengths are in cells, and the origin is the board's top left corner or,
//! for what a cell holds, the cell's own.

use super::{Colour, Scheme, TileColours};
use crate::puzzle::{Board, Cell, Kind, Path, Pos};

/// Across, then down.
pub type Point = [f32; 2];

/// The gap between a tile and the edge of its cell.
const INSET: f32 = 0.055;
const CORNER: f32 = 0.15;
/// How much of a tile's side shows under its face.
const DEPTH: f32 = 0.06;

/// The few things that both egui and SVG can draw.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    RoundedRect {
        min: Point,
        max: Point,
        radius: f32,
        colour: Colour,
    },
    /// The outline of a slab, centred on its edge.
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

/// The surface that the cells lie on, with the lane round it where the rules have one.
pub fn surface(board: &Board, has_lane: bool, scheme: &Scheme) -> Vec<Figure> {
    let slab = |margin: f32, colour: Colour| Figure::RoundedRect {
        min: [-margin; 2],
        max: [board.cols() as f32 + margin, board.rows() as f32 + margin],
        radius: CORNER + margin.min(0.3),
        colour,
    };
    let lane = has_lane.then(|| slab(margin(true), scheme.backdrop.towards(scheme.board, 0.45)));
    lane.into_iter()
        .chain([slab(margin(false), scheme.board)])
        .collect()
}

pub fn cell(cell: Cell, scheme: &Scheme) -> Vec<Figure> {
    match cell.kind() {
        Some(kind) => tile(kind),
        None if cell.is_empty() => vec![Figure::Disc {
            centre: [0.5; 2],
            radius: 0.04,
            colour: scheme.dot,
        }],
        None => wall(scheme),
    }
}

/// What a cell holds as one flat square, for when it is too small for more: its inset and colour.
pub fn square(cell: Cell, scheme: &Scheme) -> (f32, Colour) {
    match cell.kind() {
        Some(kind) => (INSET, TileColours::of(kind).face),
        None if cell.is_empty() => (0.44, scheme.dot),
        None => (INSET, scheme.wall),
    }
}

pub fn tile(kind: Kind) -> Vec<Figure> {
    let colours = TileColours::of(kind);
    let slab = |top: f32, bottom: f32, colour: Colour| Figure::RoundedRect {
        min: [INSET, top],
        max: [1.0 - INSET, bottom],
        radius: CORNER,
        colour,
    };
    vec![
        slab(INSET + DEPTH, 1.0 - INSET, colours.edge),
        slab(INSET, 1.0 - INSET - DEPTH, colours.face),
        Figure::Text {
            centre: [0.5, 0.5 - DEPTH / 2.0],
            size: label_size(kind),
            text: kind.to_string(),
            colour: colours.label,
        },
    ]
}

pub fn label_size(kind: Kind) -> f32 {
    if kind.has_two_letters() { 0.39 } else { 0.48 }
}

/// Three courses of bricks.
fn wall(scheme: &Scheme) -> Vec<Figure> {
    const MORTAR: f32 = 0.015;
    let (near, far) = (INSET, 1.0 - INSET);
    let course = |n: f32| near + (far - near) * n / 3.0;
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
    let beds = [1.0, 2.0].map(|n| joint([near, course(n)], [far, course(n)]));
    let heads = [(0.0, 0.6), (1.0, 0.34), (2.0, 0.6)]
        .map(|(n, x)| joint([x, course(n)], [x, course(n + 1.0)]));
    [body].into_iter().chain(beds).chain(heads).collect()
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

/// The first `progress` (0 to 1) of a path: a glow, a line, and a stud on the rim of each tile that it has reached.
/// It is drawn over the tiles, so that it shows between two that touch. `weight` scales its width.
pub fn path(path: &Path, progress: f32, weight: f32, colour: Colour, rim: Colour) -> Vec<Figure> {
    const FROM_CENTRE: f32 = 0.34;
    let end = FROM_CENTRE + (path.length() as f32 - 2.0 * FROM_CENTRE) * progress;
    let (mut points, mut walked) = (Vec::new(), 0.0);
    for leg in path.points().windows(2) {
        let (from, to, length) = (
            centre(leg[0]),
            centre(leg[1]),
            leg[0].distance(leg[1]) as f32,
        );
        if points.is_empty() {
            points.push(between(from, to, FROM_CENTRE / length));
        }
        if walked < end {
            points.push(between(from, to, ((end - walked) / length).min(1.0)));
        }
        walked += length;
    }
    let studs = [points[0], points[points.len() - 1]]
        .into_iter()
        .take(if progress < 1.0 { 1 } else { 2 });
    let disc = |centre: Point, radius: f32, colour: Colour| Figure::Disc {
        centre,
        radius: radius * weight,
        colour,
    };
    let mut figures = vec![Figure::Line {
        points: points.clone(),
        width: 0.22 * weight,
        colour: colour.faded(0.22),
    }];
    figures.extend(studs.map(|centre| disc(centre, 0.095, rim)));
    figures.push(Figure::Line {
        points: points.clone(),
        width: 0.1 * weight,
        colour,
    });
    figures.extend([points[0], points[points.len() - 1]].map(|centre| disc(centre, 0.06, colour)));
    figures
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
