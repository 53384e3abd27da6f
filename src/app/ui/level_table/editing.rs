//! Typing into a cell. What is typed goes to every level that is selected.

use eframe::egui::{EventFilter, Id, Key, Modifiers, TextEdit, Ui, vec2};

use super::column::Column;
use super::view::CellDraft;
use crate::app::state::{Action, LevelAction, Notice};
use crate::app::ui::controls::widgets;
use crate::app::ui::level_picking;
use crate::app::ui::scene::Scene;
use crate::format::set::FieldType;

/// Does what suits the cursor's column. With `typed`, that takes the place of the value.
pub fn begin(scene: &mut Scene, typed: Option<&str>) {
    let state = scene.state;
    let column = scene.ui_state.table.cursor_column(state);
    let value = column.value(state, state.document().current());
    let is_readable = state.document().level().error().is_none();
    match column.editable().filter(|_| is_readable) {
        Some(what) if typed.is_none() && column.field_type() == Some(FieldType::Flag) => {
            let entries = state.entries_for(&what, &(value != "true").to_string());
            scene.queue(Action::Level(LevelAction::Enter(entries)));
        }
        Some(what) => {
            scene.ui_state.table.wants_cursor_in_sight = true;
            scene.ui_state.table.draft = Some(CellDraft {
                what,
                text: typed.unwrap_or(&value).to_owned(),
                old_text: value,
                visit: state.document().visit(),
                is_new: true,
                starts_selected: typed.is_none(),
            });
        }
        None if is_readable && matches!(column, Column::Size | Column::Rules) => {
            scene.ui_state.wants_size_focus = true;
            scene.ui_state.folds.side = false;
        }
        None => scene.queue(Action::Level(LevelAction::ToggleTable)),
    }
}

/// The keys that end the typing, each with the rows down and the columns right that it then goes.
const EXITS: [(Modifiers, Key, [isize; 2]); 6] = [
    (Modifiers::SHIFT, Key::Enter, [-1, 0]),
    (Modifiers::NONE, Key::Enter, [1, 0]),
    (Modifiers::NONE, Key::ArrowUp, [-1, 0]),
    (Modifiers::NONE, Key::ArrowDown, [1, 0]),
    (Modifiers::SHIFT, Key::Tab, [0, -1]),
    (Modifiers::NONE, Key::Tab, [0, 1]),
];

fn field_id() -> Id {
    Id::unique("cell draft")
}

pub fn show_field(ui: &mut Ui, draft: &mut CellDraft, name: &str) {
    if std::mem::take(&mut draft.is_new) {
        let end = draft.text.chars().count();
        widgets::select_text(
            ui,
            field_id(),
            if draft.starts_selected { 0 } else { end }..end,
        );
        ui.memory_mut(|memory| memory.request_focus(field_id()));
    }
    let keeps_keys = EventFilter {
        tab: true,
        horizontal_arrows: true,
        vertical_arrows: true,
        escape: false,
    };
    let field = TextEdit::singleline(&mut draft.text)
        .id(field_id())
        .return_key(None);
    ui.add(field.desired_width(f32::INFINITY).margin(vec2(2.0, 2.0)))
        .accessible_name(name);
    ui.memory_mut(|memory| memory.set_focus_lock_filter(field_id(), keeps_keys));
}

/// A value that is refused keeps its field open, unless the user has gone elsewhere.
pub fn finish_if_left(ui: &Ui, scene: &mut Scene) {
    let Some(draft) = scene.ui_state.table.draft.take_if(|draft| !draft.is_new) else {
        return;
    };
    let is_pressed = |&&(modifiers, key, _): &&(Modifiers, Key, [isize; 2])| {
        ui.input_mut(|input| input.consume_key(modifiers, key))
    };
    let exit = EXITS.iter().find(is_pressed).map(|&(.., step)| step);
    if ui.input(|input| input.key_pressed(Key::Escape)) {
        return;
    }
    if exit.is_none() && ui.memory(|memory| memory.has_focus(field_id())) {
        scene.ui_state.table.draft = Some(draft);
        return;
    }
    // A value that was only looked at stays a default, and goes to other levels only on a key.
    let is_shared = exit.is_some() && scene.state.selected_levels().len() > 1;
    let entries = if is_shared || draft.text != draft.old_text {
        scene.state.entries_for(&draft.what, &draft.text)
    } else {
        Vec::new()
    };
    if let Some(refusal) = scene.state.document().refusal_of(&entries) {
        scene.ui_state.table.draft = exit.map(|_| CellDraft {
            is_new: true,
            starts_selected: true,
            ..draft
        });
        return scene.queue(Action::Notify(Notice::ValueRefused(refusal)));
    }
    for notice in scene.state.notices() {
        if matches!(notice, Notice::ValueRefused(_)) {
            scene.queue(Action::Dismiss(notice.clone()));
        }
    }
    scene.queue_first(Action::Level(LevelAction::Enter(entries)));
    ui.memory_mut(|memory| memory.surrender_focus(field_id()));
    if let Some([down, right]) = exit {
        let table = &mut scene.ui_state.table;
        table.column = table.column.saturating_add_signed(right);
        table.wants_cursor_in_sight = true;
        if down != 0 && scene.state.selected_levels().len() == 1 {
            level_picking::step(scene, down, Modifiers::NONE);
        }
    }
}
