//! A place to paste a board or a judge's case, for someone who does not know that the window takes one.

use eframe::egui::{ScrollArea, TextEdit, Ui};
use lucide_icons::Icon;

use super::form::{Form, cancel_button, default_button, start_here};
use crate::app::state::{Action, FileAction, State};
use crate::app::ui::controls::widgets;
use crate::app::ui::language::{sentence, tr};
use crate::app::ui::paint::theme::Palette;
use crate::app::ui::scene::Scene;
use crate::format::{Entries, ReadError};
use crate::wording::Worded as _;

const EXAMPLE: &str = "2, 4, [\"NRYN\", \"ARYA\"], \"RYAN\"";
const FIELD_HEIGHT: f32 = 160.0;

#[derive(Default)]
pub struct PasteCaseForm {
    text: String,
    error: Option<ReadError>,
}

impl Form for PasteCaseForm {
    fn title(&self, _: &State) -> String {
        tr!("paste-case").trim_end_matches('…').to_owned()
    }

    fn width(&self) -> f32 {
        480.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Scene) {
        widgets::paragraph(ui, tr!("paste-case-tip"));
        let field = TextEdit::multiline(&mut self.text)
            .hint_text(EXAMPLE)
            .desired_rows(7);
        let area = ScrollArea::vertical().max_height(FIELD_HEIGHT);
        let field = area
            .show(ui, |ui| {
                widgets::text_field(ui, &tr!("paste-case-field"), field)
            })
            .inner;
        start_here(&field);
        if field.changed() {
            let first = Entries::new(self.text.as_bytes())
                .next()
                .filter(|first| first.line.is_none());
            let error = first.and_then(|first| first.parse().err());
            self.error = error.filter(|error| error.ambiguity().is_none() && !self.text.is_empty());
        }
        if let Some(error) = &self.error {
            widgets::remark(
                ui,
                Icon::CircleAlert,
                Palette::of(ui).caution,
                sentence(&error.message()),
            );
        }
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let is_ready = !self.text.trim().is_empty() && self.error.is_none();
        if default_button(ui, &tr!("paste-case-open"), is_ready) {
            scene.queue(Action::File(FileAction::OpenText(self.text.clone())));
        }
        cancel_button(ui);
    }
}
