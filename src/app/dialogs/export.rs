//! Exports a picture: first the choices, then the progress.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use eframe::egui::Ui;
use lucide_icons::Icon;

use super::{Dialog, confirm, start_here};
use crate::app::files::{self, Purpose};
use crate::app::job::Job;
use crate::app::modes::Timeline;
use crate::app::theme::Palette;
use crate::app::widgets::{FIELD_WIDTH, field, segments};
use crate::app::{App, widgets};
use crate::atomic;
use crate::picture::{Export, ExportError, ExportNotice, Format, Scheme};
use crate::puzzle::Puzzle;
use crate::solver::Budget;

/// A picture of the puzzle as it was when the user asked.
#[derive(Clone, Debug)]
pub struct Commission {
    puzzle: Arc<Puzzle>,
    timeline: Option<Arc<Timeline>>,
    pub format: Format,
    shows_moves: bool,
    is_dark: bool,
}

impl Commission {
    pub fn new(app: &App) -> Self {
        let timeline = app
            .mode
            .playback()
            .map(crate::app::modes::Playback::timeline)
            .or(app.check.timeline());
        let timeline = timeline
            .filter(|timeline| !timeline.moves().is_empty())
            .cloned();
        let shows_moves = timeline.is_some() && app.mode.playback().is_some();
        let is_dark = app.ctx.global_style().visuals.dark_mode;
        Self {
            puzzle: app.document.shared_puzzle(),
            timeline,
            format: Format::Png,
            shows_moves,
            is_dark,
        }
    }

    fn export(&self) -> Export<'_> {
        let moves = self
            .timeline
            .as_ref()
            .filter(|_| self.shows_moves)
            .map_or(&[][..], |timeline| timeline.moves());
        let scheme = if self.is_dark {
            Scheme::DARK
        } else {
            Scheme::LIGHT
        };
        Export {
            puzzle: &self.puzzle,
            moves,
            format: self.format,
            scheme,
            uses_system_fonts: true,
        }
    }

    fn obstacle(&self) -> Option<String> {
        if self.shows_moves && self.timeline.is_none() {
            return Some("there are no moves to show".to_owned());
        }
        self.export()
            .check_size()
            .err()
            .map(|error| error.to_string())
    }
}

impl Dialog for Commission {
    fn title(&self) -> String {
        "Export a picture".to_owned()
    }

    fn body(&mut self, ui: &mut Ui, _: &mut App) {
        let formats = [
            (Format::Png, "PNG", "PNG picture"),
            (Format::Svg, "SVG", "SVG drawing"),
            (Format::Gif, "GIF", "Animated GIF"),
        ];
        field(ui, "Format", |ui| {
            segments(ui, FIELD_WIDTH, &mut self.format, &formats)
        });
        self.shows_moves |= self.format == Format::Gif;
        let contents = [
            (false, "Board", "The board alone"),
            (true, "Solution", "The solution"),
        ];
        ui.add_enabled_ui(self.format != Format::Gif, |ui| {
            field(ui, "Shows", |ui| {
                segments(ui, FIELD_WIDTH, &mut self.shows_moves, &contents)
            })
        });
        let themes = [
            (false, "Light", "Light colours"),
            (true, "Dark", "Dark colours"),
        ];
        field(ui, "Colours", |ui| {
            segments(ui, FIELD_WIDTH, &mut self.is_dark, &themes)
        });
        if let Some(cause) = self.obstacle() {
            widgets::remark(
                ui,
                Icon::CircleAlert,
                Palette::of(ui).caution,
                format!("This cannot be made: {cause}."),
            );
        }
    }

    fn buttons(&mut self, ui: &mut Ui, app: &mut App) {
        if confirm(ui, "Export…", self.obstacle().is_none()) {
            app.choose_file(Purpose::Export(self.clone()));
        }
    }
}

/// Closing it cancels the export, and then nothing is written.
pub struct Exporting {
    name: String,
    /// The bits of an `f32` from 0 to 1.
    progress: Arc<AtomicU32>,
    job: Job<Result<Option<ExportNotice>, ExportError>>,
}

impl Exporting {
    pub fn start(app: &App, commission: Commission, path: PathBuf) -> Self {
        let (name, progress) = (files::file_name(&path), Arc::new(AtomicU32::new(0)));
        let shared = progress.clone();
        let job = Job::spawn(&app.ctx, Budget::unlimited(), move |budget| {
            let picture = commission.export().make(budget, &|share| {
                shared.store(share.to_bits(), Ordering::Relaxed);
            })?;
            budget.check()?;
            atomic::write(&path, &picture.bytes)?;
            Ok(picture.notice)
        });
        Self {
            name,
            progress,
            job,
        }
    }
}

impl Dialog for Exporting {
    fn title(&self) -> String {
        format!("Exporting {}…", self.name)
    }

    fn body(&mut self, ui: &mut Ui, _: &mut App) {
        widgets::progress(
            ui,
            "Export progress",
            f32::from_bits(self.progress.load(Ordering::Relaxed)),
        );
    }

    fn buttons(&mut self, ui: &mut Ui, app: &mut App) {
        let (cancel, result) = (ui.button("Cancel"), self.job.result());
        start_here(&cancel);
        match result {
            Some(Ok(None)) => app.inform(format!("Exported {}.", self.name)),
            Some(Ok(Some(notice))) => app.warn(format!("Exported {}, but {notice}.", self.name)),
            Some(Err(error)) => app.report(
                format!("{} could not be exported", self.name),
                &error.to_string(),
            ),
            None => {}
        }
        if cancel.clicked() || result.is_some() {
            ui.close();
        }
    }

    fn is_busy(&self) -> bool {
        self.job.result().is_none()
    }
}
