//! The board that the dialog would give, beside its fields.

use eframe::egui::Ui;
use lucide_icons::Icon;

use crate::app::state::{Dialog, State};
use crate::app::ui::controls::widgets;
use crate::app::ui::dialogs::form::shown_dialog;
use crate::app::ui::language::{score_text, sentence, tr};
use crate::app::ui::paint::theme::Palette;
use crate::app::ui::paint::thumbnail;
use crate::design::{Generated, Recipe};
use crate::puzzle::Census;
use crate::wording::Worded as _;

pub const WIDTH: f32 = 340.0;
const PICTURE_HEIGHT: f32 = 210.0;
/// Kept free, so that the dialog keeps still as remarks come and go.
const REMARKS_HEIGHT: f32 = 80.0;

/// The last board stays, faded, until the next is dealt.
pub fn show(ui: &mut Ui, state: &State, recipe: &Recipe, count: usize) {
    let Some(Dialog::Generate { preview, .. }) = shown_dialog(state) else {
        return;
    };
    ui.set_min_height(PICTURE_HEIGHT + REMARKS_HEIGHT);
    let current = preview.as_ref().filter(|preview| preview.recipe == *recipe);
    let dealt = preview
        .as_ref()
        .and_then(|preview| preview.result.as_ref().ok());
    ui.add_enabled_ui(current.is_some(), |ui| {
        let board = dealt.map(|dealt| &dealt.puzzle.board);
        thumbnail::show(ui, PICTURE_HEIGHT, board, &tr!("deal-preview"));
    });
    match current.map(|preview| &preview.result) {
        None => _ = widgets::paragraph(ui, tr!("dealing")),
        Some(Ok(dealt)) => describe(ui, dealt),
        Some(Err(error)) => {
            let text = [tr!("deal-refused"), sentence(&error.message())].join(" ");
            widgets::remark(ui, Icon::CircleAlert, Palette::of(ui).caution, text);
        }
    }
    if recipe.within.is_some() {
        widgets::paragraph(ui, tr!("deal-within-selection"));
    }
    if count > 1 {
        widgets::paragraph(ui, tr!("deal-preview-sample", count = count));
    }
}

fn describe(ui: &mut Ui, dealt: &Generated) {
    let census = Census::of(&dealt.puzzle.board);
    widgets::paragraph(
        ui,
        tr!(
            "deal-tiles",
            tiles = census.places().len(),
            kinds = census.groups().len()
        ),
    );
    if let Some(shortfall) = dealt.shortfall {
        widgets::remark(
            ui,
            Icon::CircleAlert,
            Palette::of(ui).caution,
            sentence(&shortfall.message()),
        );
    } else if let Some(score) = dealt.score {
        ui.label(score_text(score));
    }
}
