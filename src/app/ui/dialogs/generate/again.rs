//! The progress of dealing several levels again.

use eframe::egui::Ui;

use crate::app::state::State;
use crate::app::ui::controls::widgets;
use crate::app::ui::dialogs::form::{Form, cancel_button, start_here};
use crate::app::ui::language::tr;
use crate::app::ui::scene::Scene;

/// With the number of levels.
pub struct DealingAgainForm(pub usize);

impl Form for DealingAgainForm {
    fn title(&self, _: &State) -> String {
        tr!("deal-again")
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let done = scene.state.levels_generated().unwrap_or(0);
        let words = tr!(
            "dealing-levels",
            number = self.0.min(done + 1),
            count = self.0
        );
        widgets::progress(ui, &words, done as f32 / self.0 as f32);
        widgets::paragraph(ui, words);
    }

    fn buttons(&mut self, ui: &mut Ui, _: &mut Scene) {
        start_here(&cancel_button(ui));
    }
}
