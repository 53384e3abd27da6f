//! The canvas as a screen reader finds it.

use eframe::egui::accesskit::{self, Role};
use eframe::egui::{Response, Ui, WidgetInfo};

use crate::app::state::State;
use crate::app::ui::camera::View;
use crate::app::ui::language::text;
use crate::app::wording;
use crate::puzzle::Pos;
use crate::wording::message;

/// With more cells in sight than this, only the cursor's gets a node.
const MAX_NODES: usize = 1024;

pub fn describe(ui: &Ui, state: &State, response: &Response, view: &View) {
    let board = state.shown_board();
    let name = || text(&wording::with_size(message!("board-name"), board));
    response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, name()));
    let node_id = |pos: Pos| response.id.with(pos);
    let cursor = state.session().editor().cursor();
    let is_read_out = ui.accesskit_node_builder(response.id, |node| {
        node.set_active_descendant(node_id(cursor).accesskit_id());
    });
    if is_read_out.is_none() {
        return;
    }
    let visible = view.visible(board);
    let count = if visible.rows() * visible.cols() <= MAX_NODES {
        MAX_NODES
    } else {
        0
    };
    let others = visible.positions().take(count).filter(|&pos| pos != cursor);
    for pos in others.chain([cursor]) {
        let rect = view.cell_rect(pos);
        let is_odd = board
            .kind_at(pos)
            .is_some_and(|kind| state.document().census().count(kind) % 2 == 1);
        ui.accesskit_node_builder(node_id(pos), |node| {
            node.set_role(Role::GridCell);
            node.set_label(text(&wording::cell(board, pos, is_odd)));
            node.set_bounds(accesskit::Rect::new(
                rect.min.x.into(),
                rect.min.y.into(),
                rect.max.x.into(),
                rect.max.y.into(),
            ));
        });
    }
}
