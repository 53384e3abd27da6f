//! The three rules that tell the games of the family apart.

use super::{Board, Pos};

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
    pub const FRIENDS: Self = Self { max_turns: 1, outside: false, gravity: Gravity::None };
    pub const SHISEN: Self = Self { max_turns: 2, outside: true, gravity: Gravity::None };
    pub const SHISEN_GRAVITY: Self = Self { gravity: Gravity::Down, ..Self::SHISEN };
    pub const PRESETS: [(&str, Self); 3] = [
        ("Little Friends", Self::FRIENDS),
        ("Shisen-Sho", Self::SHISEN),
        ("Shisen-Sho with gravity", Self::SHISEN_GRAVITY),
    ];

    /// The name of the preset that these rules are, or "Custom".
    pub fn name(self) -> &'static str {
        Self::PRESETS.iter().find(|preset| preset.1 == self).map_or("Custom", |preset| preset.0)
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
