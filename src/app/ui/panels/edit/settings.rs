//! The board's size and rules.

use eframe::egui::Ui;

use crate::app::state::{Action, Edit, LevelAction, RuleChange};
use crate::app::ui::controls::{rules_and_size, widgets};
use crate::app::ui::language::tr;
use crate::app::ui::scene::Scene;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let puzzle = scene.state.document().puzzle();
    let wants_focus = std::mem::take(&mut scene.ui_state.wants_size_focus);
    let rules = rules_and_size::short_name(puzzle.rules);
    ui.spacing_mut().item_spacing.y = 4.0;
    if scene.state.selected_levels().len() > 1 {
        let levels = scene.state.document().levels();
        let is_shared = (scene.state.selected_levels().iter())
            .all(|&index| levels[index].puzzle().rules == puzzle.rules);
        let summary = if is_shared {
            rules
        } else {
            tr!("values-differ")
        };
        if widgets::fold(ui, &tr!("rules"), &summary, wants_focus) {
            show_rules(ui, scene);
        }
        return;
    }
    let (mut rows, mut cols) = (puzzle.board.rows(), puzzle.board.cols());
    let summary = format!("{rows}×{cols}, {rules}");
    if !widgets::fold(ui, &tr!("size-and-rules"), &summary, wants_focus) {
        return;
    }
    let first = rules_and_size::size(ui, &mut rows, &mut cols);
    if wants_focus {
        first.request_focus();
    }
    if rows != puzzle.board.rows() || cols != puzzle.board.cols() {
        scene.queue_first(Action::Edit(Edit::Resize { rows, cols }));
    }
    show_rules(ui, scene);
}

/// A preset replaces all the rules of each selected level, and any other control only its own.
fn show_rules(ui: &mut Ui, scene: &mut Scene) {
    let old = scene.state.document().puzzle().rules;
    let mut preset = old;
    rules_and_size::preset(ui, &mut preset);
    let mut rules = preset;
    rules_and_size::rules(ui, &mut rules);
    if rules != old {
        let change = if preset == old {
            RuleChange::between(old, rules)
        } else {
            RuleChange::to(rules)
        };
        scene.queue(Action::Level(LevelAction::ChangeRules(change)));
    }
}
