//! The small field in which a two-letter label is typed.

use eframe::egui::{Area, Context, Frame, Id, Key, Memory, Order, TextEdit};

use crate::app::state::{Action, EditorInput, Tab};
use crate::app::ui::camera::View;
use crate::app::ui::language::tr;
use crate::app::ui::scene::Scene;
use crate::app::ui::{theme, widgets};
use crate::puzzle::Kind;

pub fn show(ctx: &Context, scene: &mut Scene, view: &View) {
    let session = scene.state.session();
    let Some(mut text) = scene
        .ui_state
        .label_entry
        .take()
        .filter(|_| session.tab() == Tab::Edit)
    else {
        return;
    };
    let id = Id::unique("label entry");
    let corner = view.cell_rect(session.editor().cursor()).left_bottom();
    let popup = Area::new(id)
        .order(Order::Foreground)
        .fixed_pos(corner)
        .show(ctx, |ui| {
            Frame::popup(ui.style()).show(ui, |ui| {
                ui.set_width(96.0);
                ui.memory_mut(|memory| memory.request_focus(id.with("field")));
                let field = TextEdit::singleline(&mut text)
                    .id(id.with("field"))
                    .char_limit(2)
                    .hint_text(tr!("label-hint"))
                    .font(theme::strong(theme::HEADING_TEXT));
                widgets::text_field(ui, &tr!("label"), field);
            });
        });
    text.retain(|letter| letter.is_ascii_alphabetic());
    let is_entered = ctx.input(|input| input.key_pressed(Key::Enter));
    let is_escaped = ctx.input(|input| input.key_pressed(Key::Escape));
    if is_entered && let Some(kind) = Kind::from_label(&text) {
        scene.queue(Action::Editor(EditorInput::Type(kind.into())));
    }
    if is_entered || is_escaped || popup.response.clicked_elsewhere() {
        ctx.memory_mut(Memory::stop_text_input);
        ctx.request_repaint();
    } else {
        scene.ui_state.label_entry = Some(text.to_ascii_uppercase());
    }
}
