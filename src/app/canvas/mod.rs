//! The board in the middle of the window.

mod access;
mod camera;
mod easel;
mod editing;
mod findings;
mod label_entry;
mod pointer;
mod rulers;
mod stepping;

use eframe::egui::{EventFilter, Id, Popup, Sense, Ui};

pub use access::describe;
pub use camera::{Camera, View};
pub use easel::Easel;
pub use editing::odd_mark;
pub use pointer::Pointer;

use super::App;
use super::modes::Mode;
use crate::picture::figure;
use crate::puzzle::Board;

pub fn id() -> Id {
    Id::unique("canvas")
}

impl App {
    /// The board as the current mode has it.
    pub fn shown_board(&self) -> &Board {
        match &self.mode {
            Mode::Solution(Some(playback)) => playback.position().board(),
            Mode::Play(play) => play.position().board(),
            Mode::Edit | Mode::Solution(None) => self.document.board(),
        }
    }

    fn view(&mut self, ui: &Ui) -> View {
        let puzzle = self.document.puzzle();
        self.camera.view(
            ui.max_rect(),
            &puzzle.board,
            puzzle.rules.outside,
            ui.pixels_per_point(),
        )
    }

    pub fn show_canvas(&mut self, ui: &mut Ui) {
        let response = ui.interact(ui.max_rect(), id(), Sense::click_and_drag());
        self.hold_focus(ui);
        let view = self.view(ui);
        self.follow_pointer(ui, &response, &view);
        self.follow_document();

        let easel = Easel::new(ui, self.view(ui));
        let puzzle = self.document.puzzle();
        easel.draw(figure::surface(
            &puzzle.board,
            puzzle.rules.outside,
            &easel.palette.scheme,
        ));
        match &self.mode {
            Mode::Edit => self.draw_editor(&easel),
            Mode::Solution(None) => easel.board(&puzzle.board, |_| false),
            Mode::Solution(Some(playback)) => stepping::draw(&easel, playback),
            Mode::Play(play) => self.draw_play(&easel, play),
        }
        rulers::draw(&easel, self.document.puzzle(), self.pointer.hovered);
        self.describe_canvas(ui, &response, &easel.view);
        self.show_label_entry(&easel.view);
    }

    /// The board has the keyboard whenever nothing else does, and keeps the arrows for itself.
    fn hold_focus(&self, ui: &Ui) {
        let is_free =
            self.dialogs.is_empty() && self.editor.label_entry.is_none() && !Popup::is_any_open(ui);
        let is_tabbing = ui.input(|input| input.key_pressed(eframe::egui::Key::Tab));
        ui.memory_mut(|memory| {
            if !is_free {
                memory.surrender_focus(id());
            } else if memory.focused().is_none() && !is_tabbing {
                memory.request_focus(id());
            }
            let filter = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                escape: true,
                tab: false,
            };
            memory.set_focus_lock_filter(id(), filter);
        });
    }
}
