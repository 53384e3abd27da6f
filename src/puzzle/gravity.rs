//! The ways that tiles slide after each move.
//!
//! Each mode is one or two passes. A pass packs the whole board one way, or each half of it its own
//! way. Tiles never cross the midline between two halves.

use super::board::{Board, Pos};
use super::cell::Cell;

/// One step, as rows and columns.
pub type Way = (i16, i16);

const DOWN: Way = (1, 0);
const UP: Way = (-1, 0);
const LEFT: Way = (0, -1);
const RIGHT: Way = (0, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gravity {
    None,
    Down,
    Up,
    Left,
    Right,
    SplitVertical,
    SplitHorizontal,
    GatherVertical,
    GatherHorizontal,
    ShearHorizontal,
    ShearVertical,
    Outward,
    Inward,
}

/// One packing of every tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    Whole(Way),
    /// The first `rows / 2` rows, and the rest.
    TopAndBottom(Way, Way),
    /// The first `cols / 2` columns, and the rest.
    LeftAndRight(Way, Way),
}

impl Gravity {
    pub const ALL: [Self; 13] = [
        Self::None,
        Self::Down,
        Self::Up,
        Self::Left,
        Self::Right,
        Self::SplitVertical,
        Self::SplitHorizontal,
        Self::GatherVertical,
        Self::GatherHorizontal,
        Self::ShearHorizontal,
        Self::ShearVertical,
        Self::Outward,
        Self::Inward,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Down => "down",
            Self::Up => "up",
            Self::Left => "left",
            Self::Right => "right",
            Self::SplitVertical => "split-vertical",
            Self::SplitHorizontal => "split-horizontal",
            Self::GatherVertical => "gather-vertical",
            Self::GatherHorizontal => "gather-horizontal",
            Self::ShearHorizontal => "shear-horizontal",
            Self::ShearVertical => "shear-vertical",
            Self::Outward => "outward",
            Self::Inward => "inward",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|gravity| gravity.name() == name)
    }

    /// What follows each move, in order and once each.
    pub fn passes(self) -> &'static [Pass] {
        use Pass::{LeftAndRight, TopAndBottom, Whole};
        match self {
            Self::None => &[],
            Self::Down => &[Whole(DOWN)],
            Self::Up => &[Whole(UP)],
            Self::Left => &[Whole(LEFT)],
            Self::Right => &[Whole(RIGHT)],
            Self::SplitVertical => &[TopAndBottom(UP, DOWN)],
            Self::SplitHorizontal => &[LeftAndRight(LEFT, RIGHT)],
            Self::GatherVertical => &[TopAndBottom(DOWN, UP)],
            Self::GatherHorizontal => &[LeftAndRight(RIGHT, LEFT)],
            Self::ShearHorizontal => &[TopAndBottom(LEFT, RIGHT)],
            Self::ShearVertical => &[LeftAndRight(DOWN, UP)],
            Self::Outward => &[TopAndBottom(UP, DOWN), LeftAndRight(LEFT, RIGHT)],
            Self::Inward => &[TopAndBottom(DOWN, UP), LeftAndRight(RIGHT, LEFT)],
        }
    }

    /// Whether it is one of Onet's modes, which treat the halves of a board apart.
    pub fn has_midline(self) -> bool {
        let mut passes = self.passes().iter();
        passes.any(|pass| !matches!(pass, Pass::Whole(_)))
    }

    /// How many cells a tile at `pos` could slide on a bare board. It grows with every step against
    /// a pull.
    pub fn height(self, board: &Board, pos: Pos) -> i16 {
        let passes = self.passes().iter();
        passes.map(|pass| pass.height(board, pos)).sum()
    }

    /// The side to which all the tiles are packed, if the board has gaps and they are.
    pub fn suggested_by(board: &Board) -> Option<Self> {
        let has_gaps = board.cells().iter().any(|cell| cell.is_empty());
        [Self::Down, Self::Left, Self::Right, Self::Up]
            .into_iter()
            .find(|side| has_gaps && !side.has_floating_tiles(board))
    }

    pub fn has_floating_tiles(self, board: &Board) -> bool {
        self.passes().iter().any(|pass| {
            let is_over_gap = |pos| {
                pass.below(board, pos)
                    .is_some_and(|below| board[below].is_empty())
            };
            board
                .positions()
                .any(|pos| board[pos].can_fall() && is_over_gap(pos))
        })
    }
}

