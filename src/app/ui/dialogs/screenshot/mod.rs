//! Shows what was read over the screenshot, for the user to check and correct.

mod cell_choice;
mod corrections;
mod photo;
mod reading_view;

use eframe::egui::{Context, Ui, vec2};
use lucide_icons::Icon;

use super::form::{Form, cancel_button, default_button, shown_dialog};
use crate::app::state::{Action, Dialog, FileAction, Screenshot, State};
use crate::app::ui::controls::number_field::Stepper;
use crate::app::ui::controls::widgets::{self, FIELD_WIDTH, field};
use crate::app::ui::controls::{gravity_field, rules_and_size};
use crate::app::ui::language::{sentence, tr};
use crate::app::ui::paint::theme::Palette;
use crate::app::ui::scene::Scene;
use crate::puzzle::{Census, Rules};
use crate::quoting;
use crate::screenshot::{Lattice, MAX_LINES, ScreenshotError};
use crate::wording::Worded as _;
use corrections::CorrectedReading;
use photo::Photo;
use reading_view::ReadingView;

const CONTROLS_WIDTH: f32 = 250.0;
/// What the window needs above and below the picture.
const TOP_AND_BOTTOM_ROOM: f32 = 240.0;
const MAX_PICTURE_HEIGHT: f32 = 560.0;

pub struct ScreenshotForm {
    photo: Photo,
    overlay: ReadingView,
    /// Where the user has the grid, which may be ahead of the reading.
    lattice: Lattice,
    /// The grid that a reading was last asked for.
    asked: Lattice,
    draft: Option<CorrectedReading>,
    rules: Rules,
}

fn shown_screenshot(state: &State) -> Option<&Screenshot> {
    match shown_dialog(state)? {
        Dialog::Screenshot(shot) => Some(shot),
        _ => None,
    }
}

impl ScreenshotForm {
    /// `rules` are those of the open puzzle, which is likely from the same game unless they are the judge's.
    pub fn new(ctx: &Context, shot: &Screenshot, rules: Rules) -> Self {
        let photo = Photo::new(ctx, &shot.picture);
        let middle = photo.bounds().scale_from_center(0.7);
        let guess = Lattice {
            min: middle.min.into(),
            max: middle.max.into(),
            rows: 8,
            cols: 18,
        };
        let lattice = shot.found.as_ref().map_or(guess, |found| found.lattice);
        Self {
            overlay: ReadingView::round(lattice, &photo),
            photo,
            lattice,
            asked: lattice,
            draft: None,
            rules: if rules == Rules::FRIENDS {
                Rules::SHISEN
            } else {
                rules
            },
        }
    }

    fn follow(&mut self, shot: &Screenshot) {
        let found = shot
            .found
            .as_ref()
            .filter(|found| found.lattice == self.lattice);
        if self.draft.as_ref().map(|draft| draft.lattice) != found.map(|found| found.lattice) {
            self.draft = found.map(CorrectedReading::of);
        }
    }

    fn show_controls(&mut self, ui: &mut Ui) {
        rules_and_size::preset(ui, &mut self.rules);
        gravity_field::show(ui, &mut self.rules.gravity);
        let mut count = |name: String, names, value: &mut usize| {
            let stepper = Stepper {
                names,
                range: 1..=MAX_LINES,
                step: 1,
            };
            field(ui, &name, |ui| stepper.show(ui, value, FIELD_WIDTH));
        };
        count(
            tr!("rows"),
            ["rows", "rows-fewer", "rows-more"],
            &mut self.lattice.rows,
        );
        count(
            tr!("columns"),
            ["columns", "columns-fewer", "columns-more"],
            &mut self.lattice.cols,
        );
        if let Some(draft) = &mut self.draft {
            cell_choice::show(ui, draft, &self.photo);
        }
    }
}

impl Form for ScreenshotForm {
    fn title(&self, state: &State) -> String {
        match shown_screenshot(state).and_then(|shot| shot.path.as_ref()) {
            Some(path) => tr!("screenshot-title", name = quoting::file_name(path)),
            None => tr!("screenshot-title-pasted"),
        }
    }

    fn width(&self) -> f32 {
        1160.0
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let Some(shot) = shown_screenshot(scene.state) else {
            return;
        };
        self.follow(shot);
        let height = (ui.content_rect().height() - TOP_AND_BOTTOM_ROOM).min(MAX_PICTURE_HEIGHT);
        ui.horizontal_top(|ui| {
            let size = vec2(ui.available_width() - CONTROLS_WIDTH - 8.0, height);
            self.overlay.show(
                ui,
                size,
                &self.photo,
                &mut self.lattice,
                self.draft.as_mut(),
            );
            ui.vertical(|ui| self.show_controls(ui));
        });
        if self.lattice != self.asked && !self.overlay.is_dragging() {
            self.asked = self.lattice;
            scene.queue(Action::File(FileAction::ReadGrid(self.lattice)));
        }
    }

    fn footnote(&mut self, ui: &mut Ui, state: &State) {
        let palette = Palette::of(ui);
        let has_no_grid = shown_screenshot(state).is_some_and(|shot| shot.found.is_none());
        let caution = |text| (Icon::CircleAlert, palette.caution, text);
        let (icon, colour, text) = match &self.draft {
            None if has_no_grid => caution(format!(
                "{} {}",
                sentence(&ScreenshotError::NoGrid.message()),
                tr!("screenshot-place-grid")
            )),
            None => (Icon::Hourglass, palette.faint(), tr!("screenshot-reading")),
            Some(draft) if !draft.doubtful.is_empty() => {
                caution(tr!("screenshot-in-doubt", count = draft.doubtful.len()))
            }
            Some(draft) => {
                let census = Census::of(&draft.board);
                let (tiles, kinds) = (census.places().len(), census.groups().len());
                match census.draft() {
                    Some(unfinished) => caution(sentence(&unfinished.message())),
                    None => (
                        Icon::CircleCheck,
                        palette.good,
                        tr!("screenshot-sure", tiles = tiles, kinds = kinds),
                    ),
                }
            }
        };
        widgets::remark(ui, icon, colour, text);
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let draft = self
            .draft
            .as_ref()
            .filter(|draft| draft.lattice == self.lattice);
        let board = draft
            .map(|draft| &draft.board)
            .filter(|board| board.cells().iter().any(|cell| cell.is_tile()));
        if default_button(ui, &tr!("screenshot-take"), board.is_some())
            && let Some(board) = board
        {
            scene.queue(Action::File(FileAction::AcceptScreenshot(
                board.clone(),
                self.rules,
            )));
        }
        cancel_button(ui);
    }
}
