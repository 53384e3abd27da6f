//! The system's file dialog.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use winit::window::Window;

use crate::app::state::{PathOffer, PathRequest, Purpose, Report};
use crate::app::wording::path_title;
use crate::wording::{Language, message};

const BOARD_EXTENSIONS: [&str; 13] = [
    "json", "jsonl", "tmj", "txt", "csv", "tsv", "md", "png", "jpg", "jpeg", "webp", "bmp", "gif",
];
/// A portal may never answer, so after this long the window offers a way out.
const PATIENCE: Duration = Duration::from_secs(2);
/// A zenity that fails answers exactly as for Cancel, but sooner than anyone could cancel.
const QUICKEST_CANCEL: Duration = if cfg!(target_os = "linux") {
    Duration::from_millis(800)
} else {
    Duration::ZERO
};

/// With no portal and no zenity, rfd answers as for Cancel too. A logged error is the only sign.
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

/// The same question, to be asked in the window.
pub fn offer(request: &PathRequest) -> PathOffer {
    PathOffer {
        purpose: request.purpose.clone(),
        suggestion: starting_folder(request)
            .join(request.suggested_name.as_deref().unwrap_or_default()),
    }
}

/// Each is a name and its extensions.
fn filters(purpose: &Purpose, language: Language, is_macos: bool) -> Vec<(String, Vec<String>)> {
    // Linux compares extensions by their case, and cameras write them in capitals.
    let in_both_cases = |extensions: &[&str]| {
        extensions
            .iter()
            .flat_map(|&extension| [extension.to_owned(), extension.to_uppercase()])
            .collect()
    };
    match (purpose, purpose.extension()) {
        (_, Some(extension)) => vec![(extension.to_uppercase(), vec![extension.to_owned()])],
        // macOS merges the filters and takes `*` for an extension, so any filter would bar other files.
        (Purpose::Load(_), _) if !is_macos => vec![
            (
                message!("filter-boards").text(language),
                in_both_cases(&BOARD_EXTENSIONS),
            ),
            (message!("filter-all").text(language), vec!["*".to_owned()]),
        ],
        (Purpose::Program, _) if !is_macos => vec![
            (
                "Java, C++".to_owned(),
                in_both_cases(&["java", "cpp", "cc", "cxx"]),
            ),
            (message!("filter-all").text(language), vec!["*".to_owned()]),
        ],
        _ => Vec::new(),
    }
}

type Answer = Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>>;

/// A dialog that is showing, as far as is known.
pub struct Chooser {
    answer: Answer,
    opened: Instant,
}

impl Chooser {
    /// For the UI thread. `None` if the system is known to have no dialog.
    pub fn open(request: &PathRequest, parent: &Window, language: Language) -> Option<Self> {
        if are_dialogs_missing() {
            return None;
        }
        let mut dialog = rfd::AsyncFileDialog::new()
            .set_parent(parent)
            .set_title(path_title(&request.purpose).text(language))
            .set_directory(starting_folder(request));
        for (name, extensions) in filters(&request.purpose, language, cfg!(target_os = "macos")) {
            dialog = dialog.add_filter(name, &extensions);
        }
        let answer: Answer = match (&request.purpose, &request.suggested_name) {
            (Purpose::Art, _) => Box::pin(dialog.pick_folder()),
            (_, Some(name)) => Box::pin(dialog.set_file_name(name).save_file()),
            (_, None) => Box::pin(dialog.pick_file()),
        };
        Some(Self {
            answer,
            opened: Instant::now(),
        })
    }

    /// For any other thread.
    pub fn wait(self, request: PathRequest, report: &dyn Fn(Report)) {
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || sender.send(pollster::block_on(self.answer)));
        let answer = answers.recv_timeout(PATIENCE).unwrap_or_else(|_| {
            report(Report::FileDialogWaits(offer(&request)));
            answers.recv().ok().flatten()
        });
        match answer {
            Some(file) => report(Report::PathChosen(request.purpose, file.into())),
            None if are_dialogs_missing() || self.opened.elapsed() < QUICKEST_CANCEL => {
                report(Report::NoFileDialog(offer(&request)));
            }
            None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::app::state::Intent;

    const OPEN: Purpose = Purpose::Load(Intent::Open);

    fn reports_after_no_answer(opened: Instant) -> Vec<Report> {
        let chooser = Chooser {
            answer: Box::pin(async { None }),
            opened,
        };
        let request = PathRequest {
            purpose: OPEN,
            known_files: Vec::new(),
            suggested_name: None,
        };
        let reports = RefCell::new(Vec::new());
        chooser.wait(request, &|report| reports.borrow_mut().push(report));
        reports.into_inner()
    }

    #[test]
    fn a_dialog_that_was_seen_and_cancelled_asks_nothing_more() {
        let opened = Instant::now().checked_sub(QUICKEST_CANCEL).unwrap();
        assert!(reports_after_no_answer(opened).is_empty());
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_dialog_that_ends_at_once_gives_way_to_the_prompt() {
        // No time has passed since a moment that is still to come.
        let reports = reports_after_no_answer(Instant::now() + Duration::from_hours(1));
        assert!(matches!(reports[..], [Report::NoFileDialog(_)]));
    }

    #[test]
    fn any_file_can_be_opened_on_every_system() {
        assert!(filters(&OPEN, Language::English, true).is_empty());
        let [(_, boards), (_, all)] = &filters(&OPEN, Language::English, false)[..] else {
            panic!("two filters");
        };
        assert!(boards.contains(&"JPG".to_owned()));
        assert_eq!(all, &["*"]);
    }
}
