//! The size of a new board, or a new size for this one.

use eframe::egui::{Context, Ui};

use super::form::{self, Form, confirm, start_here};
use crate::app::state::{Action, Edit, FileAction, State};
use crate::app::ui::controls::{rules_and_size, widgets};
use crate::app::ui::language::tr;
use crate::app::ui::scene::Scene;
use crate::puzzle::{Board, Pos, Puzzle, Rules};

/// Large enough for a puzzle, and small enough to fill by hand.
const FIRST_SIDE: usize = 6;

#[derive(Clone)]
pub struct NewForm {
    rows: usize,
    cols: usize,
    rules: Rules,
    /// The size that the dialog opened with.
    offered: (usize, usize),
}

impl NewForm {
    pub fn like(ctx: &Context, open: &Puzzle) -> Self {
        let last = form::remembered(ctx).unwrap_or(Self {
            rows: FIRST_SIDE,
            cols: FIRST_SIDE,
            rules: open.rules,
            offered: (0, 0),
        });
        Self {
            offered: (last.rows, last.cols),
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
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        if confirm(ui, &tr!("create"), true) {
            let puzzle = Puzzle::new(Board::new(self.rows, self.cols), self.rules);
            scene.queue(Action::File(FileAction::New(Box::new(puzzle))));
        }
    }
}

pub struct ResizeForm {
    rows: usize,
    cols: usize,
}

impl ResizeForm {
    pub fn of(open: &Puzzle) -> Self {
        Self {
            rows: open.board.rows(),
            cols: open.board.cols(),
        }
    }
}

impl Form for ResizeForm {
    fn title(&self, _: &State) -> String {
        tr!("resize-title")
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        start_here(&rules_and_size::size(ui, &mut self.rows, &mut self.cols));
        rules_and_size::classic_sizes(ui, &mut self.rows, &mut self.cols);
        let is_cut_off = |pos: &Pos| pos.row as usize >= self.rows || pos.col as usize >= self.cols;
        let document = scene.state.document();
        let tiles = document.census().places().iter().copied();
        let count = tiles
            .chain(document.board().slots())
            .filter(is_cut_off)
            .count();
        if count > 0 {
            widgets::paragraph(ui, tr!("resize-cuts", count = count));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        if confirm(ui, &tr!("resize-verb"), true) {
            scene.queue(Action::Edit(Edit::Resize {
                rows: self.rows,
                cols: self.cols,
            }));
        }
    }
}
