//! Boards with slots: their faults and their odds.

pub mod dealer;
pub mod odds;
mod problem_slots;
pub mod slots;
pub mod solvable_deals;
