//! What people come to the window with, as a row of buttons.

use eframe::egui::{Button, TextWrapMode, Ui};

use super::widgets;
use crate::app::ui::command::Command;
use crate::app::ui::language::text;
use crate::wording::Message;

/// Each with the key of the words on its button.
pub const ALL: [(Command, &str); 5] = [
    (Command::New, "way-draw"),
    (Command::PasteCase, "paste-case"),
    (Command::OpenScreenshot, "open-screenshot"),
    (Command::MakeSet, "make-set"),
    (Command::Gallery, "way-example"),
];

/// Gives the one that was pressed.
pub fn show(ui: &mut Ui, ways: &[(Command, &'static str)]) -> Option<Command> {
    let mut pressed = None;
    ui.horizontal_wrapped(|ui| {
        for &(command, key) in ways {
            let name = text(&Message::new(key)).trim_end_matches('…').to_owned();
            let button = Button::new((widgets::icon(command.spec().icon), &name))
                .wrap_mode(TextWrapMode::Extend);
            let mut response = ui.add(button).accessible_name(name);
            if let Some(tip) = command.tip() {
                response = response.on_hover_text(tip);
            }
            pressed = pressed.or(response.clicked().then_some(command));
        }
    });
    pressed
}
