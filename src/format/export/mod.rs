//! Levels in other programs' forms: a game's grid and CSV, and the judge's table.

pub mod grid;
pub mod table;
