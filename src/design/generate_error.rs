//! Why the generator has no board to give.

use super::rate::Difficulty;
use crate::puzzle::Draft;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    /// The board to reshuffle is not finished.
    Draft(Draft),
    NoRoomForAPair,
    /// The selection to reshuffle has fewer than two tiles.
    NothingToShuffle,
    /// The number of copies is odd, or 0.
    BadCopies {
        copies: usize,
    },
    /// The number of kinds is 0, or more than there are labels for.
    BadKinds {
        kinds: usize,
        available: usize,
    },
    DoesNotFit {
        kinds: usize,
        copies: usize,
        free_cells: usize,
    },
    /// It was cancelled, or its time ran out.
    Stopped,
    /// Every deal left some cells without a partner.
    EveryDealGotStuck,
    /// Every deal that could be cleared laid too many partners side by side.
    TooManyTouching,
    /// `found` is the rating of the last board that was dealt.
    WrongDifficulty {
        wanted: Difficulty,
        found: Difficulty,
    },
}
