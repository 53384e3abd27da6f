//! The answer that the author expects, and whether the solver agrees.

use eframe::egui::Ui;
use lucide_icons::Icon;

use crate::app::check::Status;
use crate::app::command::Command;
use crate::app::theme::Palette;
use crate::app::{App, widgets};
use crate::puzzle::Verdict;

impl App {
    pub(super) fn show_expectation(&mut self, ui: &mut Ui) {
        let Some(expect) = self.document.puzzle().expect.clone() else {
            return;
        };
        let palette = Palette::of(ui);
        let answer = self
            .check
            .answer()
            .filter(|answer| answer.verdict() != Verdict::Unknown);
        let (icon, colour, text) = match answer {
            Some(answer) if answer.meets(&expect) => {
                (Icon::Check, palette.good, format!("As expected: {expect}."))
            }
            Some(answer) => (
                Icon::TriangleAlert,
                palette.caution,
                format!("Expected {expect}, but it is {}.", answer.to_expect()),
            ),
            None => (Icon::Pin, palette.faint(), format!("Expected: {expect}.")),
        };
        let differs = answer.is_some_and(|answer| !answer.meets(&expect))
            || matches!(self.check.status(), Status::Draft(_));
        widgets::section(ui, "Expected answer");
        widgets::remark(ui, icon, colour, text);
        if differs {
            ui.horizontal(|ui| {
                self.button(ui, Command::PinAnswer, "Pin this one");
                self.button(ui, Command::ClearExpected, "Clear");
            });
        }
    }
}
