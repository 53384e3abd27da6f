//! The three rules that tell the games of the family apart.

use super::{Board, Cell, Pos};

/// The largest value of [`Rules::max_turns`].
pub const MAX_TURNS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub max_turns: u8,
    /// Whether paths may use a lane, one cell wide, around the board.
    pub outside: bool,
    pub gravity: Gravity,
}

impl Rules {
    pub const FRIENDS: Self = Self {
        max_turns: 1,
        outside: false,
        gravity: Gravity::None,
    };
    pub const SHISEN: Self = Self {
        max_turns: 2,
        outside: true,
        gravity: Gravity::None,
    };
    pub const SHISEN_GRAVITY: Self = Self {
        gravity: Gravity::Down,
        ..Self::SHISEN
    };
    pub const PRESETS: [(&str, Self); 3] = [
        ("Little Friends", Self::FRIENDS),
        ("Shisen-Sho", Self::SHISEN),
        ("Shisen-Sho with gravity", Self::SHISEN_GRAVITY),
    ];

    /// The name of the preset that these rules are, or "Custom".
    pub fn name(self) -> &'static str {
        Self::PRESETS
            .iter()
            .find(|preset| preset.1 == self)
            .map_or("Custom", |preset| preset.0)
    }

    pub fn has_gravity(self) -> bool {
        self.gravity != Gravity::None
    }
}

/// The way that tiles slide after each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gravity {
    None,
    Down,
    Up,
    Left,
    Right,
}

impl Gravity {
    pub const ALL: [Self; 5] = [Self::None, Self::Down, Self::Up, Self::Left, Self::Right];

    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Down => "down",
            Self::Up => "up",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|gravity| gravity.name() == name)
    }

    /// One step against the pull, as rows and columns.
    pub fn upward(self) -> (i16, i16) {
        match self {
            Self::None => (0, 0),
            Self::Down => (-1, 0),
            Self::Up => (1, 0),
            Self::Left => (0, 1),
            Self::Right => (0, -1),
        }
    }

    /// Grows against the pull.
    pub fn height(self, pos: Pos) -> i16 {
        pos.row * self.upward().0 + pos.col * self.upward().1
    }

    /// The cell that a tile at `pos` would fall into. Without gravity that is its own.
    pub fn below(self, pos: Pos) -> Pos {
        pos.offset((-self.upward().0, -self.upward().1))
    }

    pub fn has_floating_tiles(self, board: &Board) -> bool {
        let floats =
            |pos: Pos| board[pos].is_tile() && board.get(self.below(pos)) == Some(Cell::EMPTY);
        self != Self::None && board.positions().any(floats)
    }

    /// Each run of cells between walls along the pull, from the bottom up.
    pub fn stacks(self, board: &Board) -> Vec<Vec<Pos>> {
        let mut stacks = Vec::new();
        for floor in self.floor(board) {
            let line = std::iter::successors(Some(floor), |pos| Some(pos.offset(self.upward())));
            let line: Vec<Pos> = line.take_while(|&pos| board.contains(pos)).collect();
            stacks.extend(
                line.split(|&pos| board[pos] == Cell::WALL)
                    .filter(|run| !run.is_empty())
                    .map(<[Pos]>::to_vec),
            );
        }
        stacks
    }

    /// The cells along the edge that tiles fall towards.
    pub fn floor(self, board: &Board) -> Vec<Pos> {
        let (rows, cols) = (board.rows(), board.cols());
        match self {
            Self::None => Vec::new(),
            Self::Down => (0..cols).map(|col| Pos::new(rows - 1, col)).collect(),
            Self::Up => (0..cols).map(|col| Pos::new(0, col)).collect(),
            Self::Left => (0..rows).map(|row| Pos::new(row, 0)).collect(),
            Self::Right => (0..rows).map(|row| Pos::new(row, cols - 1)).collect(),
        }
    }
}
