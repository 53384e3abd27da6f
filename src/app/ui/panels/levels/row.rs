//! One row of the level list: a thumbnail, the title, and the verdict or what is wrong.

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Color32, FontId, Pos2, Rect, Response, Role, Ui, Vec2, WidgetInfo, vec2};

use crate::app::state::{Level, State, Status, Summary, examples};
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

fn badge(level: &Level, summary: Option<&Summary>, palette: &Palette) -> Badge {
    let alarm = |text| Badge::alarm(text, palette);
    match summary {
        _ if level.error().is_some() => alarm(tr!("level-unreadable")),
        None => Badge::of(&Status::Searching, palette),
        Some(summary) if summary.is_failing => alarm(tr!("level-failing")),
        Some(summary) => Badge::of(&summary.status, palette),
    }
}

fn write(ui: &Ui, corner: Pos2, right: f32, text: &str, font: FontId, colour: Color32) {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(right - corner.x);
    ui.painter()
        .galley(corner, ui.painter().layout_job(job), colour);
}

pub fn paint(ui: &Ui, state: &State, index: usize, response: &Response) {
    let palette = Palette::of(ui);
    let level = &state.document().levels()[index];
    let is_current = index == state.document().current();
    let summary = state.level_results().summary(level);
    let badge = badge(level, summary, palette);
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
    remarks.extend(summary.and_then(|summary| summary.score).map(score_text));
    let odds = summary.and_then(|summary| summary.odds);
    remarks.extend(odds.map(|odds| text(&odds.message())));
    let remark = remarks.join(", ");
    let name = [title.as_str(), &badge.text, &remark].join(", ");
    let name = name.trim_end_matches(", ");
    response.widget_info(|| WidgetInfo::selected(Role::ListBoxOption, true, is_current, name));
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
    let small = FontId::proportional(theme::SMALL_TEXT);
    write(
        ui,
        line(0.0),
        right,
        &title,
        theme::strong(theme::BODY_TEXT),
        palette.text(),
    );
    let icon = Rect::from_min_size(line(1.0), Vec2::splat(theme::ICON));
    widgets::paint_icon(ui, icon, badge.icon, badge.colour);
    write(
        ui,
        line(1.0) + vec2(ICON_WIDTH, 1.0),
        right,
        &badge.text,
        small.clone(),
        badge.colour,
    );
    let colour = if original.is_some() {
        palette.caution
    } else {
        palette.faint()
    };
    write(
        ui,
        line(2.0) + vec2(0.0, 1.0),
        right,
        &remark,
        small,
        colour,
    );
}
