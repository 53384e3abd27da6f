//! A search that is taking a while, or that ended without a verdict.

use eframe::egui::Ui;

use super::why_impossible;
use crate::app::state::{Status, Tab};
use crate::app::ui::command::Command;
use crate::app::ui::controls::{command_buttons, widgets};
use crate::app::ui::language::tr;
use crate::app::ui::scene::Scene;
use crate::app::wording::duration;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let session = scene.state.session();
    if scene.state.status() != Status::Searching {
        widgets::heading(ui, tr!("no-verdict"));
        widgets::paragraph(ui, tr!("no-verdict-text"));
        if let Some(game) = session.furthest_game() {
            let moves = game.moves().len();
            let left = scene.state.document().census().places().len() - 2 * moves;
            widgets::paragraph(ui, tr!("best-game", moves = moves, left = left));
            if session.tab() == Tab::Edit {
                command_buttons::button(
                    ui,
                    scene,
                    Command::StepToDeadEnd,
                    &tr!("step-to-dead-end-short"),
                );
            }
        }
        let offer = tr!("search-for", time = duration(session.longer_time_limit()));
        command_buttons::button(ui, scene, Command::SearchLonger, &offer);
        // A player cannot swap the tiles of their game, and may not need a shuffle either.
        if scene.state.screenshot().is_none() {
            why_impossible::show_fixes(ui, scene);
        }
        return;
    }
    let spent = session.time_spent();
    let limit = session.time_limit();
    widgets::keep_ticking(ui);
    widgets::heading(ui, tr!("status-searching"));
    widgets::progress(ui, &tr!("search-time"), spent.div_duration_f32(limit));
    widgets::paragraph(
        ui,
        tr!(
            "search-progress",
            spent = duration(spent),
            limit = duration(limit)
        ),
    );
    command_buttons::button(ui, scene, Command::StopSearch, &tr!("stop"));
}
