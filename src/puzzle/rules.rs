//! The three rules that tell the games of the family apart.

use super::gravity::{Gravity, Pass};

/// The largest value of [`Rules::max_turns`].
pub const MAX_TURNS: u8 = 3;

/// Code that must know of every rule takes this apart without `..`, so that a new field stops the
/// build there.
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
    /// Its levels go through the modes. The window starts with the first that only Onet has.
    pub const ONET: Self = Self {
        gravity: Gravity::SplitVertical,
        ..Self::SHISEN
    };
    pub const PRESETS: [Self; 4] = [
        Self::FRIENDS,
        Self::SHISEN,
        Self::SHISEN_GRAVITY,
        Self::ONET,
    ];

    /// Shisen-Sho's paths, with a gravity that only Onet has.
    pub fn is_onet(self) -> bool {
        let has_own_gravity = !matches!(self.gravity, Gravity::None | Gravity::Down);
        has_own_gravity
            && self
                == Self {
                    gravity: self.gravity,
                    ..Self::ONET
                }
    }

    pub fn has_gravity(self) -> bool {
        self.gravity != Gravity::None
    }

    /// Whether a pair that is open still is after any other move. If so, the order of moves never
    /// matters once it is known who pairs with whom.
    pub fn move_only_opens_paths(self) -> bool {
        match self.motion() {
            Motion::None => true,
            // A slide can part a pair, or block its path.
            Motion::WithinStacks(_) | Motion::AcrossStacks => false,
        }
    }

    pub fn motion(self) -> Motion {
        let Self {
            max_turns: _,
            outside: _,
            gravity,
        } = self;
        match gravity {
            Gravity::None => Motion::None,
            Gravity::Down
            | Gravity::Up
            | Gravity::Left
            | Gravity::Right
            | Gravity::SplitVertical
            | Gravity::SplitHorizontal
            | Gravity::GatherVertical
            | Gravity::GatherHorizontal
            | Gravity::ShearHorizontal
            | Gravity::ShearVertical => Motion::WithinStacks(gravity.passes()[0]),
            Gravity::Outward | Gravity::Inward => Motion::AcrossStacks,
        }
    }
}

/// What a proof may assume about where tiles can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    None,
    /// A tile never leaves its stack, and never passes another in it. So the tiles that are gone
    /// fix the position, and after a move nothing floats.
    WithinStacks(Pass),
    /// Tiles change stacks, and beside walls they may still float after a move.
    AcrossStacks,
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::puzzle::{Board, Position, Tracker, reference};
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
            let order_shows = (0..200).any(|_| {
                let board = reference::any_board(&mut random, 5, 12);
                order_of_moves_shows(&board, rules, &mut random)
            });
            assert_eq!(
                rules.motion() != Motion::AcrossStacks,
                !order_shows,
                "{rules:?}"
            );
        }
    }
}
