//! The fields for a board's rules and size, which the side panel and the dialogs share.

use eframe::egui::{Button, ComboBox, Response, Ui};

use super::gravity_field;
use super::number_field::Stepper;
use super::widgets::{self, FIELD_WIDTH, Segment, field, segments};
use crate::app::ui::language::{name_of, tr};
use crate::design;
use crate::puzzle::{Board, MAX_SIDE, MAX_TURNS, Rules};

const ONET_SIZE: (usize, usize) = (9, 16);
/// The sizes of the classic games, as rows and columns.
const CLASSIC_SIZES: [(usize, usize); 6] =
    [(6, 14), ONET_SIZE, (8, 18), (12, 24), (14, 26), (16, 30)];

pub fn short_name(rules: Rules) -> String {
    if rules == Rules::SHISEN_GRAVITY {
        tr!("rules-shisen-gravity-short")
    } else {
        name_of(&rules)
    }
}

/// What makes a path legal, for someone who has not read the rules.
pub fn path_rule(rules: Rules) -> String {
    let lane = if rules.outside { "yes" } else { "no" };
    tr!(
        "path-rule",
        turns = usize::from(rules.max_turns),
        lane = lane
    )
}

pub fn preset(ui: &mut Ui, rules: &mut Rules) {
    field(ui, &tr!("preset"), |ui| {
        let combo = ComboBox::from_id_salt("preset")
            .width(FIELD_WIDTH)
            .truncate()
            .selected_text(short_name(*rules));
        let combo = combo.show_ui(ui, |ui| {
            for preset in Rules::PRESETS {
                let is_chosen = *rules == preset || (rules.is_onet() && preset.is_onet());
                let label = ui.selectable_label(is_chosen, name_of(&preset));
                if label.on_hover_text(path_rule(preset)).clicked() {
                    if !is_chosen {
                        *rules = preset;
                    }
                    ui.close();
                }
            }
        });
        combo.response.accessible_name(tr!("preset-name"));
    });
}

/// The preset of a board that is still to be made. Onet brings its choice of modes, and its size
/// if the fields still hold the one that was `offered`.
pub fn preset_with_size(
    ui: &mut Ui,
    rules: &mut Rules,
    rows: &mut usize,
    cols: &mut usize,
    offered: (usize, usize),
) {
    let was_onet = rules.is_onet();
    preset(ui, rules);
    if rules.is_onet() {
        if !was_onet && (*rows, *cols) == offered {
            (*rows, *cols) = ONET_SIZE;
        }
        gravity_field::show(ui, &mut rules.gravity);
    }
}

pub fn rules(ui: &mut Ui, rules: &mut Rules) {
    let turns: Vec<_> = (0..=MAX_TURNS)
        .map(|turns| {
            Segment::new(
                turns,
                turns.to_string(),
                tr!("turns-limit", count = usize::from(turns)),
            )
        })
        .collect();
    let lane = [
        Segment::new(false, tr!("off"), tr!("lane-off")),
        Segment::new(true, tr!("on"), tr!("lane-on")),
    ];
    field(ui, &tr!("turns"), |ui| {
        segments(ui, FIELD_WIDTH, &mut rules.max_turns, &turns)
    });
    field(ui, &tr!("lane"), |ui| {
        segments(ui, FIELD_WIDTH, &mut rules.outside, &lane)
    });
    gravity_field::show(ui, &mut rules.gravity);
}

/// The steppers for a board's rows and columns. Gives the first one's field.
pub fn size(ui: &mut Ui, rows: &mut usize, cols: &mut usize) -> Response {
    let mut side = |name: String, names, value: &mut usize| {
        let stepper = Stepper {
            names,
            range: 1..=MAX_SIDE,
            step: 1,
        };
        field(ui, &name, |ui| stepper.show(ui, value, FIELD_WIDTH))
    };
    let first = side(tr!("rows"), ["rows", "rows-fewer", "rows-more"], rows);
    side(
        tr!("columns"),
        ["columns", "columns-fewer", "columns-more"],
        cols,
    );
    first
}

pub fn shape_kinds(ui: &mut Ui, shape: &Board, kinds: &mut usize) {
    let stepper = Stepper {
        names: ["kinds", "kinds-fewer", "kinds-more"],
        range: 1..=design::most_kinds(shape),
        step: 1,
    };
    field(ui, &tr!("kinds"), |ui| stepper.show(ui, kinds, FIELD_WIDTH));
}

pub fn classic_sizes(ui: &mut Ui, rows: &mut usize, cols: &mut usize) {
    widgets::section(ui, &tr!("classic-sizes"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        for size @ (classic_rows, classic_cols) in CLASSIC_SIZES {
            let button = Button::new(format!("{classic_rows}×{classic_cols}"));
            if ui.add(button.selected(size == (*rows, *cols))).clicked() {
                (*rows, *cols) = size;
            }
        }
    });
}
