//! The kinds to paint with, and how many of each the board has.

use eframe::egui::{Align2, FontId, Rect, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::app::canvas::{Easel, odd_mark};
use crate::app::modes::{Editor, Tool};
use crate::app::theme::{self, Palette};
use crate::app::{App, widgets};
use crate::picture::figure;
use crate::puzzle::{Kind, Pos};
use crate::words;

const COLUMNS: usize = 4;
const SWATCH: Vec2 = vec2(42.0, 56.0);
const TILE: f32 = 38.0;

impl App {
    pub(super) fn show_palette(&mut self, ui: &mut Ui) {
        // The alphabet at least, and always a kind past the last one used.
        let last_used = self
            .document
            .census()
            .groups()
            .last()
            .map_or(0, |(kind, _)| kind.index());
        let count = (last_used.max(self.editor.kind.index()) + 2).clamp(26, Kind::COUNT);
        self.pointer.hovered_kind = None;
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            SWATCH.y,
            count.div_ceil(COLUMNS),
            |ui, rows| {
                for row in rows {
                    ui.horizontal(|ui| {
                        for kind in (row * COLUMNS..count).take(COLUMNS).filter_map(Kind::new) {
                            self.show_swatch(ui, kind);
                        }
                    });
                }
            },
        );
    }

    fn show_swatch(&mut self, ui: &mut Ui, kind: Kind) {
        let (palette, count) = (Palette::of(ui), self.document.census().count(kind));
        let (_, rect) = ui.allocate_space(SWATCH);
        let response = ui.interact(
            rect,
            eframe::egui::Id::unique(("swatch", kind)),
            Sense::click(),
        );
        let next = if self.editor.tool() == Tool::Pair {
            Editor::pair_kind(&self.document)
        } else {
            Some(self.editor.kind)
        };
        let (is_chosen, is_odd) = (next == Some(kind), count % 2 == 1);
        let name = || {
            format!(
                "Kind {kind}, {}{}",
                words::count(count, "tile"),
                if is_odd { ", odd" } else { "" }
            )
        };
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, name()));

        let easel = Easel::for_one_cell(
            ui,
            Rect::from_min_size(rect.min + Vec2::splat(2.0), Vec2::splat(TILE)),
        );
        let is_lit = count > 0 || is_chosen || response.hovered();
        easel.sprite(
            kind.into(),
            [0.5; 2],
            if is_lit { 1.0 } else { 0.8 },
            if is_lit { 1.0 } else { 0.6 },
        );
        if is_chosen {
            easel.draw([figure::ring(Pos::default(), palette.scheme.text)]);
        }
        if is_odd {
            easel.draw(odd_mark(palette));
        }
        if count > 0 {
            let (at, font) = (
                rect.center_bottom() - vec2(0.0, 8.0),
                FontId::proportional(theme::SMALL_TEXT - 1.0),
            );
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
            self.pointer.hovered_kind = Some(kind);
        }
        if response.clicked() {
            self.editor.kind = kind;
            self.editor.choose(Tool::Tile);
        }
    }
}
