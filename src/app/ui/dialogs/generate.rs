//! Generates new boards, or deals into the open one.

use eframe::egui::{Context, TextEdit, Ui};
use lucide_icons::Icon;

use super::deal_preview;
use super::form::{self, Form, cancel_button, default_button};
use crate::app::state::{Action, Deal, DealOrder, Document, State};
use crate::app::ui::controls::number_field::{Stepper, number};
use crate::app::ui::controls::rules_and_size;
use crate::app::ui::controls::widgets::{self, FIELD_WIDTH, Segment, field, segments};
use crate::app::ui::language::{name_of, tr};
use crate::app::ui::paint::theme::CONTROL_HEIGHT;
use crate::app::ui::scene::Scene;
use crate::design::{self, Difficulty, Goal, Recipe, Source};
use crate::puzzle::{Kind, MAX_SIDE, Puzzle, Rules};
use crate::random::fresh_seed;

const FIELDS_WIDTH: f32 = 380.0;
/// For a row of choices with whole words.
const WIDE_FIELD: f32 = 270.0;

/// More than a game has, and few enough to wait for.
const MAX_COUNT: usize = 1000;

/// What a new board must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum GoalKind {
    Solvable,
    Impossible,
    Word,
}

/// A count of 0 leaves the choice to the generator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GenerateForm {
    aim: GoalKind,
    word: String,
    deal: Deal,
    rules: Rules,
    rows: usize,
    cols: usize,
    /// The size that the dialog opened with.
    offered: (usize, usize),
    walls: usize,
    kinds: usize,
    copies: usize,
    difficulty: Option<Difficulty>,
    seed: u64,
    /// How many new boards.
    count: usize,
    /// Whether the deals of a shape become levels beside it, or one takes its place.
    keeps_shape: bool,
    shape_kinds: usize,
    /// The recipe whose preview was last asked for.
    previewed: Option<Recipe>,
}

impl GenerateForm {
    /// As it was last left, but with a new seed. Dealing into the open board keeps that board's rules.
    pub fn new(ctx: &Context, deal: Deal, open: &Puzzle) -> Self {
        let last = form::remembered(ctx).unwrap_or(Self {
            aim: GoalKind::Solvable,
            word: String::new(),
            deal,
            rules: open.rules,
            rows: open.board.rows(),
            cols: open.board.cols(),
            offered: (0, 0),
            walls: 0,
            kinds: 0,
            copies: 0,
            difficulty: None,
            seed: 0,
            count: 1,
            keeps_shape: false,
            shape_kinds: 1,
            previewed: None,
        });
        let rules = if deal == Deal::New {
            last.rules
        } else {
            open.rules
        };
        Self {
            deal,
            rules,
            offered: (last.rows, last.cols),
            seed: fresh_seed().into(),
            count: 1,
            shape_kinds: open
                .kinds
                .unwrap_or_else(|| design::usual_kinds(&open.board, open.rules)),
            previewed: None,
            ..last
        }
    }

    fn recipe(&self, state: &State) -> Recipe {
        let open = state.document().puzzle();
        let source = match self.deal {
            Deal::New => Source::New {
                rows: self.rows,
                cols: self.cols,
                walls: self.walls,
            },
            Deal::Fill => Source::Fill(open.board.clone()),
            Deal::Reshuffle => Source::Reshuffle(open.board.clone()),
            Deal::Shape => Source::Shape(open.board.clone()),
        };
        let goal = match self.aim() {
            GoalKind::Solvable => Goal::Solvable,
            GoalKind::Impossible => Goal::Impossible,
            GoalKind::Word => Goal::Order(self.word.trim().to_owned()),
        };
        let chosen = |count: usize| (count > 0 && self.asks_for_counts()).then_some(count);
        Recipe {
            source,
            rules: self.rules,
            kinds: if self.deal == Deal::Shape {
                Some(self.shape_kinds)
            } else {
                chosen(self.kinds)
            },
            copies: chosen(self.copies),
            difficulty: self.difficulty.filter(|_| self.aim() == GoalKind::Solvable),
            goal,
            seed: self.seed,
            within: state
                .session()
                .editor()
                .selection()
                .filter(|_| matches!(self.deal, Deal::Fill | Deal::Reshuffle))
                .map(|area| [area.min, area.max]),
        }
    }

