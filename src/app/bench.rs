//! The window without a screen, for the frame benchmark.

use std::path::Path;

use eframe::egui::{Context, Ui};

use super::App;
use super::state::{Action, Axis, Edit, Editable, FileAction, JobKind, LevelAction, Step, Tab};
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
        let jobs = [JobKind::Verdict, JobKind::Analysis, JobKind::Art];
        while jobs.iter().any(|&kind| app.state.is_running(kind)) {
            std::thread::yield_now();
            app.apply(app.system.take_news());
        }
        if plays {
            app.apply([Action::Show(Tab::Solution), Action::Step(Step::PlayOrPause)]);
        }
        Self(app)
    }

    /// As the program starts, with its first example.
    #[must_use]
    pub fn launching(ctx: &Context) -> Self {
        Self(App::new(ctx, Environment::default()))
    }

    /// Starts to open a file. Recovery files go to `folder`, as they would in use.
    #[must_use]
    pub fn opening(ctx: &Context, file: &Path, folder: &Path) -> Self {
        let environment = Environment {
            folder: Some(folder.to_owned()),
            ..Environment::default()
        };
        let mut app = App::new(ctx, environment);
        app.apply([Action::File(FileAction::Open(file.to_owned()))]);
        Self(app)
    }

    /// Whether the file is still being read.
    #[must_use]
    pub fn is_opening(&self) -> bool {
        self.0.state.is_running(JobKind::Load)
    }

    /// The list scrolls to it.
    pub fn go_to_level(&mut self, index: usize) {
        self.0.apply([Action::Level(LevelAction::GoTo(index))]);
    }

    /// Flips the current level.
    pub fn edit(&mut self) {
        self.0.apply([Action::Edit(Edit::Flip(Axis::Row))]);
    }

    /// Shows the table in the board's place, or the board again.
    pub fn toggle_table(&mut self) {
        self.0.apply([Action::Level(LevelAction::ToggleTable)]);
    }

    /// Types a value for the current level.
    pub fn enter(&mut self, field: &str, text: &str) {
        let entries = self
            .0
            .state
            .entries_for(&Editable::Field(field.to_owned()), text);
        self.0.apply([Action::Level(LevelAction::Enter(entries))]);
    }

    /// Takes back the last edit.
    pub fn undo(&mut self) {
        self.0.apply([Action::Undo]);
    }

    /// Starts to save.
    pub fn save(&mut self) {
        self.0.apply([Action::File(FileAction::Save)]);
    }

    /// Whether the file is still being written.
    #[must_use]
    pub fn is_saving(&self) -> bool {
        self.0.state.is_running(JobKind::Write)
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
