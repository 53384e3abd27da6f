//! Deals a solvable board: a new one, the gaps of this one, or its tiles again.

use eframe::egui::{DragValue, Ui, vec2};
use lucide_icons::Icon;

use super::size::{classic_sizes, size_fields};
use super::{Dialog, default_button};
use crate::app::job::Job;
use crate::app::modes::Mode;
use crate::app::theme::{CONTROL_HEIGHT, Palette};
use crate::app::widgets::{FIELD_WIDTH, field, segments, stepper};
use crate::app::{App, panels, widgets};
use crate::design::{self, Difficulty, GenerateError, Recipe, Source};
use crate::puzzle::{Kind, Puzzle, Rules};
use crate::random::fresh_seed;
use crate::solver::Budget;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    New,
    Fill,
    Reshuffle,
}

/// The form. A count of 0 leaves the choice to the generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Form {
    deal: Deal,
    rules: Rules,
    rows: usize,
    cols: usize,
    walls: usize,
    kinds: usize,
    copies: usize,
    difficulty: Option<Difficulty>,
    seed: u32,
}

pub struct Generate {
    form: Form,
    job: Option<Job<Result<Puzzle, GenerateError>>>,
}

impl Generate {
    pub fn new(deal: Deal, Puzzle { board, rules, .. }: &Puzzle) -> Self {
        let (rows, cols) = (board.rows(), board.cols());
        let form = Form {
            deal,
            rules: *rules,
            rows,
            cols,
            walls: 0,
            kinds: 0,
            copies: 0,
            difficulty: None,
            seed: fresh_seed(),
        };
        Self { form, job: None }
    }
}

impl Form {
    fn recipe(self, open: &Puzzle) -> Recipe {
        let source = match self.deal {
            Deal::New => Source::New {
                rows: self.rows,
                cols: self.cols,
                walls: self.walls,
            },
            Deal::Fill => Source::Fill(open.board.clone()),
            Deal::Reshuffle => Source::Reshuffle(open.board.clone()),
        };
        let chosen = |count: usize| (count > 0).then_some(count);
        Recipe {
            source,
            rules: self.rules,
            kinds: chosen(self.kinds),
            copies: chosen(self.copies),
            difficulty: self.difficulty,
            seed: self.seed.into(),
        }
    }

    fn show(&mut self, ui: &mut Ui) {
        let deals = [
            (Deal::New, "New board", "A new board"),
            (Deal::Fill, "Fill the gaps", "Keep the walls and tiles"),
            (Deal::Reshuffle, "Reshuffle", "The same tiles again"),
        ];
        segments(ui, ui.available_width(), &mut self.deal, &deals);
        ui.add_space(4.0);
        panels::preset_field(ui, &mut self.rules);
        if self.deal == Deal::New {
            size_fields(ui, &mut self.rows, &mut self.cols);
            classic_sizes(ui, &mut self.rows, &mut self.cols);
            field(ui, "Walls", |ui| {
                stepper(ui, "Walls", &mut self.walls, 0..=self.rows * self.cols, 1)
            });
        }
        if self.deal != Deal::Reshuffle {
            field(ui, "Kinds (0 fills the board)", |ui| {
                stepper(ui, "Kinds", &mut self.kinds, 0..=Kind::COUNT, 1)
            });
            field(ui, "Copies (0 suits the rules)", |ui| {
                stepper(ui, "Copies", &mut self.copies, 0..=65_536, 2)
            });
        }
        let [easy, medium, hard] = Difficulty::ALL.map(Some);
        let levels = [
            (None, "Any", "Any difficulty"),
            (easy, "Easy", "Easy"),
            (medium, "Medium", "Medium"),
            (hard, "Hard", "Hard"),
        ];
        ui.horizontal(|ui| {
            ui.label("Difficulty");
            widgets::from_right(ui, |ui| segments(ui, 270.0, &mut self.difficulty, &levels));
        });
        field(ui, "Seed", |ui| {
            let size = vec2(
                FIELD_WIDTH - CONTROL_HEIGHT - ui.spacing().item_spacing.x,
                CONTROL_HEIGHT,
            );
            ui.add_sized(size, DragValue::new(&mut self.seed))
                .accessible_name("Seed");
            if widgets::small_icon_button(ui, Icon::Dices, "Another seed").clicked() {
                self.seed = fresh_seed();
            }
        });
    }
}

impl Dialog for Generate {
    fn title(&self) -> String {
        "Deal a solvable board".to_owned()
    }

    fn body(&mut self, ui: &mut Ui, _: &mut App) {
        let before = self.form;
        self.form.show(ui);
        self.job.take_if(|_| self.form != before);
    }

    fn footnote(&mut self, ui: &mut Ui) {
        if let Some(Err(cause)) = self.job.as_ref().and_then(Job::result) {
            widgets::remark(
                ui,
                Icon::CircleAlert,
                Palette::of(ui).caution,
                format!("Nothing was dealt: {cause}."),
            );
        }
    }

    fn buttons(&mut self, ui: &mut Ui, app: &mut App) {
        if let Some(Ok(dealt)) = self.job.as_ref().and_then(Job::result) {
            app.editor.deselect();
            app.switch_to(Mode::Edit);
            // A new board is not the example that it replaces, nor what was expected of the old one.
            let is_new = self.form.deal == Deal::New;
            let was_example = app.document.path().is_none() && !app.document.is_modified();
            app.document.edit("deal", |puzzle| {
                if is_new && was_example {
                    puzzle.clone_from(dealt);
                }
                puzzle.expect.take_if(|_| is_new);
                (puzzle.board, puzzle.rules, puzzle.solution) =
                    (dealt.board.clone(), dealt.rules, dealt.solution.clone());
            });
            ui.close();
        }
        if default_button(ui, if self.is_busy() { "Dealing…" } else { "Deal" }, true)
            && !self.is_busy()
        {
            let recipe = self.form.recipe(app.document.puzzle());
            self.job = Some(Job::spawn(ui, Budget::unlimited(), move |budget| {
                design::generate(&recipe, budget)
            }));
        }
        if ui.button("Cancel").clicked() {
            ui.close();
        }
    }

    fn is_busy(&self) -> bool {
        self.job.as_ref().is_some_and(|job| job.result().is_none())
    }
}
