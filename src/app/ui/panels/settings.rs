//! The rules and the board's size.

use eframe::egui::{Button, Ui};

use crate::app::state::{Action, Deal, Edit};
use crate::app::ui::command::Command;
use crate::app::ui::language::tr;
use crate::app::ui::scene::Scene;
use crate::app::ui::{controls, fields, widgets};

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let puzzle = scene.state.document().puzzle();
    widgets::section(ui, &tr!("rules"));
    let mut rules = puzzle.rules;
    fields::preset(ui, &mut rules);
    fields::rules(ui, &mut rules);
    if rules != puzzle.rules {
        scene.queue(Action::Edit(Edit::Rules(rules)));
    }
    widgets::section(ui, &tr!("board"));
    let mut rows = puzzle.board.rows();
    let mut cols = puzzle.board.cols();
    if fields::size(ui, &mut rows, &mut cols) {
        scene.queue(Action::Edit(Edit::Resize { rows, cols }));
    }
    controls::control(ui, scene, Command::Generate(Deal::Fill), |ui| {
        ui.add_sized([ui.available_width(), 0.0], Button::new(tr!("fill-long")))
    });
}
