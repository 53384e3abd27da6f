//! The board, or the table in its place, has the keyboard whenever nothing else does, and keeps the arrows for itself.

use eframe::egui::{EventFilter, Id, Key, Popup, Ui};

use crate::app::ui::scene::Scene;

pub fn id() -> Id {
    Id::unique("canvas")
}

pub fn hold(ui: &Ui, scene: &Scene) {
    let is_free = scene.state.dialogs().is_empty()
        && scene.ui_state.label_entry.is_none()
        && scene.ui_state.table.draft.is_none()
        && !Popup::is_any_open(ui);
    let is_tabbing = ui.input(|input| input.key_pressed(Key::Tab));
    ui.memory_mut(|memory| {
        if !is_free {
            memory.surrender_focus(id());
        } else if memory.focused().is_none() && !is_tabbing {
            memory.request_focus(id());
        }
        let filter = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: true,
            tab: false,
        };
        memory.set_focus_lock_filter(id(), filter);
    });
}
