//! One cell of the table: what it shows, and what a click on it does.

use eframe::egui::{
    Align2, FontId, Id, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use lucide_icons::Icon;

use super::column::Column;
use super::editing;
use crate::app::state::{PlayTime, State};
use crate::app::ui::controls::badge::Badge;
use crate::app::ui::controls::{level_menu, widgets};
use crate::app::ui::language::{name_of, tr};
use crate::app::ui::level_picking;
use crate::app::ui::paint::theme::{self, Palette};
use crate::app::ui::scene::Scene;
use crate::flaw::Flaw;
use crate::format::set::FieldType;
use crate::quoting;

/// How far a cell's outline and its clicks reach beyond its text.
pub const PADDING: Vec2 = vec2(6.0, 2.0);
const ICON_WIDTH: f32 = 20.0;

fn words(state: &State, column: &Column, index: usize) -> String {
    let level = &state.document().levels()[index];
    let time = || state.level_results().play_time(level);
    match column {
        Column::Time => time().as_ref().map(name_of).unwrap_or_default(),
        _ => quoting::name(&column.value(state, index)),
    }
}

/// For a screen reader.
pub fn name(state: &State, column: &Column, index: usize) -> String {
    tr!(
        "table-cell",
        number = index + 1,
        column = column.heading(),
        value = words(state, column, index)
    )
}

/// `place` is the column's index.
pub fn show(ui: &mut Ui, scene: &mut Scene, column: &Column, place: usize, index: usize) {
    let state = scene.state;
    let is_cursor = index == state.document().current() && place == scene.ui_state.table.column;
    if let Some(draft) = scene.ui_state.table.draft.as_mut().filter(|_| is_cursor) {
        return editing::show_field(ui, draft, &column.heading());
    }
    let rect = ui.max_rect();
    ui.set_clip_rect(ui.clip_rect().intersect(rect.expand2(PADDING)));
    let response = ui.interact(
        rect.expand2(PADDING),
        Id::unique(("cell", index, place)),
        Sense::CLICK,
    );
    response.widget_info(|| {
        let is_selected = state.selected_levels().binary_search(&index).is_ok();
        WidgetInfo::selected(
            Role::GridCell,
            true,
            is_selected,
            name(state, column, index),
        )
    });
    if ui.is_rect_visible(rect) {
        paint(ui, state, column, index);
    }
    if is_cursor {
        let outline = (2.0, Palette::of(ui).accent);
        ui.painter()
            .rect_stroke(response.rect, 3, outline, StrokeKind::Inside);
    }
    follow_clicks(scene, &response, place, index);
}

fn paint(ui: &Ui, state: &State, column: &Column, index: usize) {
    let palette = Palette::of(ui);
    let level = &state.document().levels()[index];
    let results = state.level_results();
    let words = words(state, column, index);
    let (icon, colour) = match column {
        Column::Verdict => {
            let badge = Badge::of_level(level, results.summary(level), palette);
            (Some(badge.icon), badge.colour)
        }
        _ if level.error().is_some() => (None, palette.faint()),
        Column::Number => (None, palette.faint()),
        Column::Time if matches!(results.play_time(level), Some(PlayTime::Estimated(_))) => {
            (None, palette.faint())
        }
        Column::Field(field) if Flaw::of_value(level.values(), field).is_some() => {
            (Some(Icon::TriangleAlert), palette.bad)
        }
        Column::Field(field) => {
            let tick = if words == "true" {
                Icon::SquareCheck
            } else {
                Icon::Square
            };
            let is_default = level.values().get(&field.name).is_none();
            let colour = if is_default {
                palette.faint()
            } else {
                palette.text()
            };
            (
                (field.value_type == FieldType::Flag).then_some(tick),
                colour,
            )
        }
        _ => (None, palette.text()),
    };
    let mut start = ui.max_rect().left_center();
    if let Some(icon) = icon {
        let rect = Rect::from_center_size(
            start + vec2(theme::ICON / 2.0, 0.0),
            Vec2::splat(theme::ICON),
        );
        widgets::paint_icon(ui, rect, icon, colour);
        start.x += ICON_WIDTH;
    }
    let font = FontId::proportional(theme::BODY_TEXT);
    let width = ui.max_rect().right() - start.x;
    widgets::paint_line(ui, start, Align2::LEFT_CENTER, width, &words, font, colour);
}

fn follow_clicks(scene: &mut Scene, response: &Response, place: usize, index: usize) {
    let modifiers = response.ctx.input(|input| input.modifiers);
    let is_on_cursor =
        index == scene.state.document().current() && place == scene.ui_state.table.column;
    if response.double_clicked() && is_on_cursor && modifiers.is_none() {
        editing::begin(scene, None);
    } else if response.clicked() {
        scene.ui_state.table.column = place;
        level_picking::pick(scene, index, modifiers);
    } else if response.secondary_clicked() {
        scene.ui_state.table.column = place;
        level_picking::pick_unless_selected(scene, index);
    }
    response.context_menu(|ui| level_menu::show(ui, scene));
}
