//! Selecting levels with Shift and Ctrl, in the list and in the table.

use std::sync::Arc;

use eframe::egui::Modifiers;

use super::scene::Scene;
use crate::app::state::{Action, LevelAction};

/// The levels as they are listed.
pub fn listed(scene: &mut Scene) -> Arc<[usize]> {
    if scene.state.shows_table() {
        scene.ui_state.table.rows(scene.state)
    } else {
        (0..scene.state.document().levels().len()).collect()
    }
}

/// Shift takes all from the last level that was picked without it. Ctrl adds or drops one.
pub fn pick(scene: &mut Scene, level: usize, modifiers: Modifiers) {
    let selected = scene.state.selected_levels();
    let mut current = level;
    let mut others = if modifiers.command {
        selected.to_vec()
    } else {
        Vec::new()
    };
    let anchor = (scene.ui_state.level_anchor)
        .filter(|anchor| selected.contains(anchor))
        .unwrap_or(scene.state.document().current());
    if modifiers.shift {
        let rows = listed(scene);
        let row_of = |level| rows.iter().position(|&own| own == level);
        if let Some((from, to)) = row_of(anchor).zip(row_of(level)) {
            others.extend(&rows[from.min(to)..=from.max(to)]);
        }
    } else if let Ok(place) = others.binary_search(&level) {
        others.remove(place);
        current = others.last().copied().unwrap_or(level);
    }
    scene.ui_state.level_anchor = Some(if modifiers.shift { anchor } else { current });
    scene.queue(Action::Level(LevelAction::Select { current, others }));
}

/// Picks the level so many rows further down. With Ctrl, those that are selected stay so.
pub fn step(scene: &mut Scene, rows_down: isize, modifiers: Modifiers) {
    let rows = listed(scene);
    let Some(last) = rows.len().checked_sub(1) else {
        return;
    };
    let row = rows
        .iter()
        .position(|&level| level == scene.state.document().current());
    let current = rows[row.map_or(0, |row| row.saturating_add_signed(rows_down).min(last))];
    if modifiers.command && !modifiers.shift {
        let others = scene.state.selected_levels().to_vec();
        scene.queue(Action::Level(LevelAction::Select { current, others }));
    } else {
        pick(scene, current, modifiers);
    }
}

pub fn select_all(scene: &mut Scene) {
    let others = listed(scene).to_vec();
    let current = Some(scene.state.document().current()).filter(|level| others.contains(level));
    if let Some(current) = current.or(others.first().copied()) {
        scene.queue(Action::Level(LevelAction::Select { current, others }));
    }
}

/// For a right click, whose menu is about all that are selected.
pub fn pick_unless_selected(scene: &mut Scene, current: usize) {
    let selected = scene.state.selected_levels();
    let others = if selected.contains(&current) {
        selected.to_vec()
    } else {
        Vec::new()
    };
    scene.queue(Action::Level(LevelAction::Select { current, others }));
}
