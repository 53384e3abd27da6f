//! Why a board is impossible and how to fix it, or how hard it is.

use eframe::egui::{Align, Label, Layout, RichText, Ui, vec2};

use crate::app::state::{Action, Edit, JobKind, Overlay};
use crate::app::ui::command::Command;
use crate::app::ui::language::{name_of, text, tr};
use crate::app::ui::scene::Scene;
use crate::app::ui::{controls, theme, widgets};
use crate::design::{Figures, Fix};
use crate::wording::{Worded as _, message};

pub fn show_cause(ui: &mut Ui, scene: &mut Scene) {
    let analysis = scene.state.session().analysis();
    let Some(why) = analysis.explanation() else {
        widgets::heading(ui, tr!("cannot-be-cleared"));
        return;
    };
    widgets::heading(ui, text(&why.cause.headline()));
    widgets::paragraph(ui, text(&why.cause.detail()));
    if why.routes.is_empty() && !why.furthest.is_empty() {
        controls::button(
            ui,
            scene,
            Command::StepToDeadEnd,
            &tr!("step-to-dead-end-short"),
        );
    }
    widgets::section(ui, &tr!("fixes"));
    match analysis.fixes() {
        None => show_working(ui, scene, &tr!("fixes-working"), &tr!("fixes-stopped")),
        Some([]) => _ = widgets::paragraph(ui, tr!("fixes-none")),
        Some(fixes) => {
            for (index, fix) in fixes.iter().enumerate() {
                show_fix(ui, scene, index, fix);
            }
        }
    }
    for &(remedy, rules) in analysis.remedies() {
        if offer(ui, &text(&remedy.offer())).is_taken {
            scene.queue(Action::Edit(Edit::Rules(rules)));
        }
    }
}

/// For a part of the analysis that is not there: either yet, or because the work was stopped.
fn show_working(ui: &mut Ui, scene: &mut Scene, working: &str, stopped: &str) {
    if scene.state.is_running(JobKind::Analysis) {
        ui.horizontal(|ui| {
            ui.weak(working);
            controls::button(ui, scene, Command::StopSearch, &tr!("stop"));
        });
    } else if scene.state.session().answer().is_some() {
        widgets::paragraph(ui, stopped);
    }
}

fn show_fix(ui: &mut Ui, scene: &mut Scene, index: usize, fix: &Fix) {
    let lines: Vec<String> = fix.edits.iter().map(name_of).collect();
    let offer = offer(ui, &lines.join("\n"));
    if offer.is_taken {
        scene.queue(Action::Edit(Edit::ApplyFix(index)));
    } else if offer.is_regarded {
        scene.ui_state.previewed_fix = Some(index);
    }
}

pub fn show_rating(ui: &mut Ui, scene: &mut Scene) {
    widgets::heading(ui, tr!("can-be-cleared"));
    let analysis = scene.state.session().analysis();
    let Some(rating) = analysis.rating() else {
        return show_working(ui, scene, &tr!("rating-working"), &tr!("rating-stopped"));
    };
    let estimate = (
        message!("estimated-difficulty"),
        rating.difficulty.message(),
    );
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 17.0;
        for (name, value) in [estimate].into_iter().chain(rating.facts()) {
            ui.horizontal(|ui| {
                ui.weak(text(&name));
                let value = RichText::new(text(&value)).font(theme::strong(theme::BODY_TEXT));
                widgets::from_right(ui, |ui| ui.add(Label::new(value).truncate()));
            });
        }
    });
    if matches!(rating.figures, Figures::Pairs { .. }) {
        controls::checkbox(
            ui,
            scene,
            Command::Toggle(Overlay::Waits),
            &tr!("show-waits-long"),
        );
    }
}

struct Offer {
    is_taken: bool,
    /// Whether it is hovered or focused.
    is_regarded: bool,
}

/// A card with an Apply button.
fn offer(ui: &mut Ui, text: &str) -> Offer {
    let card = widgets::card(ui)
        .inner_margin(vec2(8.0, 5.0))
        .show(ui, |ui| {
            widgets::from_right(ui, |ui| {
                let button = widgets::card_button(ui, &tr!("apply"))
                    .accessible_name(tr!("apply-name", change = text));
                let text = RichText::new(text).size(theme::SMALL_TEXT + 0.5);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(text).wrap())
                });
                button
            })
        });
    Offer {
        is_taken: card.inner.clicked(),
        is_regarded: card.inner.has_focus() || card.response.contains_pointer(),
    }
}
