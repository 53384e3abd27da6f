//! The rules and the board's size.

use eframe::egui::{Button, RichText, Ui, vec2};
use lucide_icons::Icon;

use crate::app::state::{Action, Edit};
use crate::app::ui::command::Command;
use crate::app::ui::controls::{command_buttons, rules_and_size, widgets};
use crate::app::ui::language::tr;
use crate::app::ui::paint::theme;
use crate::app::ui::scene::Scene;

/// In a window lower than this the settings start folded, to leave the verdict its room.
const UNFOLDED_FROM: f32 = 700.0;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let is_low = ui.content_rect().height() < UNFOLDED_FROM;
    let is_folded = scene.ui_state.folds.settings.unwrap_or(is_low);
    let title = tr!("settings");
    let icon = widgets::icon(if is_folded {
        Icon::ChevronUp
    } else {
        Icon::ChevronDown
    });
    let header = Button::new(
        RichText::new(&title)
            .font(theme::strong(theme::SMALL_TEXT))
            .weak(),
    )
    .right_text(icon.weak())
    .frame_when_inactive(false)
    .min_size(vec2(ui.available_width(), 0.0));
    let header = ui.add(header).accessible_name(title);
    ui.accesskit_node_builder(header.id, |node| node.set_expanded(!is_folded));
    if header.clicked() {
        scene.ui_state.folds.settings = Some(!is_folded);
    }
    if !is_folded {
        show_fields(ui, scene);
    }
}

fn show_fields(ui: &mut Ui, scene: &mut Scene) {
    let puzzle = scene.state.document().puzzle();
    ui.spacing_mut().item_spacing.y = 4.0;
    let mut rules = puzzle.rules;
    rules_and_size::preset(ui, &mut rules);
    rules_and_size::rules(ui, &mut rules);
    if rules != puzzle.rules {
        scene.queue(Action::Edit(Edit::Rules(rules)));
    }
    let mut rows = puzzle.board.rows();
    let mut cols = puzzle.board.cols();
    rules_and_size::size(ui, &mut rows, &mut cols);
    if rows != puzzle.board.rows() || cols != puzzle.board.cols() {
        scene.queue_first(Action::Edit(Edit::Resize { rows, cols }));
    }
    if scene.state.document().is_shape() {
        return;
    }
    command_buttons::control(ui, scene, Command::Fill, |ui| {
        ui.add_sized([ui.available_width(), 0.0], Button::new(tr!("fill-long")))
    });
}
