//! What a game shows in a set: its time and its help, and where that time can go.

use eframe::egui::{Button, Ui};
use lucide_icons::Icon;

use crate::app::state::{Action, LevelAction, Play};
use crate::app::ui::command::Command;
use crate::app::ui::controls::{command_buttons, widgets};
use crate::app::ui::language::tr;
use crate::app::ui::scene::Scene;
use crate::format::set::FieldType;
use crate::quoting;

/// The field that is made for a time, where the set has none that is named like one.
const USUAL_FIELD: &str = "seconds";
/// More buttons would not fit the smallest window.
const MAX_FIELDS_OFFERED: usize = 4;

pub fn show(ui: &mut Ui, scene: &mut Scene, play: &Play) {
    let record = play.record();
    let time = record.time();
    let seconds = play.winning_seconds().unwrap_or(time.as_secs());
    widgets::fact(
        ui,
        tr!("play-clock"),
        format!("{}:{:02}", seconds / 60, seconds % 60),
    );
    widgets::fact(ui, tr!("play-hints"), record.hints.to_string());
    widgets::fact(ui, tr!("play-reshuffles"), record.reshuffles.to_string());
    if play.tiles_left() > 0 {
        // egui takes the length of a frame off the delay.
        let frame = ui.input(|input| input.predicted_dt);
        return ui.request_repaint_after_secs(1.0 - time.as_secs_f32().fract() + frame);
    }
    if let Some(seconds) = play.winning_seconds() {
        offer_fields(ui, scene, &seconds.to_string());
    }
    let document = scene.state.document();
    if document.current() + 1 < document.levels().len() {
        command_buttons::control(ui, scene, Command::NextLevel, |ui| {
            widgets::primary_button(ui, &Command::NextLevel.name())
        });
    }
}

fn offer_fields(ui: &mut Ui, scene: &mut Scene, seconds: &str) {
    let document = scene.state.document();
    let fields = document.settings().fields.iter();
    let for_numbers = fields.filter(|field| field.value_type == FieldType::Number);
    let mut names: Vec<&str> = for_numbers.map(|field| &field.name[..]).collect();
    if names.iter().any(|name| is_named_like_a_time(name)) {
        names.retain(|name| is_named_like_a_time(name));
    } else if document.settings().field(USUAL_FIELD).is_none() {
        names.insert(0, USUAL_FIELD);
    }
    names.truncate(MAX_FIELDS_OFFERED);
    for name in names {
        let is_there = document.level().values().get(name) == Some(seconds);
        let words = tr!("keep-time", seconds = seconds, field = quoting::name(name));
        let icon = widgets::icon(if is_there { Icon::Check } else { Icon::Timer });
        let button = ui.add_enabled(!is_there, Button::new((icon, &words)).truncate());
        if button.accessible_name(words).clicked() {
            scene.queue(Action::Level(LevelAction::KeepTime(name.to_owned())));
        }
    }
}

fn is_named_like_a_time(name: &str) -> bool {
    let name = name.to_lowercase();
    ["sec", "time", "limit", "duration", "시간", "초"]
        .iter()
        .any(|word| name.contains(word))
}
