//! What each board of an exported picture shows. Lengths are in cells.

use super::colour::{Scheme, TileColours};
use super::figure::{self, Figure};
use super::sheet::CAPTION_HEIGHT;
use crate::puzzle::{Board, Cell, Fall, Gravity, Move, Pos, Position};

/// Paths take turns at running this far off centre. That keeps each clear of the labels, and of
/// most others in its row.
const PATH_SHIFTS: [f32; 4] = [0.22, -0.3, 0.3, 0.38];
const CAPTION_SIZE: f32 = 0.65;

// How long each frame shows, in hundredths of a second. A move is quick, but for a pause in which
// to read its whole path.
const REST_DELAY: u16 = 100;
const GROWING_PATH_DELAY: u16 = 6;
const WHOLE_PATH_DELAY: u16 = 45;
const FALLING_DELAY: u16 = 7;
const LANDED_DELAY: u16 = 10;

/// One board with what is drawn over it.
pub struct Panel {
    pub board: Board,
    pub overlay: Vec<Figure>,
}

impl Panel {
    fn bare(position: &Position) -> Self {
        Self {
            board: position.board().clone(),
            overlay: Vec::new(),
        }
    }

    /// The start, with every path drawn and each tile numbered by its move.
    pub fn with_all_paths(board: &Board, moves: &[Move], scheme: &Scheme) -> Self {
        let mut overlay = Vec::new();
        for (played, &shift) in moves.iter().zip(PATH_SHIFTS.iter().cycle()) {
            let figures = thin_path(played, scheme);
            overlay.extend(figures.map(|figure| figure.placed([shift; 2], 1.0, 1.0)));
        }
        for (number, played) in (1..).zip(moves) {
            for pos in played.pair() {
                overlay.extend(badge(pos, number, scheme));
            }
        }
        Self {
            board: board.clone(),
            overlay,
        }
    }

    /// A position with the first `progress` (0 to 1) of its next move's path.
    fn before_move(position: &Position, played: &Move, progress: f32, scheme: &Scheme) -> Self {
        let colour = TileColours::of(played.kind).path(scheme);
        let rings = played.pair().map(|pos| figure::ring(pos, scheme.text));
        let path = figure::path(&played.path, progress, 1.0, colour, scheme.text);
        Self {
            board: position.board().clone(),
            overlay: rings.into_iter().chain(path).collect(),
        }
    }

    /// The middle of a move: its tiles are fading, and those that fall are half way down.
    fn during_move(
        still: Board,
        falls: &[(Fall, Cell)],
        gravity: Gravity,
        played: &Move,
        scheme: &Scheme,
    ) -> Self {
        const FADING_SCALE: f32 = 0.6;
        const FADING_OPACITY: f32 = 0.5;
        let mut overlay = Vec::new();
        for pos in played.pair().into_iter().rev() {
            let corner = figure::centre(pos).map(|side| side - FADING_SCALE / 2.0);
            for part in figure::tile(played.kind) {
                overlay.push(part.placed(corner, FADING_SCALE, FADING_OPACITY));
            }
        }
        for &(fall, cell) in falls {
            let centre = figure::sliding(fall, gravity, 0.5);
            let corner = centre.map(|side| side - 0.5);
            for part in figure::cell(cell, scheme) {
                overlay.push(part.placed(corner, 1.0, 1.0));
            }
        }
        Self {
            board: still,
            overlay,
        }
    }
}

/// One panel a move, each under a caption.
pub fn steps(
    mut position: Position,
    moves: &[Move],
    scheme: &Scheme,
) -> impl Iterator<Item = Panel> {
    let caption_centre = [
        position.board().cols() as f32 / 2.0,
        -figure::margin(position.rules().outside) - CAPTION_HEIGHT / 1.5,
    ];
    (1..).zip(moves).map(move |(number, played)| {
        let mut panel = Panel::before_move(&position, played, 1.0, scheme);
        panel.overlay.push(Figure::Text {
            centre: caption_centre,
            size: CAPTION_SIZE,
            text: format!("{number}. {}", played.kind),
            colour: scheme.text,
        });
        position.play(played.pair());
        panel
    })
}

/// A line with a dot at each end, over a wider one that parts it from the lines that it crosses.
fn thin_path(played: &Move, scheme: &Scheme) -> [Figure; 4] {
    let colour = TileColours::of(played.kind).path(scheme);
    let [start_dot, end_dot] = played.pair().map(|pos| Figure::Disc {
        centre: figure::centre(pos),
        radius: 0.075,
        colour,
    });
    let border = figure::thread(&played.path, 1.4, scheme.board);
    let line = figure::thread(&played.path, 0.9, colour);
    [border, line, start_dot, end_dot]
}

/// A move's number, at the top left of the tile at `pos`.
fn badge(pos: Pos, number: usize, scheme: &Scheme) -> [Figure; 2] {
    const FROM_CENTRE: f32 = 0.3;
    const RADIUS: f32 = 0.16;
    const HALF_DIGIT_WIDTH: f32 = 0.06;
    let [x, y] = figure::centre(pos).map(|side| side - FROM_CENTRE);
    let text = number.to_string();
    let half_width = RADIUS + HALF_DIGIT_WIDTH * (text.len() - 1) as f32;
    [
        Figure::RoundedRect {
            min: [x - half_width, y - RADIUS],
            max: [x + half_width, y + RADIUS],
            radius: RADIUS,
            colour: scheme.text,
        },
        Figure::Text {
            centre: [x, y],
            size: 0.22,
            text,
            colour: scheme.board,
        },
    ]
}

/// One picture of an animation.
pub struct Frame {
    pub panel: Panel,
    /// How long it shows, in hundredths of a second.
    pub delay: u16,
}

impl Frame {
    /// The first or the last of an animation.
    pub fn at_rest(position: &Position) -> Self {
        Self {
            panel: Panel::bare(position),
            delay: REST_DELAY,
        }
    }
}

/// Makes a move, and gives the frames that show it.
pub fn play_in_frames(position: &mut Position, played: &Move, scheme: &Scheme) -> Vec<Frame> {
    let with_path = |progress: f32, delay: u16| Frame {
        panel: Panel::before_move(position, played, progress, scheme),
        delay,
    };
    let mut frames = vec![
        with_path(0.35, GROWING_PATH_DELAY),
        with_path(0.7, GROWING_PATH_DELAY),
        with_path(1.0, WHOLE_PATH_DELAY),
    ];
    if let Some((_, still, falls)) = position.play_apart(played.pair()) {
        frames.push(Frame {
            panel: Panel::during_move(still, &falls, position.rules().gravity, played, scheme),
            delay: FALLING_DELAY,
        });
        frames.push(Frame {
            panel: Panel::bare(position),
            delay: LANDED_DELAY,
        });
    }
    frames
}
