//! Why a board is impossible, and how to fix it.

use eframe::egui::Ui;

use super::fix_card;
use crate::app::state::{Action, Edit, JobKind};
use crate::app::ui::command::Command;
use crate::app::ui::controls::{command_buttons, widgets};
use crate::app::ui::language::{text, tr};
use crate::app::ui::scene::Scene;

pub fn show_cause(ui: &mut Ui, scene: &mut Scene) {
    let analysis = scene.state.session().analysis();
    let Some(why) = analysis.explanation() else {
        widgets::heading(ui, tr!("cannot-be-cleared"));
        return;
    };
    widgets::heading(ui, text(&why.cause.headline()));
    widgets::paragraph(ui, text(&why.cause.detail()));
    if why.routes.is_empty() && !why.furthest.is_empty() {
        command_buttons::button(
            ui,
            scene,
            Command::StepToDeadEnd,
            &tr!("step-to-dead-end-short"),
        );
    }
    widgets::section(ui, &tr!("fixes"));
    match analysis.fixes() {
        None => fix_card::show_working(
            ui,
            scene,
            JobKind::Analysis,
            &tr!("fixes-working"),
            &tr!("fixes-stopped"),
        ),
        Some([]) => _ = widgets::paragraph(ui, tr!("fixes-none")),
        Some(fixes) => {
            for (index, fix) in fixes.iter().enumerate() {
                fix_card::show_fix(ui, scene, index, fix, None);
            }
        }
    }
    for &(remedy, rules) in analysis.remedies() {
        if fix_card::show(ui, &text(&remedy.offer())).is_taken {
            scene.queue(Action::Edit(Edit::Rules(rules)));
        }
    }
}
