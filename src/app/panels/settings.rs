//! The rules and the board's size.

use eframe::egui::{Button, ComboBox, Ui};

use crate::app::command::Command;
use crate::app::document::reshape;
use crate::app::widgets::{FIELD_WIDTH, field, segments};
use crate::app::{App, dialogs, widgets};
use crate::puzzle::{Gravity, Rules};

pub fn preset_field(ui: &mut Ui, rules: &mut Rules) {
    field(ui, "Preset", |ui| {
        let text = if *rules == Rules::SHISEN_GRAVITY {
            "Shisen, gravity"
        } else {
            rules.name()
        };
        let combo = ComboBox::from_id_salt("preset")
            .width(FIELD_WIDTH)
            .truncate()
            .selected_text(text)
            .show_ui(ui, |ui| {
                for (name, preset) in Rules::PRESETS {
                    if ui.selectable_value(rules, preset, name).clicked() {
                        ui.close();
                    }
                }
            });
        combo.response.accessible_name("Rules preset");
    });
}

fn rule_fields(ui: &mut Ui, rules: &mut Rules) {
    let turns = [
        (0, "0", "No turns"),
        (1, "1", "At most 1 turn"),
        (2, "2", "At most 2 turns"),
        (3, "3", "At most 3 turns"),
    ];
    let lane = [
        (false, "Off", "No outside lane"),
        (true, "On", "Paths may go round the outside"),
    ];
    let gravity = [
        (Gravity::None, "Off", "No gravity"),
        (Gravity::Down, "↓", "Tiles fall down"),
        (Gravity::Up, "↑", "Tiles fall up"),
        (Gravity::Left, "←", "Tiles fall left"),
        (Gravity::Right, "→", "Tiles fall right"),
    ];
    field(ui, "Turns", |ui| {
        segments(ui, FIELD_WIDTH, &mut rules.max_turns, &turns)
    });
    field(ui, "Outside lane", |ui| {
        segments(ui, FIELD_WIDTH, &mut rules.outside, &lane)
    });
    field(ui, "Gravity", |ui| {
        segments(ui, FIELD_WIDTH, &mut rules.gravity, &gravity)
    });
}

impl App {
    pub(super) fn show_settings(&mut self, ui: &mut Ui) {
        widgets::section(ui, "Rules");
        let mut rules = self.document.puzzle().rules;
        preset_field(ui, &mut rules);
        rule_fields(ui, &mut rules);
        if rules != self.document.puzzle().rules {
            self.set_rules(rules);
        }
        widgets::section(ui, "Board");
        let (mut rows, mut cols) = (self.document.board().rows(), self.document.board().cols());
        if dialogs::size_fields(ui, &mut rows, &mut cols) {
            self.reshape("resize", |board| reshape::resized(board, rows, cols));
        }
        let button = Button::new("Fill with a solvable deal…");
        self.control(ui, Command::Generate(dialogs::Deal::Fill), |ui| {
            ui.add_sized([ui.available_width(), 0.0], button)
        });
    }
}
