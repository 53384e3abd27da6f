//! Exports a picture: first the choices, then the progress.

use std::sync::Arc;

use eframe::egui::{Context, Ui};
use lucide_icons::Icon;

use super::form::{self, Form, cancel_button, confirm, shown_dialog, start_here};
use crate::app::state::{Action, Dialog, ExportRequest, FileAction, State, Timeline};
use crate::app::ui::language::{sentence, tr};
use crate::app::ui::scene::Scene;
use crate::app::ui::theme::Palette;
use crate::app::ui::widgets::{self, FIELD_WIDTH, Segment, field, segments};
use crate::picture::Format;
use crate::quoting;
use crate::wording::Worded as _;

#[derive(Clone)]
pub struct Export {
    format: Format,
    shows_moves: bool,
    is_dark: bool,
}

fn moves(state: &State) -> Option<&Arc<Timeline>> {
    state
        .session()
        .shown_timeline()
        .filter(|timeline| !timeline.moves().is_empty())
}

impl Export {
    pub fn new(ctx: &Context, state: &State) -> Self {
        let last = form::remembered(ctx).unwrap_or(Self {
            format: Format::Png,
            shows_moves: false,
            is_dark: ctx.global_style().visuals.dark_mode,
        });
        let wants_moves = last.shows_moves || state.session().mode().playback().is_some();
        Self {
            shows_moves: wants_moves && moves(state).is_some(),
            ..last
        }
    }

    fn request(&self, state: &State) -> ExportRequest {
        let moves = moves(state).filter(|_| self.shows_moves).cloned();
        let mut puzzle = state.document().shared_puzzle();
        // A game that was reshuffled does not start from the board as drawn.
        if let Some(start) = moves.as_ref().map(|moves| moves.position_at(0))
            && *start.board() != puzzle.board
        {
            Arc::make_mut(&mut puzzle).board = start.into_board();
        }
        ExportRequest {
            puzzle,
            moves,
            format: self.format,
            is_dark: self.is_dark,
        }
    }

    /// Why the picture cannot be made.
    fn obstacle(&self, state: &State) -> Option<String> {
        if self.shows_moves && moves(state).is_none() {
            return Some(tr!("export-no-moves"));
        }
        let error = self.request(state).export().check_size().err()?;
        Some(sentence(&error.message()))
    }
}

impl Form for Export {
    fn title(&self, _: &State) -> String {
        tr!("export-title")
    }

    fn remember(&self, ctx: &Context) {
        form::remember(ctx, self);
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let formats = [
            Segment::new(Format::Png, "PNG", tr!("format-png")),
            Segment::new(Format::Svg, "SVG", tr!("format-svg")),
            Segment::new(Format::Gif, "GIF", tr!("format-gif")),
        ];
        field(ui, &tr!("format"), |ui| {
            segments(ui, FIELD_WIDTH, &mut self.format, &formats)
        });
        self.shows_moves |= self.format == Format::Gif;
        let contents = [
            Segment::new(false, tr!("board"), tr!("export-board")),
            Segment::new(true, tr!("tab-solution"), tr!("export-solution")),
        ];
        ui.add_enabled_ui(self.format != Format::Gif, |ui| {
            field(ui, &tr!("export-shows"), |ui| {
                segments(ui, FIELD_WIDTH, &mut self.shows_moves, &contents)
            })
        });
        let themes = [
            Segment::new(false, tr!("light"), tr!("colours-light")),
            Segment::new(true, tr!("dark"), tr!("colours-dark")),
        ];
        field(ui, &tr!("colours"), |ui| {
            segments(ui, FIELD_WIDTH, &mut self.is_dark, &themes)
        });
        if let Some(cause) = self.obstacle(scene.state) {
            widgets::remark(ui, Icon::CircleAlert, Palette::of(ui).caution, cause);
        }
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        if confirm(ui, &tr!("export"), self.obstacle(scene.state).is_none()) {
            scene.queue(Action::File(FileAction::Export(Box::new(
                self.request(scene.state),
            ))));
        }
    }
}

/// Closing it cancels the export, and then nothing is written.
pub struct Exporting;

impl Form for Exporting {
    fn title(&self, state: &State) -> String {
        let Some(Dialog::Exporting { path, .. }) = shown_dialog(state) else {
            return String::new();
        };
        tr!("exporting", name = quoting::file_name(path))
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        if let Some(Dialog::Exporting { progress, .. }) = shown_dialog(scene.state) {
            widgets::progress(ui, &tr!("export-progress"), *progress);
        }
    }

    fn buttons(&mut self, ui: &mut Ui, _: &mut Scene) {
        start_here(&cancel_button(ui));
    }
}
