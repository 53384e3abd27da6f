//! The buttons, scrubber and speed under a solution.

use eframe::egui::{Button, ComboBox, Label, RichText, Slider, Ui, Vec2, vec2};
use lucide_icons::Icon;

use crate::app::state::{Action, GameKind, Playback, SPEEDS, Setting, Step};
use crate::app::ui::command::Command;
use crate::app::ui::controls::{command_buttons, widgets};
use crate::app::ui::language::tr;
use crate::app::ui::paint::theme::Palette;
use crate::app::ui::scene::Scene;

const BUTTON: Vec2 = Vec2::splat(32.0);
/// Wide enough for either of its words, so that the other buttons keep still.
const WATCH_BUTTON: Vec2 = vec2(104.0, 32.0);

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let playback = scene.state.session().mode().playback();
    ui.horizontal(|ui| {
        command_buttons::icon_button(ui, scene, Command::FirstMove, BUTTON, None);
        command_buttons::icon_button(ui, scene, Command::Back, BUTTON, None);
        let (icon, name) = if playback.is_some_and(Playback::is_playing) {
            (Icon::Pause, tr!("pause"))
        } else {
            (Icon::Play, tr!("play-moves"))
        };
        command_buttons::control(ui, scene, Command::PlayOrPause, |ui| {
            let palette = Palette::of(ui);
            let icon = widgets::icon(icon).color(palette.on_accent);
            let button = Button::new((icon, RichText::new(&name).color(palette.on_accent)));
            let response = ui.add(button.fill(palette.accent).min_size(WATCH_BUTTON));
            widgets::focus_ring(ui, &response);
            response.accessible_name(&name)
        });
        command_buttons::icon_button(ui, scene, Command::Forward, BUTTON, None);
        command_buttons::icon_button(ui, scene, Command::LastMove, BUTTON, None);
        ui.add_space(8.0);
        widgets::from_right(ui, |ui| {
            show_speed(ui, scene);
            if let Some(playback) = playback {
                show_scrubber(ui, scene, playback);
            }
        });
    });
}

fn show_speed(ui: &mut Ui, scene: &mut Scene) {
    let mut speed = scene.state.preferences().speed;
    let combo = ComboBox::from_id_salt("speed")
        .width(62.0)
        .selected_text(format!("{speed}×"));
    let combo = combo.show_ui(ui, |ui| {
        for option in SPEEDS {
            if ui
                .selectable_value(&mut speed, option, format!("{option}×"))
                .changed()
            {
                scene.queue(Action::Prefer(Setting::Speed(option)));
            }
        }
    });
    combo
        .response
        .accessible_name(tr!("speed"))
        .on_hover_text(tr!("speed"));
}

pub fn progress_text(playback: &Playback) -> String {
    if playback.next_move().is_some() {
        return tr!(
            "move-of",
            number = playback.step() + 1,
            count = playback.last_step()
        );
    }
    match playback.timeline().kind() {
        GameKind::Alphabetical | GameKind::Solution => tr!("cleared"),
        GameKind::Undecided if playback.last_step() == 0 => String::new(),
        GameKind::Unfinished => String::new(),
        GameKind::DeadEnd | GameKind::Undecided => tr!("stuck"),
    }
}

fn show_scrubber(ui: &mut Ui, scene: &mut Scene, playback: &Playback) {
    let last = playback.last_step();
    let digits = last.max(1).ilog10() + 1;
    ui.add_sized(
        vec2(78.0 + 17.0 * digits as f32, BUTTON.y),
        Label::new(progress_text(playback)),
    );

    let accent = Palette::of(ui).accent;
    let width = ui.available_width().max(20.0);
    let style = ui.style_mut();
    style.spacing.slider_width = width;
    style.spacing.interact_size.y = 20.0;
    style.visuals.selection.bg_fill = accent;
    let mut step = playback.step();
    // An empty range would put the handle in the middle.
    let slider = Slider::new(&mut step, 0..=last.max(1))
        .show_value(false)
        .smart_aim(false);
    if ui
        .add_enabled(last > 0, slider)
        .accessible_name(tr!("moves-made"))
        .changed()
    {
        scene.queue(Action::Step(Step::To(step)));
    }
}
