//! A list of moves, with one of them current.

use eframe::egui::{Align2, FontId, Id, Rect, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::app::ui::language::tr;
use crate::app::ui::paint::painter::BoardPainter;
use crate::app::ui::paint::theme::{self, Palette};
use crate::art::TileSet;
use crate::puzzle::Move;

const ROW_HEIGHT: f32 = 32.0;
/// The turns are left out of a row that has less room for them than this.
const TURNS_WIDTH: f32 = 64.0;

/// Where the list stood in the last frame.
#[derive(Clone, Copy, Default)]
struct ListPosition {
    current: Option<usize>,
    offset: f32,
}

/// Keeps the current move in sight as it changes, and gives the move that was clicked.
pub fn show(
    ui: &mut Ui,
    moves: &[Move],
    art: Option<&TileSet>,
    current: usize,
    is_clickable: bool,
) -> Option<usize> {
    let id = Id::unique("move list");
    let last: ListPosition = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let mut area = ScrollArea::vertical().auto_shrink(false);
    if last.current != Some(current) {
        let height = ui.available_height();
        let top = current as f32 * ROW_HEIGHT;
        let end = moves.len() as f32 * ROW_HEIGHT;
        // One move shows above the current one, and two below.
        let offset = last
            .offset
            .max(top + 3.0 * ROW_HEIGHT - height)
            .min(top - ROW_HEIGHT);
        area = area.vertical_scroll_offset(offset.min(end - height).max(0.0));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let output = area.show_rows(ui, ROW_HEIGHT, moves.len(), |ui, rows| {
        rows.filter(|&index| show_row(ui, moves, art, index, current, is_clickable))
            .last()
    });
    let scroll = ListPosition {
        current: Some(current),
        offset: output.state.clamped_offset().y,
    };
    ui.data_mut(|data| data.insert_temp(id, scroll));
    output.inner
}

fn show_row(
    ui: &mut Ui,
    moves: &[Move],
    art: Option<&TileSet>,
    index: usize,
    current: usize,
    is_clickable: bool,
) -> bool {
    let palette = Palette::of(ui);
    let played = &moves[index];
    let [from, to] = played.pair();
    let turns = played.path.turns();
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    // The arrow keys already step, so Tab need not wade through the rows.
    let sense = if is_clickable {
        Sense::CLICK
    } else {
        Sense::hover()
    };
    let response = ui.interact(rect, Id::unique(("move", index)), sense);
    let name = || {
        tr!(
            "move-name",
            number = index + 1,
            kind = played.kind,
            from = from,
            to = to,
            turns = turns
        )
    };
    response
        .widget_info(|| WidgetInfo::selected(Role::ListBoxOption, true, index == current, name()));
    if index == current {
        ui.painter()
            .rect_filled(rect, theme::RADIUS, ui.visuals().selection.bg_fill);
    } else if is_clickable && response.hovered() {
        ui.painter()
            .rect_filled(rect, theme::RADIUS, palette.control);
    }

    let is_done = index < current;
    let ink = if is_done {
        palette.faint()
    } else {
        palette.text()
    };
    let aside = if index == current {
        palette.text()
    } else {
        palette.faint()
    };
    let small = FontId::proportional(theme::SMALL_TEXT);
    let digits = moves.len().ilog10() + 1;
    let number_end = rect.left_center() + vec2(8.0 + 8.0 * digits as f32, 0.0);
    ui.painter().text(
        number_end,
        Align2::RIGHT_CENTER,
        index + 1,
        small.clone(),
        aside,
    );
    let tile = Rect::from_center_size(
        number_end + vec2(20.0, 0.0),
        Vec2::splat(if art.is_some() { ROW_HEIGHT } else { 26.0 }),
    );
    let painter = BoardPainter::for_one_cell(ui, tile).with_art(art);
    if is_done {
        painter.dimmed_tile(played.kind, 1.0);
    } else {
        painter.sprite(played.kind.into(), [0.5; 2], 1.0, 1.0);
    }
    let places = ui.painter().text(
        tile.right_center() + vec2(7.0, 0.0),
        Align2::LEFT_CENTER,
        tr!("move-places", from = from, to = to),
        FontId::proportional(theme::BODY_TEXT - 0.5),
        ink,
    );
    if rect.right() - places.right() > TURNS_WIDTH {
        let end = rect.right_center() - vec2(10.0, 0.0);
        ui.painter().text(
            end,
            Align2::RIGHT_CENTER,
            tr!("move-turns", turns = turns),
            small,
            aside,
        );
    }
    response.clicked()
}
