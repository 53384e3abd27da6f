//! The small field in which a two-letter label is typed.

use eframe::egui::{Area, Context, Frame, Id, Key, Order, TextEdit};

use crate::app::state::{Action, EditorInput, Tab};
use crate::app::ui::controls::widgets;
use crate::app::ui::language::tr;
use crate::app::ui::paint::camera::View;
use crate::app::ui::paint::theme;
use crate::app::ui::scene::Scene;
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
            Frame::popup(ui.style())
                .show(ui, |ui| {
                    ui.set_width(96.0);
                    let field = TextEdit::singleline(&mut text)
                        .id(id.with("field"))
                        .char_limit(2)
                        .hint_text(tr!("label-hint"))
                        .font(theme::strong(theme::HEADING_TEXT));
                    widgets::text_field(ui, &tr!("label"), field)
                })
                .inner
        });
    let field = popup.inner;
    // An input method would turn the letters into syllables.
    ctx.output_mut(|output| output.ime = None);
    text.retain(|letter| letter.is_ascii_alphabetic());
    if !field.lost_focus() {
        field.request_focus();
        scene.ui_state.label_entry = Some(text.to_ascii_uppercase());
        return;
    }
    let is_escaped = ctx.input(|input| input.key_pressed(Key::Escape));
    if !is_escaped && let Some(kind) = Kind::from_label(&text) {
        scene.queue_first(Action::Editor(EditorInput::Type(kind.into())));
    }
    ctx.request_repaint();
}
