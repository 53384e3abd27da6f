//! Exports levels as a game's numbers.

use eframe::egui::{Label, RichText, Ui};
use lucide_icons::Icon;

use super::check;
use crate::app::state::{
    Action, CellsInUse, FileAction, GameFormat, GameSettings, LevelAction, SettingsChange, State,
};
use crate::app::ui::controls::widgets::{self, Segment, segments};
use crate::app::ui::dialogs::form::{Form, confirm};
use crate::app::ui::dialogs::numbers::NumberFields;
use crate::app::ui::language::{sentence, tr};
use crate::app::ui::paint::theme::Palette;
use crate::app::ui::scene::Scene;
use crate::format::{self, Meaning, Numbers, NumbersError};
use crate::puzzle::{Board, Puzzle, Rules};
use crate::wording::Worded as _;

/// Enough of a board to see what the numbers look like.
const SAMPLE_ROWS: usize = 4;
const SAMPLE_COLS: usize = 32;

/// Room for the sample, so that the dialog keeps still as that comes and goes.
const BODY_HEIGHT: f32 = 240.0;

pub struct GameExportForm {
    format: GameFormat,
    numbers: NumberFields,
    cells_of_set: CellsInUse,
    cells_of_level: CellsInUse,
    clicked_level: Option<usize>,
}

impl GameExportForm {
    pub fn new(state: &State) -> Self {
        let last = state.game_settings();
        Self {
            format: last.format,
            clicked_level: None,
            numbers: NumberFields::of(last.numbers),
            cells_of_set: CellsInUse::of(state.document(), GameFormat::Grid),
            cells_of_level: CellsInUse::of(state.document(), GameFormat::Csv),
        }
    }

    /// So that they need no typing again after a look at a level.
    fn keep_numbers(&self, scene: &mut Scene) {
        let is_new = |numbers: &Numbers| {
            numbers.check().is_ok() && *numbers != scene.state.game_settings().numbers
        };
        if let Some(numbers) = self.numbers.numbers().filter(is_new) {
            let mut change = SettingsChange::of(scene.state.document().settings());
            change.settings.numbers = numbers;
            scene.queue(Action::Level(LevelAction::ChangeSettings(Box::new(change))));
        }
    }

    /// The corner of the current level as numbers, or why there can be no export. Nothing while a
    /// number is half typed.
    fn sample(&self, state: &State) -> Option<Result<String, String>> {
        if let Some(error) = state
            .document()
            .level()
            .error()
            .filter(|_| self.format == GameFormat::Csv)
        {
            return Some(Err(sentence(&error.message())));
        }
        let board = state.document().board();
        let numbers = self.numbers.numbers()?;
        let cells = match self.format {
            GameFormat::Grid => &self.cells_of_set,
            GameFormat::Csv => &self.cells_of_level,
        };
        let sample = cells
            .check(numbers)
            .and(first_rows(board, self.format, numbers));
        Some(sample.map_err(|error| match error {
            NumbersError::Missing(Meaning::Slot) => tr!("export-needs-slot"),
            _ => sentence(&error.message()),
        }))
    }
}

/// The lines of the export that hold the board's cells, or the first of them.
fn first_rows(board: &Board, format: GameFormat, numbers: Numbers) -> Result<String, NumbersError> {
    let corner = Board::from_fn(
        board.rows().min(SAMPLE_ROWS + 1),
        board.cols().min(SAMPLE_COLS),
        |pos| board[pos],
    );
    let text = match format {
        GameFormat::Csv => format::to_csv(&corner, numbers)?,
        GameFormat::Grid => format::to_grid_item(&Puzzle::new(corner, Rules::FRIENDS), numbers)?,
    };
    let start = text.find("\"cells\"").unwrap_or_default();
    let lines = text[start..].lines().take(SAMPLE_ROWS);
    let lines: Vec<&str> = lines
        .take_while(|line| line.trim() != "}")
        .map(|line| line.strip_prefix("    ").unwrap_or(line))
        .collect();
    Ok(lines.join("\n"))
}

impl Form for GameExportForm {
    fn title(&self, _: &State) -> String {
        tr!("game-export-title")
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        ui.set_min_height(BODY_HEIGHT);
        let forms = [
            Segment::new(
                GameFormat::Grid,
                tr!("game-form-grid"),
                tr!("game-form-grid-name"),
            ),
            Segment::new(
                GameFormat::Csv,
                tr!("game-form-csv"),
                tr!("game-form-csv-name"),
            ),
        ];
        segments(ui, ui.available_width(), &mut self.format, &forms);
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
        self.clicked_level = check::show_flaws(ui, state, self.format);
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        if let Some(level) = self.clicked_level.take() {
            self.keep_numbers(scene);
            check::go_to(ui, scene, level);
        }
        let is_ready = matches!(self.sample(scene.state), Some(Ok(_)));
        if confirm(ui, &tr!("export"), is_ready)
            && let Some(numbers) = self.numbers.numbers()
        {
            let settings = GameSettings {
                format: self.format,
                numbers,
            };
            scene.queue(Action::File(FileAction::ExportForGame(settings)));
        }
    }
}
