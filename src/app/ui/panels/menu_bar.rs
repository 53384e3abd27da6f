//! The menu bar.

use eframe::egui::containers::menu::{MenuConfig, SubMenuButton, menu_style};
use eframe::egui::{FocusDirection, Key, MenuBar, Popup, Response, Style, TextWrapMode, Ui, vec2};
use lucide_icons::Icon;

use crate::app::state::{Action, FileAction};
use crate::app::ui::command::{Item, MENUS};
use crate::app::ui::controls::{command_buttons, widgets};
use crate::app::ui::language::{text, tr};
use crate::app::ui::scene::Scene;
use crate::quoting;
use crate::wording::Message;

fn style(style: &mut Style) {
    let focus = style.visuals.widgets.active.bg_stroke;
    menu_style(style);
    style.visuals.widgets.active.bg_stroke = focus;
    style.spacing.button_padding = vec2(8.0, 2.0);
    style.spacing.interact_size.y = 26.0;
    style.spacing.item_spacing = vec2(2.0, 1.0);
    style.wrap_mode = Some(TextWrapMode::Extend);
}

fn submenu(ui: &mut Ui, name: &str, icon: Icon, contents: impl FnOnce(&mut Ui)) {
    SubMenuButton::new((widgets::icon(icon).weak(), name))
        .ui(ui, contents)
        .0
        .accessible_name(name);
}

/// Down opens a menu, and Left and Right go along the bar. egui walks the items itself.
fn follow_arrows(ui: &Ui, buttons: &[Response]) {
    let open = buttons
        .iter()
        .position(|button| Popup::is_id_open(ui, Popup::default_response_id(button)));
    let Some(current) = open.or_else(|| buttons.iter().position(Response::has_focus)) else {
        return;
    };
    let steps = [
        (Key::ArrowLeft, buttons.len() - 1),
        (Key::ArrowRight, 1),
        (Key::ArrowDown, 0),
    ];
    let pressed = steps.into_iter().find(|&(key, step)| {
        ui.input(|input| input.key_pressed(key)) && (step > 0 || open.is_none())
    });
    let Some((_, step)) = pressed else { return };
    let button = &buttons[(current + step) % buttons.len()];
    button.request_focus();
    if open.is_some() || step == 0 {
        Popup::open_id(ui, Popup::default_response_id(button));
    }
    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    ui.request_repaint();
}

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    MenuBar::new()
        .style(style)
        .config(MenuConfig::new().style(style))
        .ui(ui, |ui| {
            let mut buttons = Vec::new();
            for menu in MENUS {
                let button = ui.menu_button(text(&Message::new(menu.name)), |ui| {
                    ui.set_min_width(230.0);
                    for item in menu.shown_items(scene.state) {
                        show_item(ui, scene, item);
                    }
                });
                buttons.push(button.response);
            }
            if std::mem::take(&mut scene.ui_state.wants_menu_focus) {
                buttons[0].request_focus();
            }
            follow_arrows(ui, &buttons);
        });
}

fn show_item(ui: &mut Ui, scene: &mut Scene, item: Item) {
    match item {
        Item::Line => _ = ui.separator(),
        Item::Command(command) | Item::Only(_, command) => {
            command_buttons::menu_item(ui, scene, command);
        }
        Item::Submenu(name, icon, commands) => {
            submenu(ui, &text(&Message::new(name)), icon, |ui| {
                for &command in commands {
                    command_buttons::menu_item(ui, scene, command);
                }
            });
        }
        Item::RecentFiles => submenu(ui, &tr!("open-recent"), Icon::Clock, |ui| {
            show_recent_files(ui, scene);
        }),
    }
}

fn show_recent_files(ui: &mut Ui, scene: &mut Scene) {
    for path in &scene.state.preferences().recent_files {
        let whole_path = quoting::printable(&path.to_string_lossy());
        if ui
            .button(quoting::file_name(path))
            .on_hover_text(whole_path)
            .clicked()
        {
            ui.close();
            scene.queue(Action::File(FileAction::Open(path.clone())));
        }
    }
}
