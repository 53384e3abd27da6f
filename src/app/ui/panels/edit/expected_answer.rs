//! The answer that the author expects, and whether the solver agrees.

use eframe::egui::Ui;
use lucide_icons::Icon;

use crate::app::state::{Action, Status, examples};
use crate::app::ui::command::Command;
use crate::app::ui::controls::{command_buttons, widgets};
use crate::app::ui::language::tr;
use crate::app::ui::paint::theme::Palette;
use crate::app::ui::scene::Scene;
use crate::puzzle::Verdict;
use crate::solver::Answer;
use crate::wording::Worded as _;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let Some(expect) = &scene.state.document().puzzle().expect else {
        return;
    };
    let palette = Palette::of(ui);
    let expected = expect.message();
    let answer = scene
        .state
        .session()
        .answer()
        .filter(|answer| answer.verdict() != Verdict::Unknown);
    // An example's answer is no news to anyone.
    let is_example = examples::with_text_of(scene.state.document().puzzle()).is_some();
    if is_example && answer.is_none_or(|answer| answer.meets(expect)) {
        return;
    }
    widgets::section(ui, &tr!("expected-answer"));
    match answer {
        Some(answer) if answer.meets(expect) => {
            widgets::remark(
                ui,
                Icon::Check,
                palette.good,
                tr!("expected-met", expected = expected),
            );
            return;
        }
        Some(answer) => {
            let text = tr!(
                "expected-missed",
                expected = expected,
                found = answer.to_expect().message()
            );
            widgets::remark(ui, Icon::TriangleAlert, palette.caution, text);
        }
        None => {
            _ = widgets::remark(
                ui,
                Icon::Bookmark,
                palette.faint(),
                tr!("expected-pending", expected = expected),
            );
        }
    }
    if let Some(claim) = expect
        .claim()
        .filter(|_| answer.is_some_and(Answer::is_alphabetical))
        && ui.button(tr!("show-wrong-step")).clicked()
    {
        scene.queue(Action::CheckAnswer(claim));
    }
    if answer.is_some() || matches!(scene.state.status(), Status::Draft(_)) {
        ui.horizontal(|ui| {
            command_buttons::button(ui, scene, Command::ExpectAnswer, &tr!("expect-this"));
            command_buttons::button(ui, scene, Command::ClearExpected, &tr!("clear"));
        });
    }
}
