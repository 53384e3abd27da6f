//! The one bar of the compact view: the step, and Next.

use eframe::egui::accesskit::Live;
use eframe::egui::{Align, Label, Layout, RichText, Ui, Vec2};
use lucide_icons::Icon;

use super::moves::transport;
use crate::app::state::{GameKind, JobKind, State, Status};
use crate::app::ui::command::Command;
use crate::app::ui::controls::{command_buttons, widgets};
use crate::app::ui::language::{name_of, tr};
use crate::app::ui::paint::theme::{self, CONTROL_HEIGHT, Palette};
use crate::app::ui::scene::Scene;
use crate::puzzle::Verdict;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let size = Vec2::splat(CONTROL_HEIGHT);
    widgets::from_right(ui, |ui| {
        command_buttons::control(ui, scene, Command::Forward, |ui| {
            widgets::primary_button(ui, &tr!("compact-next"))
        });
        command_buttons::icon_button(ui, scene, Command::Back, size, None);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            command_buttons::control(ui, scene, Command::Compact, |ui| {
                widgets::small_icon_button(ui, Icon::Maximize2, &tr!("compact-leave"))
            });
            let is_pinned = !scene.ui_state.compact.is_unpinned;
            let name = tr!("compact-on-top");
            let pin = widgets::icon_button(ui, Icon::Pin, &name, None, size, Some(is_pinned));
            scene.ui_state.compact.is_unpinned ^= pin.on_hover_text(name).clicked();
            show_step(ui, scene.state);
        });
    });
}

/// A game that cannot be won is said to be so at every step, since the verdict is out of sight.
fn show_step(ui: &mut Ui, state: &State) {
    let palette = Palette::of(ui);
    let (text, colour) = match state.session().mode().playback() {
        _ if state.is_running(JobKind::Load) => (tr!("screenshot-reading"), palette.faint()),
        None => (name_of(&state.status()), palette.faint()),
        Some(playback) if playback.timeline().clears_board() => {
            (transport::progress_text(playback), palette.text())
        }
        Some(playback) => {
            let verdict = match playback.timeline().kind() {
                GameKind::DeadEnd if state.screenshot().is_some() => tr!("needs-shuffle"),
                GameKind::DeadEnd => tr!("status-lost"),
                _ => name_of(&Status::Decided(Verdict::Unknown)),
            };
            (
                format!("{verdict} · {}", transport::progress_text(playback)),
                palette.bad,
            )
        }
    };
    let text = RichText::new(text)
        .font(theme::strong(theme::BODY_TEXT))
        .color(colour);
    let label = ui.add(Label::new(text).truncate());
    ui.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
}
