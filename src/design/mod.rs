//! The designer's tools: why a board is impossible, how to fix it, how hard it is, and making new ones.

mod deal;
mod explain;
mod fix;
mod generate;
mod orders;
mod rate;
mod recipe;
mod route;
#[cfg(test)]
mod tests;

pub use explain::{Explanation, explain};
pub use fix::{Fix, MAX_FIXES, fixes, rule_remedies};
pub use generate::generate;
pub use orders::Orders;
pub use rate::{Difficulty, Figures, Rating, open_counts, rate};
pub use recipe::{Recipe, Source};
pub use route::{Refusal, Route};
