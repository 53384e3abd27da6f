//! What keeps a level from being fit for a game. The window and the command line name these before an export.

use crate::design::{self, ShapeFault};
use crate::format::set::Field;
use crate::format::set::values::Values;
use crate::puzzle::{Puzzle, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    Impossible,
    Undecided,
    Draft,
    OddSlots,
    TooFewSlots,
    /// A shape of which no deal is known to be solvable.
    NoSolvableDeal,
    NotAsExpected,
    RepeatedId,
    NoId,
    WrongValue,
    TooFewPictures,
    Unreadable,
}

impl Flaw {
    pub fn of_verdict(verdict: Verdict, is_as_expected: bool) -> Option<Self> {
        match verdict {
            Verdict::Impossible => Some(Self::Impossible),
            Verdict::Unknown => Some(Self::Undecided),
            Verdict::Solvable => (!is_as_expected).then_some(Self::NotAsExpected),
        }
    }

    pub fn of_shape(shape: &Puzzle, has_solvable_deal: bool) -> Option<Self> {
        if has_solvable_deal {
            return None;
        }
        Some(match design::Dealer::of(shape) {
            Ok(_) => Self::NoSolvableDeal,
            Err(ShapeFault::OddSlots { .. }) => Self::OddSlots,
            Err(ShapeFault::TooFewSlots { .. } | ShapeFault::BadKinds { .. }) => Self::TooFewSlots,
        })
    }

    pub fn of_value(values: &Values, field: &Field) -> Option<Self> {
        match values.get(&field.name) {
            Some(json) => (!field.value_type.holds(json)).then_some(Self::WrongValue),
            None => field.is_id().then_some(Self::NoId),
        }
    }
}
