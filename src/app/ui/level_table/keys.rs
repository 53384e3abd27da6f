//! The keys of the table, which has them in the board's place.

use eframe::egui::{Event, Key, Modifiers};

use super::column::Column;
use super::editing;
use crate::app::state::{Action, LevelAction};
use crate::app::ui::level_picking;
use crate::app::ui::scene::Scene;
use crate::format::set::FieldType;

/// How far Page Up and Page Down go.
const PAGE: isize = 15;

/// Says whether the event was used up.
pub fn handle(scene: &mut Scene, event: &Event) -> bool {
    let table = &mut scene.ui_state.table;
    // With no row to edit, the keys work as they do in a column that takes no typing.
    let column = if table.shows_current(scene.state) {
        table.cursor_column(scene.state)
    } else {
        Column::Number
    };
    match *event {
        Event::Text(ref text) if text == " " && column.field_type() == Some(FieldType::Flag) => {
            editing::begin(scene, None);
        }
        Event::Text(ref text) if text.trim().is_empty() => {}
        Event::Text(ref text) if matches!(column, Column::Field(_)) => {
            editing::begin(scene, Some(text));
        }
        Event::Text(ref text) => {
            scene.ui_state.table.filter.push_str(text);
            scene.ui_state.table.wants_filter_focus = true;
        }
        Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } => return take_key(scene, &column, key, modifiers),
        _ => return false,
    }
    true
}

fn take_key(scene: &mut Scene, column: &Column, key: Key, modifiers: Modifiers) -> bool {
    let state = scene.state;
    let table = &mut scene.ui_state.table;
    match key {
        Key::ArrowUp => level_picking::step(scene, -1, modifiers),
        Key::ArrowDown => level_picking::step(scene, 1, modifiers),
        Key::Home => level_picking::step(scene, isize::MIN, modifiers),
        Key::End => level_picking::step(scene, isize::MAX, modifiers),
        Key::Space if modifiers.command => {
            level_picking::pick(scene, state.document().current(), modifiers);
        }
        _ if modifiers.command => return false,
        Key::PageUp => level_picking::step(scene, -PAGE, modifiers),
        Key::PageDown => level_picking::step(scene, PAGE, modifiers),
        Key::ArrowLeft => table.column = table.column.saturating_sub(1),
        Key::ArrowRight => table.column = (table.column + 1).min(Column::all(state).len() - 1),
        Key::Enter | Key::F2 if table.shows_current(state) => editing::begin(scene, None),
        Key::Escape if !table.filter.is_empty() => table.filter.clear(),
        Key::Escape => level_picking::step(scene, 0, Modifiers::NONE),
        Key::Delete | Key::Backspace => {
            let has_blank =
                !matches!(column, Column::Kinds) && column.field_type() != Some(FieldType::Id);
            if let Some(what) = column.editable().filter(|_| has_blank) {
                scene.queue(Action::Level(LevelAction::Enter(
                    state.entries_for(&what, ""),
                )));
            }
        }
        _ => return false,
    }
    scene.ui_state.table.wants_cursor_in_sight = true;
    true
}
