//! What every dialog is made of.

use eframe::egui::{Context, Id, Key, Response, Ui};

use crate::app::state::{Dialog, State};
use crate::app::ui::command::Command;
use crate::app::ui::controls::{number_field, widgets};
use crate::app::ui::language::tr;
use crate::app::ui::scene::Scene;

/// A dialog's drawing, with whatever has been typed into it. `ui.close()` closes the dialog.
pub trait Form {
    fn title(&self, state: &State) -> String;

    fn width(&self) -> f32 {
        380.0
    }

    /// Draws what is between the title and the buttons.
    fn body(&mut self, ui: &mut Ui, scene: &mut Scene);

    /// Draws what must stay in sight when the body scrolls.
    fn footnote(&mut self, _: &mut Ui, _: &State) {}

    /// Notes the settings that the next dialog of this kind should start with.
    fn remember(&self, _: &Context) {}

    /// A command that was chosen in it, which is run once it has closed.
    fn chosen_command(&self) -> Option<Command> {
        None
    }

    /// Draws the buttons, from right to left.
    fn buttons(&mut self, ui: &mut Ui, _: &mut Scene) {
        close_button(ui);
    }
}

pub fn remember<T: Clone + Send + Sync + 'static>(ctx: &Context, form: &T) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, form.clone()));
}

/// The form of this type as it was last left.
pub fn remembered<T: Clone + 'static>(ctx: &Context) -> Option<T> {
    ctx.data(|data| data.get_temp(Id::NULL))
}

/// What the state holds for the form that is being drawn.
pub fn shown_dialog(state: &State) -> Option<&Dialog> {
    state.dialogs().top().map(|(_, dialog)| dialog)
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
pub fn default_button(ui: &mut Ui, verb: &str, is_ready: bool) -> bool {
    let is_ready = is_ready && number_field::all_are_valid(ui);
    let button = ui.add_enabled(is_ready, |ui: &mut Ui| widgets::primary_button(ui, verb));
    let is_entered = ui.input(|input| input.key_pressed(Key::Enter))
        && ui.memory(|memory| memory.focused().is_none());
    start_here(&button);
    button.clicked() || (is_ready && is_entered)
}

pub fn cancel_button(ui: &mut Ui) -> Response {
    let button = ui.button(tr!("cancel"));
    if button.clicked() {
        ui.close();
    }
    button
}

/// The usual two buttons, either of which closes the dialog.
pub fn confirm(ui: &mut Ui, verb: &str, is_ready: bool) -> bool {
    let is_confirmed = default_button(ui, verb, is_ready);
    if is_confirmed {
        ui.close();
    }
    cancel_button(ui);
    is_confirmed
}

pub fn close_button(ui: &mut Ui) {
    let close = widgets::primary_button(ui, &tr!("close"));
    start_here(&close);
    if close.clicked() {
        ui.close();
    }
}
