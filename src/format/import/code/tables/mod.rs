//! Levels that are tables: cells under some key, with a size, a title and the game's own fields.
//!
//! Each member of a table is cells, or holds levels further down, or is neither. A table with one
//! member of cells is a level. One whose members only hold levels is a set of them, or a mere
//! wrapping if there is just one. In code, one of nothing but grids is several boards. In any other
//! case more than one reading is possible, and the user's key must say which member is meant. The
//! layers of a map count as members of the map, so two layers are a question and not two levels.

mod cells;
mod damage;
mod finder;
mod gather;
mod level;
mod placed;
mod puzzle_file;

pub use damage::broken_by;
pub use finder::TableFinder;
pub use level::{Content, Level};
pub use placed::is_placed_cell;
