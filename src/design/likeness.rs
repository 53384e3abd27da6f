//! Tells when two levels are the same puzzle in disguise.
//!
//! A board is read in each of the eight ways that flips and turns allow, with its kinds numbered as
//! they are met. A way counts only if it leaves gravity pulling as it did. The least of the hashes
//! is then the same for every disguise.

use std::hash::{DefaultHasher, Hash as _, Hasher as _};

use crate::puzzle::{Board, Gravity, Kind, Pos, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Likeness(u64);

#[derive(Clone, Copy)]
struct Symmetry {
    flips_rows: bool,
    flips_cols: bool,
    transposes: bool,
}

impl Symmetry {
    fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            flips_rows: bits & 1 != 0,
            flips_cols: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    fn keeps(self, gravity: Gravity) -> bool {
        match gravity {
            Gravity::None => true,
            Gravity::Down | Gravity::Up => !self.transposes && !self.flips_rows,
            Gravity::Left | Gravity::Right => !self.transposes && !self.flips_cols,
        }
    }

    fn applied_to(self, board: &Board) -> Board {
        let along = |flips: bool, at: i16, count: usize| {
            if flips {
                count - 1 - at as usize
            } else {
                at as usize
            }
        };
        let flipped = |pos: Pos| {
            let row = along(self.flips_rows, pos.row, board.rows());
            let col = along(self.flips_cols, pos.col, board.cols());
            board[Pos::new(row, col)]
        };
        if self.transposes {
            Board::from_fn(board.cols(), board.rows(), |pos| flipped(pos.transposed()))
        } else {
            Board::from_fn(board.rows(), board.cols(), flipped)
        }
    }
}

fn hash_without_labels(board: &Board, rules: Rules) -> u64 {
    let mut hasher = DefaultHasher::new();
    (
        board.cols(),
        rules.max_turns,
        rules.outside,
        rules.gravity.name(),
    )
        .hash(&mut hasher);
    let mut numbers = [0_u16; Kind::COUNT];
    let mut kinds_met = 0;
    for cell in board.cells() {
        hasher.write_u16(match cell.kind() {
            None if cell.is_empty() => 0,
            None => u16::MAX,
            Some(kind) => {
                let number = &mut numbers[kind.index()];
                if *number == 0 {
                    kinds_met += 1;
                    *number = kinds_met;
                }
                *number
            }
        });
    }
    hasher.finish()
}

impl Likeness {
    /// `None` for a board with no tiles, which is not a level yet.
    pub fn of(board: &Board, rules: Rules) -> Option<Self> {
        board.cells().iter().find_map(|cell| cell.kind())?;
        Symmetry::all()
            .filter(|symmetry| symmetry.keeps(rules.gravity))
            .map(|symmetry| hash_without_labels(&symmetry.applied_to(board), rules))
            .min()
            .map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::reference;

    #[test]
    fn a_level_is_alike_under_renaming_and_the_symmetries_that_its_gravity_allows() {
        let of = |board, rules| Likeness::of(&reference::board(board), rules).unwrap();
        for (other, without_gravity, with_gravity) in [
            ("XY*/YX.", true, true),
            ("*BA/.AB", true, true),
            ("BA./AB*", true, false),
            ("BA/AB/.*", true, false),
            ("AB./BA.", false, false),
            ("AB*/AB.", false, false),
            ("AB/*B/A.", false, false),
        ] {
            let is_alike = |rules| of("AB*/BA.", rules) == of(other, rules);
            assert_eq!(is_alike(Rules::SHISEN), without_gravity, "{other}");
            assert_eq!(is_alike(Rules::SHISEN_GRAVITY), with_gravity, "{other}");
        }
        assert_ne!(of("AA", Rules::FRIENDS), of("AA", Rules::SHISEN));
        assert_eq!(Likeness::of(&Board::new(2, 2), Rules::FRIENDS), None);
    }
}
