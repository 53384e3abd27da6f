//! Deals a solvable board: a new one, the gaps of this one, or its tiles again.

use eframe::egui::{Context, TextEdit, Ui};
use lucide_icons::Icon;

use super::form::{self, Form, cancel_button, default_button, shown_dialog};
use crate::app::state::{Action, Deal, Dialog, JobKind, State};
use crate::app::ui::fields;
use crate::app::ui::language::{name_of, sentence, tr};
use crate::app::ui::number_field::{Stepper, number};
use crate::app::ui::scene::Scene;
use crate::app::ui::theme::{CONTROL_HEIGHT, Palette};
use crate::app::ui::widgets::{self, FIELD_WIDTH, Segment, field, segments};
use crate::design::{Difficulty, Goal, Recipe, Source};
use crate::puzzle::{Kind, MAX_SIDE, Puzzle, Rules};
use crate::random::fresh_seed;
use crate::wording::Worded as _;

/// For a row of choices with whole words.
const WIDE_FIELD: f32 = 270.0;

/// More than a game has, and few enough to wait for.
const MAX_COUNT: usize = 1000;

/// What a new board must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aim {
    Solvable,
    Impossible,
    Word,
}

/// A count of 0 leaves the choice to the generator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generate {
    aim: Aim,
    word: String,
    deal: Deal,
    rules: Rules,
    rows: usize,
    cols: usize,
    walls: usize,
    kinds: usize,
    copies: usize,
    difficulty: Option<Difficulty>,
    seed: u64,
    /// How many new boards.
    count: usize,
}

impl Generate {
    /// As it was last left, but with a new seed. Dealing into the open board keeps that board's rules.
    pub fn new(ctx: &Context, deal: Deal, open: &Puzzle) -> Self {
        let last = form::remembered(ctx).unwrap_or(Self {
            aim: Aim::Solvable,
            word: String::new(),
            deal,
            rules: open.rules,
            rows: open.board.rows(),
            cols: open.board.cols(),
            walls: 0,
            kinds: 0,
            copies: 0,
            difficulty: None,
            seed: 0,
            count: 1,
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
            count: 1,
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
        };
        let goal = match self.aim() {
            Aim::Solvable => Goal::Solvable,
            Aim::Impossible => Goal::Impossible,
            Aim::Word => Goal::Order(self.word.trim().to_owned()),
        };
        let chosen = |count: usize| (count > 0 && self.aim() != Aim::Word).then_some(count);
        Recipe {
            source,
            rules: self.rules,
            kinds: chosen(self.kinds),
            copies: chosen(self.copies),
            difficulty: self.difficulty.filter(|_| self.aim() == Aim::Solvable),
            goal,
            seed: self.seed,
            within: state
                .session()
                .editor()
                .selection()
                .filter(|_| self.deal != Deal::New)
                .map(|area| [area.min, area.max]),
        }
    }

    /// Dealing into the open board always aims to make it solvable.
    fn aim(&self) -> Aim {
        if self.deal == Deal::New {
            self.aim
        } else {
            Aim::Solvable
        }
    }

    fn count(&self) -> usize {
        if self.deal == Deal::New {
            self.count
        } else {
            1
        }
    }

    fn show_aim(&mut self, ui: &mut Ui) {
        let aims = [
            Segment::new(Aim::Solvable, tr!("status-solvable"), tr!("aim-solvable")),
            Segment::new(
                Aim::Impossible,
                tr!("status-impossible"),
                tr!("aim-impossible"),
            ),
            Segment::new(Aim::Word, tr!("aim-word"), tr!("aim-word-name")),
        ];
        ui.horizontal(|ui| {
            ui.label(tr!("aim"));
            widgets::from_right(ui, |ui| segments(ui, WIDE_FIELD, &mut self.aim, &aims));
        });
        if self.aim == Aim::Word {
            let word = TextEdit::singleline(&mut self.word).hint_text("RYAN");
            field(ui, &tr!("word"), |ui| {
                widgets::text_field(ui, &tr!("word"), word)
            });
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
        if self.deal == Deal::New {
            self.show_aim(ui);
        }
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
        if self.deal != Deal::Reshuffle && self.aim() != Aim::Word {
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
        if self.deal == Deal::New {
            let count = Stepper {
                names: ["levels", "levels-fewer", "levels-more"],
                range: 1..=MAX_COUNT,
                step: 1,
            };
            field(ui, &tr!("levels"), |ui| {
                count.show(ui, &mut self.count, FIELD_WIDTH)
            });
        }
        if self.aim() == Aim::Solvable {
            self.show_difficulty(ui);
        }
        self.show_seed(ui);
    }

    fn show_difficulty(&mut self, ui: &mut Ui) {
        let mut levels = vec![if self.count() > 1 {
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
        let before = self.clone();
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
        let count = self.count();
        let verb = if is_dealing && count > 1 {
            tr!(
                "dealing-levels",
                number = count.min(scene.state.levels_dealt() + 1),
                count = count
            )
        } else if is_dealing {
            tr!("dealing")
        } else if self.deal == Deal::New && scene.state.adds_deal_of(count) {
            tr!("add-to-set")
        } else {
            tr!("deal")
        };
        if default_button(ui, &verb, true) && !is_dealing {
            scene.queue(Action::Deal(Box::new(self.recipe(scene.state)), count));
        }
        cancel_button(ui);
    }
}
