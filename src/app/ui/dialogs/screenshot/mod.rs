//! Shows what was read over the screenshot, for the user to check and correct.

mod cell_choice;
mod corrections;
mod reading_view;

use eframe::egui::{Button, Context, Key, Modifiers, ScrollArea, Ui, vec2};
use lucide_icons::Icon;

use super::form::{Form, cancel_button, default_button, shown_dialog};
use crate::app::state::{
    Action, CheckedBoard, Dialog, FileAction, GridHint, JobKind, Screenshot, State,
};
use crate::app::ui::controls::number_field::Stepper;
use crate::app::ui::controls::widgets::{self, FIELD_WIDTH, field};
use crate::app::ui::controls::{gravity_field, rules_and_size};
use crate::app::ui::language::{sentence, tr};
use crate::app::ui::paint::photo::Photo;
use crate::app::ui::paint::theme::Palette;
use crate::app::ui::scene::Scene;
use crate::puzzle::{Census, Rules};
use crate::quoting;
use crate::screenshot::{Lattice, MAX_LINES, Region, ScreenshotError};
use crate::wording::Worded as _;
use corrections::CorrectedReading;
use reading_view::{Placing, ReadingView};

const CONTROLS_WIDTH: f32 = 250.0;
/// What the window needs above and below the picture.
const TOP_AND_BOTTOM_ROOM: f32 = 240.0;
const MAX_PICTURE_HEIGHT: f32 = 560.0;

pub struct ScreenshotForm {
    photo: Photo,
    overlay: ReadingView,
    /// Where the user has the grid, which may be ahead of the reading.
    lattice: Lattice,
    /// Once the user has counted the rows or the columns, moving a corner keeps them.
    is_counted_by_hand: bool,
    /// Which reading the draft is of.
    rereadings: Option<usize>,
    /// Until then, the rules follow what the tiles show.
    has_chosen_rules: bool,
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
    pub fn new(ctx: &Context, shot: &Screenshot) -> Self {
        let photo = Photo::new(ctx, &shot.picture);
        let middle = photo.bounds().scale_from_center(0.7);
        let guess = Lattice {
            min: middle.min.into(),
            max: middle.max.into(),
            rows: 8,
            cols: 18,
        };
        Self {
            overlay: ReadingView::default(),
            photo,
            lattice: guess,
            is_counted_by_hand: false,
            rereadings: None,
            has_chosen_rules: false,
            draft: None,
            rules: Rules::SHISEN,
        }
    }

    fn follow(&mut self, shot: &Screenshot, state: &State) {
        if self.rereadings.replace(shot.rereadings) != Some(shot.rereadings) {
            self.draft = shot
                .reading
                .as_ref()
                .map(|reading| CorrectedReading::of(&reading.found));
            self.overlay.shows_whole_picture = self.draft.is_none();
        }
        if let Some(draft) = &self.draft {
            self.lattice = draft.lattice;
            if !self.has_chosen_rules {
                self.rules = state.rules_for_screenshot(&draft.cells.board);
            }
        }
    }

    /// The old reading goes at once, since it is of another grid.
    fn read_again(&mut self, scene: &mut Scene) {
        let Lattice { min, max, .. } = self.lattice;
        let hint = if self.is_counted_by_hand {
            GridHint::Grid(self.lattice)
        } else {
            GridHint::Box(Region { min, max })
        };
        self.draft = None;
        scene.queue(Action::File(FileAction::ReadGrid(hint)));
    }

    fn show_controls(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let (rules, lattice) = (self.rules, self.lattice);
        gravity_field::ask(ui, &mut self.rules.gravity);
        rules_and_size::preset(ui, &mut self.rules);
        self.has_chosen_rules |= self.rules != rules;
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
        if self.lattice != lattice {
            self.is_counted_by_hand = true;
            self.read_again(scene);
        }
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
        self.follow(shot, scene.state);
        let height = (ui.content_rect().height() - TOP_AND_BOTTOM_ROOM).min(MAX_PICTURE_HEIGHT);
        ui.horizontal_top(|ui| {
            let size = vec2(ui.available_width() - CONTROLS_WIDTH - 8.0, height);
            match self.overlay.show(
                ui,
                size,
                &self.photo,
                &mut self.lattice,
                self.draft.as_mut(),
            ) {
                Some(Placing::GoesOn) => self.draft = None,
                Some(Placing::Corners) => self.read_again(scene),
                Some(Placing::Box(drawn)) => {
                    (self.lattice.min, self.lattice.max) = (drawn.min.into(), drawn.max.into());
                    self.is_counted_by_hand = false;
                    self.read_again(scene);
                }
                None => {}
            }
            let controls = ScrollArea::vertical()
                .id_salt("controls")
                .max_height(height);
            ui.vertical(|ui| controls.show(ui, |ui| self.show_controls(ui, scene)));
        });
    }

    fn footnote(&mut self, ui: &mut Ui, state: &State) {
        let palette = Palette::of(ui);
        let has_no_grid = shown_screenshot(state).is_some_and(|shot| shot.reading.is_none())
            && !state.is_running(JobKind::ReadGrid);
        let caution = |text| (Icon::CircleAlert, palette.caution, text);
        let (icon, colour, text) = match &self.draft {
            None if has_no_grid => caution(format!(
                "{} {}",
                sentence(&ScreenshotError::NoGrid.message()),
                tr!("screenshot-place-grid")
            )),
            None => (Icon::Hourglass, palette.faint(), tr!("screenshot-reading")),
            Some(draft) if !draft.cells.doubtful.is_empty() => caution(tr!(
                "screenshot-in-doubt",
                count = draft.cells.doubtful.len()
            )),
            Some(draft) => {
                let census = Census::of(&draft.cells.board);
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
        let cells = self.draft.as_ref().map(|draft| &draft.cells);
        let cells = cells.filter(|cells| cells.board.cells().iter().any(|cell| cell.is_tile()));
        if default_button(ui, &tr!("screenshot-take"), cells.is_some())
            && let Some(cells) = cells
        {
            scene.queue(Action::File(FileAction::AcceptScreenshot(CheckedBoard {
                board: cells.board.clone(),
                rules: self.rules,
                settled: cells.settled.clone(),
            })));
        }
        cancel_button(ui);
        ui.add_space(12.0);
        if let Some(draft) = &mut self.draft {
            let undo = ui.add_enabled(draft.can_undo(), Button::new(tr!("screenshot-undo")));
            if undo.clicked() || ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Z))
            {
                draft.undo();
            }
            ui.checkbox(
                &mut self.overlay.shows_whole_picture,
                tr!("screenshot-whole"),
            );
        }
    }
}
