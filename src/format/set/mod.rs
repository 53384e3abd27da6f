//! What a set has beside its boards: its settings, its fields, and each level's values for those.

mod field;
mod proposal;
mod settings;
pub mod spreadsheet;
#[cfg(test)]
mod tests;
pub mod values;

pub use field::{Field, FieldType, WrongType};
pub use proposal::propose_fields;
pub use settings::SetSettings;
