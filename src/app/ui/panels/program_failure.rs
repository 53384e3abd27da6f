//! How the tested program fails on the board that is open.

use eframe::egui::accesskit::Live;
use eframe::egui::{Label, RichText, ScrollArea, Ui};
use lucide_icons::Icon;

use crate::app::ui::command::Command;
use crate::app::ui::controls::{command_buttons, widgets};
use crate::app::ui::language::{text, tr};
use crate::app::ui::paint::theme::Palette;
use crate::app::ui::scene::Scene;
use crate::format;
use crate::judge::{self, Failure};
use crate::puzzle::Board;

/// Of the side panel's height. The rest is for the steps.
const MAX_SHARE: f32 = 0.5;

pub fn show(ui: &mut Ui, scene: &mut Scene, failure: &Failure) {
    widgets::card(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        let area = ScrollArea::vertical()
            .id_salt("program")
            .max_height(ui.available_height() * MAX_SHARE);
        area.show(ui, |ui| show_explanation(ui, failure));
        command_buttons::button(ui, scene, Command::TestAgain, &Command::TestAgain.name());
    });
}

fn show_explanation(ui: &mut Ui, failure: &Failure) {
    let headline = widgets::remark(
        ui,
        Icon::Bug,
        Palette::of(ui).bad,
        text(&failure.headline()),
    );
    ui.accesskit_node_builder(headline.id, |node| node.set_live(Live::Polite));
    let sentences = [failure.answers_sentence()]
        .into_iter()
        .chain(failure.step_sentences())
        .chain(failure.state_sentence());
    for sentence in sentences {
        ui.add(Label::new(text(&sentence)).wrap());
    }
    if let Some(words) = failure.last_words() {
        widgets::program_output(ui, words);
    }
    if widgets::fold(ui, &tr!("program-test-case-fold"), "", false) {
        for board in failure.calls_worth_showing() {
            show_test_case(ui, board);
        }
    }
}

/// The judge's form has a field for each value.
fn show_test_case(ui: &mut Ui, board: &Board) {
    for (name, value) in format::to_test_case(board, &judge::expected_answer(board)) {
        ui.horizontal(|ui| {
            if widgets::small_icon_button(ui, Icon::Copy, &tr!("program-copy-value", name = name))
                .clicked()
            {
                ui.copy_text(value.clone());
            }
            ui.weak(name);
            ui.add(Label::new(RichText::new(value).monospace()).truncate());
        });
    }
}
