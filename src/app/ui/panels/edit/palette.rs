//! The kinds to paint with, and how many of each the board has.

use eframe::egui::{Align2, FontId, Id, Rect, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::app::state::{Action, EditorInput};
use crate::app::ui::canvas::odd_mark;
use crate::app::ui::controls::widgets;
use crate::app::ui::language::tr;
use crate::app::ui::paint::painter::BoardPainter;
use crate::app::ui::paint::theme::{self, Palette};
use crate::app::ui::scene::Scene;
use crate::drawing::figure;
use crate::puzzle::{Kind, Pos};

const COLUMNS: usize = 2;
const SWATCH: Vec2 = vec2(32.0, 46.0);
const TILE: f32 = 30.0;
const ALPHABET: usize = 26;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let document = scene.state.document();
    let editor = scene.state.session().editor();
    // The alphabet at least, and always a kind past the last one used.
    let last_used = document
        .census()
        .groups()
        .last()
        .map_or(0, |(kind, _)| kind.index());
    let count = (last_used.max(editor.kind().index()) + 2).clamp(ALPHABET, Kind::COUNT);
    ui.spacing_mut().item_spacing = Vec2::ZERO;
    ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        SWATCH.y,
        count.div_ceil(COLUMNS),
        |ui, rows| {
            for row in rows {
                ui.horizontal(|ui| {
                    for kind in (row * COLUMNS..count).take(COLUMNS).filter_map(Kind::new) {
                        show_swatch(ui, scene, kind, kind == editor.kind());
                    }
                });
            }
        },
    );
}

fn show_swatch(ui: &mut Ui, scene: &mut Scene, kind: Kind, is_chosen: bool) {
    let palette = Palette::of(ui);
    let count = scene.state.document().census().count(kind);
    let is_odd = count % 2 == 1;
    let (_, rect) = ui.allocate_space(SWATCH);
    let response = ui.interact(rect, Id::unique(("swatch", kind)), Sense::click());
    let name = || {
        if is_odd {
            tr!("swatch-odd", kind = kind, count = count)
        } else {
            tr!("swatch", kind = kind, count = count)
        }
    };
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, name()));

    let tile = Rect::from_min_size(rect.min + Vec2::splat(1.0), Vec2::splat(TILE));
    let painter = BoardPainter::for_one_cell(ui, tile).with_art(scene.state.art().current());
    if count > 0 || is_chosen || response.hovered() {
        painter.sprite(kind.into(), [0.5; 2], 1.0, 1.0);
    } else {
        painter.dimmed_tile(kind, 0.8);
    }
    if is_chosen {
        painter.draw([figure::ring(Pos::default(), palette.scheme.text)]);
    }
    if is_odd {
        painter.draw(odd_mark(palette));
    }
    if count > 0 {
        let at = rect.center_bottom() - vec2(0.0, 8.0);
        let font = FontId::proportional(theme::SMALL_TEXT - 1.0);
        let colour = if is_odd {
            palette.caution
        } else {
            palette.faint()
        };
        ui.painter()
            .text(at, Align2::CENTER_CENTER, format!("×{count}"), font, colour);
    }
    widgets::focus_ring(ui, &response);
    if response.gained_focus() {
        ui.scroll_to_rect(rect.expand2(vec2(0.0, SWATCH.y)), None);
    }
    if response.hovered() {
        scene.ui_state.hovered_kind = Some(kind);
    }
    if response.clicked() {
        scene.queue(Action::Editor(EditorInput::ChooseKind(kind)));
    }
}
