//! Whatever talks to the machine: jobs, files, recovery, preferences and the clipboard.

pub mod desktop;
pub mod files;
pub mod jobs;
mod preferences;
pub mod recovery;
mod watcher;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread::JoinHandle;

use eframe::egui::{Context, ViewportCommand};
use winit::window::Window;

use super::state::{Action, Effect, Notice, Preferences, Task, UnsavedWork, Work};
use crate::solver::Cancel;
use crate::wording::Language;
use desktop::clipboard::Clipboard;
use desktop::empty_paste::EmptyPaste;
use desktop::file_dialog::Chooser;
pub use desktop::file_dialog::watch_for_missing_dialogs;
#[cfg(target_os = "linux")]
use desktop::{x11_paste, xim};
use jobs::runner::Messenger;
use jobs::tasks;
use recovery::keeper::Recovery;
use watcher::Watcher;

/// What the window takes from the machine that it runs on.
#[derive(Clone, Debug, Default)]
pub struct Environment {
    /// Where preferences and recovery files are kept. With none, nothing is remembered.
    pub folder: Option<PathBuf>,
    /// With none there are no file dialogs, and paths are typed.
    pub window: Option<Arc<Window>>,
    pub language: Language,
    pub is_x11: bool,
}

impl Environment {
    pub fn of_this_machine() -> Self {
        Self {
            folder: dirs::data_local_dir().map(|folder| folder.join("sacheon")),
            window: None,
            language: Language::for_locale(&sys_locale::get_locale().unwrap_or_default()),
            #[cfg(target_os = "linux")]
            is_x11: desktop::linux::uses_x11(),
            #[cfg(not(target_os = "linux"))]
            is_x11: false,
        }
    }
}

/// A missing or damaged file gives the defaults.
pub fn load_preferences(environment: &Environment) -> Preferences {
    let stored = environment.folder.as_deref().and_then(preferences::read);
    stored.unwrap_or_default().within_limits()
}

pub struct System {
    ctx: Context,
    folder: Option<PathBuf>,
    window: Option<Arc<Window>>,
    recovery: Option<Recovery>,
    watcher: Watcher,
    messenger: Messenger,
    news: Receiver<Action>,
    clipboard: Clipboard,
    empty_paste: EmptyPaste,
    is_x11: bool,
    /// The jobs that have processes and a folder to clear away before the window ends.
    program_tests: Vec<(Cancel, JoinHandle<()>)>,
    #[cfg(target_os = "linux")]
    xim: Option<xim::Xim>,
}

impl System {
    pub fn new(environment: Environment, ctx: &Context) -> Self {
        let (sender, news) = mpsc::channel();
        let sleeper = ctx.clone();
        let messenger = Messenger::new(sender, move || sleeper.request_repaint());
        let recovery_folder = environment
            .folder
            .as_ref()
            .map(|folder| folder.join("recovery"));
        Self {
            #[cfg(target_os = "linux")]
            xim: environment.window.as_deref().and_then(xim::Xim::of),
            clipboard: Clipboard::new(ctx, environment.window.as_deref()),
            empty_paste: EmptyPaste::default(),
            is_x11: environment.is_x11,
            program_tests: Vec::new(),
            ctx: ctx.clone(),
            folder: environment.folder,
            window: environment.window,
            recovery: recovery_folder.map(|folder| Recovery::start(folder, messenger.clone())),
            watcher: Watcher::start(messenger.clone()),
            messenger,
            news,
        }
    }

    /// Mends the input of a frame before egui sees it.
    pub fn filter_input(&mut self, input: &mut eframe::egui::RawInput) {
        #[cfg(target_os = "linux")]
        if self.is_x11 {
            x11_paste::translate_keys(&mut input.events);
            input
                .events
                .extend(self.empty_paste.is_waiting().then(x11_paste::paste));
        }
        self.empty_paste.filter(&mut input.events);
        if self.empty_paste.is_waiting() {
            self.ctx.request_repaint();
        }
        #[cfg(target_os = "linux")]
        if let Some(xim) = &mut self.xim {
            xim.filter(&self.ctx, input);
        }
    }

    /// What other threads have reported since the last call.
    pub fn take_news(&self) -> Vec<Action> {
        self.news.try_iter().collect()
    }

    /// Gives the outcome, for an effect that has one at once. `language` is for file dialogs.
    pub fn perform(&mut self, effect: Effect, language: Language) -> Option<Action> {
        match effect {
            Effect::UseArtFolder(folder) => return Some(files::use_art_folder(&folder)),
            Effect::Watch(paths) => self.watcher.watch(paths),
            Effect::StorePreferences(preferences) => {
                let error = preferences::write(self.folder.as_deref()?, &preferences).err()?;
                return Some(Action::Notify(Notice::PreferencesNotSaved(error)));
            }
            Effect::Start(work) => self.start(work, language),
            Effect::AdoptOrphan(file) => self.recovery.as_mut()?.adopt(&file),
            Effect::DiscardOrphan(file) => self.recovery.as_mut()?.discard(&file),
            Effect::Copy(text) => self.ctx.copy_text(text),
            Effect::CopyPicture(picture) => return self.clipboard.copy_picture(&picture),
            Effect::PastePictureFile => return Some(self.clipboard.paste_picture_file()),
            Effect::RequestPaste => {
                self.empty_paste.expect_answer();
                if !self.is_x11 {
                    self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
                }
            }
            Effect::Raise => {
                self.ctx
                    .send_viewport_cmd(ViewportCommand::Minimized(false));
                self.ctx.send_viewport_cmd(ViewportCommand::Focus);
            }
            Effect::Close => self.ctx.send_viewport_cmd(ViewportCommand::Close),
        }
        None
    }

    fn start(&mut self, Work { id, task, cancel }: Work, language: Language) {
        let messenger = self.messenger.clone();
        let chooser = match (&task, &self.window) {
            (Task::ChoosePath(request), Some(window)) => Chooser::open(request, window, language),
            _ => None,
        };
        let test_switch = matches!(task, Task::TestProgram(..)).then(|| cancel.clone());
        let thread = jobs::runner::spawn(id, messenger, move |report| match (task, chooser) {
            (Task::ChoosePath(request), Some(chooser)) => chooser.wait(request, report),
            (task, _) => tasks::run(task, &cancel, report),
        });
        self.program_tests
            .extend(test_switch.map(|cancel| (cancel, thread)));
    }

    /// Keeps the recovery file in step. Call it as often as you like: only a change is written.
    pub fn keep(&mut self, work: Option<UnsavedWork>) {
        if let Some(recovery) = &mut self.recovery {
            recovery.keep(work);
        }
    }

    /// Stores the preferences, and waits for the recovery file to be written or removed, and for a
    /// program that is being tested to end.
    pub fn shut_down(&mut self, preferences: &Preferences) {
        if let Some(folder) = &self.folder {
            // There is no window left to tell of a failure.
            _ = preferences::write(folder, preferences);
        }
        self.recovery = None;
        for (cancel, thread) in self.program_tests.drain(..) {
            cancel.cancel();
            _ = thread.join();
        }
    }
}
