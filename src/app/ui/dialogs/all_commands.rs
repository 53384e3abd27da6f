//! Every command that applies, found by a few letters of its name.

use eframe::egui::{Button, Key, Modifiers, Response, RichText, ScrollArea, TextEdit, Ui, vec2};
use lucide_icons::Icon;

use super::form::{Form, start_here};
use crate::app::state::State;
use crate::app::ui::command::{self, Command};
use crate::app::ui::controls::widgets;
use crate::app::ui::language::{text, tr};
use crate::app::ui::scene::Scene;

/// It is fixed, so that the field keeps still as the list shrinks.
const LIST_HEIGHT: f32 = 300.0;

#[derive(Default)]
pub struct AllCommandsForm {
    typed: String,
    /// For `typed`.
    found: Option<Vec<Command>>,
    /// The index of the one that Enter runs.
    chosen: usize,
    command: Option<Command>,
}

fn show_row(ui: &mut Ui, state: &State, command: Command, is_chosen: bool) -> Response {
    let name = command.name();
    let reason = command.why_not(state).as_ref().map(text);
    let icon = match command.is_checked(state) {
        Some(true) => widgets::icon(Icon::Check),
        _ => widgets::icon(command.spec().icon).weak(),
    };
    let aside = reason.clone().unwrap_or_else(|| text(&command.group()));
    let keys = RichText::new(command.shortcut_text(ui)).small();
    let button = Button::new((icon, &name, RichText::new(&aside).small().weak()))
        .shortcut_text(keys)
        .selected(is_chosen)
        .frame_when_inactive(is_chosen)
        .truncate()
        .min_size(vec2(ui.available_width(), 0.0));
    let response = ui
        .add_enabled(reason.is_none(), button)
        .accessible_name(name);
    ui.accesskit_node_builder(response.id, |node| node.set_description(aside));
    response
}

impl Form for AllCommandsForm {
    fn title(&self, _: &State) -> String {
        tr!("all-commands").trim_end_matches('…').to_owned()
    }

    fn width(&self) -> f32 {
        540.0
    }

    fn chosen_command(&self) -> Option<Command> {
        self.command
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let steps = presses(Key::ArrowDown) as isize - presses(Key::ArrowUp) as isize;
        let field = TextEdit::singleline(&mut self.typed).hint_text(tr!("all-commands-hint"));
        let field = widgets::text_field(ui, &tr!("all-commands-hint"), field);
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        start_here(&field);
        if field.changed() {
            (self.found, self.chosen) = (None, 0);
        }
        let state = scene.state;
        let found = self.found.get_or_insert_with(|| {
            let mut found = command::find(&self.typed);
            found.retain(|&command| command != Command::AllCommands && command.fits(state));
            if self.typed.is_empty() {
                found.sort_by_key(|command| !command.is_enabled(state));
            }
            found
        });
        self.chosen = self
            .chosen
            .saturating_add_signed(steps)
            .min(found.len().saturating_sub(1));
        let height = LIST_HEIGHT.min(ui.available_height().max(LIST_HEIGHT / 2.0));
        let list = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height);
        list.auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            if found.is_empty() {
                widgets::paragraph(ui, tr!("all-commands-none"));
            }
            for (index, &command) in found.iter().enumerate() {
                let is_chosen = index == self.chosen;
                let row = show_row(ui, state, command, is_chosen);
                if (is_chosen && (steps != 0 || field.changed())) || row.gained_focus() {
                    row.scroll_to_me(None);
                }
                if row.clicked() || (is_chosen && is_entered && row.enabled()) {
                    self.command = Some(command);
                    ui.close();
                }
            }
        });
    }

    fn buttons(&mut self, ui: &mut Ui, _: &mut Scene) {
        if ui.button(tr!("close")).clicked() {
            ui.close();
        }
    }
}
