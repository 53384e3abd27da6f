//! Names the levels that a game should not get unawares.

use eframe::egui::{Ui, vec2};
use lucide_icons::Icon;

use crate::app::state::{Action, ExportCheck, FileAction, GameFormat, LevelAction, State};
use crate::app::ui::controls::widgets;
use crate::app::ui::dialogs::form::{Form, cancel_button, start_here};
use crate::app::ui::language::{name_of, tr};
use crate::app::ui::paint::theme::Palette;
use crate::app::ui::scene::Scene;
use crate::wording::Worded as _;

/// Of each flaw. More would not fit in a line or two.
const MAX_LEVELS_NAMED: usize = 20;

/// Stands between the key that exports again and the file.
pub struct ExportCheckForm(pub GameFormat);

/// Gives the level that was clicked.
pub fn show_flaws(ui: &mut Ui, state: &State, format: GameFormat) -> Option<usize> {
    let ExportCheck { flaws, unchecked } = state.export_check(format);
    let mut clicked = None;
    for (flaw, indices) in flaws {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().interact_size.y = 22.0;
            ui.spacing_mut().button_padding = vec2(6.0, 0.0);
            widgets::decoration(ui, Icon::TriangleAlert, Palette::of(ui).caution);
            if !state.document().is_set() {
                ui.label(name_of(&flaw));
                return;
            }
            ui.label(tr!(
                "flaw-levels",
                flaw = flaw.message(),
                count = indices.len()
            ));
            for &index in indices.iter().take(MAX_LEVELS_NAMED) {
                let name = tr!("flaw-go-to", number = index + 1, flaw = flaw.message());
                if ui
                    .button((index + 1).to_string())
                    .accessible_name(&name)
                    .on_hover_text(name)
                    .clicked()
                {
                    clicked = Some(index);
                }
            }
            if indices.len() > MAX_LEVELS_NAMED {
                ui.label(tr!(
                    "flaw-more-levels",
                    count = indices.len() - MAX_LEVELS_NAMED
                ));
            }
        });
    }
    if unchecked > 0 {
        let text = tr!("export-checking", count = unchecked);
        widgets::remark(ui, Icon::Hourglass, Palette::of(ui).faint(), text);
    }
    clicked
}

/// Closes the dialog.
pub fn go_to(ui: &mut Ui, scene: &mut Scene, level: usize) {
    scene.queue(Action::Level(LevelAction::GoTo(level)));
    ui.close();
}

impl Form for ExportCheckForm {
    fn title(&self, _: &State) -> String {
        tr!("export-check-title")
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        if let Some(level) = show_flaws(ui, scene.state, self.0) {
            go_to(ui, scene, level);
        }
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let export = widgets::primary_button(ui, &tr!("export-anyway"));
        start_here(&export);
        if export.clicked() {
            scene.queue(Action::File(FileAction::RepeatExportUnchecked));
        }
        cancel_button(ui);
    }
}
