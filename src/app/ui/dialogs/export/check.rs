//! Names the levels that a game should not get unawares.

use eframe::egui::Ui;
use lucide_icons::Icon;

use crate::app::state::{Action, ExportCheck, FileAction, GameFormat, State};
use crate::app::ui::controls::widgets;
use crate::app::ui::dialogs::form::{Form, cancel_button, start_here};
use crate::app::ui::language::{name_of, tr};
use crate::app::ui::paint::theme::Palette;
use crate::app::ui::scene::Scene;
use crate::wording::{Argument, Worded as _};

/// Of each flaw. More would not fit in a line or two.
const MAX_LEVELS_NAMED: usize = 20;

/// Stands between the key that exports again and the file.
pub struct ExportCheckForm(pub GameFormat);

pub fn show_flaws(ui: &mut Ui, state: &State, format: GameFormat) {
    let ExportCheck { flaws, unchecked } = state.export_check(format);
    for (flaw, indices) in flaws {
        let text = if state.document().is_set() {
            let levels = Argument::list(indices.iter().map(|index| index + 1), MAX_LEVELS_NAMED);
            tr!(
                "flaw-levels",
                flaw = flaw.message(),
                levels = levels,
                count = indices.len()
            )
        } else {
            name_of(&flaw)
        };
        widgets::remark(ui, Icon::TriangleAlert, Palette::of(ui).caution, text);
    }
    if unchecked > 0 {
        let text = tr!("export-checking", count = unchecked);
        widgets::remark(ui, Icon::Hourglass, Palette::of(ui).faint(), text);
    }
}

impl Form for ExportCheckForm {
    fn title(&self, _: &State) -> String {
        tr!("export-check-title")
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        show_flaws(ui, scene.state, self.0);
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
