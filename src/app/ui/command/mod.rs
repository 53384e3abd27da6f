//! The table behind the menus, shortcuts, tooltips and help.

mod conditions;
mod menus;
mod spec;
mod table;

pub use menus::{Item, MENUS, Menu};
pub use spec::shortcut_text;
pub use table::Command;
