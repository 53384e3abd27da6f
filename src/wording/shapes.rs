//! Words for a shape: its faults and its odds.

use super::message::{Message, Worded, display_in_english, message};
use crate::design::ShapeFault;

display_in_english!(ShapeFault);

impl Worded for ShapeFault {
    fn message(&self) -> Message {
        match *self {
            Self::OddSlots { slots } => message!("shape-odd-slots", slots = slots),
            Self::TooFewSlots { slots, lone } => {
                message!("shape-too-few-slots", slots = slots, lone = lone)
            }
            Self::BadKinds { kinds, most } => {
                message!("shape-bad-kinds", kinds = kinds, most = most)
            }
        }
    }
}
