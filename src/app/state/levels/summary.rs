//! What a job finds out about a level of the list.

use std::collections::HashMap;

use crate::app::state::document::UniqueId;
use crate::app::state::session::Status;
use crate::design::{Score, SolvableDeals};

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub status: Status,
    /// Only a solvable level has one.
    pub score: Option<Score>,
    /// Of a shape, how many of the usual number of deals can be cleared.
    pub odds: Option<SolvableDeals>,
    /// Whether the answer is not the one that is expected.
    pub is_failing: bool,
}

/// For each level that repeats an earlier one, the index of that one.
pub type Repeats = HashMap<UniqueId, usize>;
