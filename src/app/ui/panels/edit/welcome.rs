//! The ways to begin, above the first board until the user has taken one or closed them.

use eframe::egui::{Align, Label, Layout, Ui};
use lucide_icons::Icon;

use crate::app::state::{Action, Setting};
use crate::app::ui::controls::{ways_in, widgets};
use crate::app::ui::language::tr;
use crate::app::ui::paint::theme::Palette;
use crate::app::ui::scene::Scene;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    widgets::from_right(ui, |ui| {
        if widgets::small_icon_button(ui, Icon::X, &tr!("welcome-dismiss")).clicked() {
            scene.queue(Action::Prefer(Setting::HideWelcome));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(tr!("welcome-text")).wrap())
        });
    });
    ui.visuals_mut().widgets.inactive.weak_bg_fill = Palette::of(ui).panel;
    if let Some(command) = ways_in::show(ui, &ways_in::ALL) {
        command.run(scene);
    }
}
