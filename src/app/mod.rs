//! The window. It owns the three parts, and runs a frame by passing values between them.
//!
//! `ui` reads the state and queues actions. `state` applies them, and asks for effects. `system`
//! carries those out, and answers with more actions.

pub mod bench;
mod launch;
mod state;
mod system;
#[cfg(test)]
mod tests;
mod ui;
mod wording;

use std::collections::VecDeque;

use eframe::egui::{Context, Ui, ViewportCommand};

pub use launch::main;
use state::{Action, FileAction, State};
use system::{Environment, System};
use ui::Interface;

struct App {
    ctx: Context,
    state: State,
    system: System,
    interface: Interface,
}

impl App {
    fn new(ctx: &Context, environment: Environment) -> Self {
        let mut app = Self {
            ctx: ctx.clone(),
            state: State::new(system::load_preferences(&environment)),
            interface: Interface::new(ctx, environment.language),
            system: System::new(environment, ctx),
        };
        // The first action starts the search for the first verdict.
        app.apply([Action::Tick(0.0)]);
        app
    }

    /// Applies the actions in order, each with whatever the machine answers at once.
    fn apply(&mut self, actions: impl IntoIterator<Item = Action>) {
        let mut actions = VecDeque::from_iter(actions);
        if !actions.is_empty() {
            self.ctx.request_repaint();
        }
        while let Some(action) = actions.pop_front() {
            for effect in self.state.apply(action) {
                self.system.keep(self.state.unsaved_work());
                if let Some(answer) = self.system.perform(effect, ui::language()) {
                    actions.push_front(answer);
                }
            }
        }
        self.system.keep(self.state.unsaved_work());
    }

    /// The work of a frame that goes on even while the window is hidden.
    fn poll(&mut self) {
        self.apply(self.system.take_news());
        let dropped = self
            .ctx
            .input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        if !dropped.is_empty() {
            let paths = dropped.iter().map(|file| file.path().to_owned());
            self.apply([Action::File(FileAction::Drop(paths.collect()))]);
        }
        let is_closing = self.ctx.input(|input| input.viewport().close_requested());
        if is_closing && !self.state.may_close() {
            self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.apply([Action::File(FileAction::Quit)]);
        }
        self.interface.set_title(&self.ctx, &self.state);
    }

    /// Each input event is applied before the next is read, so it sees what the last one did.
    fn show(&mut self, ui: &mut Ui) {
        let mut actions = Vec::new();
        self.interface.begin_frame(ui);
        while self.interface.handle_event(ui, &self.state, &mut actions) {
            self.apply(actions.drain(..));
        }
        self.apply(ui::tick(ui, &self.state));

        self.interface.draw(ui, &self.state, &mut actions);
        self.apply(actions);
    }
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, _: &Context, input: &mut eframe::egui::RawInput) {
        self.system.filter_input(input);
    }

    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        self.poll();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    /// An exit that nobody confirmed, such as Cmd+Q on macOS, leaves the recovery file for the next
    /// start.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.system.shut_down(self.state.preferences());
    }
}
