//! Why a board is impossible, and how to fix it.

use eframe::egui::{Label, RichText, Ui};

use super::fix_card;
use crate::app::state::{Action, JobKind, LevelAction, Overlay, RuleChange, Status, Tab};
use crate::app::ui::command::Command;
use crate::app::ui::controls::{command_buttons, rules_and_size, widgets};
use crate::app::ui::language::{text, tr};
use crate::app::ui::paint::theme;
use crate::app::ui::scene::Scene;
use crate::design::Cause;
use crate::puzzle::Verdict;

pub fn show_cause(ui: &mut Ui, scene: &mut Scene) {
    widgets::heading(ui, tr!("cannot-be-cleared"));
    let Some(why) = scene.state.session().analysis().explanation() else {
        return;
    };
    let headline = RichText::new(text(&why.cause.headline()));
    ui.add(Label::new(headline.font(theme::strong(theme::BODY_TEXT))).wrap());
    widgets::paragraph(ui, text(&why.cause.detail()));
    widgets::paragraph(
        ui,
        rules_and_size::path_rule(scene.state.document().puzzle().rules),
    );
    if !why.routes.is_empty() && scene.state.session().shows(Overlay::Cause) {
        let mut legend = tr!("cause-legend");
        if matches!(why.cause, Cause::PairsBlockEachOther(_)) {
            legend = format!("{legend} {}", tr!("cause-legend-others"));
        }
        widgets::paragraph(ui, legend);
    }
    let is_editing = scene.state.session().tab() == Tab::Edit;
    if is_editing
        && (why.routes.is_empty() || scene.state.screenshot().is_some())
        && !why.furthest.is_empty()
    {
        command_buttons::button(
            ui,
            scene,
            Command::StepToDeadEnd,
            &tr!("step-to-dead-end-short"),
        );
    }
    show_fixes(ui, scene);
}

/// The best one, with the others folded away under it.
pub fn show_fixes(ui: &mut Ui, scene: &mut Scene) {
    // A player cannot swap the tiles of their game.
    if scene.state.screenshot().is_some() {
        widgets::section(ui, &tr!("needs-shuffle"));
        widgets::paragraph(ui, tr!("needs-shuffle-text"));
        return;
    }
    let analysis = scene.state.session().analysis();
    let is_undecided = scene.state.status() == Status::Decided(Verdict::Unknown);
    widgets::section(
        ui,
        &if is_undecided {
            tr!("fixes-of-undecided")
        } else {
            tr!("fixes")
        },
    );
    let fixes = analysis.fixes();
    match fixes {
        None => fix_card::show_working(
            ui,
            scene,
            JobKind::Analysis,
            &tr!("fixes-working"),
            &tr!("fixes-stopped"),
        ),
        Some([]) => _ = widgets::paragraph(ui, tr!("fixes-none")),
        Some([best, ..]) => fix_card::show_fix(ui, scene, 0, best, None),
    }
    let others = fixes.and_then(|fixes| fixes.get(1..));
    let count = others.unwrap_or_default().len() + analysis.remedies().len();
    if count == 0
        || (others.is_some() && !widgets::fold(ui, &tr!("more-fixes"), &count.to_string(), false))
    {
        return;
    }
    for (index, fix) in (1..).zip(others.unwrap_or_default()) {
        fix_card::show_fix(ui, scene, index, fix, None);
    }
    for &(remedy, rules) in analysis.remedies() {
        if fix_card::show(ui, &text(&remedy.offer())).is_taken {
            scene.queue(Action::Level(LevelAction::ChangeRules(RuleChange::to(
                rules,
            ))));
        }
    }
}
