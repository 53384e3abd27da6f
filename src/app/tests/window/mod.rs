//! Journeys through the window, driven by the names that a screen reader hears.

mod designing;
mod desktops;
mod drawing;
mod editing;
mod explaining;
mod exporting;
mod files;
mod generating;
mod input;
mod keeping;
mod language;
mod levels;
mod menus;
mod own_moves;
mod pictures;
mod programs;
mod reloading;
mod set_project;
mod shapes;
mod sharing;
mod stepping;
mod table;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use eframe::egui::{
    Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Role, ViewportCommand, ViewportId,
};
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use egui_kittest::{Harness, Node};
use tempfile::TempDir;

use super::slashed;
use crate::app::App;
use crate::app::state::{Action, FileAction, State};
use crate::app::system::Environment;
use crate::puzzle::{Puzzle, Rules, reference};
use crate::wording::{Language, Message};

const CTRL: Modifiers = Modifiers::COMMAND;

#[derive(Default)]
struct Desktop {
    app: Option<App>,
    clipboard: String,
    commands: Vec<ViewportCommand>,
    copied_picture_size: Option<[usize; 2]>,
}

struct Driver {
    harness: Harness<'static, Desktop>,
    folder: TempDir,
}

impl Driver {
    fn new() -> Self {
        Self::in_folder(TempDir::new().unwrap())
    }

    fn in_folder(folder: TempDir) -> Self {
        Self::start(folder, Language::English)
    }

    fn start(folder: TempDir, language: Language) -> Self {
        let environment = Environment {
            folder: Some(folder.path().join("state")),
            language,
            ..Environment::default()
        };
        let show = move |ui: &mut eframe::egui::Ui, state: &mut Desktop| {
            // The fonts that the app installs arrive with the next frame.
            let Some(app) = &mut state.app else {
                state.app = Some(App::new(ui, environment.clone()));
                return ui.request_repaint();
            };
            app.poll();
            app.show(ui);
            for command in ui.output(|output| output.commands.clone()) {
                match command {
                    OutputCommand::CopyText(text) => state.clipboard = text,
                    OutputCommand::CopyImage(image) => {
                        state.copied_picture_size = Some([image.width(), image.height()]);
                    }
                    _ => {}
                }
            }
            state
                .commands
                .extend(ui.viewport(|viewport| viewport.commands.clone()));
        };
        let builder = Harness::builder()
            .with_size([1280.0, 800.0])
            .with_max_steps(400);
        let mut driver = Self {
            harness: builder.build_ui_state(show, Desktop::default()),
            folder,
        };
        driver.settle();
        driver
    }

    fn with(board: &str) -> Self {
        Self::with_rules(board, Rules::FRIENDS)
    }

    fn with_rules(board: &str, rules: Rules) -> Self {
        let mut driver = Self::new();
        let puzzle = Puzzle::new(reference::board(board), rules);
        driver
            .app()
            .apply([Action::File(FileAction::New(Box::new(puzzle)))]);
        driver.settle();
        driver
    }

    /// Ends the window without asking, as a crash would, and opens another with the same memory.
    fn relaunch(self) -> Self {
        drop(self.harness);
        Self::in_folder(self.folder)
    }

    fn app(&mut self) -> &mut App {
        self.harness.state_mut().app.as_mut().unwrap()
    }

    fn state(&self) -> &State {
        &self.harness.state().app.as_ref().unwrap().state
    }

    fn title(&mut self) -> &str {
        self.app().interface.title()
    }

    /// Runs frames until every job has ended and nothing moves.
    fn settle(&mut self) {
        let start = Instant::now();
        loop {
            self.harness.step();
            while self.state().has_jobs() {
                assert!(
                    start.elapsed() < Duration::from_mins(2),
                    "the window never settled"
                );
                std::thread::sleep(Duration::from_millis(1));
                self.harness.step();
            }
            self.harness.run();
            if !self.state().has_jobs() {
                return;
            }
        }
    }

    /// The last control of that name, which is the one on top.
    #[track_caller]
    fn control<'a>(&'a self, name: &'a str) -> Node<'a> {
        let found = self.harness.query_all_by_label(name).last();
        found.unwrap_or_else(|| panic!("no control is named {name:?}"))
    }

