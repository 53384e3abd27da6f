//! Deals a solvable board: a new one, the gaps of this one, or its tiles again.

use eframe::egui::{Context, Ui};
use lucide_icons::Icon;

use super::form::{self, Form, cancel_button, default_button, shown_dialog};
use crate::app::state::{Action, Deal, Dialog, JobKind, State};
use crate::app::ui::fields;
use crate::app::ui::language::{name_of, sentence, tr};
use crate::app::ui::number_field::{Stepper, number};
use crate::app::ui::scene::Scene;
use crate::app::ui::theme::{CONTROL_HEIGHT, Palette};
use crate::app::ui::widgets::{self, FIELD_WIDTH, Segment, field, segments};
use crate::design::{Difficulty, Recipe, Source};
use crate::puzzle::{Kind, MAX_SIDE, Puzzle, Rules};
use crate::random::fresh_seed;
use crate::wording::Worded as _;

/// A count of 0 leaves the choice to the generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generate {
    deal: Deal,
    rules: Rules,
    rows: usize,
    cols: usize,
    walls: usize,
    kinds: usize,
    copies: usize,
    difficulty: Option<Difficulty>,
    seed: u64,
}

impl Generate {
    /// As it was last left, but with a new seed. Dealing into the open board keeps that board's rules.
    pub fn new(ctx: &Context, deal: Deal, open: &Puzzle) -> Self {
        let last = form::remembered(ctx).unwrap_or(Self {
            deal,
            rules: open.rules,
            rows: open.board.rows(),
            cols: open.board.cols(),
            walls: 0,
            kinds: 0,
            copies: 0,
            difficulty: None,
            seed: 0,
        });
        let rules = if deal == Deal::New {
            last.rules
        } else {
            open.rules
        };
        Self {
            deal,
            rules,
            seed: fresh_seed().into(),
            ..last
        }
    }

    fn recipe(self, state: &State) -> Recipe {
        let open = state.document().puzzle();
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
            seed: self.seed,
            within: state
                .session()
                .editor()
                .selection()
                .filter(|_| self.deal != Deal::New)
                .map(|area| [area.min, area.max]),
        }
    }

    fn show_fields(&mut self, ui: &mut Ui) {
        let deals = [
            Segment::new(Deal::New, tr!("deal-new"), tr!("deal-new-name")),
            Segment::new(Deal::Fill, tr!("deal-fill"), tr!("deal-fill-name")),
            Segment::new(
                Deal::Reshuffle,
                tr!("deal-reshuffle"),
                tr!("deal-reshuffle-name"),
            ),
        ];
        segments(ui, ui.available_width(), &mut self.deal, &deals);
        ui.add_space(4.0);
        fields::preset(ui, &mut self.rules);
        if self.deal == Deal::New {
            fields::size(ui, &mut self.rows, &mut self.cols);
            fields::classic_sizes(ui, &mut self.rows, &mut self.cols);
            let walls = Stepper {
                names: ["walls", "walls-fewer", "walls-more"],
                range: 0..=self.rows * self.cols,
                step: 1,
            };
            field(ui, &tr!("walls"), |ui| {
                walls.show(ui, &mut self.walls, FIELD_WIDTH)
            });
        }
        if self.deal != Deal::Reshuffle {
            let kinds = Stepper {
                names: ["kinds", "kinds-fewer", "kinds-more"],
                range: 0..=Kind::COUNT,
                step: 1,
            };
            field(ui, &tr!("kinds-field"), |ui| {
                kinds.show(ui, &mut self.kinds, FIELD_WIDTH)
            });
            let copies = Stepper {
                names: ["copies", "copies-fewer", "copies-more"],
                range: 0..=MAX_SIDE * MAX_SIDE,
                step: 2,
            };
            field(ui, &tr!("copies-field"), |ui| {
                copies.show(ui, &mut self.copies, FIELD_WIDTH)
            });
        }
        self.show_difficulty(ui);
        self.show_seed(ui);
    }

    fn show_difficulty(&mut self, ui: &mut Ui) {
        let mut levels = vec![Segment::new(
            None,
            tr!("difficulty-any"),
            tr!("difficulty-any-name"),
        )];
        levels.extend(
            Difficulty::ALL
                .map(|level| Segment::new(Some(level), name_of(&level), name_of(&level))),
        );
        ui.horizontal(|ui| {
            ui.label(tr!("difficulty-field"));
            widgets::from_right(ui, |ui| segments(ui, 270.0, &mut self.difficulty, &levels));
        });
    }

    fn show_seed(&mut self, ui: &mut Ui) {
        field(ui, &tr!("seed"), |ui| {
            let width = FIELD_WIDTH - CONTROL_HEIGHT - ui.spacing().item_spacing.x;
            number(ui, &tr!("seed"), &mut self.seed, &(0..=u64::MAX), width);
            if widgets::small_icon_button(ui, Icon::Dices, &tr!("another-seed")).clicked() {
                self.seed = fresh_seed().into();
            }
        });
    }
}

impl Form for Generate {
    fn title(&self, _: &State) -> String {
        tr!("deal-title")
    }

    fn remember(&self, ctx: &Context) {
        form::remember(ctx, self);
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let before = *self;
        self.show_fields(ui);
        if *self != before {
            scene.queue(Action::ForgetDeal);
        }
    }

    fn footnote(&mut self, ui: &mut Ui, state: &State) {
        if let Some(Dialog::Generate {
            refusal: Some(error),
            ..
        }) = shown_dialog(state)
        {
            let text = [tr!("deal-refused"), sentence(&error.message())].join(" ");
            widgets::remark(ui, Icon::CircleAlert, Palette::of(ui).caution, text);
        }
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let is_dealing = scene.state.is_running(JobKind::Deal);
        let verb = if is_dealing {
            tr!("dealing")
        } else {
            tr!("deal")
        };
        if default_button(ui, &verb, true) && !is_dealing {
            scene.queue(Action::Deal(Box::new(self.recipe(scene.state))));
        }
        cancel_button(ui);
    }
}
