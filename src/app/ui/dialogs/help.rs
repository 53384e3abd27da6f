//! The list of shortcuts, and the credits.

use eframe::egui::{RichText, Ui};

use super::form::Form;
use crate::app::state::State;
use crate::app::ui::command::{Command, shortcut_text};
use crate::app::ui::controls::widgets;
use crate::app::ui::input::keyboard::BOARD_KEYS;
use crate::app::ui::language::{text, tr};
use crate::app::ui::paint::theme;
use crate::app::ui::scene::Scene;
use crate::wording::Message;

/// With the board's own keys, these make the two columns about equally long.
const GROUPS_ON_THE_LEFT: usize = 3;

pub struct ShortcutsForm;

fn show_row(ui: &mut Ui, action: &str, keys: &str) {
    ui.horizontal(|ui| {
        ui.label(action.trim_end_matches('…'));
        let keys = RichText::new(keys).font(theme::strong(theme::SMALL_TEXT));
        widgets::from_right(ui, |ui| ui.label(keys.weak()));
    });
}

fn show_group(ui: &mut Ui, commands: &[Command]) {
    widgets::section(ui, &text(&commands[0].group()));
    for command in commands {
        let shortcuts = command.spec().shortcuts.iter();
        let keys: Vec<_> = shortcuts.map(|&keys| shortcut_text(ui, keys)).collect();
        show_row(ui, &command.name(), &keys.join(", "));
    }
}

impl Form for ShortcutsForm {
    fn title(&self, _: &State) -> String {
        tr!("shortcuts")
    }

    fn width(&self) -> f32 {
        740.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Scene) {
        widgets::scroll_by_keys(ui);
        ui.spacing_mut().item_spacing = [30.0, 2.0].into();
        ui.spacing_mut().interact_size.y = 19.0;
        ui.columns_const(|[left, right]| {
            widgets::section(left, &tr!("help-board"));
            for row in BOARD_KEYS {
                let [action, keys] = row.map(|key| text(&Message::new(key)));
                show_row(left, &action, &keys);
            }
            let with_keys = Command::all().filter(|command| !command.spec().shortcuts.is_empty());
            let with_keys: Vec<Command> = with_keys.collect();
            for (index, group) in with_keys
                .chunk_by(|a, b| a.group() == b.group())
                .enumerate()
            {
                show_group(
                    if index < GROUPS_ON_THE_LEFT {
                        left
                    } else {
                        right
                    },
                    group,
                );
            }
        });
    }
}

pub struct AboutForm;

impl Form for AboutForm {
    fn title(&self, _: &State) -> String {
        format!("Sacheon {}", env!("CARGO_PKG_VERSION"))
    }

    fn width(&self) -> f32 {
        440.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Scene) {
        ui.label(tr!("about-rules"));
        widgets::paragraph(ui, tr!("about-credits"));
        widgets::paragraph(ui, tr!("about-fonts"));
    }
}
