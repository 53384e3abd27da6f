//! Words for a set's fields and numbers, and for the flaws of its levels.

use super::message::{Message, Worded, message};
use crate::flaw::Flaw;
use crate::format::NumbersTextError;
use crate::format::set::{FieldType, WrongType};

impl Worded for NumbersTextError {
    fn message(&self) -> Message {
        match self {
            Self::UnknownPart(part) => message!("numbers-unknown-part", part = part),
            Self::PartTwice(name) => message!("numbers-part-twice", name = *name),
            Self::Clash(error) => error.message(),
        }
    }
}

impl Worded for FieldType {
    fn message(&self) -> Message {
        match self {
            Self::Number => message!("field-type-number"),
            Self::Text => message!("field-type-text"),
            Self::Flag => message!("field-type-flag"),
            Self::Id => message!("field-type-id"),
        }
    }
}

impl Worded for WrongType {
    fn message(&self) -> Message {
        let message = match self.wanted {
            FieldType::Number => message!("value-no-number"),
            FieldType::Text => message!("value-no-text"),
            FieldType::Flag => message!("value-no-flag"),
            FieldType::Id => message!("value-no-id"),
        };
        message.with("found", &self.found)
    }
}

impl Worded for Flaw {
    fn message(&self) -> Message {
        match self {
            Self::Impossible => message!("status-impossible"),
            Self::Undecided => message!("flaw-undecided"),
            Self::Draft => message!("flaw-draft"),
            Self::OddSlots => message!("flaw-odd-slots"),
            Self::TooFewSlots => message!("flaw-too-few-slots"),
            Self::NoSolvableDeal => message!("flaw-no-solvable-deal"),
            Self::NotAsExpected => message!("level-failing"),
            Self::RepeatedId => message!("flaw-repeated-id"),
            Self::NoId => message!("flaw-no-id"),
            Self::WrongValue => message!("flaw-wrong-value"),
            Self::TooFewPictures => message!("flaw-too-few-pictures"),
            Self::Unreadable => message!("flaw-unreadable"),
        }
    }
}
