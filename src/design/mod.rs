//! The designer's tools, a folder each. They give their reasons as types, which `wording` puts into words.

mod edit;
mod explain;
mod generate;
mod play;
mod rate;
mod repeat_key;
mod shape;
#[cfg(test)]
mod tests;
mod tune;

pub use edit::{Edit, Fix};
pub use explain::cause::{Cause, Explanation, StuckPair, explain};
pub use explain::fix::{MAX_FIXES, fixes};
pub use explain::rule_change::{Remedy, rule_remedies};
pub use explain::undecided::fixes_from_game;
pub use generate::error::GenerateError;
pub use generate::generator::{Generated, Shortfall, generate};
pub use generate::recipe::{Goal, Recipe, Source};
pub use generate::series::generate_series;
pub use play::losing_move::{LosingMove, find_losing_move};
pub use play::pair_status::{Access, PairStatus, Removal, opened_by, partners_of};
pub use play::route::{Refusal, RefusalReason, Route};
pub use play::wrong_answer::{Judgement, Mistake, MistakeKind, judge};
pub use rate::grade::Grade;
pub use rate::hardness::HardnessCause;
pub use rate::orders::Orders;
pub use rate::rating::{Figures, Rating, rate};
pub use rate::score::{Aim, Difficulty, Score};
pub use repeat_key::RepeatKey;
pub use shape::dealer::Dealer;
pub use shape::odds::{DEALS, Odds, odds};
pub use shape::slots::{
    ShapeFault, kinds_of, most_kinds, pictures_needed, shape_of, unreachable_slots, usual_kinds,
};
pub use shape::solvable_deals::SolvableDeals;
pub use tune::tuning_edit::Direction;
pub use tune::tunings::{NoTuning, Tuning, tunings};
