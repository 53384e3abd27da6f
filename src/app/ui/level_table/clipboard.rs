//! Copies cells for a spreadsheet, and pastes them from one.

use super::column::Column;
use crate::app::state::{Action, ClipboardNotice, Entry, LevelAction, Notice, State};
use crate::app::ui::scene::Scene;
use crate::format::set::spreadsheet;

/// The selected cells of the cursor's column. In the first column it is their whole rows.
pub fn copy(scene: &mut Scene) {
    let levels = scene.ui_state.table.selected_rows(scene.state);
    copy_rows(scene, &levels);
}

pub fn copy_column(scene: &mut Scene) {
    let levels = scene.ui_state.table.rows(scene.state);
    copy_rows(scene, &levels);
}

fn copy_rows(scene: &mut Scene, levels: &[usize]) {
    let state = scene.state;
    let mut text = String::new();
    let mut add_row = |cells: Vec<String>| text.push_str(&(cells.join("\t") + "\n"));
    let columns = match scene.ui_state.table.cursor_column(state) {
        Column::Number => {
            let all = Column::all(state);
            add_row(
                all.iter()
                    .map(|column| spreadsheet::text_cell(&column.heading()))
                    .collect(),
            );
            all
        }
        column => vec![column],
    };
    for &level in levels {
        add_row(
            columns
                .iter()
                .map(|column| cell(state, column, level))
                .collect(),
        );
    }
    scene.queue(Action::CopyCells(text, levels.len()));
}

/// A file may hold a formula where a number belongs, so that counts as text too.
fn cell(state: &State, column: &Column, level: usize) -> String {
    let value = column.value(state, level);
    let is_valid = column
        .field_type()
        .is_none_or(|wanted| wanted.read(&value).is_ok());
    if column.holds_text() || !is_valid {
        spreadsheet::text_cell(&value)
    } else {
        value
    }
}

pub fn paste(scene: &mut Scene, text: &str) {
    let action = match pasted_entries(scene, text) {
        Ok(entries) => Action::Level(LevelAction::Enter(entries)),
        Err(notice) => Action::Notify(*notice),
    };
    scene.queue(action);
}

fn pasted_entries(scene: &mut Scene, text: &str) -> Result<Vec<Entry>, Box<Notice>> {
    let state = scene.state;
    let columns = Column::all(state);
    let columns = &columns[scene.ui_state.table.column.min(columns.len() - 1)..];
    let mut pasted = spreadsheet::read(text);
    let is_heading = |(cell, column): (&String, &Column)| {
        cell.trim().to_lowercase() == column.heading().to_lowercase()
    };
    if pasted.len() > 1 && pasted[0].iter().zip(columns).all(is_heading) {
        pasted.remove(0);
    }
    let levels = target_rows(scene, pasted.len());
    if text.is_empty() || levels.is_empty() {
        return Err(Notice::Clipboard(ClipboardNotice::NothingToPaste).into());
    }
    // A spreadsheet copies the empty rows under a column with it.
    while pasted.len() > levels.len() && pasted.pop_if(|row| row.concat().is_empty()).is_some() {}
    if pasted.len() > levels.len() {
        let (rows, room) = (pasted.len(), levels.len());
        return Err(Notice::TooManyRows { rows, room }.into());
    }
    let mut entries = Vec::new();
    for (&level, row) in levels.iter().zip(pasted.iter().cycle()) {
        for (place, text) in row.iter().enumerate() {
            let column = columns.get(place);
            let is_same = *text
                == column
                    .map(|column| column.value(state, level))
                    .unwrap_or_default();
            match column.and_then(Column::editable) {
                _ if is_same => {}
                Some(what) => entries.push(Entry {
                    level,
                    what,
                    text: text.clone(),
                }),
                None => return Err(Notice::ColumnIsFixed.into()),
            }
        }
    }
    Ok(entries)
}

/// The selected levels, if there is one row for all or one for each. Otherwise the first of them
/// and those under it.
fn target_rows(scene: &mut Scene, count: usize) -> Vec<usize> {
    let selected = scene.ui_state.table.selected_rows(scene.state);
    if count == 1 || count == selected.len() {
        return selected;
    }
    let rows = scene.ui_state.table.rows(scene.state);
    let from_first = rows
        .iter()
        .skip_while(|&level| Some(level) != selected.first());
    from_first.copied().take(count).collect()
}
