//! The field in which an answer is checked, and what is wrong with that answer.

use eframe::egui::accesskit::Live;
use eframe::egui::{Id, Key, TextEdit, Ui};
use lucide_icons::Icon;

use crate::app::state::Action;
use crate::app::ui::controls::widgets;
use crate::app::ui::language::{name_of, tr};
use crate::app::ui::paint::theme::Palette;
use crate::app::ui::scene::Scene;
use crate::design::Judgement;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let claim = scene.state.session().claim();
    let checked = claim.map_or("", |claim| &claim.text);
    let id = Id::unique("answer");
    let draft_id = id.with(scene.state.document().revision());
    let mut text: String = ui
        .data_mut(|data| data.remove_temp(draft_id))
        .unwrap_or_else(|| checked.to_owned());
    let field = TextEdit::singleline(&mut text)
        .id(id)
        .hint_text(tr!("answer-hint"));
    let field = widgets::text_field(ui, &tr!("check-answer"), field);
    if std::mem::take(&mut scene.ui_state.wants_answer_focus) {
        field.request_focus();
    }
    let is_changed = text != checked;
    if field.has_focus() {
        ui.data_mut(|data| data.insert_temp(draft_id, text));
    } else if !ui.input(|input| input.key_pressed(Key::Escape)) {
        // Enter goes back to the wrong step, even of the same answer.
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if is_changed || is_entered {
            scene.queue_first(Action::CheckAnswer(text));
        }
    }

    if let Some(judgement) = claim
        .and_then(|claim| claim.judgement.as_ref())
        .filter(|_| !is_changed && !scene.state.session().has_own_move())
    {
        let palette = Palette::of(ui);
        let remark = match judgement {
            Judgement::Right => {
                widgets::remark(ui, Icon::CircleCheck, palette.good, name_of(judgement))
            }
            _ => widgets::remark(ui, Icon::CircleX, palette.bad, name_of(judgement)),
        };
        ui.accesskit_node_builder(remark.id, |node| node.set_live(Live::Polite));
    }
}
