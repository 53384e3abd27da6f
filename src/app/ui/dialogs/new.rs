//! The ways to begin: an empty board of some size, or one of the others.

use eframe::egui::{Context, Ui};

use super::form::{self, Form, confirm, start_here};
use crate::app::state::{Action, FileAction, State};
use crate::app::ui::command::Command;
use crate::app::ui::controls::{rules_and_size, ways_in, widgets};
use crate::app::ui::language::tr;
use crate::app::ui::scene::Scene;
use crate::puzzle::{Board, Puzzle, Rules};

/// Large enough for a puzzle, and small enough to fill by hand.
const FIRST_SIDE: usize = 6;

#[derive(Clone)]
pub struct NewForm {
    rows: usize,
    cols: usize,
    rules: Rules,
    /// The size that the dialog opened with.
    offered: (usize, usize),
    command: Option<Command>,
}

impl NewForm {
    pub fn like(ctx: &Context, open: &Puzzle) -> Self {
        let last = form::remembered(ctx).unwrap_or(Self {
            rows: FIRST_SIDE,
            cols: FIRST_SIDE,
            rules: open.rules,
            offered: (0, 0),
            command: None,
        });
        Self {
            offered: (last.rows, last.cols),
            command: None,
            ..last
        }
    }
}

impl Form for NewForm {
    fn title(&self, _: &State) -> String {
        tr!("new-puzzle")
    }

    fn remember(&self, ctx: &Context) {
        form::remember(ctx, self);
    }

    fn width(&self) -> f32 {
        420.0
    }

    fn chosen_command(&self) -> Option<Command> {
        self.command
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Scene) {
        start_here(&rules_and_size::size(ui, &mut self.rows, &mut self.cols));
        rules_and_size::classic_sizes(ui, &mut self.rows, &mut self.cols);
        ui.add_space(6.0);
        rules_and_size::preset_with_size(
            ui,
            &mut self.rules,
            &mut self.rows,
            &mut self.cols,
            self.offered,
        );
        widgets::paragraph(ui, rules_and_size::path_rule(self.rules));
        ui.separator();
        widgets::section(ui, &tr!("other-ways-in"));
        if let Some(command) = ways_in::show(ui, &ways_in::ALL[1..]) {
            self.command = Some(command);
            ui.close();
        }
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        if confirm(ui, &tr!("create"), true) {
            let puzzle = Puzzle::new(Board::new(self.rows, self.cols), self.rules);
            scene.queue(Action::File(FileAction::New(Box::new(puzzle))));
        }
    }
}
