//! What an exported picture shows, and where.

use super::figure::{self, Figure, Point};
use super::{Scheme, TileColours};
use crate::puzzle::{Board, Move, Position, Puzzle};

/// The space round each board, and the height of the title and of a caption, in cells.
const PADDING: f32 = 0.4;
const CAPTION: f32 = 0.8;

/// XML cannot hold these, even escaped.
pub fn is_unwritable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}')
}

/// One board with what is drawn over it.
pub struct Panel {
    pub board: Board,
    pub overlay: Vec<Figure>,
}

/// The arrangement of a picture: a title above a grid of panels.
pub struct Sheet {
    pub scheme: Scheme,
    pub title: String,
    /// The side of a cell in pixels.
    pub cell: u32,
    pub width: u32,
    pub height: u32,
    pub title_size: f32,
    pub surface: Vec<Figure>,
    panels: usize,
    across: usize,
    panel_size: [u32; 2],
    first_corner: [u32; 2],
}

impl Sheet {
    /// `longest_side` is what the picture should keep within, in pixels, as long as its labels stay legible.
    pub fn new(puzzle: &Puzzle, scheme: Scheme, panels: usize, longest_side: f32) -> Self {
        let (board, margin) = (
            &puzzle.board,
            figure::margin(puzzle.rules.outside) + PADDING,
        );
        let caption = if panels > 1 { CAPTION } else { 0.0 };
        let cells = [
            board.cols() as f32 + 2.0 * margin,
            board.rows() as f32 + 2.0 * margin + caption,
        ];
        let across =
            ((panels as f32 * cells[1] / cells[0]).sqrt().ceil() as usize).clamp(1, panels);
        let down = panels.div_ceil(across);
        let fitted = longest_side / (cells[0] * across as f32).max(cells[1] * down as f32);
        let cell = fitted
            .clamp(if panels > 1 { 22.0 } else { 16.0 }, 72.0)
            .floor();
        let panel_size = cells.map(|side| (side * cell).ceil() as u32);
        let grid_width = panel_size[0].saturating_mul(across as u32);

        let title = puzzle
            .title
            .split(|c: char| c.is_whitespace() || is_unwritable(c));
        let title = crate::words::shortened(
            &title
                .filter(|word| !word.is_empty())
                .collect::<Vec<_>>()
                .join(" "),
            120,
        );
        // A generous guess at the title's width in ems, since the viewer of an SVG may have other fonts.
        let ems = title
            .chars()
            .map(|c| {
                if c.is_ascii_lowercase() && !"mw".contains(c) || c == ' ' {
                    0.6
                } else {
                    1.0
                }
            })
            .sum::<f32>()
            + 2.0;
        let title_size =
            (grid_width as f32 / ems).clamp(14.0, (grid_width as f32 / 40.0).max(26.0));
        let title_height = if title.is_empty() {
            0
        } else {
            (title_size * 1.9) as u32
        };
        let width = grid_width.max((ems * title_size) as u32);
        let first_corner = [
            (width - grid_width) / 2 + (margin * cell) as u32,
            title_height + ((margin + caption) * cell) as u32,
        ];
        let height = panel_size[1]
            .saturating_mul(down as u32)
            .saturating_add(title_height);
        let surface = figure::surface(board, puzzle.rules.outside, &scheme);
        Self {
            scheme,
            title,
            cell: cell as u32,
            width,
            height,
            title_size,
            surface,
            panels,
            across,
            panel_size,
            first_corner,
        }
    }

    /// The pixel at the top left of each panel's first cell.
    pub fn corners(&self) -> impl Iterator<Item = [u32; 2]> {
        let corner = |panel: usize| [panel % self.across, panel / self.across];
        (0..self.panels).map(move |panel| {
            [0, 1].map(|axis| {
                self.first_corner[axis] + corner(panel)[axis] as u32 * self.panel_size[axis]
            })
        })
    }

