//! The three rules that tell the games of the family apart.

use super::board::{Board, Pos};
use super::cell::Cell;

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
    pub const PRESETS: [Self; 3] = [Self::FRIENDS, Self::SHISEN, Self::SHISEN_GRAVITY];

    pub fn has_gravity(self) -> bool {
        self.gravity != Gravity::None
    }

    /// Whether a pair that can go still can after any other move. If so, the order of moves never
    /// matters once it is known who pairs with whom.
    pub fn move_only_opens_paths(self) -> bool {
        match self.gravity {
            Gravity::None => true,
            // A fall can part a pair, or block its path.
            Gravity::Down | Gravity::Up | Gravity::Left | Gravity::Right => false,
        }
    }

    /// Whether two games that have removed the same tiles, in whatever order, stand in the same
    /// position.
    pub fn removed_tiles_fix_position(self) -> bool {
        match self.gravity {
            // A tile never leaves its stack, and never passes another in it.
            Gravity::None | Gravity::Down | Gravity::Up | Gravity::Left | Gravity::Right => true,
        }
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
        let (rows, cols) = self.upward();
        pos.row * rows + pos.col * cols
    }

    /// The cell that a tile at `pos` would fall into. Without gravity that is its own.
    pub fn below(self, pos: Pos) -> Pos {
        let (rows, cols) = self.upward();
        pos.offset((-rows, -cols))
    }

    pub fn has_floating_tiles(self, board: &Board) -> bool {
        let floats =
            |pos: Pos| board[pos].can_fall() && board.get(self.below(pos)) == Some(Cell::EMPTY);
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
        let rows = board.rows();
        let cols = board.cols();
        match self {
            Self::None => Vec::new(),
            Self::Down => (0..cols).map(|col| Pos::new(rows - 1, col)).collect(),
            Self::Up => (0..cols).map(|col| Pos::new(0, col)).collect(),
            Self::Left => (0..rows).map(|row| Pos::new(row, 0)).collect(),
            Self::Right => (0..rows).map(|row| Pos::new(row, cols - 1)).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::puzzle::{Position, Tracker, reference};
    use crate::random::Random;

    fn shisen_with(gravity: Gravity) -> Rules {
        Rules {
            gravity,
            ..Rules::SHISEN
        }
    }

    fn some_move_closes_a_path(board: &Board, rules: Rules) -> bool {
        let moves = reference::moves(board, rules);
        moves.iter().any(|&played| {
            let still_open = reference::moves(&reference::after(board, rules, played), rules);
            moves
                .iter()
                .filter(|pair| !pair.iter().any(|pos| played.contains(pos)))
                .any(|pair| !still_open.contains(pair))
        })
    }

    #[test]
    fn a_move_only_opens_paths_exactly_where_the_rules_say_so() {
        let mut random = Random::new(1);
        for rules in Gravity::ALL.map(shisen_with) {
            let mut boards = (0..100).map(|_| reference::any_board(&mut random, 5, 12));
            let closes = boards.any(|board| some_move_closes_a_path(&board, rules));
            assert_eq!(rules.move_only_opens_paths(), !closes, "{rules:?}");
        }
    }

    /// Plays random games, and compares the positions in which the same tiles are left.
    fn order_of_moves_shows(board: &Board, rules: Rules, random: &mut Random) -> bool {
        let mut seen = HashMap::new();
        for _ in 0..8 {
            let mut game = Tracker::new(Position::new(board.clone(), rules));
            while let Some(&pair) = random.pick(&reference::moves(game.position().board(), rules)) {
                game.play(pair, |_| {}).unwrap();
                let places: Vec<_> = board.positions().map(|pos| game.now(pos)).collect();
                let is_left: Vec<_> = places.iter().map(Option::is_some).collect();
                if *seen.entry(is_left).or_insert(places.clone()) != places {
                    return true;
                }
            }
        }
        false
    }

    #[test]
    fn the_removed_tiles_fix_the_position_exactly_where_the_rules_say_so() {
        let mut random = Random::new(2);
        for rules in Gravity::ALL.map(shisen_with) {
            let order_shows = (0..40).any(|_| {
                let board = reference::any_board(&mut random, 5, 12);
                order_of_moves_shows(&board, rules, &mut random)
            });
            assert_eq!(
                rules.removed_tiles_fix_position(),
                !order_shows,
                "{rules:?}"
            );
        }
    }
}
