//! The system's file dialog.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::app::state::{PathRequest, Purpose, Report};
use crate::app::wording::path_title;
use crate::wording::{Language, message};

const BOARD_EXTENSIONS: [&str; 10] = [
    "json", "jsonl", "tmj", "txt", "csv", "tsv", "md", "png", "jpg", "jpeg",
];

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

fn are_dialogs_missing() -> bool {
    MISSING_DIALOGS.0.load(Ordering::Relaxed)
}

fn starting_folder(request: &PathRequest) -> PathBuf {
    let known = request
        .known_files
        .iter()
        .filter_map(|file| file.parent())
        .find(|folder| folder.is_dir());
    known
        .map(Path::to_owned)
        .or_else(|| std::env::current_dir().ok())
        .unwrap_or_default()
}

/// Hands the question back, to be asked in the window.
pub fn no_dialog(request: PathRequest) -> Report {
    let suggestion = starting_folder(&request).join(request.suggested_name.unwrap_or_default());
    Report::NoFileDialog {
        purpose: request.purpose,
        suggestion,
    }
}

type Answer = Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>>;

/// Opens the dialog, which must be done on the UI thread. What it returns waits for the answer,
/// which must be done off it. `None` if the system is known to have no dialog.
pub fn open(
    request: &PathRequest,
    language: Language,
) -> Option<impl FnOnce(PathRequest) -> Option<Report> + use<>> {
    if are_dialogs_missing() {
        return None;
    }
    let dialog = rfd::AsyncFileDialog::new()
        .set_title(path_title(&request.purpose).text(language))
        .set_directory(starting_folder(request));
    let answer: Answer = match (request.purpose.extension(), &request.suggested_name) {
        (Some(extension), Some(name)) => {
            let dialog = dialog.add_filter(extension.to_uppercase(), &[extension]);
            Box::pin(dialog.set_file_name(name).save_file())
        }
        _ if matches!(request.purpose, Purpose::Art) => Box::pin(dialog.pick_folder()),
        _ => Box::pin(
            dialog
                .add_filter(message!("filter-boards").text(language), &BOARD_EXTENSIONS)
                .add_filter(message!("filter-all").text(language), &["*"])
                .pick_file(),
        ),
    };
    Some(|request: PathRequest| match pollster::block_on(answer) {
        Some(file) => Some(Report::PathChosen(request.purpose, file.into())),
        None => are_dialogs_missing().then(|| no_dialog(request)),
    })
}
