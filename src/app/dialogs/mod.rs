//! Modal dialogs, drawn inside the window.

mod details;
mod export;
mod gallery;
mod generate;
mod help;
mod pack;
mod path_prompt;
mod question;
mod rename;
mod size;

use eframe::egui::{Frame, Id, Key, Modal, Popup, Response, ScrollArea, Ui};

pub use details::Details;
pub use export::{Commission, Exporting};
pub use gallery::Gallery;
pub use generate::{Deal, Generate};
pub use help::{About, Shortcuts};
pub use pack::Pack;
pub use path_prompt::PathPrompt;
pub use question::Question;
pub use rename::Rename;
pub use size::{Size, size_fields};

use super::{App, widgets};
use crate::words;

pub trait Dialog {
    fn title(&self) -> String;

    fn width(&self) -> f32 {
        380.0
    }

    /// Whether it still makes sense once another document has been opened.
    fn outlives_document(&self) -> bool {
        false
    }

    /// Draws what is between the title and the buttons. `ui.close()` closes the dialog.
    fn body(&mut self, ui: &mut Ui, app: &mut App);

    /// Draws what must stay in sight when the body scrolls.
    fn footnote(&mut self, _: &mut Ui) {}

    /// Whether it is waiting for work on another thread.
    fn is_busy(&self) -> bool {
        false
    }

    /// Draws the buttons, from right to left.
    fn buttons(&mut self, ui: &mut Ui, _: &mut App) {
        let close = widgets::primary_button(ui, "Close");
        start_here(&close);
        if close.clicked() {
            ui.close();
        }
    }
}

/// Gives the keyboard to this control whenever no other has it.
pub fn start_here(response: &Response) {
    // Enter takes the focus from a text field, and `default_button` is about to look for that.
    let is_entered = response.ctx.input(|input| input.key_pressed(Key::Enter));
    if response.enabled() && !is_entered && response.ctx.memory(|memory| memory.focused().is_none())
    {
        response.request_focus();
    }
}

/// Says whether it was pressed. Enter presses it wherever no control has a use for that key.
fn default_button(ui: &mut Ui, verb: &str, is_ready: bool) -> bool {
    let button = ui.add_enabled(is_ready, |ui: &mut Ui| widgets::primary_button(ui, verb));
    let is_entered = ui.input(|input| input.key_pressed(Key::Enter))
        && ui.memory(|memory| memory.focused().is_none());
    start_here(&button);
    button.clicked() || (is_ready && is_entered)
}

/// The usual two buttons, either of which closes the dialog.
fn confirm(ui: &mut Ui, verb: &str, is_ready: bool) -> bool {
    let is_confirmed = default_button(ui, verb, is_ready);
    if ui.button("Cancel").clicked() || is_confirmed {
        ui.close();
    }
    is_confirmed
}

impl App {
    pub fn open_dialog(&mut self, dialog: impl Dialog + 'static) {
        Popup::close_all(&self.ctx);
        self.drop_focus();
        // The key that opened the dialog must not also answer it.
        self.ctx.input_mut(|input| {
            input
                .events
                .retain(|event| !matches!(event, eframe::egui::Event::Key { .. }))
        });
        self.dialogs.push(Box::new(dialog));
        self.ctx.request_repaint();
    }

    fn drop_focus(&self) {
        self.ctx.memory_mut(eframe::egui::Memory::stop_text_input);
    }

    /// Shows an error that the user must see.
    pub fn report(&mut self, title: impl Into<String>, cause: &str) {
        self.open_dialog(
            Question::new(title, format!("{}.", words::capitalised(cause))).choice("Close", |_| {}),
        );
    }

    pub fn show_dialog(&mut self) {
        let Some(mut dialog) = self.dialogs.pop() else {
            return;
        };
        let (ctx, depth, title) = (self.ctx.clone(), self.dialogs.len(), dialog.title());
        let room = ctx.content_rect().size();
        let frame = Frame::popup(&ctx.global_style()).inner_margin(20);
        let modal = Modal::new(Id::unique(("dialog", &title)))
            .frame(frame)
            .show(&ctx, |ui| {
                ui.set_width(dialog.width().min(room.x - 70.0));
                widgets::heading(ui, &title);
                ui.add_space(4.0);
                let height = room.y - 190.0;
                ScrollArea::vertical()
                    .max_height(height)
                    .min_scrolled_height(height)
                    .show(ui, |ui| dialog.body(ui, self));
                dialog.footnote(ui);
                ui.add_space(10.0);
                widgets::from_right(ui, |ui| dialog.buttons(ui, self));
            });
        if dialog.is_busy() {
            widgets::keep_ticking(&ctx);
        }
        // A click beside a dialog is too easy an accident to lose what was typed into it.
        if modal.should_close() && !modal.backdrop_response.clicked() {
            self.drop_focus();
            ctx.request_repaint();
        } else {
            self.dialogs.insert(depth.min(self.dialogs.len()), dialog);
        }
    }
}
