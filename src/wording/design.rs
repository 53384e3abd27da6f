//! Words for causes, fixes, refusals and the generator's errors.

use super::message::{Argument, Message, Worded, display_in_english, message};
use crate::design::{Cause, Edit, GenerateError, RefusalReason, Remedy, StuckPair};

display_in_english!(GenerateError);

impl Cause {
    /// A few words, with no full stop.
    pub fn headline(&self) -> Message {
        match self {
            Self::NotFound => message!("cause-not-found"),
            Self::WalledOff(pair) => message!("cause-walled-off", kind = pair.kind),
            Self::TooManyTurns { pair, .. } | Self::NotInLine { pair, .. } => {
                message!("cause-cannot-be-joined", kind = pair.kind)
            }
            Self::PairsBlockEachOther(kinds) | Self::KindsBlockEachOther(kinds) => {
                let kinds = Argument::list(kinds.iter().copied(), kinds.len());
                message!("cause-block-each-other", kinds = kinds)
            }
            Self::NoFirstMove => message!("cause-no-first-move"),
            Self::FrozenTiles { count, .. } => message!("cause-frozen", count = *count),
            Self::EveryGameGetsStuck { .. } => message!("cause-stuck"),
        }
    }

    /// The sentences that follow the headline.
    pub fn detail(&self) -> Message {
        match *self {
            Self::NotFound => message!("cause-not-found-detail"),
            Self::WalledOff(pair) => about(pair, message!("cause-walled-off-detail")),
            Self::TooManyTurns { pair, turns, limit } => about(
                pair,
                message!("cause-too-many-turns-detail", turns = turns, limit = limit),
            ),
            Self::NotInLine { pair, turns, limit } => about(
                pair,
                message!("cause-not-in-line-detail", turns = turns, limit = limit),
            ),
            Self::PairsBlockEachOther(_) => message!("cause-pairs-block-detail"),
            Self::KindsBlockEachOther(_) => message!("cause-kinds-block-detail"),
            Self::NoFirstMove => message!("cause-no-first-move-detail"),
            Self::FrozenTiles { longest, .. } => message!(
                "cause-frozen-detail",
                moves = longest.moves,
                left = longest.tiles_left
            ),
            Self::EveryGameGetsStuck { longest } => message!(
                "cause-stuck-detail",
                moves = longest.moves,
                left = longest.tiles_left
            ),
        }
    }
}

fn about(pair: StuckPair, message: Message) -> Message {
    let [first, second] = pair.places;
    message
        .with("first", first)
        .with("second", second)
        .with("copies", pair.copies)
}

impl Worded for Edit {
    fn message(&self) -> Message {
        match *self {
            Self::Move { tile, from, to } => {
                message!("fix-move", tile = tile, from = from, to = to)
            }
            Self::Swap { tiles, places } => message!(
                "fix-swap",
                first_tile = tiles[0],
                first_place = places[0],
                second_tile = tiles[1],
                second_place = places[1]
            ),
            Self::RemoveWall { at } => message!("fix-remove-wall", place = at),
            Self::AddWall { at } => message!("fix-add-wall", place = at),
        }
    }
}

impl Remedy {
    /// What the window offers below the fixes.
    pub fn offer(self) -> Message {
        match self {
            Self::OneMoreTurn => message!("remedy-offer-turn"),
            Self::OutsideLane => message!("remedy-offer-lane"),
        }
    }
}

/// A sentence that stands on its own.
impl Worded for Remedy {
    fn message(&self) -> Message {
        match self {
            Self::OneMoreTurn => message!("remedy-turn"),
            Self::OutsideLane => message!("remedy-lane"),
        }
    }
}

impl Worded for RefusalReason {
    fn message(&self) -> Message {
        match *self {
            Self::NeedsTurns { turns, limit } => {
                message!("refusal-needs-turns", turns = turns, limit = limit)
            }
            Self::ShutOff => message!("refusal-shut-off"),
        }
    }
}

/// A number that the user typed goes in as text, because Fluent would round a very large one.
impl Worded for GenerateError {
    fn message(&self) -> Message {
        match *self {
            Self::Draft(ref draft) => draft.message(),
            Self::NoRoomForAPair => message!("generator-no-room"),
            Self::NothingToShuffle => message!("generator-nothing-to-shuffle"),
            Self::BadCopies { copies } => {
                message!("generator-bad-copies", copies = copies.to_string())
            }
            Self::BadKinds { kinds, available } => message!(
                "generator-bad-kinds",
                kinds = kinds.to_string(),
                available = available
            ),
            Self::DoesNotFit {
                kinds,
                copies,
                free_cells,
            } => message!(
                "generator-does-not-fit",
                kinds = kinds,
                copies = copies.to_string(),
                cells = free_cells
            ),
            Self::NoLetterLeft => message!("generator-no-letter-left"),
            Self::GoalNeedsNewBoard => message!("generator-goal-needs-new-board"),
            Self::GoalHasNoDifficulty => message!("generator-goal-has-no-difficulty"),
            Self::NoImpossibleBoard => message!("generator-no-impossible-board"),
            Self::EmptyWord => message!("generator-empty-word"),
            Self::NotALetter { character } => {
                let character = character.escape_debug().to_string();
                message!("generator-not-a-letter", character = character)
            }
            Self::RepeatedLetter { letter } => {
                message!("generator-repeated-letter", letter = letter)
            }
            Self::WordTooLong {
                letters,
                free_cells,
            } => message!(
                "generator-word-too-long",
                needed = 2 * letters,
                cells = free_cells
            ),
            Self::WordWithGravity => message!("generator-word-with-gravity"),
            Self::WordSetsTiles => message!("generator-word-sets-tiles"),
            Self::WordNotSpelled => message!("generator-word-not-spelled"),
            Self::Stopped => message!("generator-stopped"),
            Self::EveryDealGotStuck => message!("generator-stuck"),
            Self::TooManyTouching => message!("generator-touching"),
            Self::Shape(ref fault) => fault.message(),
        }
    }
}
