//! Why the generator has no board to give.

use crate::design::shape::slots::ShapeFault;
use crate::puzzle::{Draft, Kind};
use crate::solver::Stopped;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    /// The board to reshuffle is not finished.
    Draft(Draft),
    Shape(ShapeFault),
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
    /// The board to fill for the judge has all of A to Z already.
    NoLetterLeft,
    /// A word or an impossible board was asked of a board to fill or reshuffle.
    GoalNeedsNewBoard,
    /// A word or an impossible board was asked for with a difficulty.
    GoalHasNoDifficulty,
    NoImpossibleBoard,
    EmptyWord,
    NotALetter {
        character: char,
    },
    RepeatedLetter {
        letter: Kind,
    },
    WordTooLong {
        letters: usize,
        free_cells: usize,
    },
    WordWithGravity,
    /// The kinds or copies asked for are not those of the word.
    WordSetsTiles,
    /// The word's tiles fit, but no way was found to make them go in its order.
    WordNotSpelled,
}

impl From<Stopped> for GenerateError {
    fn from(Stopped: Stopped) -> Self {
        Self::Stopped
    }
}
