//! Everything round the canvas.

mod badge;
mod expectation;
mod findings;
mod header;
mod inspector;
mod menus;
mod moves;
mod notice;
mod palette;
mod playing;
mod search;
mod settings;
mod status_bar;
mod tools;
mod transport;
mod welcome;

use eframe::egui::{CentralPanel, Frame, Margin, Panel, Ui};

pub use badge::look as status_look;
pub use notice::Notice;
pub use settings::preset_field;

use super::App;
use super::modes::Tab;
use super::theme::{self, PANEL_MARGIN, Palette};

impl App {
    pub fn show_panels(&mut self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        let frame = |vertical: i8| {
            Frame::new()
                .fill(palette.panel)
                .inner_margin(Margin::symmetric(PANEL_MARGIN, vertical))
        };
        Panel::top("header").frame(frame(8)).show(ui, |ui| {
            self.show_menus(ui);
            self.show_header(ui);
        });
        Panel::bottom("status")
            .frame(frame(3))
            .show(ui, |ui| self.show_status_bar(ui));
        self.preview = None;
        let tab = self.mode.tab();
        if tab == Tab::Edit {
            let panel = Panel::left("tools")
                .resizable(false)
                .exact_size(theme::TOOLS_WIDTH);
            panel.frame(frame(8)).show(ui, |ui| self.show_tools(ui));
        }
        let panel = Panel::right("inspector")
            .resizable(false)
            .exact_size(theme::INSPECTOR_WIDTH);
        panel.frame(frame(10)).show(ui, |ui| {
            ui.push_id(tab as u8, |ui| match tab {
                Tab::Edit => self.show_inspector(ui),
                Tab::Solution => self.show_moves(ui),
                Tab::Play => self.show_playing(ui),
            })
        });
        if tab == Tab::Solution {
            Panel::bottom("transport")
                .frame(frame(12))
                .show(ui, |ui| self.show_transport(ui));
        }
        CentralPanel::no_frame()
            .frame(Frame::new().fill(theme::to_egui(palette.scheme.backdrop)))
            .show(ui, |ui| {
                self.show_canvas(ui);
                self.show_notice(ui.max_rect());
            });
    }
}
