//! The buttons, scrubber and speed under a solution.

use eframe::egui::{ComboBox, Label, Slider, Ui, Vec2, vec2};
use lucide_icons::Icon;

use crate::app::command::Command;
use crate::app::modes::Playback;
use crate::app::preferences::SPEEDS;
use crate::app::theme::Palette;
use crate::app::{App, widgets};
use crate::puzzle::Verdict;

const BUTTON: Vec2 = Vec2::splat(32.0);

fn progress_text(playback: &Playback) -> String {
    match (playback.next_move(), playback.timeline().answer.verdict()) {
        (Some(_), _) => format!("Move {} of {}", playback.step() + 1, playback.last_step()),
        (None, Verdict::Solvable) => "Cleared".to_owned(),
        (None, Verdict::Impossible) => "Stuck".to_owned(),
        (None, Verdict::Unknown) => String::new(),
    }
}

impl App {
    pub(super) fn show_transport(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            self.icon_button(ui, Command::FirstMove, BUTTON, None);
            self.icon_button(ui, Command::Back, BUTTON, None);
            let is_playing = self.mode.playback().is_some_and(Playback::is_playing);
            let (icon, name) = if is_playing {
                (Icon::Pause, "Pause")
            } else {
                (Icon::Play, "Play the moves")
            };
            self.control(ui, Command::PlayOrPause, |ui| {
                widgets::icon_button(ui, icon, name, None, BUTTON, Some(true))
            });
            self.icon_button(ui, Command::Forward, BUTTON, None);
            self.icon_button(ui, Command::LastMove, BUTTON, None);
            ui.add_space(8.0);
            widgets::from_right(ui, |ui| {
                self.show_speed(ui);
                self.show_scrubber(ui);
            });
        });
    }

    fn show_speed(&mut self, ui: &mut Ui) {
        let mut speed = self.preferences.speed;
        let combo = ComboBox::from_id_salt("speed")
            .width(62.0)
            .selected_text(format!("{speed}×"))
            .show_ui(ui, |ui| {
                let changed = SPEEDS.map(|option| {
                    ui.selectable_value(&mut speed, option, format!("{option}×"))
                        .changed()
                });
                changed.contains(&true)
            });
        combo
            .response
            .accessible_name("Speed")
            .on_hover_text("Speed");
        if combo.inner == Some(true) {
            self.change_preferences(|preferences| preferences.speed = speed);
        }
    }

    fn show_scrubber(&mut self, ui: &mut Ui) {
        let Some(playback) = self.mode.playback() else {
            return;
        };
        let (mut step, last) = (playback.step(), playback.last_step());
        ui.add_sized(
            vec2(78.0 + 17.0 * (last.max(1).ilog10() + 1) as f32, BUTTON.y),
            Label::new(progress_text(playback)),
        );
        let (palette, width) = (Palette::of(ui), ui.available_width().max(20.0));
        let style = ui.style_mut();
        (style.spacing.slider_width, style.spacing.interact_size.y) = (width, 20.0);
        style.visuals.selection.bg_fill = palette.accent;
        let slider = ui.add_enabled(
            last > 0,
            Slider::new(&mut step, 0..=last)
                .show_value(false)
                .smart_aim(false),
        );
        if slider.accessible_name("Moves made").changed() {
            self.steer(|playback| playback.seek(step));
        }
    }
}
