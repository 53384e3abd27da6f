//! The table behind the menus, shortcuts, tooltips and help.

mod availability;
mod list;
mod menus;
mod run;
mod table;

pub use list::Command;
pub use menus::{Item, MENUS, Menu};
pub use table::shortcut_text;
