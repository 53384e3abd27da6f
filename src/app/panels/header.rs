//! The modes, the title, the verdict and the Solve button.

use eframe::egui::{Align, Button, Layout, Rect, RichText, Ui, UiBuilder, Vec2, vec2};

use crate::app::command::Command;
use crate::app::modes::Tab;
use crate::app::theme::{self, CONTROL_HEIGHT};
use crate::app::{App, widgets};

const TABS: [(Tab, &str, &str); 3] = [
    (Tab::Edit, "Edit", "Edit mode"),
    (Tab::Solution, "Solution", "Solution mode"),
    (Tab::Play, "Play", "Play mode"),
];
const TAB_WIDTH: f32 = 74.0;

impl App {
    pub(super) fn show_header(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let middle = ui.max_rect().center();
            let mut tab = self.mode.tab();
            if widgets::segments(ui, TAB_WIDTH * TABS.len() as f32, &mut tab, &TABS) {
                self.run(Command::Show(tab));
            }
            ui.add_space(6.0);
            for command in [Command::Undo, Command::Redo] {
                self.icon_button(ui, command, Vec2::splat(CONTROL_HEIGHT), None);
            }
            let left = ui.cursor().left();
            let right = widgets::from_right(ui, |ui| {
                self.control(ui, Command::Solve, |ui| {
                    widgets::primary_button(ui, "Solve")
                });
                ui.add_space(2.0);
                self.show_badge(ui);
                ui.cursor().right()
            });
            let width = 2.0 * (middle.x - left).min(right - middle.x) - 12.0;
            let mut room = ui.new_child(
                UiBuilder::new()
                    .max_rect(Rect::from_center_size(
                        middle,
                        vec2(width.max(0.0), CONTROL_HEIGHT),
                    ))
                    .layout(Layout::top_down(Align::Center)),
            );
            let title =
                RichText::new(self.document.title()).font(theme::strong(theme::HEADING_TEXT - 1.0));
            self.control(&mut room, Command::Details, |ui| {
                ui.add(Button::new(title).frame_when_inactive(false).truncate())
            });
        });
    }
}
