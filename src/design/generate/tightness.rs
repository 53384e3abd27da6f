//! How closely each move of a deal depends on the moves just before it.

use crate::design::rate::score::Difficulty;
use crate::random::Random;

/// Where the search for a hard board starts. That for an easy one starts as far below 0, and each
/// further deal turns the dial by as much.
const STARTING_LEVEL: i32 = 3;
/// Any looser, and the touching pairs would near the share at which a board is thrown away.
const LOOSEST: i32 = -7;
/// Each level compares one more pair for every move, so this bounds the cost of a deal.
const TIGHTEST: i32 = 10;
/// Following the last move is the strongest push, so the first tight level does without it.
const FOLLOWS_FROM: i32 = 2;
/// For each level below 0, the percentage of moves that take a touching pair if they see one.
const TOUCHING_PERCENT_PER_LEVEL: usize = 4;

/// The generator's one dial for difficulty. A tight deal, above 0, prefers pairs whose path has
/// only just opened, so a player has few moves at any time. A loose one, below 0, prefers pairs
/// that were open all along. At 0 it takes the first pair that it finds.
#[derive(Clone, Copy, Debug)]
pub struct Tightness(i32);

impl Tightness {
    pub fn aiming_at(difficulty: Option<Difficulty>) -> Self {
        Self(match difficulty {
            Some(Difficulty::Easy) => -STARTING_LEVEL,
            Some(Difficulty::Medium) | None => 0,
            Some(Difficulty::Hard) => STARTING_LEVEL,
        })
    }

    pub fn tighten(&mut self) {
        self.0 = (self.0 + 1).min(TIGHTEST);
    }

    /// One large turn of the dial.
    pub fn turn(&mut self, is_tighter: bool) {
        let change = if is_tighter {
            STARTING_LEVEL
        } else {
            -STARTING_LEVEL
        };
        self.0 = (self.0 + change).clamp(LOOSEST, TIGHTEST);
    }

    pub fn is_loose(self) -> bool {
        self.0 < 0
    }

    /// How many pairs are found for each move, of which the best is played.
    pub fn pairs_compared(self) -> usize {
        self.strength() + 1
    }

    /// How well a pair suits the deal, if its path opened after `opened_at` moves.
    pub fn merit(self, opened_at: usize) -> isize {
        opened_at as isize * self.0.signum() as isize
    }

    /// Whether to look first at the tiles that the last move uncovered.
    pub fn follows_last_move(self) -> bool {
        self.0 >= FOLLOWS_FROM
    }

    /// Decides by chance for one move. Touching pairs give an easy board several places to start.
    pub fn takes_touching_pair(self, random: &mut Random) -> bool {
        self.is_loose() && random.below(100) < TOUCHING_PERCENT_PER_LEVEL * self.strength()
    }

    fn strength(self) -> usize {
        self.0.unsigned_abs() as usize
    }
}
