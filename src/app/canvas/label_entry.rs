//! The small field in which a two-letter label is typed.

use eframe::egui::{Area, Frame, Id, Key, Order, TextEdit};

use super::View;
use crate::app::{App, theme, widgets};
use crate::puzzle::Kind;

impl App {
    pub(super) fn show_label_entry(&mut self, view: &View) {
        let Some(mut text) = self.editor.label_entry.take() else {
            return;
        };
        let id = Id::unique("label entry");
        let area = Area::new(id)
            .order(Order::Foreground)
            .fixed_pos(view.cell_rect(self.editor.cursor).left_bottom());
        let popup = area.show(&self.ctx, |ui| {
            Frame::popup(ui.style()).show(ui, |ui| {
                ui.set_width(96.0);
                ui.memory_mut(|memory| memory.request_focus(id.with("field")));
                let field = TextEdit::singleline(&mut text)
                    .id(id.with("field"))
                    .char_limit(2)
                    .hint_text("A to ZZ");
                widgets::text_field(ui, "Label", field.font(theme::strong(theme::HEADING_TEXT)));
            });
        });
        text.retain(|letter| letter.is_ascii_alphabetic());
        let [is_entered, is_escaped] = self
            .ctx
            .input(|input| [Key::Enter, Key::Escape].map(|key| input.key_pressed(key)));
        if let Some(kind) = Kind::from_label(&text).filter(|_| is_entered) {
            self.editor.type_cell(&mut self.document, kind.into());
        }
        if is_entered || is_escaped || popup.response.clicked_elsewhere() {
            self.ctx.memory_mut(eframe::egui::Memory::stop_text_input);
            self.ctx.request_repaint();
        } else {
            self.editor.label_entry = Some(text.to_ascii_uppercase());
        }
    }
}