    fn badge(&self, [x, y]: Point, number: usize) -> [Figure; 2] {
        let (text, half) = (number.to_string(), 0.16);
        let reach = half + 0.06 * (text.len() - 1) as f32;
        [
            Figure::RoundedRect {
                min: [x - reach, y - half],
                max: [x + reach, y + half],
                radius: half,
                colour: self.scheme.text,
            },
            Figure::Text {
                centre: [x, y],
                size: 0.22,
                text,
                colour: self.scheme.board,
            },
        ]
    }

    /// The start, with every path drawn and each tile numbered by its move.
    pub fn all_paths(&self, board: &Board, moves: &[Move]) -> Panel {
        let paths = moves.iter().enumerate().flat_map(|(index, played)| {
            let colour = TileColours::of(played.kind).path(&self.scheme);
            // Running off centre keeps a path clear of the labels, and of most others in its row.
            let shift = [0.22, -0.3, 0.3, 0.38][index % 4];
            let [from, to] = played.pair().map(|pos| Figure::Disc {
                centre: figure::centre(pos),
                radius: 0.075,
                colour,
            });
            let lines = [
                figure::thread(&played.path, 1.4, self.scheme.board),
                figure::thread(&played.path, 0.9, colour),
            ];
            lines
                .into_iter()
                .chain([from, to])
                .map(move |figure| figure.placed([shift; 2], 1.0, 1.0))
        });
        let badges = (1..).zip(moves).flat_map(|(number, played)| {
            played
                .pair()
                .map(|pos| self.badge(figure::centre(pos).map(|side| side - 0.3), number))
                .into_iter()
                .flatten()
        });
        Panel {
            board: board.clone(),
            overlay: paths.chain(badges).collect(),
        }
    }

    /// A position with the first `progress` of its next move's path.
    pub fn before(&self, position: &Position, played: &Move, progress: f32) -> Panel {
        let mut overlay = Vec::from(played.pair().map(|pos| figure::ring(pos, self.scheme.text)));
        overlay.extend(figure::path(
            &played.path,
            progress,
            1.0,
            TileColours::of(played.kind).path(&self.scheme),
            self.scheme.text,
        ));
        Panel {
            board: position.board().clone(),
            overlay,
        }
    }

    /// One panel a move, for when tiles fall and no single board holds all the paths.
    pub fn steps(&self, mut position: Position, moves: &[Move]) -> impl Iterator<Item = Panel> {
        let centre = [
            position.board().cols() as f32 / 2.0,
            -figure::margin(position.rules().outside) - CAPTION / 1.5,
        ];
        (1..).zip(moves).map(move |(number, played)| {
            let mut panel = self.before(&position, played, 1.0);
            panel.overlay.push(Figure::Text {
                centre,
                size: 0.65,
                text: format!("{number}. {}", played.kind),
                colour: self.scheme.text,
            });
            position.play(played.pair());
            panel
        })
    }

    /// The frames of one move, each with its time in hundredths of a second. It makes the move.
    pub fn frames(&self, position: &mut Position, played: &Move) -> Vec<(Panel, u16)> {
        let mut frames = vec![
            (self.before(position, played, 0.35), 6),
            (self.before(position, played, 0.7), 6),
            (self.before(position, played, 1.0), 45),
        ];
        let Some((_, still, falls)) = position.play_apart(played.pair()) else {
            return frames;
        };
        let mut overlay = Vec::new();
        for (fall, cell) in falls {
            let corner = figure::between(figure::centre(fall.from), figure::centre(fall.to), 0.5)
                .map(|side| side - 0.5);
            overlay.extend(
                figure::cell(cell, &self.scheme)
                    .into_iter()
                    .map(|figure| figure.placed(corner, 1.0, 1.0)),
            );
        }
        for pos in played.pair() {
            let corner = figure::centre(pos).map(|side| side - 0.3);
            overlay.splice(
                ..0,
                figure::tile(played.kind)
                    .into_iter()
                    .map(|figure| figure.placed(corner, 0.6, 0.5)),
            );
        }
        frames.push((
            Panel {
                board: still,
                overlay,
            },
            7,
        ));
        frames.push((
            Panel {
                board: position.board().clone(),
                overlay: Vec::new(),
            },
            10,
        ));
        frames
    }
}
