//! Exports a picture: first the choices, then the progress.

use std::sync::Arc;

use eframe::egui::{Button, Context, Ui};
use lucide_icons::Icon;

use super::picture_preview::PicturePreview;
use crate::app::state::{
    Action, Dialog, ExportPreview, ExportRequest, FileAction, NoPicture, PictureChoices, State,
    Status, Subject, UniqueId,
};
use crate::app::ui::controls::widgets::{self, Segment, segments};
use crate::app::ui::dialogs::form::{self, Form, cancel_button, confirm, shown_dialog, start_here};
use crate::app::ui::language::{language, sentence, tr};
use crate::app::ui::paint::theme::Palette;
use crate::app::ui::scene::Scene;
use crate::art::TileSet;
use crate::picture::Format;
use crate::quoting;
use crate::wording::Worded as _;

const WIDTH: f32 = 780.0;
const FIELDS_WIDTH: f32 = 290.0;

pub struct ExportForm {
    choices: PictureChoices,
    /// The step that was showing when the dialog opened.
    step: usize,
    /// What `request` was made from.
    inputs: Option<Inputs>,
    request: Result<Arc<ExportRequest>, NoPicture>,
    preview: PicturePreview,
}

/// Whatever can change the picture while the dialog is open.
#[derive(PartialEq)]
struct Inputs {
    choices: PictureChoices,
    version: UniqueId,
    status: Status,
    moves: Option<usize>,
    has_pending_levels: bool,
    art: Option<TileSet>,
}

impl Inputs {
    fn of(state: &State, choices: PictureChoices) -> Self {
        Self {
            choices,
            version: state.document().version(),
            status: state.status(),
            moves: state.game_to_export().map(|game| game.moves().len()),
            has_pending_levels: choices.subject == Subject::Set && state.has_pending_levels(),
            art: state.art().of(state.document().puzzle()),
        }
    }
}

fn last_preview(state: &State) -> Option<&ExportPreview> {
    match shown_dialog(state) {
        Some(Dialog::Export(preview)) => preview.as_deref(),
        _ => None,
    }
}

impl ExportForm {
    pub fn new(ctx: &Context, state: &State) -> Self {
        let last = form::remembered(ctx).unwrap_or(PictureChoices {
            subject: Subject::Board,
            format: Format::Png,
            is_dark: ctx.global_style().visuals.dark_mode,
        });
        let step = state.step_to_export();
        let is_stepping = state.session().mode().playback().is_some();
        let subject = match last.subject {
            Subject::Set if state.document().is_set() => Subject::Set,
            _ if state.game_to_export().is_none() => Subject::Board,
            Subject::Step(_) => Subject::Step(step),
            Subject::Board | Subject::Set if !is_stepping => Subject::Board,
            _ => Subject::Moves,
        };
        Self {
            choices: PictureChoices { subject, ..last },
            step,
            inputs: None,
            request: Err(NoPicture::NoMoves),
            preview: PicturePreview::default(),
        }
    }

    fn subjects(&self, state: &State) -> Vec<Segment<Subject>> {
        let game = state.game_to_export();
        let (moves, moves_name) = if game.is_some_and(|game| game.clears_board()) {
            (tr!("tab-solution"), tr!("export-solution"))
        } else {
            (tr!("picture-shows-moves"), tr!("picture-shows-moves-name"))
        };
        let mut subjects = vec![
            Segment::new(Subject::Board, tr!("board"), tr!("export-board")),
            Segment::new(
                Subject::Step(self.step),
                tr!("picture-shows-step"),
                tr!("picture-shows-step-name"),
            ),
            Segment::new(Subject::Moves, moves, moves_name),
        ];
        if state.document().is_set() {
            subjects.push(Segment::new(
                Subject::Set,
                tr!("picture-shows-set"),
                tr!("picture-shows-set-name"),
            ));
        }
        subjects
    }

    fn show_fields(&mut self, ui: &mut Ui, state: &State) {
        let subjects = self.subjects(state);
        let choices = &mut self.choices;
        let formats = [
            Segment::new(Format::Png, "PNG", tr!("format-png")),
            Segment::new(Format::Svg, "SVG", tr!("format-svg")),
            Segment::new(Format::Gif, "GIF", tr!("format-gif")),
        ];
        widgets::section(ui, &tr!("format"));
        segments(ui, FIELDS_WIDTH, &mut choices.format, &formats);

        let is_animation = choices.format == Format::Gif;
        if is_animation {
            choices.subject = Subject::Moves;
        }
        widgets::section(ui, &tr!("export-shows"));
        ui.add_enabled_ui(!is_animation, |ui| {
            segments(ui, FIELDS_WIDTH, &mut choices.subject, &subjects)
        });

        let themes = [
            Segment::new(false, tr!("light"), tr!("colours-light")),
            Segment::new(true, tr!("dark"), tr!("colours-dark")),
        ];
        widgets::section(ui, &tr!("colours"));
        segments(ui, FIELDS_WIDTH, &mut choices.is_dark, &themes);
    }

