//! The window without a screen, for the frame benchmark.

use eframe::egui::{Context, Ui};

use super::App;
use super::state::{Action, FileAction, JobKind, Step, Tab};
use super::system::Environment;
use crate::puzzle::Puzzle;

/// The whole app, showing one puzzle.
pub struct Window(App);

impl Window {
    /// Waits for the verdict, so that no search competes with the frames. `plays` starts the
    /// solution playing.
    #[must_use]
    pub fn new(ctx: &Context, puzzle: Puzzle, plays: bool) -> Self {
        let mut app = App::new(ctx, Environment::default());
        app.apply([Action::File(FileAction::New(Box::new(puzzle)))]);
        while app.state.is_running(JobKind::Verdict) || app.state.is_running(JobKind::Analysis) {
            std::thread::yield_now();
            app.apply(app.system.take_news());
        }
        if plays {
            app.apply([Action::Show(Tab::Solution), Action::Step(Step::PlayOrPause)]);
        }
        Self(app)
    }

    /// Sets the side of a cell in points, or fits the board.
    pub fn zoom(&mut self, cell: Option<f32>) {
        self.0.interface.zoom_to(self.0.state.document(), cell);
    }

    /// Runs one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        self.0.poll();
        self.0.show(ui);
    }
}
