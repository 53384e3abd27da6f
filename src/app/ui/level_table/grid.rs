//! The headings and the rows. Only the rows in sight are drawn.

use eframe::egui::accesskit::Live;
use eframe::egui::{
    Align, Button, Layout, Margin, Rect, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo,
};
use egui_extras::{TableBuilder, TableRow};
use lucide_icons::Icon;

use super::column::Column;
use super::{cell, editing};
use crate::app::ui::canvas;
use crate::app::ui::controls::widgets;
use crate::app::ui::language::tr;
use crate::app::ui::paint::theme;
use crate::app::ui::scene::Scene;

const ROW_HEIGHT: f32 = 24.0;
const NARROWEST_COLUMN: f32 = 28.0;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let state = scene.state;
    let columns = Column::all(state);
    let whole = ui.interact(ui.max_rect(), canvas::id(), Sense::click());
    canvas::hold_focus(ui, scene);
    let cursor = || {
        cell::name(
            state,
            &columns[scene.ui_state.table.column],
            state.document().current(),
        )
    };
    whole.widget_info(|| {
        WidgetInfo::labeled(Role::Grid, true, tr!("table-name", cursor = cursor()))
    });
    ui.accesskit_node_builder(whole.id, |node| node.set_live(Live::Polite));

    let has_moved = scene.should_reveal_level();
    let reveals_column = std::mem::take(&mut scene.ui_state.table.wants_cursor_in_sight);
    ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
        let heading = show_table(ui, scene, &columns, has_moved || reveals_column);
        if reveals_column {
            ui.scroll_to_rect(heading, None);
        }
    });
    editing::finish_if_left(ui, scene);
}

/// Gives the heading of the cursor's column.
fn show_table(ui: &mut Ui, scene: &mut Scene, columns: &[Column], reveals_row: bool) -> Rect {
    let state = scene.state;
    let rows = scene.ui_state.table.rows(state);
    let mut table = TableBuilder::new(ui)
        .id_salt((
            state.document().id(),
            columns.iter().map(Column::heading).collect::<Vec<_>>(),
        ))
        .striped(true)
        .resizable(true)
        .auto_shrink(false)
        .animate_scrolling(false)
        .min_scrolled_height(0.0)
        .cell_margin(Margin::from(cell::PADDING))
        .cell_layout(Layout::left_to_right(Align::Center));
    for column in columns {
        table = table.column(
            egui_extras::Column::initial(column.width())
                .at_least(NARROWEST_COLUMN)
                .clip(true),
        );
    }
    if reveals_row
        && let Some(row) = rows
            .iter()
            .position(|&level| level == state.document().current())
    {
        table = table.scroll_to_row(row, None);
    }
    let mut heading = Rect::NOTHING;
    let table = table.header(ROW_HEIGHT, |row| {
        heading = show_headings(row, scene, columns);
    });
    let mut in_sight = Vec::new();
    table.body(|body| {
        body.rows(ROW_HEIGHT, rows.len(), |mut row| {
            let index = rows[row.index()];
            in_sight.push(index);
            row.set_selected(state.selected_levels().binary_search(&index).is_ok());
            for (place, column) in columns.iter().enumerate() {
                row.col(|ui| cell::show(ui, scene, column, place, index));
            }
        });
    });
    scene.note_levels_in_sight(in_sight);
    heading
}

fn show_headings(mut row: TableRow, scene: &mut Scene, columns: &[Column]) -> Rect {
    let table = &mut scene.ui_state.table;
    let mut cursor_heading = Rect::NOTHING;
    for (place, column) in columns.iter().enumerate() {
        let (_, whole) = row.col(|ui| {
            let heading = column.heading();
            let arrow = match table.sort.as_ref().filter(|sort| sort.column == *column) {
                Some(sort) if sort.is_falling => widgets::icon(Icon::ChevronDown),
                Some(_) => widgets::icon(Icon::ChevronUp),
                None => RichText::default(),
            };
            let button =
                Button::new(RichText::new(&heading).font(theme::strong(theme::SMALL_TEXT)))
                    .right_text(arrow.size(theme::SMALL_TEXT));
            ui.spacing_mut().button_padding.x = 0.0;
            ui.spacing_mut().icon_spacing = 0.0;
            let name = tr!("table-sort", column = heading);
            let button = button
                .frame_when_inactive(false)
                .truncate()
                .min_size(ui.available_size());
            let tip = if *column == Column::Effort {
                tr!("effort-tip")
            } else {
                name.clone()
            };
            if ui
                .add(button)
                .accessible_name(name)
                .on_hover_text(tip)
                .clicked()
            {
                table.column = place;
                table.sort_by(column.clone());
            }
        });
        if place == table.column {
            cursor_heading = whole.rect;
        }
    }
    cursor_heading
}
