//! The right-hand panel while playing.

use eframe::egui::Ui;
use eframe::egui::accesskit::Live;
use lucide_icons::Icon;

use super::moves::move_list;
use crate::app::command::Command;
use crate::app::modes::Play;
use crate::app::theme::Palette;
use crate::app::{App, widgets};
use crate::puzzle::Verdict;
use crate::wording::Worded;
use crate::words;

impl App {
    pub(super) fn show_playing(&mut self, ui: &mut Ui) {
        let Some(play) = self.mode.play() else { return };
        let left = self.document.census().places().len() - 2 * play.made().len();
        ui.add_space(4.0);
        widgets::heading(
            ui,
            if left == 0 {
                "Cleared!".to_owned()
            } else {
                format!("{} left", words::count(left, "tile"))
            },
        );
        let (icon, colour, text) = self.commentary(play, left, Palette::of(ui));
        // A fixed height keeps the buttons under the pointer as the words change.
        ui.vertical(|ui| {
            ui.set_min_height(56.0);
            let remark = widgets::remark(ui, icon, colour, text);
            ui.accesskit_node_builder(remark.id, |node| node.set_live(Live::Polite));
        });
        ui.horizontal(|ui| {
            self.button(ui, Command::Hint, "Hint");
            self.button(ui, Command::Restart, "Restart");
        });
        self.button(ui, Command::SolveFromHere, "Solve from here");
        let mut warns = self.preferences.warns_of_lost_games;
        self.control(ui, Command::WarnOfLostGames, |ui| {
            ui.checkbox(&mut warns, "Warn me when the game is lost")
        });
        if let Some(made) = self
            .mode
            .play()
            .map(Play::made)
            .filter(|made| !made.is_empty())
        {
            widgets::section(ui, "Your moves");
            move_list(ui, made, made.len() - 1, false);
        }
    }

    fn commentary(
        &self,
        play: &Play,
        left: usize,
        palette: &Palette,
    ) -> (Icon, eframe::egui::Color32, String) {
        let lost = self
            .outlook()
            .filter(|answer| answer.verdict() == Verdict::Impossible);
        let way_out = if play.made().is_empty() {
            ""
        } else {
            " Undo takes a move back."
        };
        if let Some((_, refusal)) = &play.refusal {
            (Icon::Ban, palette.bad, refusal.reason.message().to_string())
        } else if left == 0 {
            (
                Icon::PartyPopper,
                palette.good,
                format!("You won in {}.", words::count(play.made().len(), "move")),
            )
        } else if let Some(hint) = self.hint() {
            (
                Icon::Lightbulb,
                palette.good,
                format!(
                    "Try {} from {} to {}.",
                    hint.kind,
                    hint.pair()[0],
                    hint.pair()[1]
                ),
            )
        } else if lost.is_some_and(|answer| answer.stuck_game().is_empty()) {
            (
                Icon::CircleX,
                palette.bad,
                format!("No move is left, so the game is lost.{way_out}"),
            )
        } else if lost.is_some() && (play.wants_hint || self.preferences.warns_of_lost_games) {
            (
                Icon::TriangleAlert,
                palette.caution,
                format!("The game is lost, although a move is still open.{way_out}"),
            )
        } else if play.wants_hint {
            let text = if self.outlook().is_some() {
                "No safe move was found in time."
            } else {
                "Looking for a safe move…"
            };
            (Icon::Hourglass, palette.faint(), text.to_owned())
        } else {
            (
                Icon::Info,
                palette.faint(),
                "Click two like tiles, or pick them with the arrows and Space.".to_owned(),
            )
        }
    }
}
