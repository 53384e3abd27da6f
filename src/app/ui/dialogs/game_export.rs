//! Exports levels as a game's numbers.

use eframe::egui::{Label, RichText, Ui};
use lucide_icons::Icon;

use super::form::{Form, confirm};
use super::numbers::NumberFields;
use crate::app::state::{Action, CellsInUse, FileAction, GameForm, GameSettings, State, Status};
use crate::app::ui::language::{sentence, tr};
use crate::app::ui::scene::Scene;
use crate::app::ui::theme::Palette;
use crate::app::ui::widgets::{self, Segment, segments};
use crate::format::{self, Meaning, NumbersError};
use crate::puzzle::{Board, Verdict};
use crate::wording::Worded as _;

/// Enough of a board to see what the numbers look like.
const SAMPLE_ROWS: usize = 4;
const SAMPLE_COLS: usize = 24;

/// Room for the sample, so that the dialog keeps still as that comes and goes.
const BODY_HEIGHT: f32 = 240.0;

pub struct GameExport {
    form: GameForm,
    numbers: NumberFields,
    cells_of_set: CellsInUse,
    cells_of_level: CellsInUse,
}

impl GameExport {
    pub fn new(state: &State) -> Self {
        let last = state.preferences().game_export;
        Self {
            form: last.form,
            numbers: NumberFields::of(last.numbers),
            cells_of_set: CellsInUse::of(state.document(), GameForm::Grid),
            cells_of_level: CellsInUse::of(state.document(), GameForm::Csv),
        }
    }

    /// The corner of the current level as numbers, or why there can be no export. Nothing while a
    /// number is half typed.
    fn sample(&self, state: &State) -> Option<Result<String, String>> {
        if let Some(error) = state
            .document()
            .level()
            .error()
            .filter(|_| self.form == GameForm::Csv)
        {
            return Some(Err(sentence(&error.message())));
        }
        let board = state.document().board();
        let corner = Board::from_fn(
            board.rows().min(SAMPLE_ROWS),
            board.cols().min(SAMPLE_COLS),
            |pos| board[pos],
        );
        let numbers = self.numbers.numbers()?;
        let cells = match self.form {
            GameForm::Grid => &self.cells_of_set,
            GameForm::Csv => &self.cells_of_level,
        };
        let sample = cells.check(numbers).and(format::to_csv(&corner, numbers));
        Some(sample.map_err(|error| match error {
            NumbersError::Missing(Meaning::Slot) => tr!("export-needs-slot"),
            _ => sentence(&error.message()),
        }))
    }
}

/// Those that are known to be unfinished, impossible, undecided or not as expected.
fn unfit_levels(state: &State) -> usize {
    let levels = state.document().levels().iter();
    levels
        .filter_map(|level| state.survey().summary(level))
        .filter(|summary| {
            let is_fit = match summary.status {
                Status::Shape => summary.odds.is_some_and(|odds| odds.least > 0),
                ref status => *status == Status::Decided(Verdict::Solvable),
            };
            summary.is_failing || !is_fit
        })
        .count()
}

impl Form for GameExport {
    fn title(&self, _: &State) -> String {
        tr!("game-export-title")
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        ui.set_min_height(BODY_HEIGHT);
        let forms = [
            Segment::new(
                GameForm::Grid,
                tr!("game-form-grid"),
                tr!("game-form-grid-name"),
            ),
            Segment::new(
                GameForm::Csv,
                tr!("game-form-csv"),
                tr!("game-form-csv-name"),
            ),
        ];
        segments(ui, ui.available_width(), &mut self.form, &forms);
        ui.add_space(4.0);
        self.numbers.show(ui);
        match self.sample(scene.state) {
            None => {}
            Some(Ok(sample)) => {
                widgets::card(ui).show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    for row in sample.lines() {
                        ui.add(Label::new(RichText::new(row).monospace()).truncate());
                    }
                });
            }
            Some(Err(cause)) => {
                _ = widgets::remark(ui, Icon::CircleAlert, Palette::of(ui).caution, cause);
            }
        }
    }

    fn footnote(&mut self, ui: &mut Ui, state: &State) {
        let count = unfit_levels(state);
        if count > 0 && self.form == GameForm::Grid {
            widgets::remark(
                ui,
                Icon::TriangleAlert,
                Palette::of(ui).caution,
                tr!("export-unfit", count = count),
            );
        }
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let is_ready = matches!(self.sample(scene.state), Some(Ok(_)));
        if confirm(ui, &tr!("export"), is_ready)
            && let Some(numbers) = self.numbers.numbers()
        {
            let settings = GameSettings {
                form: self.form,
                numbers,
            };
            scene.queue(Action::File(FileAction::ExportForGame(settings)));
        }
    }
}
