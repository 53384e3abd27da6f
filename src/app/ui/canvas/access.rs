//! The canvas as a screen reader finds it.

use std::collections::BTreeSet;

use eframe::egui::accesskit::{self, Role};
use eframe::egui::{Id, Response, Ui, UiBuilder, WidgetInfo};

use crate::app::state::State;
use crate::app::ui::language::text;
use crate::app::ui::paint::camera::View;
use crate::app::wording;
use crate::puzzle::Pos;
use crate::wording::message;

/// With more cells in sight than this, only the cursor's gets a node.
const MAX_NODES: usize = 1024;

pub fn describe(ui: &mut Ui, state: &State, response: &Response, view: &View) {
    let board = state.shown_board();
    let name = || text(&wording::with_size(message!("board-name"), board));
    response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, name()));
    if !ui.has_accesskit_node(response.id) {
        return;
    }
    let cursor = state.session().editor().cursor();
    let visible = view.visible(board);
    let count = if visible.rows() * visible.cols() <= MAX_NODES {
        MAX_NODES
    } else {
        0
    };
    let places: BTreeSet<Pos> = visible.positions().take(count).chain([cursor]).collect();
    for row in Vec::from_iter(places).chunk_by(|a, b| a.row == b.row) {
        let row_id = add_child(ui, response.id, Role::Row, row[0]);
        for &pos in row {
            let id = add_child(ui, row_id, Role::GridCell, pos);
            describe_cell(ui, id, state, pos, view);
            if pos == cursor {
                ui.accesskit_node_builder(response.id, |node| {
                    node.set_active_descendant(id.accesskit_id());
                });
            }
        }
    }
}

/// Only a `Ui` can say whose child its node is.
fn add_child(ui: &mut Ui, parent: Id, role: Role, pos: Pos) -> Id {
    let builder = UiBuilder::new()
        .scope_id(parent.with(pos))
        .accessibility_parent(parent)
        .accessibility_role(role);
    ui.new_child(builder).unique_id()
}

fn describe_cell(ui: &Ui, id: Id, state: &State, pos: Pos, view: &View) {
    let board = state.shown_board();
    let rect = view.cell_rect(pos);
    let is_odd = board
        .kind_at(pos)
        .is_some_and(|kind| state.document().census().count(kind) % 2 == 1);
    ui.accesskit_node_builder(id, |node| {
        node.set_label(text(&wording::cell(board, pos, is_odd)));
        node.set_row_index(pos.row as usize);
        node.set_column_index(pos.col as usize);
        node.set_bounds(accesskit::Rect::new(
            rect.min.x.into(),
            rect.min.y.into(),
            rect.max.x.into(),
            rect.max.y.into(),
        ));
    });
}
