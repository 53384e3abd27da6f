//! Everything round the canvas.

mod compact;
mod edit;
mod header;
mod levels;
mod menu_bar;
mod moves;
mod notice;
mod program_failure;
mod status_bar;

use eframe::egui::{CentralPanel, Frame, Margin, Panel, Ui};

use super::paint::theme::{self, PANEL_MARGIN, Palette};
use super::scene::Scene;
use super::{canvas, level_table};
use crate::app::state::Tab;
use edit::{inspector, tools, welcome};
use levels::{list, toolbar, unreadable};
pub use moves::solution::step_in_words;
use moves::{playing, solution, transport};

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let palette = Palette::of(ui);
    let frame = |vertical: i8| {
        Frame::new()
            .fill(palette.panel)
            .inner_margin(Margin::symmetric(PANEL_MARGIN, vertical))
    };
    if scene.is_compact() {
        Panel::bottom("compact")
            .frame(frame(6))
            .show(ui, |ui| compact::show(ui, scene));
        return show_canvas(ui, scene);
    }
    Panel::top("header").frame(frame(8)).show(ui, |ui| {
        menu_bar::show(ui, scene);
        header::show(ui, scene);
    });
    Panel::bottom("status")
        .frame(frame(3))
        .show(ui, |ui| status_bar::show(ui, scene));
    scene.ui_state.previewed_fix = None;
    scene.ui_state.hovered_kind = None;
    let shows_table = scene.state.shows_table();
    if scene.state.document().is_set() && !shows_table {
        let panel = Panel::left("levels")
            .resizable(false)
            .exact_size(theme::LEVELS_WIDTH);
        panel
            .frame(frame(8).inner_margin(8))
            .show(ui, |ui| list::show(ui, scene));
    }
    if let Some(error) = scene
        .state
        .document()
        .level()
        .error()
        .filter(|_| !shows_table)
    {
        scene.ui_state.canvas = None;
        CentralPanel::no_frame().frame(frame(14)).show(ui, |ui| {
            unreadable::show(ui, scene, error);
            notice::show(ui, scene, ui.max_rect());
        });
        return;
    }
    let tab = scene.state.session().tab();
    if tab == Tab::Edit && !scene.ui_state.folds.tools && !shows_table {
        let panel = Panel::left("tools")
            .resizable(false)
            .exact_size(theme::TOOLS_WIDTH);
        panel
            .frame(frame(6).inner_margin(6))
            .show(ui, |ui| tools::show(ui, scene));
    }
    if !scene.ui_state.folds.side {
        let panel = Panel::right("inspector")
            .resizable(false)
            .exact_size(theme::INSPECTOR_WIDTH);
        panel.frame(frame(10)).show(ui, |ui| {
            if let Some(failure) = scene.state.program_failure() {
                program_failure::show(ui, scene, failure);
            }
            ui.push_id(tab as u8, |ui| match tab {
                Tab::Edit => inspector::show(ui, scene),
                Tab::Solution => solution::show(ui, scene),
                Tab::Play => playing::show(ui, scene),
            })
        });
    }
    if shows_table {
        scene.ui_state.canvas = None;
        scene.ui_state.hovered_cell = None;
        Panel::top("table tools")
            .frame(frame(8).inner_margin(8))
            .show(ui, |ui| toolbar::show_above_table(ui, scene));
        CentralPanel::no_frame()
            .frame(frame(0).inner_margin(2))
            .show(ui, |ui| {
                level_table::grid::show(ui, scene);
                notice::show(ui, scene, ui.max_rect());
            });
        return;
    }
    if tab == Tab::Edit && scene.state.shows_welcome() && !scene.state.document().is_set() {
        let frame = frame(10).fill(palette.tint(palette.accent));
        Panel::top("welcome")
            .frame(frame)
            .show(ui, |ui| welcome::show(ui, scene));
    }
    if tab == Tab::Solution {
        Panel::bottom("transport")
            .frame(frame(12))
            .show(ui, |ui| transport::show(ui, scene));
    }
    show_canvas(ui, scene);
}

fn show_canvas(ui: &mut Ui, scene: &mut Scene) {
    let backdrop = Frame::new().fill(theme::to_egui(Palette::of(ui).scheme.backdrop));
    CentralPanel::no_frame().frame(backdrop).show(ui, |ui| {
        canvas::show(ui, scene);
        notice::show(ui, scene, ui.max_rect());
    });
}
