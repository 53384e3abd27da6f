//! The window's side of recovery: feeding its own file, and offering those that dead windows left.

use super::Then;
use super::recovery::{self, Orphan, Recovery};
use crate::app::App;
use crate::app::dialogs::Question;
use crate::app::document::Document;

impl App {
    /// Starts keeping unsaved work safe, and offers whatever a dead window left.
    pub fn start_recovery(&mut self) {
        let Some(folder) = self
            .surroundings
            .folder
            .as_ref()
            .map(|folder| folder.join("recovery"))
        else {
            return;
        };
        let ((orphans, damaged), ctx) = (recovery::orphans(&folder), self.ctx.clone());
        self.files.recovery = Some(Recovery::start(folder, move || ctx.request_repaint()));
        if let Some(path) = damaged.first() {
            self.warn(format!(
                "A recovery file was damaged, and is kept as {}.",
                path.display()
            ));
        }
        for orphan in orphans {
            self.offer_orphan(orphan);
        }
    }

    fn offer_orphan(&mut self, orphan: Orphan) {
        let board = &orphan.puzzle.board;
        let text = format!(
            "Sacheon ended before this {} × {} board was saved. Its file, if it has one, is untouched.",
            board.rows(),
            board.cols()
        );
        let question = Question::new(format!("Recover unsaved work on {}?", orphan.name), text);
        let recovered = std::rc::Rc::new(std::cell::Cell::new(Some(orphan)));
        let discarded = recovered.clone();
        let question = question
            .choice("Recover", move |app| {
                recovered.take().map_or((), |orphan| app.recover(orphan))
            })
            .choice("Discard", move |_| {
                discarded.take().map_or((), Orphan::discard)
            });
        self.open_dialog(
            question
                .choice("Ask me next time", |_| {})
                .outliving_document(),
        );
    }

    /// Nothing can have been edited yet, because the offer is the first thing that a window shows.
    fn recover(&mut self, orphan: Orphan) {
        let mut document = Document::new(orphan.puzzle.clone());
        document.mark_unsaved();
        if let Some(recovery) = &self.files.recovery {
            recovery.adopt(orphan);
        }
        // Other orphans wait for the next start.
        self.go_on(Then::Replace(
            Box::new(document),
            vec!["this is recovered work, and is not saved yet".to_owned()],
        ));
    }

    pub fn update_recovery(&mut self) {
        let Some(recovery) = &mut self.files.recovery else {
            return;
        };
        let is_at_risk = self.document.is_modified() && !self.files.may_close;
        recovery.keep(is_at_risk.then(|| self.document.shared_puzzle()), || {
            self.document.name()
        });
        if let Some(cause) = recovery.take_error() {
            self.warn(format!(
                "Unsaved work cannot be kept for recovery: {cause}. Save it soon."
            ));
        }
    }
}
