//! The board's size and rules.

use eframe::egui::Ui;

use crate::app::state::{Action, Edit};
use crate::app::ui::controls::{rules_and_size, widgets};
use crate::app::ui::language::tr;
use crate::app::ui::scene::Scene;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let puzzle = scene.state.document().puzzle();
    let wants_focus = std::mem::take(&mut scene.ui_state.wants_size_focus);
    let (mut rows, mut cols) = (puzzle.board.rows(), puzzle.board.cols());
    let summary = format!(
        "{rows}×{cols}, {}",
        rules_and_size::short_name(puzzle.rules)
    );
    if !widgets::fold(ui, &tr!("size-and-rules"), &summary, wants_focus) {
        return;
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    let first = rules_and_size::size(ui, &mut rows, &mut cols);
    if wants_focus {
        first.request_focus();
    }
    if rows != puzzle.board.rows() || cols != puzzle.board.cols() {
        scene.queue_first(Action::Edit(Edit::Resize { rows, cols }));
    }
    let mut rules = puzzle.rules;
    rules_and_size::preset(ui, &mut rules);
    rules_and_size::rules(ui, &mut rules);
    if rules != puzzle.rules {
        scene.queue(Action::Edit(Edit::Rules(rules)));
    }
}
