//! Why a board is impossible, and the edits and changes of rule that fix it.

pub mod cause;
pub mod fix;
pub mod rule_change;
pub mod undecided;
