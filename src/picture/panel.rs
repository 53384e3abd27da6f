//! What each board of an exported picture shows. Lengths are in cells.

use crate::drawing::figure::{self, Figure, Point};
use crate::drawing::{Scheme, TileColours};
use crate::puzzle::{Board, Cell, Fall, Gravity, Move, Pos, Position};

/// Paths take turns at running this far off centre. That keeps each clear of the labels, and of
/// most others in its row.
const PATH_SHIFTS: [f32; 4] = [0.22, -0.3, 0.3, 0.38];
/// A sheet has smaller cells than one board has, so the numbers on its tiles are this much larger.
const SHEET_BADGE_SCALE: f32 = 1.35;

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
    pub loose_tiles: Vec<LooseTile>,
    pub overlay: Vec<Figure>,
}

/// A tile that is fading, or is between two cells.
pub struct LooseTile {
    pub cell: Cell,
    pub centre: Point,
    pub scale: f32,
    pub opacity: f32,
}

impl Panel {
    pub fn bare(board: &Board) -> Self {
        Self {
            board: board.clone(),
            loose_tiles: Vec::new(),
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
                overlay.extend(badge(pos, number, 1.0, scheme));
            }
        }
        Self {
            overlay,
            ..Self::bare(board)
        }
    }

    /// A position with the first `progress` (0 to 1) of its next move's path.
    pub fn before_move(position: &Position, played: &Move, progress: f32, scheme: &Scheme) -> Self {
        Self {
            overlay: ringed_path(played, progress, scheme).collect(),
            ..Self::bare(position.board())
        }
    }

    /// A position with its next moves, whose paths do not meet. `made` moves came before them.
    fn before_group(board: &Board, group: &[Move], made: usize, scheme: &Scheme) -> Self {
        let mut overlay = Vec::new();
        for played in group {
            overlay.extend(ringed_path(played, 1.0, scheme));
        }
        if group.len() > 1 {
            for (number, played) in (made + 1..).zip(group) {
                for pos in played.pair() {
                    overlay.extend(badge(pos, number, SHEET_BADGE_SCALE, scheme));
                }
            }
        }
        Self {
            overlay,
            ..Self::bare(board)
        }
    }

    /// The middle of a move: its tiles are fading, and those that fall are half way down.
    fn during_move(still: Board, falls: &[(Fall, Cell)], gravity: Gravity, played: &Move) -> Self {
        let fading = played.pair().map(|pos| LooseTile {
            cell: played.kind.into(),
            centre: figure::centre(pos),
            scale: 0.6,
            opacity: 0.5,
        });
        let falling = falls.iter().map(|&(fall, cell)| LooseTile {
            cell,
            centre: figure::sliding(fall, gravity, 0.5),
            scale: 1.0,
            opacity: 1.0,
        });
        Self {
            board: still,
            loose_tiles: fading.into_iter().chain(falling).collect(),
            overlay: Vec::new(),
        }
    }
}

/// One panel for each group of moves.
pub fn of_groups(
    mut position: Position,
    groups: Vec<&[Move]>,
    scheme: Scheme,
) -> impl Iterator<Item = Panel> {
    let mut made = 0;
    groups.into_iter().map(move |group| {
        let panel = Panel::before_group(position.board(), group, made, &scheme);
        for played in group {
            position.play(played.pair());
        }
        made += group.len();
        panel
    })
}

fn ringed_path(played: &Move, progress: f32, scheme: &Scheme) -> impl Iterator<Item = Figure> {
    let colour = TileColours::of(played.kind).path(scheme);
    let rings = played.pair().map(|pos| figure::ring(pos, scheme.text));
    let path = figure::path(&played.path, progress, 1.0, colour, scheme.text);
    rings.into_iter().chain(path)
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
fn badge(pos: Pos, number: usize, scale: f32, scheme: &Scheme) -> [Figure; 2] {
    const FROM_CENTRE: f32 = 0.3;
    const RADIUS: f32 = 0.16;
    const HALF_DIGIT_WIDTH: f32 = 0.06;
    let text = number.to_string();
    let half_width = RADIUS + HALF_DIGIT_WIDTH * (text.len() - 1) as f32;
    let figures = [
        Figure::RoundedRect {
            min: [-half_width, -RADIUS],
            max: [half_width, RADIUS],
            radius: RADIUS,
            colour: scheme.text,
        },
        Figure::Text {
            centre: [0.0; 2],
            size: 0.22,
            text,
            colour: scheme.board,
        },
    ];
    let centre = figure::centre(pos).map(|side| side - FROM_CENTRE * scale);
    figures.map(|figure| figure.placed(centre, scale, 1.0))
}

/// One picture of an animation.
pub struct AnimationFrame {
    pub panel: Panel,
    /// How long it shows, in hundredths of a second.
    pub delay: u16,
}

impl AnimationFrame {
    /// The first or the last of an animation.
    pub fn at_rest(position: &Position) -> Self {
        Self {
            panel: Panel::bare(position.board()),
            delay: REST_DELAY,
        }
    }
}

/// Makes a move, and gives the frames that show it.
pub fn play_in_frames(
    position: &mut Position,
    played: &Move,
    scheme: &Scheme,
) -> Vec<AnimationFrame> {
    let with_path = |progress: f32, delay: u16| AnimationFrame {
        panel: Panel::before_move(position, played, progress, scheme),
        delay,
    };
    let mut frames = vec![
        with_path(0.35, GROWING_PATH_DELAY),
        with_path(0.7, GROWING_PATH_DELAY),
        with_path(1.0, WHOLE_PATH_DELAY),
    ];
    if let Some((_, still, falls)) = position.play_apart(played.pair()) {
        frames.push(AnimationFrame {
            panel: Panel::during_move(still, &falls, position.rules().gravity, played),
            delay: FALLING_DELAY,
        });
        frames.push(AnimationFrame {
            panel: Panel::bare(position.board()),
            delay: LANDED_DELAY,
        });
    }
    frames
}
