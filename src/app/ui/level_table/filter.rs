//! The field that narrows the table to the levels with some words.

use eframe::egui::{Id, Key, TextEdit, Ui};

use crate::app::state::{Action, LevelAction};
use crate::app::ui::controls::widgets;
use crate::app::ui::language::tr;
use crate::app::ui::scene::Scene;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let id = Id::unique("level filter");
    let table = &mut scene.ui_state.table;
    let was_typed_at = std::mem::take(&mut table.wants_filter_focus);
    if was_typed_at {
        let end = table.filter.chars().count();
        widgets::select_text(ui, id, end..end);
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let field = TextEdit::singleline(&mut table.filter)
        .id(id)
        .hint_text(tr!("table-filter-hint"));
    let field = widgets::text_field(ui, &tr!("table-filter"), field);
    let is_pressed = |key| ui.input(|input| input.key_pressed(key));
    if field.lost_focus() && is_pressed(Key::Escape) {
        table.filter.clear();
    } else if field.has_focus() && is_pressed(Key::ArrowDown) {
        field.surrender_focus();
    }
    if field.changed() || was_typed_at {
        select_only_shown(scene);
    }
}

/// So that no change goes to a level that the filter hides.
fn select_only_shown(scene: &mut Scene) {
    let rows = scene.ui_state.table.rows(scene.state);
    let others = scene.ui_state.table.selected_rows(scene.state);
    let own = Some(scene.state.document().current());
    let current = own
        .filter(|level| others.contains(level))
        .or(others.first().or(rows.first()).copied());
    if let Some(current) = current.or(own) {
        scene.ui_state.table.wants_cursor_in_sight = true;
        scene.queue(Action::Level(LevelAction::Select { current, others }));
    }
}
