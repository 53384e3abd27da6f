//! The window. This is the only part of the crate that knows egui and rfd.

pub mod bench;
mod canvas;
mod check;
mod command;
mod dialogs;
mod document;
mod examples;
mod files;
mod insight;
mod job;
mod keyboard;
mod launch;
mod modes;
mod outlook;
mod panels;
mod preferences;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::path::PathBuf;

use eframe::egui::{self, Context, ViewportCommand};

use canvas::{Camera, Pointer};
use check::Check;
use dialogs::Dialog;
use document::Document;
use files::{Files, Then};
pub use launch::main;
use modes::{Editor, Mode, Play, Playback, Transition};
use outlook::Outlook;
use panels::Notice;
use preferences::Preferences;

/// What the window takes from the machine that it runs on.
#[derive(Clone, Debug, Default)]
pub struct Surroundings {
    /// Where preferences and recovery files are kept. With none, nothing is remembered.
    pub folder: Option<PathBuf>,
    pub has_native_dialogs: bool,
}

pub struct App {
    ctx: Context,
    surroundings: Surroundings,
    preferences: Preferences,
    document: Document,
    check: Check,
    editor: Editor,
    mode: Mode,
    /// A game that was left for another mode.
    paused_play: Option<Play>,
    outlook: Option<Outlook>,
    /// The board as the fix under the pointer would leave it.
    preview: Option<crate::puzzle::Board>,
    camera: Camera,
    pointer: Pointer,
    files: Files,
    /// Only the last one shows.
    dialogs: Vec<Box<dyn Dialog>>,
    notice: Option<Notice>,
    shows_welcome: bool,
    wants_menu_focus: bool,
    window_title: String,
}

impl App {
    pub fn new(ctx: &Context, surroundings: Surroundings) -> Self {
        let preferences = Preferences::load(&surroundings);
        theme::install(ctx);
        preferences.apply(ctx);
        let document = Document::new(examples::first());
        let mut app = Self {
            ctx: ctx.clone(),
            check: Check::start(ctx, &document),
            shows_welcome: preferences.show_welcome,
            surroundings,
            preferences,
            document,
            editor: Editor::default(),
            mode: Mode::Edit,
            paused_play: None,
            outlook: None,
            preview: None,
            camera: Camera::default(),
            pointer: Pointer::default(),
            files: Files::default(),
            dialogs: Vec::new(),
            notice: None,
            wants_menu_focus: false,
            window_title: String::new(),
        };
        app.start_recovery();
        app
    }

    /// The work of a frame that goes on even while the window is hidden.
    fn tend(&mut self) {
        self.tend_files();
        self.follow_document();
        if self.ctx.input(|input| input.viewport().close_requested()) && !self.files.may_close {
            self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.guard_unsaved(Then::Quit);
        }
    }

    pub fn show(&mut self, ui: &mut egui::Ui) {
        self.read_keys();
        self.follow_document();
        self.animate();
        self.show_panels(ui);
        self.show_dialog();
        self.note_window_size();
        self.apply_scale();
        self.follow_document();
    }

    /// Brings everything that depends on the document up to date with it.
    fn follow_document(&mut self) {
        if self.check.revision() != self.document.revision() {
            self.check.restart(&self.ctx, &self.document);
            self.editor.keep_within(&self.document.puzzle().board);
            (self.mode, self.notice) = (Mode::Edit, None);
            (self.paused_play, self.outlook, self.preview) = (None, None, None);
            self.ctx.request_repaint();
        }
        if let (Mode::Solution(playback @ None), Some(timeline)) =
            (&mut self.mode, self.check.timeline())
        {
            *playback = Some(Playback::new(timeline.clone()));
        }
        self.check.study(&self.ctx, &self.document);
        self.follow_play();
        self.update_recovery();
        let mark = if self.document.is_modified() { "*" } else { "" };
        let title = format!("{}{mark} - Sacheon", self.document.name());
        if title != self.window_title {
            self.ctx
                .send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.window_title = title;
        }
    }

    fn animate(&mut self) {
        let seconds = self.ctx.input(|input| input.stable_dt).min(0.1);
        if let Some(play) = self
            .mode
            .play_mut()
            .filter(|play| play.transition.is_some())
        {
            Transition::advance(
                &mut play.transition,
                if self.preferences.has_motion {
                    seconds
                } else {
                    f32::INFINITY
                },
            );
            self.ctx.request_repaint();
        }
        if let Some(playback) = self.mode.playback_mut()
            && playback.advance(
                seconds * self.preferences.speed,
                self.preferences.has_motion,
            )
        {
            self.ctx.request_repaint();
        }
    }

    fn replace_document(&mut self, document: Document) {
        self.document = document;
        self.editor.start_afresh();
        self.camera = Camera::default();
        self.shows_welcome = false;
        self.follow_document();
    }
}

impl eframe::App for App {
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        self.tend();
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    /// An exit that nobody confirmed, such as Cmd+Q on macOS, leaves the recovery file for the next start.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.change_preferences(|_| {});
        self.files = Files::default();
    }
}
