//! The canvas as a screen reader finds it.

use eframe::egui::accesskit::{self, Role};
use eframe::egui::{Response, Ui, WidgetInfo};

use super::View;
use crate::app::App;
use crate::puzzle::{Board, Pos};

/// With more cells in sight than this, only the cursor's gets a node.
const MAX_NODES: usize = 1024;

pub fn describe(board: &Board, pos: Pos) -> String {
    let content = match board[pos].kind() {
        Some(kind) => format!("tile {kind}"),
        None if board[pos].is_empty() => "empty".to_owned(),
        None => "wall".to_owned(),
    };
    format!("{}: {content}", crate::words::capitalised(&pos.in_words()))
}

impl App {
    pub(super) fn describe_canvas(&self, ui: &Ui, response: &Response, view: &View) {
        let board = self.shown_board();
        let name = format!("Board, {} rows by {} columns", board.rows(), board.cols());
        response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, &name));
        let node_id = |pos: Pos| response.id.with(pos);
        let cursor = self.editor.cursor;
        if ui
            .accesskit_node_builder(response.id, |node| {
                node.set_active_descendant(node_id(cursor).accesskit_id())
            })
            .is_none()
        {
            return;
        }
        let visible = view.visible(board);
        let count = if visible.rows() * visible.cols() <= MAX_NODES {
            MAX_NODES
        } else {
            0
        };
        for pos in visible
            .positions()
            .take(count)
            .filter(|&pos| pos != cursor)
            .chain([cursor])
        {
            let rect = view.cell_rect(pos);
            let is_odd = board
                .kind_at(pos)
                .is_some_and(|kind| self.document.census().count(kind) % 2 == 1);
            ui.accesskit_node_builder(node_id(pos), |node| {
                node.set_role(Role::GridCell);
                node.set_label(describe(board, pos) + if is_odd { ", odd count" } else { "" });
                node.set_bounds(accesskit::Rect::new(
                    rect.min.x.into(),
                    rect.min.y.into(),
                    rect.max.x.into(),
                    rect.max.y.into(),
                ));
            });
        }
    }
}
