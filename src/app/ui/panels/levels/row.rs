//! One row of the level list: a thumbnail, the title, and the verdict or what is wrong.

use eframe::egui::{Align2, FontId, Pos2, Rect, Response, Role, Ui, Vec2, WidgetInfo, vec2};

use crate::app::state::{State, examples};
use crate::app::ui::controls::badge::Badge;
use crate::app::ui::controls::widgets;
use crate::app::ui::language::{language, name_of, score_text, sentence, text, tr};
use crate::app::ui::paint::theme::{self, Palette};
use crate::app::ui::paint::thumbnail;
use crate::quoting;
use crate::wording::Worded as _;

pub const HEIGHT: f32 = 62.0;
const THUMBNAIL: Vec2 = vec2(56.0, 50.0);
const LINE_HEIGHT: f32 = 17.0;
const ICON_WIDTH: f32 = 20.0;

pub fn paint(ui: &Ui, state: &State, index: usize, response: &Response) {
    let palette = Palette::of(ui);
    let level = &state.document().levels()[index];
    let is_current = index == state.document().current();
    let is_selected = state.selected_levels().binary_search(&index).is_ok();
    let summary = state.level_results().summary(level);
    let badge = Badge::of_level(level, summary, palette);
    let title = match examples::title_of(level.puzzle(), language()).trim() {
        "" => tr!("level-number", number = index + 1),
        title => format!("{}. {}", index + 1, quoting::name(title)),
    };
    let mut remarks = Vec::from_iter(level.error().map(|error| sentence(&error.message())));
    remarks.extend(
        summary
            .filter(|summary| summary.is_failing)
            .map(|summary| name_of(&summary.status)),
    );
    let original = state.level_results().original_of(level);
    remarks.extend(original.map(|original| tr!("level-repeats", number = original + 1)));
    let odds = summary.and_then(|summary| summary.odds);
    remarks.extend(odds.map(|odds| text(&odds.message())));
    let grade = summary.and_then(|summary| summary.grade);
    remarks.extend(grade.map(|grade| score_text(grade.score)));
    remarks.extend(grade.map(|grade| tr!("effort-of", effort = grade.effort.to_string())));
    // The row has room for one remark, and the others show on hover.
    let remark = remarks.first().cloned().unwrap_or_default();
    let name = [vec![title.clone(), badge.text.clone()], remarks]
        .concat()
        .join(", ");
    response.widget_info(|| WidgetInfo::selected(Role::ListBoxOption, true, is_selected, &name));
    response.clone().on_hover_text(name);

    let rect = response.rect.shrink2(vec2(0.0, 1.0));
    if is_current {
        ui.painter().rect(
            rect,
            theme::RADIUS,
            palette.tint(palette.accent),
            (1.0, palette.accent),
            eframe::egui::StrokeKind::Inside,
        );
    } else if is_selected {
        ui.painter()
            .rect_filled(rect, theme::RADIUS, palette.tint(palette.accent));
    } else if response.hovered() {
        ui.painter()
            .rect_filled(rect, theme::RADIUS, palette.hovered);
    }
    let picture = Rect::from_min_size(rect.min + Vec2::splat(5.0), THUMBNAIL);
    ui.painter()
        .rect_filled(picture, theme::RADIUS - 2, palette.sunken);
    if level.error().is_none() {
        let art = state.art().of(level.puzzle());
        thumbnail::paint(ui, picture.shrink(3.0), &level.puzzle().board, art.as_ref());
    }

    let line = |number: f32| picture.right_top() + vec2(8.0, number * LINE_HEIGHT);
    let right = rect.right() - 4.0;
    let write = |corner: Pos2, words: &str, font, colour| {
        widgets::paint_line(
            ui,
            corner,
            Align2::LEFT_TOP,
            right - corner.x,
            words,
            font,
            colour,
        );
    };
    let small = FontId::proportional(theme::SMALL_TEXT);
    write(
        line(0.0),
        &title,
        theme::strong(theme::BODY_TEXT),
        palette.text(),
    );
    let icon = Rect::from_min_size(line(1.0), Vec2::splat(theme::ICON));
    widgets::paint_icon(ui, icon, badge.icon, badge.colour);
    write(
        line(1.0) + vec2(ICON_WIDTH, 1.0),
        &badge.text,
        small.clone(),
        badge.colour,
    );
    let colour = if original.is_some() {
        palette.caution
    } else {
        palette.faint()
    };
    write(line(2.0) + vec2(0.0, 1.0), &remark, small, colour);
}
