//! What can be generated with this board open, as the row at the top of the dialog.

use eframe::egui::Ui;

use crate::app::state::{Deal, State};
use crate::app::ui::controls::widgets::{Segment, segments};
use crate::app::ui::language::tr;
use crate::design::{Recipe, Source};
use crate::puzzle::Pos;

/// The likeliest comes first.
pub fn offered(state: &State) -> Vec<Deal> {
    let document = state.document();
    if document.is_shape() {
        return vec![Deal::Shape, Deal::New, Deal::Set];
    }
    let has_tiles_to_place = |source| {
        let mut recipe = Recipe::new(source, document.puzzle().rules, 0);
        recipe.within = selection(state);
        document.level().error().is_none() && recipe.stock().is_ok()
    };
    let mut deals = vec![Deal::New, Deal::Set];
    if has_tiles_to_place(Source::Fill(document.board().clone())) {
        deals.push(Deal::Fill);
    }
    if has_tiles_to_place(Source::Reshuffle(document.board().clone())) {
        deals.push(Deal::Reshuffle);
    }
    deals
}

/// A request for a new board is the general one, so it too gives way to the likeliest.
pub fn preselected(asked: Deal, offered: &[Deal]) -> Deal {
    if asked != Deal::New && offered.contains(&asked) {
        asked
    } else {
        offered[0]
    }
}

/// Its corners.
pub fn selection(state: &State) -> Option<[Pos; 2]> {
    let area = state.session().editor().selection()?;
    Some([area.min, area.max])
}

/// Says whether the choice changed.
pub fn show(ui: &mut Ui, deal: &mut Deal, offered: &[Deal]) -> bool {
    let options: Vec<_> = offered.iter().copied().map(segment).collect();
    segments(ui, ui.available_width(), deal, &options)
}

fn segment(deal: Deal) -> Segment<Deal> {
    let (text, name) = match deal {
        Deal::New => (tr!("deal-new"), tr!("deal-new-name")),
        Deal::Set => (tr!("deal-set"), tr!("deal-set-name")),
        Deal::Fill => (tr!("deal-fill"), tr!("deal-fill-name")),
        Deal::Reshuffle => (tr!("deal-reshuffle"), tr!("deal-reshuffle-name")),
        Deal::Shape => (tr!("deal-shape"), tr!("deal-shape-name")),
    };
    Segment::new(deal, text, name)
}
