//! The size of a new board, or a new size for this one.

use eframe::egui::{Button, Ui};

use super::{Dialog, confirm};
use crate::app::document::reshape;
use crate::app::files::Then;
use crate::app::{App, panels, widgets};
use crate::puzzle::{Board, MAX_SIDE, Puzzle, Rules};
use crate::words;

pub struct Size {
    rows: usize,
    cols: usize,
    /// The rules of the new puzzle. `None` when resizing.
    new_rules: Option<Rules>,
}

impl Size {
    pub fn for_new(open: &Puzzle) -> Self {
        Self {
            rows: 6,
            cols: 6,
            new_rules: Some(open.rules),
        }
    }

    pub fn for_resize(open: &Puzzle) -> Self {
        Self {
            rows: open.board.rows(),
            cols: open.board.cols(),
            new_rules: None,
        }
    }
}

/// The two steppers for a board's size. Says whether either changed.
pub fn size_fields(ui: &mut Ui, rows: &mut usize, cols: &mut usize) -> bool {
    let mut field = |name: &str, value: &mut usize| {
        widgets::field(ui, name, |ui| {
            widgets::stepper(ui, name, value, 1..=MAX_SIDE, 1)
        })
    };
    field("Rows", rows) | field("Columns", cols)
}

/// Buttons for the sizes of the classic games.
pub fn classic_sizes(ui: &mut Ui, rows: &mut usize, cols: &mut usize) {
    widgets::section(ui, "Classic sizes, columns × rows");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        for size in [(14, 6), (16, 9), (18, 8), (24, 12), (26, 14), (30, 16)] {
            if ui
                .add(Button::new(format!("{}×{}", size.0, size.1)).selected(size == (*cols, *rows)))
                .clicked()
            {
                (*cols, *rows) = size;
            }
        }
    });
}

impl Dialog for Size {
    fn title(&self) -> String {
        if self.new_rules.is_some() {
            "New puzzle"
        } else {
            "Resize the board"
        }
        .to_owned()
    }

    fn body(&mut self, ui: &mut Ui, app: &mut App) {
        if let Some(rules) = &mut self.new_rules {
            panels::preset_field(ui, rules);
        }
        size_fields(ui, &mut self.rows, &mut self.cols);
        classic_sizes(ui, &mut self.rows, &mut self.cols);
        let places = app.document.census().places().iter();
        let cut = places
            .filter(|pos| pos.row as usize >= self.rows || pos.col as usize >= self.cols)
            .count();
        if self.new_rules.is_none() && cut > 0 {
            widgets::paragraph(
                ui,
                format!(
                    "This cuts off {}. Undo brings them back.",
                    words::count(cut, "tile")
                ),
            );
        }
    }

    fn buttons(&mut self, ui: &mut Ui, app: &mut App) {
        match self.new_rules {
            Some(rules) if confirm(ui, "Create", true) => {
                app.guard_unsaved(Then::show(Puzzle::new(
                    Board::new(self.rows, self.cols),
                    rules,
                )));
            }
            None if confirm(ui, "Resize", true) => {
                app.reshape("resize", |board| {
                    reshape::resized(board, self.rows, self.cols)
                });
            }
            _ => {}
        }
    }
}
