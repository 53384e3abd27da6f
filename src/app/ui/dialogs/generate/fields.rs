//! The dialog's fields: those that most people want, and those that fold away.

use eframe::egui::{TextEdit, Ui};

use super::settings::{GoalKind, Settings};
use crate::app::state::{GenerateKind, State};
use crate::app::ui::controls::number_field::{Stepper, number};
use crate::app::ui::controls::rules_and_size;
use crate::app::ui::controls::widgets::{self, FIELD_WIDTH, Segment, field, segments};
use crate::app::ui::language::{name_of, tr};
use crate::design::{Difficulty, Score};
use crate::puzzle::{Kind, MAX_SIDE};

pub const WIDTH: f32 = 380.0;
/// For a row of choices with whole words.
const WIDE_FIELD: f32 = 270.0;

/// More than a game has, and few enough to wait for.
const MAX_LEVELS: usize = 1000;

pub fn show_usual(ui: &mut Ui, settings: &mut Settings, state: &State) {
    match settings.deal {
        GenerateKind::New => show_new_board(ui, settings),
        GenerateKind::Set => {
            show_levels(ui, &mut settings.set_levels, 2);
            if state.adds_generated(settings.set_levels) {
                show_set_destination(ui, &mut settings.starts_new_set);
            }
            show_new_board(ui, settings);
        }
        GenerateKind::Shape => {
            rules_and_size::shape_kinds(ui, state.document().board(), &mut settings.shape_kinds);
            show_shape_destination(ui, &mut settings.keeps_shape);
            if settings.keeps_shape {
                show_levels(ui, &mut settings.shape_levels, 1);
            }
        }
        GenerateKind::Fill => _ = widgets::paragraph(ui, tr!("deal-fill-text")),
        GenerateKind::Reshuffle => _ = widgets::paragraph(ui, tr!("deal-reshuffle-text")),
    }
    if settings.aim() == GoalKind::Solvable {
        show_difficulty(ui, settings);
    }
}

pub fn show_more(ui: &mut Ui, settings: &mut Settings) {
    if settings.makes_new_boards() {
        show_aim(ui, settings);
        let walls = Stepper {
            names: ["walls", "walls-fewer", "walls-more"],
            range: 0..=settings.rows * settings.cols,
            step: 1,
        };
        field(ui, &tr!("walls"), |ui| {
            walls.show(ui, &mut settings.walls, FIELD_WIDTH)
        });
    } else {
        show_preset(ui, settings);
    }
    if settings.asks_for_counts() {
        show_counts(ui, settings);
    }
    field(ui, &tr!("seed"), |ui| {
        let range = 0..=u64::MAX;
        number(
            ui,
            &tr!("seed"),
            &mut settings.seed,
            &range,
            FIELD_WIDTH,
            None,
        )
    });
}

fn show_new_board(ui: &mut Ui, settings: &mut Settings) {
    show_preset(ui, settings);
    rules_and_size::size(ui, &mut settings.rows, &mut settings.cols);
    if settings.deal == GenerateKind::New {
        rules_and_size::classic_sizes(ui, &mut settings.rows, &mut settings.cols);
    }
}

fn show_preset(ui: &mut Ui, settings: &mut Settings) {
    rules_and_size::preset_with_size(
        ui,
        &mut settings.rules,
        &mut settings.rows,
        &mut settings.cols,
        settings.first_size,
    );
}

fn show_levels(ui: &mut Ui, levels: &mut usize, fewest: usize) {
    let stepper = Stepper {
        names: ["levels", "levels-fewer", "levels-more"],
        range: fewest..=MAX_LEVELS,
        step: 1,
    };
    field(ui, &tr!("levels"), |ui| {
        stepper.show(ui, levels, FIELD_WIDTH)
    });
}

fn show_set_destination(ui: &mut Ui, starts_new_set: &mut bool) {
    let places = [
        Segment::new(false, tr!("deal-after-open"), tr!("deal-after-open-name")),
        Segment::new(true, tr!("deal-as-set"), tr!("deal-as-set-name")),
    ];
    wide_field(ui, &tr!("deal-destination"), starts_new_set, &places);
}

fn show_shape_destination(ui: &mut Ui, keeps_shape: &mut bool) {
    let places = [
        Segment::new(false, tr!("deal-in-place"), tr!("deal-in-place-name")),
        Segment::new(true, tr!("deal-as-levels"), tr!("deal-as-levels-name")),
    ];
    wide_field(ui, &tr!("deal-destination"), keeps_shape, &places);
}

fn show_difficulty(ui: &mut Ui, settings: &mut Settings) {
    let left_open = if settings.levels() > Some(1) {
        Segment::new(
            None,
            tr!("difficulty-rising"),
            tr!("difficulty-rising-name"),
        )
    } else {
        Segment::new(None, tr!("difficulty-any"), tr!("difficulty-any-name"))
    };
    let mut options = vec![left_open];
    options.extend(
        Difficulty::ALL.map(|level| Segment::new(Some(level), name_of(&level), name_of(&level))),
    );
    ui.add_enabled_ui(settings.score == 0, |ui| {
        wide_field(
            ui,
            &tr!("difficulty-field"),
            &mut settings.difficulty,
            &options,
        );
    });
    let score = Stepper {
        names: ["score-field", "score-lower", "score-higher"],
        range: 0..=Score::MAX.into(),
        step: 5,
    };
    field(ui, &tr!("score-field"), |ui| {
        score.show_or_automatic(ui, &mut settings.score, FIELD_WIDTH)
    });
}

fn show_aim(ui: &mut Ui, settings: &mut Settings) {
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
    wide_field(ui, &tr!("aim"), &mut settings.aim, &aims);
    if settings.aim == GoalKind::Word {
        let word = TextEdit::singleline(&mut settings.word).hint_text("RYAN");
        field(ui, &tr!("word"), |ui| {
            widgets::text_field(ui, &tr!("word"), word)
        });
    }
}

fn show_counts(ui: &mut Ui, settings: &mut Settings) {
    let kinds = Stepper {
        names: ["kinds", "kinds-fewer", "kinds-more"],
        range: 0..=Kind::COUNT,
        step: 1,
    };
    field(ui, &tr!("kinds"), |ui| {
        kinds.show_or_automatic(ui, &mut settings.kinds, FIELD_WIDTH)
    });
    let copies = Stepper {
        names: ["copies", "copies-fewer", "copies-more"],
        range: 0..=MAX_SIDE * MAX_SIDE,
        step: 2,
    };
    field(ui, &tr!("copies"), |ui| {
        copies.show_or_automatic(ui, &mut settings.copies, FIELD_WIDTH)
    });
}

fn wide_field<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    choice: &mut T,
    options: &[Segment<T>],
) {
    ui.horizontal(|ui| {
        ui.label(name);
        widgets::from_right(ui, |ui| segments(ui, WIDE_FIELD, choice, options));
    });
}
