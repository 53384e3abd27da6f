//! Picks one puzzle out of a pack.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{Button, Context, RichText, ScrollArea, Ui, vec2};

use super::{Dialog, start_here};
use crate::app::check::Status;
use crate::app::document::Origin;
use crate::app::files::{Contents, Then};
use crate::app::job::Survey;
use crate::app::theme::Palette;
use crate::app::{App, panels, widgets};
use crate::{solver, words};

const ROW_HEIGHT: f32 = 30.0;
const TIME_EACH: Duration = Duration::from_secs(2);

pub struct Pack {
    name: String,
    contents: Arc<Contents>,
    origin: Origin,
    verdicts: Survey<Status>,
}

impl Pack {
    pub fn new(ctx: &Context, name: String, contents: Contents, origin: Origin) -> Self {
        let contents = Arc::new(contents);
        let shared = contents.clone();
        let verdicts = Survey::spawn(ctx, contents.puzzles.len(), move |index, budget| {
            let reading = shared.puzzles[index].as_ref().ok()?;
            let answer = solver::solve(&reading.puzzle, &mut budget.for_at_most(TIME_EACH));
            Some(answer.map_or_else(Status::Draft, |answer| Status::Decided(answer.verdict)))
        });
        Self {
            name,
            contents,
            origin,
            verdicts,
        }
    }

    fn row(&self, ui: &mut Ui, app: &mut App, index: usize) {
        let (palette, size) = (Palette::of(ui), vec2(ui.available_width(), ROW_HEIGHT));
        let reading = match &self.contents.puzzles[index] {
            Ok(reading) => reading,
            Err(error) => {
                let text = RichText::new(format!("{}.  {error}", index + 1)).color(palette.bad);
                ui.add(Button::new(text).frame(false).truncate().min_size(size))
                    .on_hover_text(error.to_string());
                return;
            }
        };
        let (board, title) = (
            &reading.puzzle.board,
            words::excerpt(&reading.puzzle.title, 28),
        );
        let name = if title.is_empty() {
            reading.puzzle.rules.name()
        } else {
            &title
        };
        let text = format!(
            "{}.  {name}, {} × {}",
            index + 1,
            board.rows(),
            board.cols()
        );
        let (icon, colour, verdict) = panels::status_look(
            self.verdicts.get(index).unwrap_or(&Status::Searching),
            palette,
        );
        let status = (
            RichText::new(&verdict).color(colour),
            widgets::icon(icon).color(colour),
        );
        let button = ui
            .add(Button::new(&text).right_text(status).min_size(size))
            .accessible_name(format!("{text}, {verdict}"));
        start_here(&button);
        if button.gained_focus() {
            ui.scroll_to_rect(button.rect.expand(2.0 * ROW_HEIGHT), None);
        }
        if button.clicked() {
            ui.close();
            app.guard_unsaved(Then::read(reading.clone(), self.origin.clone()));
        }
    }
}

impl Dialog for Pack {
    fn title(&self) -> String {
        format!(
            "{} in {}",
            words::count(self.contents.puzzles.len(), "puzzle"),
            self.name
        )
    }

    fn width(&self) -> f32 {
        540.0
    }

    fn body(&mut self, ui: &mut Ui, app: &mut App) {
        if self.contents.is_cut_short {
            widgets::paragraph(
                ui,
                "The pack goes on, but only these fit here. sacheon-cli reads all of it.",
            );
        }
        let (count, height) = (
            self.contents.puzzles.len(),
            ui.content_rect().height() - 230.0,
        );
        ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .show_rows(ui, ROW_HEIGHT, count, |ui, rows| {
                for index in rows {
                    ui.scope_builder(
                        eframe::egui::UiBuilder::new()
                            .scope_id(eframe::egui::Id::unique(("pack", index))),
                        |ui| self.row(ui, app, index),
                    );
                }
            });
    }

    fn is_busy(&self) -> bool {
        self.verdicts.is_working()
    }
}
