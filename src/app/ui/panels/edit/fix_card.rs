//! Cards that offer an edit, and the line that shows while more are sought.

use eframe::egui::{Align, Label, Layout, RichText, Ui, vec2};

use crate::app::state::{Action, Edit, JobKind};
use crate::app::ui::command::Command;
use crate::app::ui::controls::{command_buttons, widgets};
use crate::app::ui::language::{name_of, tr};
use crate::app::ui::paint::theme;
use crate::app::ui::scene::Scene;
use crate::design::Fix;

/// For something that is not there: either yet, or because its job was stopped.
pub fn show_working(ui: &mut Ui, scene: &mut Scene, job: JobKind, working: &str, stopped: &str) {
    if scene.state.is_running(job) {
        ui.horizontal(|ui| {
            ui.weak(working);
            command_buttons::button(ui, scene, Command::StopSearch, &tr!("stop"));
        });
    } else if scene.state.session().answer().is_some() {
        widgets::paragraph(ui, stopped);
    }
}

/// The board previews it while it is hovered or focused. `gain` is a line above its edits.
pub fn show_fix(ui: &mut Ui, scene: &mut Scene, index: usize, fix: &Fix, gain: Option<String>) {
    let lines: Vec<String> = gain
        .into_iter()
        .chain(fix.edits.iter().map(name_of))
        .collect();
    let offer = show(ui, &lines.join("\n"));
    if offer.is_taken {
        scene.queue(Action::Edit(Edit::ApplyFix(index)));
    } else if offer.is_regarded {
        scene.ui_state.previewed_fix = Some(index);
    }
}

pub struct CardResponse {
    pub is_taken: bool,
    /// Whether it is hovered or focused.
    is_regarded: bool,
}

/// A card with an Apply button.
pub fn show(ui: &mut Ui, text: &str) -> CardResponse {
    let card = widgets::card(ui)
        .inner_margin(vec2(8.0, 5.0))
        .show(ui, |ui| {
            widgets::from_right(ui, |ui| {
                let button = widgets::card_button(ui, &tr!("apply"))
                    .accessible_name(tr!("apply-name", change = text));
                let text = RichText::new(text).size(theme::SMALL_TEXT + 0.5);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(text).wrap())
                });
                button
            })
        });
    CardResponse {
        is_taken: card.inner.clicked(),
        is_regarded: card.inner.has_focus() || card.response.contains_pointer(),
    }
}
