//! How hard a solvable board is, and edits that make it harder or easier.

use eframe::egui::Ui;

use super::fix_card;
use crate::app::state::{JobKind, State, Tunings};
use crate::app::ui::command::Command;
use crate::app::ui::controls::{command_buttons, rules_and_size, widgets};
use crate::app::ui::language::{name_of, score_text, sentence, text, tr};
use crate::app::ui::scene::Scene;
use crate::design::{Difficulty, Figures, Grade, Rating};
use crate::wording::Worded as _;

/// Three lines.
const REASON_HEIGHT: f32 = 52.0;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    widgets::heading(ui, tr!("can-be-cleared"));
    let analysis = scene.state.session().analysis();
    // An easy board has no hard part worth naming.
    let reason = analysis
        .rating()
        .map(|rating| match rating.score.difficulty() {
            Difficulty::Easy => rules_and_size::path_rule(scene.state.document().puzzle().rules),
            _ => sentence(&rating.cause.message()),
        });
    // A fixed height keeps the button still while the rating is worked out.
    ui.vertical(|ui| {
        ui.set_min_height(REASON_HEIGHT);
        widgets::paragraph(ui, reason.unwrap_or_default());
    });
    command_buttons::button(ui, scene, Command::Solve, &tr!("see-solution"));
    ui.add_space(8.0);
    let Some(rating) = analysis.rating() else {
        let working = tr!("rating-working");
        return fix_card::show_working(
            ui,
            scene,
            JobKind::Analysis,
            &working,
            &tr!("rating-stopped"),
        );
    };
    widgets::fact(ui, tr!("estimated-difficulty"), score_text(rating.score));
    if scene.state.document().is_set() {
        show_effort(ui, scene.state, None);
    }
    ui.horizontal(|ui| {
        for command in [Command::Easier, Command::Harder] {
            command_buttons::button(ui, scene, command, &command.name());
        }
    });
    match analysis.tunings() {
        Some(tunings) => show_tunings(ui, scene, rating, tunings),
        None => show_figures(ui, scene, rating),
    }
}

/// With the time to play the level, once some level has been timed. `own` is for a level that the
/// list has not graded.
pub fn show_effort(ui: &mut Ui, state: &State, own: Option<Grade>) {
    let results = state.level_results();
    let level = state.document().level();
    if let Some(grade) = results.grade(level).or(own) {
        widgets::fact(ui, tr!("effort"), grade.effort.to_string()).on_hover_text(tr!("effort-tip"));
    }
    if let Some(time) = results.play_time(level) {
        widgets::fact(ui, tr!("play-time"), name_of(&time)).on_hover_text(tr!("play-time-tip"));
    }
}

fn show_figures(ui: &mut Ui, scene: &mut Scene, rating: &Rating) {
    if !widgets::fold(ui, &tr!("more-figures"), "", false) {
        return;
    }
    for (name, value) in rating.facts() {
        widgets::fact(ui, text(&name), text(&value));
    }
    if matches!(rating.figures, Figures::Pairs { .. }) {
        command_buttons::checkbox(ui, scene, Command::ShowWaits, &tr!("show-waits-long"));
    }
}

fn show_tunings(ui: &mut Ui, scene: &mut Scene, rating: &Rating, tunings: &Tunings) {
    command_buttons::checkbox(
        ui,
        scene,
        Command::LetShapeChange,
        &Command::LetShapeChange.name(),
    );
    for (index, tuning) in tunings.found.iter().enumerate() {
        let gain = tr!(
            "tuning-gain",
            from = usize::from(rating.score.get()),
            to = usize::from(tuning.score.get()),
            difficulty = name_of(&tuning.score.difficulty())
        );
        fix_card::show_fix(ui, scene, index, &tuning.fix, Some(gain));
    }
    if let Some(refusal) = &tunings.refusal {
        widgets::paragraph(ui, sentence(&refusal.message()));
    } else if tunings.found.is_empty() || scene.state.is_running(JobKind::Tuning) {
        fix_card::show_working(
            ui,
            scene,
            JobKind::Tuning,
            &tr!("tuning-working"),
            &tr!("tuning-stopped"),
        );
    }
}