impl Pass {
    /// The top left and bottom right of the part that `pos` is in, and the way that its tiles go.
    pub fn part_at(self, board: &Board, pos: Pos) -> ([Pos; 2], Way) {
        let mut first = Pos::default();
        let mut last = Pos::new(board.rows() - 1, board.cols() - 1);
        let middle = Pos::new(board.rows() / 2, board.cols() / 2);
        let way = match self {
            Self::Whole(way) => way,
            Self::TopAndBottom(way, _) if pos.row < middle.row => {
                last.row = middle.row - 1;
                way
            }
            Self::TopAndBottom(_, way) => {
                first.row = middle.row;
                way
            }
            Self::LeftAndRight(way, _) if pos.col < middle.col => {
                last.col = middle.col - 1;
                way
            }
            Self::LeftAndRight(_, way) => {
                first.col = middle.col;
                way
            }
        };
        ([first, last], way)
    }

    /// The line that a tile at `pos` slides along.
    pub fn track(self, board: &Board, pos: Pos) -> Track {
        let ([first, last], way) = self.part_at(board, pos);
        let (floor, top) = match way {
            DOWN => (
                Pos {
                    row: last.row,
                    ..pos
                },
                Pos {
                    row: first.row,
                    ..pos
                },
            ),
            UP => (
                Pos {
                    row: first.row,
                    ..pos
                },
                Pos {
                    row: last.row,
                    ..pos
                },
            ),
            LEFT => (
                Pos {
                    col: first.col,
                    ..pos
                },
                Pos {
                    col: last.col,
                    ..pos
                },
            ),
            _ => (
                Pos {
                    col: last.col,
                    ..pos
                },
                Pos {
                    col: first.col,
                    ..pos
                },
            ),
        };
        Track {
            floor,
            top,
            upward: (-way.0, -way.1),
        }
    }

    pub fn height(self, board: &Board, pos: Pos) -> i16 {
        self.track(board, pos).floor.distance(pos) as i16
    }

    /// The cell that a tile at `pos` would slide into, unless it is at the edge of its part.
    pub fn below(self, board: &Board, pos: Pos) -> Option<Pos> {
        let Track { floor, upward, .. } = self.track(board, pos);
        (pos != floor).then(|| pos.offset((-upward.0, -upward.1)))
    }

    /// Every track of the board.
    pub fn tracks(self, board: &Board) -> Vec<Track> {
        let mut tracks = Vec::new();
        for ([first, last], (rows, _)) in self.parts(board) {
            if rows == 0 {
                tracks.extend(
                    (first.row..=last.row).map(|row| self.track(board, Pos { row, ..first })),
                );
            } else {
                tracks.extend(
                    (first.col..=last.col).map(|col| self.track(board, Pos { col, ..first })),
                );
            }
        }
        tracks
    }

    /// One part or two, each as [`Pass::part_at`] gives it.
    pub fn parts(self, board: &Board) -> Vec<([Pos; 2], Way)> {
        let corners = [Pos::default(), Pos::new(board.rows() - 1, board.cols() - 1)];
        let mut parts = corners.map(|corner| self.part_at(board, corner)).to_vec();
        parts.dedup();
        parts
    }

    /// Each run of cells between walls along a track, from the bottom up.
    pub fn stacks(self, board: &Board) -> Vec<Vec<Pos>> {
        let mut stacks = Vec::new();
        for track in self.tracks(board) {
            let cells: Vec<Pos> = track.up_from(track.floor).collect();
            let runs = cells.split(|&pos| board[pos] == Cell::WALL);
            stacks.extend(runs.filter(|run| !run.is_empty()).map(<[Pos]>::to_vec));
        }
        stacks
    }
}

/// The cells of one row or column that lie in one part of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Track {
    /// The end that tiles slide to.
    pub floor: Pos,
    top: Pos,
    pub upward: Way,
}

impl Track {
    /// `start` and the cells above it.
    pub fn up_from(self, start: Pos) -> impl Iterator<Item = Pos> {
        let (rows, cols) = self.upward;
        (0..=start.distance(self.top) as i16).map(move |n| start.offset((rows * n, cols * n)))
    }
}
