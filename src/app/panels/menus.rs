//! The menu bar.

use eframe::egui::containers::menu::{MenuConfig, SubMenuButton, menu_style};
use eframe::egui::{FocusDirection, Key, MenuBar, Popup, Response, Style, TextWrapMode, Ui, vec2};
use lucide_icons::Icon;

use crate::app::command::{Item, MENUS};
use crate::app::files;
use crate::app::{App, widgets};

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

impl App {
    pub(super) fn show_menus(&mut self, ui: &mut Ui) {
        MenuBar::new()
            .style(style)
            .config(MenuConfig::new().style(style))
            .ui(ui, |ui| {
                let mut buttons = Vec::new();
                for (name, items) in MENUS {
                    let menu = ui.menu_button(*name, |ui| {
                        ui.set_min_width(230.0);
                        for (index, item) in items.iter().enumerate() {
                            if index > 0 && matches!(item, Item::Group(_)) {
                                ui.separator();
                            }
                            self.show_menu_item(ui, item);
                        }
                    });
                    buttons.push(menu.response);
                }
                if std::mem::take(&mut self.wants_menu_focus) {
                    buttons[0].request_focus();
                }
                follow_arrows(ui, &buttons);
            });
    }

    fn show_menu_item(&mut self, ui: &mut Ui, item: &Item) {
        let mut commands = |ui: &mut Ui| {
            item.commands()
                .into_iter()
                .for_each(|command| self.menu_item(ui, command));
        };
        match *item {
            Item::Group(_) => commands(ui),
            Item::Submenu(name, icon, _) => submenu(ui, name, icon, commands),
            Item::RecentFiles => submenu(ui, "Open recent", Icon::Clock, |ui| {
                self.show_recent_files(ui);
            }),
        }
    }

    fn show_recent_files(&mut self, ui: &mut Ui) {
        if self.preferences.recent_files.is_empty() {
            ui.weak("No files yet");
        }
        for path in self.preferences.recent_files.clone() {
            if ui
                .button(files::file_name(&path))
                .on_hover_text(path.display().to_string())
                .clicked()
            {
                ui.close();
                self.open(path);
            }
        }
    }
}
