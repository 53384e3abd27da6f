//! The state alone. Jobs run on the test's own thread when it says so, so nothing here waits.

mod art;
mod drawing;
mod editing;
mod exporting;
mod importing;
mod own_moves;
mod playing;
mod programs;
mod random;
mod reloading;
mod results;
mod saving;
mod saving_sets;
mod screenshots;
mod sets;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::PathBuf;

use tempfile::TempDir;

use super::slashed;
use crate::app::state::*;
use crate::app::system::files;
use crate::app::system::jobs::tasks;
use crate::puzzle::{Pos, Puzzle, Rules, Verdict, reference};

struct Studio {
    state: State,
    /// Jobs that have been asked for and not yet run.
    waiting: VecDeque<Work>,
    clipboard: String,
    has_quit: bool,
    folder: TempDir,
}

/// Counted from 1, as the window does.
fn at(row: usize, col: usize) -> Pos {
    Pos::new(row - 1, col - 1)
}

impl Studio {
    fn with(board: &str) -> Self {
        Self::with_rules(board, Rules::FRIENDS)
    }

    fn with_rules(board: &str, rules: Rules) -> Self {
        Self::with_puzzle(Puzzle::new(reference::board(board), rules))
    }

    fn with_puzzle(puzzle: Puzzle) -> Self {
        let mut studio = Self {
            state: State::new(Preferences::default()),
            waiting: VecDeque::new(),
            clipboard: String::new(),
            has_quit: false,
            folder: TempDir::new().unwrap(),
        };
        studio.send(Action::File(FileAction::New(Box::new(puzzle))));
        studio
    }

    /// Applies an action, and leaves the jobs that it starts waiting.
    fn send(&mut self, action: Action) {
        for effect in self.state.apply(action) {
            match effect {
                Effect::Start(work) => self.waiting.push_back(work),
                Effect::UseArtFolder(folder) => self.send(files::use_art_folder(&folder)),
                Effect::Copy(text) => self.clipboard = text,
                Effect::Close => self.has_quit = true,
                _ => {}
            }
        }
    }

    /// Runs the job that has waited longest, and gives what it would send to the window.
    fn run_job(&mut self) -> Vec<Action> {
        let Some(Work { id, task, cancel }) = self.waiting.pop_front() else {
            return Vec::new();
        };
        let news = RefCell::new(Vec::new());
        tasks::run(task, &cancel, &|report| {
            news.borrow_mut().push(Action::Report(id, report));
        });
        let mut news = news.into_inner();
        news.push(Action::JobEnded(id, Ending::Finished));
        news
    }

    fn finish_next_job(&mut self) {
        for action in self.run_job() {
            self.send(action);
        }
    }

    fn settle(&mut self) {
        for _ in 0..10_000 {
            if self.waiting.is_empty() {
                return;
            }
            self.finish_next_job();
        }
        panic!("the jobs never end");
    }

    /// Applies an action, and runs the jobs to their end.
    fn act(&mut self, action: Action) {
        self.send(action);
        self.settle();
    }

    fn level(&mut self, action: LevelAction) {
        self.act(Action::Level(action));
    }

    fn file(&mut self, action: FileAction) {
        self.act(Action::File(action));
    }

    fn edit(&mut self, edit: Edit) {
        self.act(Action::Edit(edit));
    }

    fn work(&mut self, inputs: &[EditorInput]) {
        for &input in inputs {
            self.act(Action::Editor(input));
        }
    }

    fn drag(&mut self, from: Pos, to: Pos) {
        let press = EditorInput::Press {
            pos: from,
            erases: false,
            brush: Brush::Freehand,
        };
        self.work(&[press, EditorInput::Drag(to), EditorInput::Release]);
    }

    fn type_cells(&mut self, cells: &str) {
        for &cell in reference::board(cells).cells() {
            self.work(&[EditorInput::Type(cell)]);
        }
    }

    fn pick(&mut self, places: &[Pos]) {
        for &pos in places {
            self.act(Action::Play(PlayInput::Pick(pos)));
        }
    }

    fn board(&self) -> String {
        slashed(self.state.document().board())
    }

    fn boards(&self) -> Vec<String> {
        let levels = self.state.document().levels().iter();
        levels.map(|level| slashed(&level.puzzle().board)).collect()
    }

    fn shown(&self) -> String {
        slashed(self.state.shown_board())
    }

    fn play(&self) -> &Play {
        self.state.session().mode().play().unwrap()
    }

    fn is_modified(&self) -> bool {
        self.state.document().is_modified()
    }

    fn question(&self) -> Option<&Question> {
        match self.state.dialogs().top() {
            Some((_, Dialog::Question(question))) => Some(question),
            _ => None,
        }
    }

    #[track_caller]
    fn answer(&mut self, choice: Choice) {
        let question = self.question();
        assert!(
            question.is_some_and(|question| question.choices().contains(&choice)),
            "{question:?}"
        );
        self.act(Action::Answer(choice));
    }

    /// Fills in the path prompt.
    #[track_caller]
    fn type_path(&mut self, name: &str) {
        let Some((id, Dialog::PathPrompt(PathOffer { purpose, .. }))) = self.state.dialogs().top()
        else {
            panic!("no path is asked for");
        };
        let typed = FileAction::PathTyped(purpose.clone(), self.path(name));
        self.send(Action::CloseDialog(id));
        self.act(Action::File(typed));
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn open(&mut self, name: &str, text: &str) {
        self.write(name, text);
        self.act(Action::File(FileAction::Open(self.path(name))));
    }
}
