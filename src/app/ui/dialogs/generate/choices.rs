//! What can be generated with this board open, as the row at the top of the dialog.

use eframe::egui::Ui;

use crate::app::state::{GenerateKind, State};
use crate::app::ui::controls::widgets::{Segment, segments};
use crate::app::ui::language::tr;
use crate::design::{Recipe, Source};
use crate::puzzle::Pos;

/// The likeliest comes first.
pub fn offered(state: &State) -> Vec<GenerateKind> {
    let document = state.document();
    if document.is_shape() {
        return vec![GenerateKind::Shape, GenerateKind::New, GenerateKind::Set];
    }
    let has_tiles_to_place = |source| {
        let mut recipe = Recipe::new(source, document.puzzle().rules, 0);
        recipe.within = selection(state);
        document.level().error().is_none() && recipe.stock().is_ok()
    };
    let mut deals = vec![GenerateKind::New, GenerateKind::Set];
    if has_tiles_to_place(Source::Fill(document.board().clone())) {
        deals.push(GenerateKind::Fill);
    }
    if has_tiles_to_place(Source::Reshuffle(document.board().clone())) {
        deals.push(GenerateKind::Reshuffle);
    }
    deals
}

/// A request for a new board is the general one, so it too gives way to the likeliest.
pub fn preselected(asked: GenerateKind, offered: &[GenerateKind]) -> GenerateKind {
    if asked != GenerateKind::New && offered.contains(&asked) {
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
pub fn show(ui: &mut Ui, deal: &mut GenerateKind, offered: &[GenerateKind]) -> bool {
    let options: Vec<_> = offered.iter().copied().map(segment).collect();
    segments(ui, ui.available_width(), deal, &options)
}

fn segment(deal: GenerateKind) -> Segment<GenerateKind> {
    let (text, name) = match deal {
        GenerateKind::New => (tr!("deal-new"), tr!("deal-new-name")),
        GenerateKind::Set => (tr!("deal-set"), tr!("deal-set-name")),
        GenerateKind::Fill => (tr!("deal-fill"), tr!("deal-fill-name")),
        GenerateKind::Reshuffle => (tr!("deal-reshuffle"), tr!("deal-reshuffle-name")),
        GenerateKind::Shape => (tr!("deal-shape"), tr!("deal-shape-name")),
    };
    Segment::new(deal, text, name)
}
