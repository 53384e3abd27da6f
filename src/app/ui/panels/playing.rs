//! The right-hand panel while playing.

use eframe::egui::accesskit::Live;
use eframe::egui::{Response, Ui};
use lucide_icons::Icon;

use super::move_list;
use crate::app::state::{JobKind, Play, State};
use crate::app::ui::command::Command;
use crate::app::ui::language::{sentence, tr};
use crate::app::ui::scene::Scene;
use crate::app::ui::theme::Palette;
use crate::app::ui::{controls, widgets};
use crate::puzzle::Verdict;
use crate::wording::Worded as _;

/// Three lines. A fixed height keeps the buttons under the pointer as the words change.
const COMMENTARY_HEIGHT: f32 = 56.0;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let Some(play) = scene.state.session().mode().play() else {
        return;
    };
    let made = play.made();
    let left = scene.state.document().census().places().len() - 2 * made.len();
    ui.add_space(4.0);
    widgets::heading(ui, tr!("tiles-left", count = left));
    ui.vertical(|ui| {
        ui.set_min_height(COMMENTARY_HEIGHT);
        let remark = show_commentary(ui, scene.state, play, left);
        ui.accesskit_node_builder(remark.id, |node| node.set_live(Live::Polite));
    });
    ui.horizontal(|ui| {
        controls::button(ui, scene, Command::Hint, &tr!("hint"));
        controls::button(ui, scene, Command::Restart, &tr!("restart"));
    });
    controls::button(ui, scene, Command::SolveFromHere, &tr!("solve-from-here"));
    controls::checkbox(
        ui,
        scene,
        Command::WarnOfLostGames,
        &tr!("warn-of-lost-games-long"),
    );
    if !made.is_empty() {
        widgets::section(ui, &tr!("your-moves"));
        move_list::show(ui, made, made.len() - 1, false);
    }
}

fn show_commentary(ui: &mut Ui, state: &State, play: &Play, left: usize) -> Response {
    let warns = state.preferences().warns_of_lost_games;
    let palette = Palette::of(ui);
    let made = play.made().len();
    let lost = play
        .check()
        .filter(|rest| rest.verdict() == Verdict::Impossible);
    let (icon, colour, text) = if let Some((_, refusal)) = play.refusal() {
        (Icon::Ban, palette.bad, sentence(&refusal.reason.message()))
    } else if left == 0 {
        (
            Icon::PartyPopper,
            palette.good,
            tr!("play-won", count = made),
        )
    } else if let Some(hint) = play.hint() {
        let [from, to] = hint.pair();
        (
            Icon::Lightbulb,
            palette.good,
            tr!("play-hint", kind = hint.kind, from = from, to = to),
        )
    } else if lost.is_some_and(|rest| rest.stuck_game().is_empty()) {
        (Icon::CircleX, palette.bad, tr!("play-stuck", made = made))
    } else if lost.is_some() && (play.wants_hint() || warns) {
        (
            Icon::TriangleAlert,
            palette.caution,
            tr!("play-lost", made = made),
        )
    } else if play.wants_hint() && !state.is_running(JobKind::PlayCheck) {
        (Icon::Hourglass, palette.faint(), tr!("play-no-hint"))
    } else if play.wants_hint() {
        (Icon::Hourglass, palette.faint(), tr!("play-seeking-hint"))
    } else {
        (Icon::Info, palette.faint(), tr!("play-how"))
    };
    widgets::remark(ui, icon, colour, text)
}