    /// Asks for another preview if the picture would be another.
    fn refresh(&mut self, scene: &mut Scene) {
        let inputs = Some(Inputs::of(scene.state, self.choices));
        if self.inputs == inputs {
            return;
        }
        self.inputs = inputs;
        let request = scene.state.picture_request(self.choices, language());
        self.request = request.map(Arc::new);
        if let Ok(request) = &self.request {
            scene.queue(Action::File(FileAction::PreviewExport(request.clone())));
        }
    }

    fn current_preview<'a>(&self, state: &'a State) -> Option<&'a ExportPreview> {
        let request = self.request.as_ref().ok()?;
        last_preview(state).filter(|preview| Arc::ptr_eq(&preview.request, request))
    }

    /// The picture's size and its warning, or why there is no picture.
    fn describe(&self, ui: &mut Ui, state: &State) {
        let caution = |ui: &mut Ui, text: String| {
            widgets::remark(ui, Icon::CircleAlert, Palette::of(ui).caution, text);
        };
        let preview = self.current_preview(state).map(|preview| &preview.result);
        match (&self.request, preview) {
            (Err(NoPicture::NoMoves), _) => caution(ui, tr!("export-no-moves")),
            (Err(NoPicture::LevelsPending), _) => {
                widgets::paragraph(ui, tr!("picture-waiting-for-levels"));
            }
            (Ok(_), None) => _ = widgets::paragraph(ui, tr!("picture-drawing")),
            (Ok(_), Some(Err(error))) => caution(ui, sentence(&error.message())),
            (Ok(request), Some(Ok(miniature))) => {
                let [width, height] = miniature.full_size.map(|side| side as usize);
                let size = if self.choices.format == Format::Gif {
                    tr!("picture-size-of-animation", width = width, height = height)
                } else {
                    tr!("picture-size", width = width, height = height)
                };
                widgets::paragraph(ui, size);
                let warning = &request.export.heading.warning;
                if !warning.is_empty() {
                    caution(ui, warning.clone());
                }
                if let Some(notice) = miniature.notice {
                    caution(ui, sentence(&notice.message()));
                }
            }
        }
    }
}

impl Form for ExportForm {
    fn title(&self, _: &State) -> String {
        tr!("export-title")
    }

    fn width(&self) -> f32 {
        WIDTH
    }

    fn remember(&self, ctx: &Context) {
        form::remember(ctx, &self.choices);
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let state = scene.state;
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(FIELDS_WIDTH);
                self.show_fields(ui, state);
                self.refresh(scene);
                ui.add_space(10.0);
                self.describe(ui, state);
            });
            ui.add_space(12.0);
            let preview = last_preview(state).filter(|_| self.request.is_ok());
            let is_current = self.current_preview(state).is_some();
            self.preview.show(ui, preview, is_current);
        });
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let preview = self.current_preview(scene.state);
        let is_refused = preview.is_some_and(|preview| preview.result.is_err());
        let request = self.request.as_ref().ok().filter(|_| !is_refused);
        let is_confirmed = confirm(ui, &tr!("export"), request.is_some());
        // The clipboard holds no animation.
        let can_copy = request.is_some() && self.choices.format != Format::Gif;
        let copy = ui.add_enabled(can_copy, Button::new(tr!("picture-copy")));
        let Some(request) = request.cloned() else {
            return;
        };
        if is_confirmed {
            scene.queue(Action::File(FileAction::Export(request)));
        } else if copy.clicked() {
            ui.close();
            scene.queue(Action::File(FileAction::CopyPicture(request)));
        }
    }
}

/// Closing it cancels the export, and then nothing is written.
pub struct ExportingForm;

impl Form for ExportingForm {
    fn title(&self, state: &State) -> String {
        let Some(Dialog::Exporting { path, .. }) = shown_dialog(state) else {
            return String::new();
        };
        match path {
            Some(path) => tr!("exporting", name = quoting::file_name(path)),
            None => tr!("picture-copying"),
        }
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
