//! A shape's odds, and what spoils them.

use eframe::egui::accesskit::Live;
use eframe::egui::{Label, Ui};
use lucide_icons::Icon;

use super::rating;
use crate::app::state::{Action, Edit, FailingDeal, JobKind};
use crate::app::ui::command::Command;
use crate::app::ui::controls::{command_buttons, rules_and_size, widgets};
use crate::app::ui::language::{score_text, sentence, text, tr};
use crate::app::ui::paint::theme::Palette;
use crate::app::ui::scene::Scene;
use crate::app::wording::duration;
use crate::design::{self, Odds, SolvableDeals};
use crate::puzzle::Pos;
use crate::wording::Worded as _;

/// How strong the bar's colour is over the undecided deals.
const UNDECIDED_OPACITY: f32 = 0.35;
/// More places than this in a sentence cannot be taken in. The board marks them all.
const MAX_PLACES_NAMED: usize = 6;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let study = scene.state.session().analysis().shape();
    if let Some(deal) = study.shown_deal() {
        return show_failing_deal(ui, scene, deal);
    }
    let shape = scene.state.document().puzzle();
    widgets::heading(
        ui,
        tr!("shape-of-slots", count = shape.board.slots().count()),
    );
    let old_kinds = shape
        .kinds
        .unwrap_or_else(|| design::usual_kinds(&shape.board, shape.rules));
    let mut kinds = old_kinds;
    // A number that was refused for one level must not count for the next.
    ui.push_id(scene.state.document().visit(), |ui| {
        rules_and_size::shape_kinds(ui, &shape.board, &mut kinds);
    });
    if kinds != old_kinds {
        scene.queue_first(Action::Edit(Edit::Kinds(kinds)));
    }

    let palette = Palette::of(ui);
    if let Some(fault) = study.fault() {
        widgets::remark(
            ui,
            Icon::CircleAlert,
            palette.caution,
            sentence(&fault.message()),
        );
    } else if let Some(odds) = study.odds() {
        show_odds(ui, scene, odds);
    } else {
        widgets::paragraph(ui, tr!("odds-working"));
    }
    if let Some(grade) = scene
        .state
        .level_results()
        .grade(scene.state.document().level())
        .or(study.median_grade())
    {
        widgets::fact(ui, tr!("median-deal"), score_text(grade.score));
        if scene.state.document().is_set() {
            rating::show_effort(ui, scene.state, Some(grade));
        }
    }
    let problem_slots = study
        .odds()
        .map(|odds| &odds.problem_slots[..])
        .unwrap_or_default();
    if !study.unreachable().is_empty() {
        let count = study.unreachable().len();
        let words = tr!(
            "slots-unreachable",
            count = count,
            places = places(study.unreachable())
        );
        widgets::remark(ui, Icon::CircleX, palette.bad, words);
    } else if !problem_slots.is_empty() {
        let words = tr!(
            "problem-slots",
            count = problem_slots.len(),
            places = places(problem_slots)
        );
        widgets::remark(ui, Icon::Square, palette.caution, words);
    }
    if study.has_failing_deal() {
        command_buttons::button(
            ui,
            scene,
            Command::FailingDeal,
            &Command::FailingDeal.name(),
        );
    }
}

fn places(slots: &[Pos]) -> String {
    let mut named: Vec<String> = slots
        .iter()
        .take(MAX_PLACES_NAMED)
        .map(Pos::to_string)
        .collect();
    if slots.len() > MAX_PLACES_NAMED {
        named.push("…".to_owned());
    }
    // A place that is broken over two lines reads as two numbers.
    named
        .iter()
        .map(|place| place.replace(' ', "\u{a0}"))
        .collect::<Vec<_>>()
        .join(", ")
}

fn show_odds(ui: &mut Ui, scene: &mut Scene, odds: &Odds) {
    let is_running = scene.state.is_running(JobKind::Analysis);
    let label = ui.add(Label::new(sentence(&odds.sentence())).wrap());
    if !is_running {
        ui.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
    }
    show_bar(ui, odds.solvable_among(odds.deals));
    for caveat in odds.caveats() {
        widgets::paragraph(ui, sentence(&caveat));
    }
    if Command::SearchLonger.is_enabled(scene.state) {
        let time = duration(scene.state.session().longer_time_limit());
        command_buttons::button(
            ui,
            scene,
            Command::SearchLonger,
            &tr!("search-for", time = time),
        );
    }
}

/// Full as far as deals are known to be solvable, and faint as far as they may be.
fn show_bar(ui: &mut Ui, solvable: SolvableDeals) {
    let share = |count: usize| count as f32 / solvable.deals.max(1) as f32;
    let name = tr!("odds-share");
    let bar = ui.scope(|ui| widgets::progress(ui, &name, share(solvable.least)));
    if solvable.undecided() > 0 {
        let mut faint = bar.response.rect;
        faint.set_width(faint.width() * share(solvable.most));
        let colour = Palette::of(ui).accent.gamma_multiply(UNDECIDED_OPACITY);
        ui.painter()
            .rect_filled(faint, faint.height() / 2.0, colour);
    }
}

fn show_failing_deal(ui: &mut Ui, scene: &mut Scene, deal: &FailingDeal) {
    widgets::section(ui, &tr!("failing-deal-title"));
    widgets::heading(ui, text(&deal.why.cause.headline()));
    widgets::paragraph(ui, text(&deal.why.cause.detail()));
    let back = tr!("back-to-shape");
    command_buttons::control(ui, scene, Command::FailingDeal, |ui| ui.button(back));
}
