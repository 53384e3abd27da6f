//! What the panels and dialogs are built from.

pub mod badge;
pub mod command_buttons;
pub mod gravity_field;
pub mod level_menu;
pub mod number_field;
pub mod rules_and_size;
pub mod ways_in;
pub mod widgets;
