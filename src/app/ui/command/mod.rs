//! The table behind the menus, shortcuts, tooltips and help.

mod conditions;
mod handlers;
mod menus;
mod query;
mod search;
mod spec;
mod table;

pub use menus::{Item, MENUS};
pub use search::find;
pub use spec::shortcut_text;
pub use table::Command;
