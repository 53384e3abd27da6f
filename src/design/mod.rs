//! The designer's tools: why a board is impossible, how to fix it, how hard it is, and making new
//! ones. They give their reasons as types, which `wording` puts into words.

mod blunder;
mod deal;
mod explain;
mod fix;
mod generate;
mod generate_error;
mod impossible;
mod likeness;
mod mistake;
mod odds;
mod orders;
mod random_games;
mod rate;
mod recipe;
mod remedy;
mod route;
mod series;
mod shape;
mod solvable;
mod spares;
mod spell;
mod standing;
#[cfg(test)]
mod tests;
mod tightness;
mod trouble;

pub use blunder::{Blunder, find_blunder};
pub use explain::{Cause, Explanation, StuckPair, explain};
pub use fix::{Edit, Fix, MAX_FIXES, fixes};
pub use generate::generate;
pub use generate_error::GenerateError;
pub use likeness::Likeness;
pub use mistake::{Judgement, Mistake, MistakeKind, judge};
pub use odds::{DEALS, Odds, odds};
pub use orders::Orders;
pub use rate::{Difficulty, Figures, Rank, Rating, rate};
pub use recipe::{Goal, Recipe, Source};
pub use remedy::{Remedy, rule_remedies};
pub use route::{Refusal, RefusalReason, Route};
pub use series::generate_series;
pub use shape::{ShapeFault, most_kinds, shape_of, slot_stock, unreachable_slots, usual_kinds};
pub use standing::{Access, Standing, opened_by};
