//! The designer's tools: why a board is impossible, how to fix it, how hard it is, and making new
//! ones. They give their reasons as types, which `wording` puts into words.

mod aim;
mod blunder;
mod deal;
mod edit;
mod explain;
mod fix;
mod generate;
mod generate_error;
mod impossible;
mod likeness;
mod mistake;
mod nudge;
mod odds;
mod orders;
mod random_games;
mod rate;
mod recipe;
mod remedy;
mod route;
mod score;
mod series;
mod shape;
mod solvable;
mod solvable_deals;
mod spares;
mod spell;
mod standing;
mod strain;
#[cfg(test)]
mod tests;
mod tightness;
mod trouble;
mod tune;

pub use blunder::{Blunder, find_blunder};
pub use edit::{Edit, Fix};
pub use explain::{Cause, Explanation, StuckPair, explain};
pub use fix::{MAX_FIXES, fixes};
pub use generate::{Generated, Shortfall, generate};
pub use generate_error::GenerateError;
pub use likeness::Likeness;
pub use mistake::{Judgement, Mistake, MistakeKind, judge};
pub use nudge::Direction;
pub use odds::{DEALS, Odds, odds};
pub use orders::Orders;
pub use rate::{Figures, Rating, rate};
pub use recipe::{Goal, Recipe, Source};
pub use remedy::{Remedy, rule_remedies};
pub use route::{Refusal, RefusalReason, Route};
pub use score::{Difficulty, Score};
pub use series::generate_series;
pub use shape::{ShapeFault, most_kinds, shape_of, unreachable_slots, usual_kinds};
pub use solvable_deals::SolvableDeals;
pub use standing::{Access, Removal, Standing, opened_by};
pub use strain::Hardness;
pub use tune::{NoTuning, Tuning, tunings};
