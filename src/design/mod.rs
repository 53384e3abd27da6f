//! The designer's tools: why a board is impossible, how to fix it, how hard it is, and making new ones.

mod deal;
mod explain;
mod fix;
mod generate;
mod orders;
mod rate;
mod route;
#[cfg(test)]
mod tests;

pub use explain::{Explanation, explain};
pub use fix::{Fix, fixes, rule_remedies};
pub use generate::{Recipe, Source, generate};
pub use orders::Orders;
pub use rate::{Difficulty, Figures, Rating, open_counts, rate};
pub use route::{Refusal, Route};
