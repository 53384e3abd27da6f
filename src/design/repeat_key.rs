//! Tells when two levels are the same puzzle in disguise.
//!
//! A board is read in each of the eight ways that flips and turns allow, with its kinds numbered as
//! they are met. A way counts only if it leaves gravity pulling as it did. The least of the hashes
//! is then the same for every disguise.

use std::hash::{DefaultHasher, Hash as _, Hasher as _};

use super::shape::slots::kinds_of;
use crate::puzzle::{Board, Cell, Kind, Puzzle, Rules, Symmetry};

/// The hash, and a shape's number of kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RepeatKey(u64, Option<usize>);

fn hash_without_labels(board: &Board, rules: Rules) -> u64 {
    let mut hasher = DefaultHasher::new();
    (board.cols(), rules).hash(&mut hasher);
    let mut numbers = [0_u16; Kind::COUNT];
    let mut kinds_met = 0;
    for cell in board.cells() {
        hasher.write_u16(match cell.kind() {
            None if cell.is_empty() => 0,
            None if *cell == Cell::SLOT => u16::MAX - 1,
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

impl RepeatKey {
    /// `None` for a board with no tiles or slots, which is not a level yet.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let Puzzle { board, rules, .. } = puzzle;
        let shape_kinds = board.is_shape().then(|| kinds_of(puzzle));
        let Rules {
            max_turns: _,
            outside: _,
            gravity,
        } = *rules;
        board.cells().iter().find(|cell| cell.can_fall())?;
        Symmetry::all()
            .filter(|symmetry| symmetry.gravity(gravity) == Some(gravity))
            .filter(|symmetry| symmetry.asymmetry(board, gravity).is_none())
            .map(|symmetry| hash_without_labels(&symmetry.board(board), *rules))
            .min()
            .map(|hash| Self(hash, shape_kinds))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::reference;

    #[test]
    fn a_level_is_alike_under_renaming_and_the_symmetries_that_its_gravity_allows() {
        let of =
            |board, rules| RepeatKey::of(&Puzzle::new(reference::board(board), rules)).unwrap();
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
        assert_ne!(of("AA??", Rules::FRIENDS), of("AA**", Rules::FRIENDS));
        assert_eq!(of("??.", Rules::FRIENDS), of(".??", Rules::FRIENDS));
        assert_eq!(
            RepeatKey::of(&Puzzle::new(Board::new(2, 2), Rules::FRIENDS)),
            None
        );
        let shape = |kinds| Puzzle {
            kinds: Some(kinds),
            ..Puzzle::new(reference::board("????"), Rules::SHISEN)
        };
        assert_ne!(RepeatKey::of(&shape(1)), RepeatKey::of(&shape(2)));
    }
}
