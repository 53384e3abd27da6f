//! Buttons and menu items that stand for commands.

use eframe::egui::{Button, Response, RichText, Ui, Vec2};
use lucide_icons::Icon;

use super::widgets;
use crate::app::state::{State, Tab};
use crate::app::ui::command::Command;
use crate::app::ui::language::{text, tr};
use crate::app::ui::scene::Scene;

/// Makes `widget` the control for `command`.
pub fn control(
    ui: &mut Ui,
    scene: &mut Scene,
    command: Command,
    widget: impl FnOnce(&mut Ui) -> Response,
) {
    let response = ui.add_enabled(command.is_enabled(scene.state), widget);
    let response = with_reason(response, command, scene.state);
    if response.on_hover_ui(|ui| tooltip(ui, command)).clicked() {
        command.run(scene);
    }
}

/// Says on hover, and to a screen reader, why a control is dimmed.
fn with_reason(response: Response, command: Command, state: &State) -> Response {
    let Some(reason) = command.why_not(state).as_ref().map(text) else {
        return response;
    };
    response
        .ctx
        .accesskit_node_builder(response.id, |node| node.set_description(&*reason));
    response.on_disabled_hover_text(reason)
}

fn tooltip(ui: &mut Ui, command: Command) {
    ui.horizontal(|ui| {
        ui.label(command.name().trim_end_matches('…'));
        ui.weak(command.shortcut_text(ui));
    });
    if let Some(tip) = command.tip() {
        widgets::paragraph(ui, tip);
    }
}

pub fn icon_button(
    ui: &mut Ui,
    scene: &mut Scene,
    command: Command,
    size: Vec2,
    caption: Option<&str>,
) {
    let checked = command.is_checked(scene.state);
    control(ui, scene, command, |ui| {
        widgets::icon_button(
            ui,
            command.spec().icon,
            &command.name(),
            caption,
            size,
            checked,
        )
    });
}

/// A button with the command's icon and `text`.
pub fn button(ui: &mut Ui, scene: &mut Scene, command: Command, text: &str) {
    let button = Button::new((widgets::icon(command.spec().icon), text));
    control(ui, scene, command, |ui| {
        ui.add(button).accessible_name(text)
    });
}

pub fn checkbox(ui: &mut Ui, scene: &mut Scene, command: Command, text: &str) {
    let mut is_checked = command.is_checked(scene.state) == Some(true);
    control(ui, scene, command, |ui| ui.checkbox(&mut is_checked, text));
}

/// Undo and Redo say which edit they mean, and others how many levels.
pub fn name_now(command: Command, state: &State) -> String {
    let document = state.document();
    let count = state.selected_levels().len();
    let is_editing = state.session().tab() == Tab::Edit;
    match command {
        Command::Undo if is_editing && let Some(edit) = document.next_undo() => {
            tr!("undo-edit", edit = edit)
        }
        Command::Redo if is_editing && let Some(edit) = document.next_redo() => {
            tr!("redo-edit", edit = edit)
        }
        Command::DuplicateLevel if count > 1 => tr!("duplicate-levels", count = count),
        Command::DeleteLevel if count > 1 => tr!("delete-levels", count = count),
        Command::ShareRules if count > 1 => tr!("share-rules-with-selected"),
        _ => command.name(),
    }
}

pub fn menu_item(ui: &mut Ui, scene: &mut Scene, command: Command) {
    if !command.fits(scene.state) {
        return;
    }
    let name = name_now(command, scene.state);
    let checked = command.is_checked(scene.state);
    let icon = match checked {
        Some(true) => widgets::icon(Icon::Check),
        _ => widgets::icon(command.spec().icon).weak(),
    };
    let shortcut = RichText::new(command.shortcut_text(ui)).small();
    let button = Button::new((icon, &name)).shortcut_text(shortcut);
    let mut response = ui
        .add_enabled(command.is_enabled(scene.state), button)
        .accessible_name(name);
    if let Some(checked) = checked {
        ui.accesskit_node_builder(response.id, |node| node.set_toggled(checked.into()));
    }
    if let Some(tip) = command.tip() {
        response = response.on_hover_text(tip);
    }
    if with_reason(response, command, scene.state).clicked() {
        ui.close();
        command.run(scene);
    }
}
