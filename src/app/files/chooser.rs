//! Asks for a path: with the system's dialog, or with a prompt where the system has none.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Then, file_name};
use crate::app::App;
use crate::app::dialogs::{Commission, Exporting, PathPrompt, Question};
use crate::app::document::Origin;
use crate::app::job::Job;
use crate::solver::Budget;

/// What the chosen path is for.
#[derive(Clone, Debug, Default)]
pub enum Purpose {
    #[default]
    Open,
    Save(Then),
    Export(Commission),
}

impl Purpose {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Open => "Open a puzzle",
            Self::Save(_) => "Save the puzzle",
            Self::Export(_) => "Save the picture",
        }
    }

    /// The extension of the file that will be written.
    pub fn extension(&self) -> Option<&'static str> {
        match self {
            Self::Open => None,
            Self::Save(_) => Some("json"),
            Self::Export(commission) => Some(commission.format.extension()),
        }
    }
}

type Answer = Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>>;

/// A system dialog that is open.
pub struct Chooser {
    purpose: Purpose,
    job: Job<Option<PathBuf>>,
}

/// With no portal and no zenity, rfd answers exactly as for Cancel. A logged error is the only sign.
struct MissingDialogs(AtomicBool);

static MISSING_DIALOGS: MissingDialogs = MissingDialogs(AtomicBool::new(false));

impl log::Log for MissingDialogs {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.level() == log::Level::Error
    }

    fn log(&self, record: &log::Record) {
        if record.target().starts_with("rfd") && record.args().to_string().contains("zenity") {
            self.0.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

pub fn watch_for_missing_dialogs() {
    if log::set_logger(&MISSING_DIALOGS).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
}

/// A file name made from a title.
fn file_stem(title: &str) -> String {
    let words = title
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let stem: String = words
        .collect::<Vec<_>>()
        .join("-")
        .to_lowercase()
        .chars()
        .take(48)
        .collect();
    if stem.is_empty() {
        "untitled".to_owned()
    } else {
        stem
    }
}

impl App {
    fn starting_folder(&self) -> PathBuf {
        let files = self
            .document
            .path()
            .into_iter()
            .chain(&self.preferences.recent_files);
        let known = files
            .filter_map(|file| file.parent())
            .find(|folder| folder.is_dir());
        known
            .map(Path::to_owned)
            .or_else(|| std::env::current_dir().ok())
            .unwrap_or_default()
    }

    fn suggested_name(&self, extension: &str) -> String {
        let stem = self
            .document
            .path()
            .and_then(|path| path.file_stem())
            .map(|stem| stem.to_string_lossy().into_owned());
        let stem = stem.unwrap_or_else(|| file_stem(&self.document.puzzle().title));
        let is_taken = matches!(&self.document.origin, Origin::Import(path) if path.extension() == Some(extension.as_ref()));
        format!(
            "{stem}{}.{extension}",
            if is_taken { "-puzzle" } else { "" }
        )
    }

    pub fn choose_file(&mut self, purpose: Purpose) {
        let (folder, name) = (
            self.starting_folder(),
            purpose
                .extension()
                .map(|extension| self.suggested_name(extension)),
        );
        if !self.surroundings.has_native_dialogs {
            return self.open_dialog(PathPrompt::new(
                purpose,
                &folder.join(name.unwrap_or_default()),
            ));
        }
        // The dialog must be made on the UI thread, and waited for off it.
        let dialog = rfd::AsyncFileDialog::new()
            .set_title(purpose.title())
            .set_directory(folder);
        let answer: Answer = if let Some((extension, name)) = purpose.extension().zip(name) {
            Box::pin(
                dialog
                    .add_filter(extension.to_uppercase(), &[extension])
                    .set_file_name(name)
                    .save_file(),
            )
        } else {
            let dialog = dialog.add_filter(
                "Puzzles and boards",
                &["json", "jsonl", "txt", "csv", "tsv", "md"],
            );
            Box::pin(dialog.add_filter("All files", &["*"]).pick_file())
        };
        let job = Job::spawn(&self.ctx, Budget::unlimited(), |_| {
            pollster::block_on(answer).map(PathBuf::from)
        });
        self.files.chooser = Some(Chooser { purpose, job });
    }

    pub(super) fn tend_chooser(&mut self) {
        let Some(Chooser { purpose, job }) = self
            .files
            .chooser
            .take_if(|chooser| chooser.job.result().is_some())
        else {
            return;
        };
        if let Some(Some(path)) = job.result() {
            self.use_path(purpose, path, true);
        } else if MISSING_DIALOGS.0.load(Ordering::Relaxed) {
            self.surroundings.has_native_dialogs = false;
            self.choose_file(purpose);
        }
    }

    /// `is_confirmed` says that the user has already agreed to replace a file at exactly this path.
    pub fn use_path(&mut self, purpose: Purpose, chosen: &Path, is_confirmed: bool) {
        let mut path = std::path::absolute(chosen).unwrap_or_else(|_| chosen.to_owned());
        let Some(extension) = purpose.extension() else {
            return self.open(path);
        };
        if !path
            .extension()
            .is_some_and(|own| own.eq_ignore_ascii_case(extension))
        {
            path.add_extension(extension);
        }
        if path.exists() && !(is_confirmed && path == chosen) {
            let question = Question::new(
                format!("Replace {}?", file_name(&path)),
                "A file of that name is already there.",
            );
            return self.open_dialog(
                question
                    .choice("Replace", move |app| app.use_path(purpose, &path, true))
                    .or_cancel(),
            );
        }
        match purpose {
            Purpose::Open => self.open(path),
            Purpose::Save(then) => self.write(path, then),
            Purpose::Export(commission) => {
                self.open_dialog(Exporting::start(self, commission, path))
            }
        }
    }
}