    fn click(&mut self, name: &str) {
        self.control(name).click();
        self.settle();
    }

    fn menu(&mut self, path: &[&str]) {
        let mut buttons = self
            .harness
            .get_all_by_role_and_label(Role::Button, path[0]);
        buttons.next().unwrap().click();
        drop(buttons);
        self.settle();
        path[1..].iter().for_each(|name| self.click(name));
    }

    /// Through the list of all commands.
    fn command(&mut self, name: &str) {
        self.chord(CTRL | Modifiers::SHIFT, Key::P);
        self.write(name);
        self.keys(&[Key::Enter]);
    }

    fn sees(&self, text: &str) -> bool {
        self.harness
            .query_all_by_label_contains(text)
            .next()
            .is_some()
    }

    #[track_caller]
    fn expect(&self, text: &str) {
        let nodes = self
            .harness
            .root()
            .children_recursive()
            .map(|node| node.accesskit_node());
        let names: Vec<_> = nodes
            .filter_map(|node| node.label().or_else(|| node.value()))
            .collect();
        assert!(self.sees(text), "no {text:?} among {names:?}");
    }

    /// The middle of a cell, counted from 1.
    fn cell(&self, (row, col): (usize, usize)) -> Pos2 {
        let name = format!("Row {row}, column {col}:");
        self.harness
            .get(
                egui_kittest::kittest::by()
                    .role(Role::GridCell)
                    .label_contains(&name),
            )
            .rect()
            .center()
    }

    /// Sends all the events within one frame.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.settle();
    }

    fn drag_events(
        &self,
        button: PointerButton,
        from: (usize, usize),
        to: (usize, usize),
    ) -> [Event; 4] {
        let from = self.cell(from);
        let to = self.cell(to);
        let press = |pos, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        };
        [
            Event::PointerMoved(from),
            press(from, true),
            Event::PointerMoved(to),
            press(to, false),
        ]
    }

    fn drag(&mut self, from: (usize, usize), to: (usize, usize)) {
        self.send(self.drag_events(PointerButton::Primary, from, to));
    }

    fn click_cells(&mut self, cells: &[(usize, usize)]) {
        for &cell in cells {
            self.drag(cell, cell);
        }
    }

    fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.chord(Modifiers::NONE, key);
        }
    }

    fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// Replaces the text of the focused field.
    fn write(&mut self, text: &str) {
        self.chord(CTRL, Key::A);
        self.send([Event::Text(text.to_owned())]);
    }

    fn answer_path(&mut self, name: &str) {
        self.write(self.path(name).to_str().unwrap());
        self.keys(&[Key::Enter]);
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn open(&mut self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
        self.chord(CTRL, Key::O);
        self.answer_path(name);
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn request_close(&mut self) {
        let viewport = self
            .harness
            .input_mut()
            .viewports
            .entry(ViewportId::ROOT)
            .or_default();
        viewport.events.push(eframe::egui::ViewportEvent::Close);
        self.settle();
    }

    fn has_quit(&self) -> bool {
        self.harness
            .state()
            .commands
            .contains(&ViewportCommand::Close)
    }

    fn clipboard(&self) -> &str {
        &self.harness.state().clipboard
    }

    /// The document's board, with slashes between its rows.
    fn board(&self) -> String {
        slashed(self.state().document().board())
    }

    fn shown(&self) -> String {
        slashed(self.state().shown_board())
    }
}

#[test]
fn the_first_launch_shows_an_example_and_how_to_begin() {
    let mut driver = Driver::new();
    driver.expect("Draw a board");
    driver.expect("Verdict: Solvable");
    driver.click("Hide these suggestions");
    assert!(!driver.relaunch().sees("Draw a board"));
}

#[test]
fn an_idle_window_does_not_repaint() {
    let mut driver = Driver::new();
    for key in [Key::F3, Key::F5, Key::ArrowRight, Key::F1] {
        driver.keys(&[key]);
        // A job that has just ended may still wake the window, so this looks for ten quiet frames in a row.
        let is_quiet: Vec<bool> = (0..100)
            .map(|_| {
                driver.harness.step();
                driver.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay
                    == Duration::MAX
            })
            .collect();
        assert!(is_quiet.windows(10).any(|run| run == [true; 10]), "{key:?}");
    }
}