    /// Dealing into the open board always aims to make it solvable.
    fn aim(&self) -> GoalKind {
        if self.deal == Deal::New {
            self.aim
        } else {
            GoalKind::Solvable
        }
    }

    fn asks_for_counts(&self) -> bool {
        matches!(self.deal, Deal::New | Deal::Fill) && self.aim() != GoalKind::Word
    }

    /// `None` where the deal goes into the current level.
    fn levels(&self) -> Option<usize> {
        let makes_levels = self.deal == Deal::New || (self.deal == Deal::Shape && self.keeps_shape);
        makes_levels.then_some(self.count)
    }

    fn show_source(&mut self, ui: &mut Ui, is_shape: bool) {
        let mut deals = vec![Segment::new(
            Deal::New,
            tr!("deal-new"),
            tr!("deal-new-name"),
        )];
        if is_shape {
            deals.push(Segment::new(
                Deal::Shape,
                tr!("deal-shape"),
                tr!("deal-shape-name"),
            ));
        } else {
            deals.push(Segment::new(
                Deal::Fill,
                tr!("deal-fill"),
                tr!("deal-fill-name"),
            ));
            deals.push(Segment::new(
                Deal::Reshuffle,
                tr!("deal-reshuffle"),
                tr!("deal-reshuffle-name"),
            ));
        }
        segments(ui, ui.available_width(), &mut self.deal, &deals);
        ui.add_space(4.0);
    }

    fn show_destination(&mut self, ui: &mut Ui) {
        let places = [
            Segment::new(false, tr!("deal-in-place"), tr!("deal-in-place-name")),
            Segment::new(true, tr!("deal-as-levels"), tr!("deal-as-levels-name")),
        ];
        ui.horizontal(|ui| {
            ui.label(tr!("deal-destination"));
            widgets::from_right(ui, |ui| {
                segments(ui, WIDE_FIELD, &mut self.keeps_shape, &places)
            });
        });
    }

    fn show_aim(&mut self, ui: &mut Ui) {
        let aims = [
            Segment::new(
                GoalKind::Solvable,
                tr!("status-solvable"),
                tr!("aim-solvable"),
            ),
            Segment::new(
                GoalKind::Impossible,
                tr!("status-impossible"),
                tr!("aim-impossible"),
            ),
            Segment::new(GoalKind::Word, tr!("aim-word"), tr!("aim-word-name")),
        ];
        ui.horizontal(|ui| {
            ui.label(tr!("aim"));
            widgets::from_right(ui, |ui| segments(ui, WIDE_FIELD, &mut self.aim, &aims));
        });
        if self.aim == GoalKind::Word {
            let word = TextEdit::singleline(&mut self.word).hint_text("RYAN");
            field(ui, &tr!("word"), |ui| {
                widgets::text_field(ui, &tr!("word"), word)
            });
        }
    }

