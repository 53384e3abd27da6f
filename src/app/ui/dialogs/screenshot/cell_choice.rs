//! The chosen cell, and everything that it could be.

use eframe::egui::{Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::corrections::CorrectedReading;
use crate::app::ui::controls::widgets;
use crate::app::ui::language::{text, tr};
use crate::app::ui::paint::painter::BoardPainter;
use crate::app::ui::paint::photo::{Photo, cell_of};
use crate::app::ui::paint::theme::Palette;
use crate::app::wording;
use crate::drawing::figure;
use crate::puzzle::{Cell, Census, Kind};

const CLOSE_UP: f32 = 46.0;
const SWATCH: f32 = 29.0;

pub fn show(ui: &mut Ui, draft: &mut CorrectedReading, photo: &Photo) {
    ui.separator();
    ui.horizontal(|ui| {
        let (_, room) = ui.allocate_space(Vec2::splat(CLOSE_UP));
        photo.paint(
            ui.painter(),
            cell_of(draft.lattice, draft.cells.chosen),
            room,
        );
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(text(&wording::cell(
                &draft.cells.board,
                draft.cells.chosen,
                false,
            )));
            let count = draft.alike().len();
            if count > 1 {
                ui.checkbox(
                    &mut draft.is_for_all_alike,
                    tr!("screenshot-all-alike", count = count),
                );
            }
        });
    });
    let mut choice = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        ui.spacing_mut().item_spacing.x = 4.0;
        if draft.cells.doubtful.contains(&draft.cells.chosen)
            && ui.button(tr!("screenshot-agree")).clicked()
        {
            draft.agree();
        }
        let others = [
            (tr!("screenshot-empty"), Some(Cell::EMPTY)),
            (tr!("screenshot-wall"), Some(Cell::WALL)),
            (
                tr!("screenshot-new-kind"),
                draft.unused_kind().map(Cell::from),
            ),
        ];
        for (name, cell) in others {
            if ui.button(name).clicked() {
                choice = cell;
            }
        }
    });
    widgets::paragraph(ui, tr!("screenshot-same-as"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        for (kind, places) in Census::of(&draft.cells.board).groups() {
            let sure = places
                .iter()
                .find(|pos| !draft.cells.doubtful.contains(pos));
            let sample = cell_of(draft.lattice, *sure.unwrap_or(&places[0]));
            let is_chosen = draft.cells.board.kind_at(draft.cells.chosen) == Some(kind);
            if show_kind(ui, photo, sample, kind, places.len(), is_chosen) {
                choice = Some(kind.into());
            }
        }
    });
    if let Some(cell) = choice {
        draft.settle(cell);
    }
}

/// Says whether it was pressed.
fn show_kind(
    ui: &mut Ui,
    photo: &Photo,
    sample: Rect,
    kind: Kind,
    count: usize,
    is_chosen: bool,
) -> bool {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(SWATCH), Sense::click());
    let name = tr!("swatch", kind = kind, count = count);
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name));
    photo.paint(ui.painter(), sample, rect.shrink(1.0));
    BoardPainter::for_one_cell(ui, rect).draw(figure::corner_label(kind));
    if is_chosen || count % 2 == 1 {
        let colour = if is_chosen {
            palette.accent
        } else {
            palette.mark
        };
        ui.painter()
            .rect_stroke(rect, 4, (2.0, colour), StrokeKind::Middle);
    }
    widgets::focus_ring(ui, &response);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response.on_hover_text(name).clicked()
}
