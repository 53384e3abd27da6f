//! The levels of a set. Only the rows in sight are drawn, so its length costs nothing.

use eframe::egui::{CursorIcon, Id, Key, Rect, ScrollArea, Sense, Ui, pos2, vec2};

use super::row::{self, HEIGHT};
use super::{curve, toolbar};
use crate::app::state::{Action, LevelAction};
use crate::app::ui::command::Command;
use crate::app::ui::controls::level_menu;
use crate::app::ui::level_picking;
use crate::app::ui::paint::theme::Palette;
use crate::app::ui::scene::Scene;

/// A drag scrolls by this share of its distance past the last whole row, in each frame.
const DRAG_SCROLL_RATE: f32 = 0.2;
pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let count = scene.state.document().levels().len();
    toolbar::show_count(ui, scene);
    toolbar::show_buttons(ui, scene);
    curve::show(ui, scene);
    let area = ScrollArea::vertical()
        .id_salt(scene.state.document().id())
        .auto_shrink(false);
    area.show_viewport(ui, |ui, viewport| {
        let (_, list) = ui.allocate_space(vec2(ui.available_width(), count as f32 * HEIGHT));
        let first = (viewport.top() / HEIGHT).max(0.0) as usize;
        let rows = first.min(count)..((viewport.bottom() / HEIGHT).ceil() as usize).min(count);
        for index in rows.clone() {
            show_row(ui, scene, list, index);
        }
        scene.note_levels_in_sight(rows.collect());
        if scene.should_reveal_level() {
            ui.scroll_to_rect(row_rect(list, scene.state.document().current()), None);
        }
        follow_drag(ui, scene, list);
    });
}

fn row_rect(list: Rect, index: usize) -> Rect {
    Rect::from_min_size(
        pos2(list.left(), list.top() + index as f32 * HEIGHT),
        vec2(list.width(), HEIGHT),
    )
}

/// A row takes no focus: Page Up and Page Down reach it, and the board keeps the other keys.
fn show_row(ui: &mut Ui, scene: &mut Scene, list: Rect, index: usize) {
    let id = Id::unique(("level", index));
    let response = ui.interact(row_rect(list, index), id, Sense::CLICK | Sense::DRAG);
    row::paint(ui, scene.state, index, &response);
    let modifiers = ui.input(|input| input.modifiers);
    if response.clicked() {
        level_picking::pick(scene, index, modifiers);
    } else if response.secondary_clicked() {
        level_picking::pick_unless_selected(scene, index);
    }
    if response.double_clicked() && modifiers.is_none() && Command::Details.is_enabled(scene.state)
    {
        Command::Details.run(scene);
    }
    if response.drag_started() {
        scene.ui_state.dragged_level = Some(index);
    }
    response.context_menu(|ui| level_menu::show(ui, scene));
}

/// The list follows the drag itself, since the row that began it may scroll out of sight.
fn follow_drag(ui: &mut Ui, scene: &mut Scene, list: Rect) {
    let Some(from) = scene.ui_state.dragged_level.take() else {
        return;
    };
    let is_cancelled = ui.input(|input| input.key_pressed(Key::Escape));
    let Some(pointer) = ui.pointer_latest_pos().filter(|_| !is_cancelled) else {
        return;
    };
    let sight = ui.clip_rect();
    let depth = sight.y_range().clamp(pointer.y) - list.top();
    let gap = ((depth / HEIGHT).round() as usize).min(scene.state.document().levels().len());
    if !ui.input(|input| input.pointer.any_down()) {
        let to = if gap > from { gap - 1 } else { gap };
        return scene.queue(Action::Level(LevelAction::Move { from, to }));
    }
    scene.ui_state.dragged_level = Some(from);
    ui.set_cursor_icon(CursorIcon::Grabbing);
    let y = row_rect(list, gap).top().max(list.top() + 1.5);
    ui.painter()
        .hline(list.x_range(), y, (3.0, Palette::of(ui).accent));
    let still = (sight.top() + HEIGHT / 2.0).min(sight.center().y)
        ..=(sight.bottom() - HEIGHT / 2.0).max(sight.center().y);
    let overshoot = pointer.y - pointer.y.clamp(*still.start(), *still.end());
    if overshoot != 0.0 {
        ui.scroll_with_delta(vec2(0.0, -overshoot * DRAG_SCROLL_RATE));
        ui.request_repaint();
    }
}
