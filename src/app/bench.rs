//! The window without a screen, for the frame benchmark.

use eframe::egui::{Context, Ui};

use super::canvas::Camera;
use super::check::Status;
use super::command::Command;
use super::document::Document;
use super::{App, Surroundings};
use crate::puzzle::Puzzle;

/// The whole app, showing one puzzle.
pub struct Window(App);

impl Window {
    /// Waits for the verdict, so that no search competes with the frames. `plays` starts the solution playing.
    #[must_use]
    pub fn new(ctx: &Context, puzzle: Puzzle, plays: bool) -> Self {
        let mut app = App::new(ctx, Surroundings::default());
        app.replace_document(Document::new(puzzle));
        while app.check.status() == Status::Searching {
            std::thread::yield_now();
        }
        app.follow_document();
        while app.check.is_studying() {
            std::thread::yield_now();
        }
        if plays {
            app.run(Command::Solve);
            app.run(Command::PlayOrPause);
        }
        Self(app)
    }

    /// Sets the side of a cell in points, or fits the board.
    pub fn zoom(&mut self, cell: Option<f32>) {
        self.0.camera = cell.map_or_else(Camera::default, |cell| {
            Camera::on_middle(self.0.document.board(), cell)
        });
    }

    /// Runs one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        self.0.tend();
        self.0.show(ui);
    }
}
