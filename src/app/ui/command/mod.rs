//! The table behind the menus, shortcuts, tooltips and help.

mod conditions;
mod menus;
mod query;
mod search;
mod spec;
mod steps;
mod table;

pub use menus::{Item, MENUS};
pub use search::find;
pub use spec::shortcut_text;
pub use table::Command;
