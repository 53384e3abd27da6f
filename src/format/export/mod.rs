//! Levels in other forms: as text, as the judge's table, and as a game's grid or CSV.

pub mod grid;
pub mod table;
pub mod text;