    fn show_fields(&mut self, ui: &mut Ui, open: &Document) {
        let source = self.deal;
        self.show_source(ui, open.is_shape());
        if self.deal != source && source == Deal::New {
            self.rules = open.puzzle().rules;
        }
        if self.deal == Deal::New {
            self.show_aim(ui);
        }
        rules_and_size::preset_with_size(
            ui,
            &mut self.rules,
            &mut self.rows,
            &mut self.cols,
            self.offered,
        );
        if self.deal == Deal::New {
            rules_and_size::size(ui, &mut self.rows, &mut self.cols);
            rules_and_size::classic_sizes(ui, &mut self.rows, &mut self.cols);
            let walls = Stepper {
                names: ["walls", "walls-fewer", "walls-more"],
                range: 0..=self.rows * self.cols,
                step: 1,
            };
            field(ui, &tr!("walls"), |ui| {
                walls.show(ui, &mut self.walls, FIELD_WIDTH)
            });
        }
        if self.deal == Deal::Shape {
            rules_and_size::shape_kinds(ui, open.board(), &mut self.shape_kinds);
            self.show_destination(ui);
        }
        if self.asks_for_counts() {
            let kinds = Stepper {
                names: ["kinds", "kinds-fewer", "kinds-more"],
                range: 0..=Kind::COUNT,
                step: 1,
            };
            field(ui, &tr!("kinds"), |ui| {
                kinds.show_or_automatic(ui, &mut self.kinds, FIELD_WIDTH)
            });
            let copies = Stepper {
                names: ["copies", "copies-fewer", "copies-more"],
                range: 0..=MAX_SIDE * MAX_SIDE,
                step: 2,
            };
            field(ui, &tr!("copies"), |ui| {
                copies.show_or_automatic(ui, &mut self.copies, FIELD_WIDTH)
            });
        }
        if self.levels().is_some() {
            let count = Stepper {
                names: ["levels", "levels-fewer", "levels-more"],
                range: 1..=MAX_COUNT,
                step: 1,
            };
            field(ui, &tr!("levels"), |ui| {
                count.show(ui, &mut self.count, FIELD_WIDTH)
            });
        }
        if self.aim() == GoalKind::Solvable {
            self.show_difficulty(ui);
        }
        self.show_seed(ui);
    }

    fn show_difficulty(&mut self, ui: &mut Ui) {
        let mut levels = vec![if self.levels() > Some(1) {
            Segment::new(
                None,
                tr!("difficulty-rising"),
                tr!("difficulty-rising-name"),
            )
        } else {
            Segment::new(None, tr!("difficulty-any"), tr!("difficulty-any-name"))
        }];
        levels.extend(
            Difficulty::ALL
                .map(|level| Segment::new(Some(level), name_of(&level), name_of(&level))),
        );
        ui.horizontal(|ui| {
            ui.label(tr!("difficulty-field"));
            widgets::from_right(ui, |ui| {
                segments(ui, WIDE_FIELD, &mut self.difficulty, &levels)
            });
        });
    }

    fn show_seed(&mut self, ui: &mut Ui) {
        field(ui, &tr!("seed"), |ui| {
            let width = FIELD_WIDTH - CONTROL_HEIGHT - ui.spacing().item_spacing.x;
            number(
                ui,
                &tr!("seed"),
                &mut self.seed,
                &(0..=u64::MAX),
                width,
                None,
            );
            if widgets::small_icon_button(ui, Icon::Dices, &tr!("another-seed")).clicked() {
                self.seed = fresh_seed().into();
            }
        });
    }
}

impl Form for GenerateForm {
    fn title(&self, _: &State) -> String {
        tr!("deal-title")
    }

    fn remember(&self, ctx: &Context) {
        form::remember(ctx, self);
    }

    fn width(&self) -> f32 {
        FIELDS_WIDTH + deal_preview::WIDTH
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(FIELDS_WIDTH);
                self.show_fields(ui, scene.state.document());
            });
            ui.add_space(12.0);
            let recipe = self.recipe(scene.state);
            ui.vertical(|ui| {
                deal_preview::show(ui, scene.state, &recipe, self.levels().unwrap_or(1));
            });
            if self.previewed.as_ref() != Some(&recipe) {
                self.previewed = Some(recipe.clone());
                scene.queue(Action::PreviewDeal(Box::new(recipe)));
            }
        });
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let dealt = scene.state.levels_dealt();
        let count = self.levels().unwrap_or(1);
        let is_added = match self.deal {
            Deal::New => scene.state.adds_deal_of(count),
            _ => self.levels().is_some(),
        };
        let verb = match dealt {
            Some(dealt) if count > 1 => tr!(
                "dealing-levels",
                number = count.min(dealt + 1),
                count = count
            ),
            Some(_) => tr!("dealing"),
            None if is_added => tr!("add-to-set"),
            None => tr!("deal"),
        };
        if default_button(ui, &verb, true) && dealt.is_none() {
            let order = DealOrder {
                recipe: self.recipe(scene.state),
                levels: self.levels(),
            };
            scene.queue(Action::Deal(Box::new(order)));
        }
        cancel_button(ui);
    }
}
