//! The controls that the panels and dialogs are built from.

use std::ops::Range;

use eframe::egui::text::{CCursor, CCursorRange, LayoutJob, TextWrapping};
use eframe::egui::{
    Align, Align2, Button, Color32, FontId, Frame, Id, Key, Label, Layout, Pos2, Rect, Response,
    RichText, Role, Sense, Stroke, StrokeKind, TextEdit, Ui, Vec2, WidgetInfo, vec2,
};
use lucide_icons::Icon;

use crate::app::ui::paint::theme::{self, CONTROL_HEIGHT, Palette, RADIUS};

pub fn icon(icon: Icon) -> RichText {
    RichText::new(icon.unicode()).font(theme::icons(theme::ICON))
}

/// An icon that only decorates, and so is not read out.
pub fn decoration(ui: &mut Ui, icon: Icon, colour: Color32) {
    let (_, rect) = ui.allocate_space(Vec2::splat(theme::ICON + 2.0));
    paint_icon(ui, rect, icon, colour);
}

pub fn paint_icon(ui: &Ui, rect: Rect, icon: Icon, colour: Color32) {
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        icon.unicode(),
        theme::icons(theme::ICON),
        colour,
    );
}

/// One line, cut short with an ellipsis at `width`.
pub fn paint_line(
    ui: &Ui,
    at: Pos2,
    anchor: Align2,
    width: f32,
    text: &str,
    font: FontId,
    colour: Color32,
) {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(width);
    let galley = ui.painter().layout_job(job);
    ui.painter()
        .galley(anchor.anchor_size(at, galley.size()).min, galley, colour);
}

/// A figure's name, with its value at the right.
pub fn fact(ui: &mut Ui, name: String, value: String) -> Response {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 17.0;
        ui.horizontal(|ui| {
            ui.weak(name);
            let value = RichText::new(value).font(theme::strong(theme::BODY_TEXT));
            from_right(ui, |ui| ui.add(Label::new(value).truncate()));
        });
    })
    .response
}

/// The title of a group of controls.
pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(6.0);
    ui.label(
        RichText::new(title)
            .font(theme::strong(theme::SMALL_TEXT))
            .weak(),
    );
}

pub fn heading(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).heading()).wrap())
}

/// Explanatory text.
pub fn paragraph(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).weak()).wrap())
}

/// What a compiler or a program wrote, which can be selected and copied.
pub fn program_output(ui: &mut Ui, text: &str) {
    let text = RichText::new(crate::quoting::without_direction_controls(text)).monospace();
    ui.add(
        Label::new(text.size(theme::SMALL_TEXT))
            .wrap()
            .selectable(true),
    );
}

/// An icon with a wrapped sentence beside it.
pub fn remark(ui: &mut Ui, icon: Icon, colour: Color32, text: impl Into<String>) -> Response {
    let row = ui.horizontal_top(|ui| {
        decoration(ui, icon, colour);
        ui.add(Label::new(text.into()).wrap())
    });
    row.inner
}

/// A button that stands out on a card, where the usual fill would not.
pub fn card_button(ui: &mut Ui, text: &str) -> Response {
    let palette = Palette::of(ui);
    let outline = Stroke::new(1.0, palette.faint().gamma_multiply(0.6));
    let response = ui.add(Button::new(text).fill(palette.raised).stroke(outline));
    focus_ring(ui, &response);
    response
}

pub fn card(ui: &Ui) -> Frame {
    Frame::new()
        .fill(Palette::of(ui).sunken)
        .corner_radius(RADIUS + 1)
        .inner_margin(8)
}

/// The one button that is the obvious thing to do next.
pub fn primary_button(ui: &mut Ui, text: &str) -> Response {
    let palette = Palette::of(ui);
    let text = RichText::new(text)
        .font(theme::strong(theme::BODY_TEXT))
        .color(palette.on_accent);
    let response = ui.add(
        Button::new(text)
            .fill(palette.accent)
            .min_size(vec2(84.0, CONTROL_HEIGHT)),
    );
    if response.hovered() {
        ui.painter()
            .rect_filled(response.rect, RADIUS, palette.on_accent.gamma_multiply(0.1));
    }
    focus_ring(ui, &response);
    response
}

/// Shows where the keyboard is, on controls that paint themselves.
pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect,
            RADIUS,
            Stroke::new(2.0, Palette::of(ui).text()),
            StrokeKind::Inside,
        );
    }
}

/// A button that shows an icon, with `caption` under it if there is one. `checked` makes it a toggle.
pub fn icon_button(
    ui: &mut Ui,
    glyph: Icon,
    name: &str,
    caption: Option<&str>,
    size: Vec2,
    checked: Option<bool>,
) -> Response {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo {
        selected: checked,
        ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), name)
    });
    let (fill, ink) = match checked {
        Some(true) => (palette.accent, palette.on_accent),
        _ if response.hovered() => (palette.hovered, palette.text()),
        _ => (palette.control, palette.text()),
    };
    ui.painter().rect_filled(rect, RADIUS, fill);
    let lift = vec2(0.0, if caption.is_some() { 8.0 } else { 0.0 });
    paint_icon(ui, rect.translate(-lift), glyph, ink);
    if let Some(caption) = caption {
        let font = FontId::proportional(theme::SMALL_TEXT);
        ui.painter().text(
            rect.center() + lift * 1.3,
            Align2::CENTER_CENTER,
            caption,
            font,
            ink,
        );
    }
    focus_ring(ui, &response);
    response
}

pub fn small_icon_button(ui: &mut Ui, glyph: Icon, name: &str) -> Response {
    icon_button(ui, glyph, name, None, Vec2::splat(CONTROL_HEIGHT), None).on_hover_text(name)
}

/// One of a row of choices.
pub struct Segment<T> {
    value: T,
    text: String,
    /// For the tooltip and for a screen reader.
    name: String,
}

impl<T> Segment<T> {
    pub fn new(value: T, text: impl Into<String>, name: String) -> Self {
        Self {
            value,
            text: text.into(),
            name,
        }
    }
}

/// Says whether the choice changed.
pub fn segments<T: Copy + PartialEq>(
    ui: &mut Ui,
    width: f32,
    choice: &mut T,
    options: &[Segment<T>],
) -> bool {
    let palette = Palette::of(ui);
    let (id, track) = ui.allocate_space(vec2(width, CONTROL_HEIGHT));
    ui.painter().rect_filled(track, RADIUS, palette.sunken);
    let size = vec2(width / options.len() as f32, CONTROL_HEIGHT);
    let chosen = *choice;
    for (index, Segment { value, text, name }) in options.iter().enumerate() {
        let value = *value;
        let rect = Rect::from_min_size(track.min + vec2(size.x * index as f32, 0.0), size);
        let response = ui.interact(rect, id.with(index), Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), value == chosen, name)
        });
        let (font, ink) = if value == chosen {
            ui.painter().rect(
                rect.shrink(2.0),
                RADIUS - 1,
                palette.raised,
                (1.0, palette.line),
                StrokeKind::Inside,
            );
            (theme::strong(theme::BODY_TEXT), palette.text())
        } else {
            (
                FontId::proportional(theme::BODY_TEXT),
                if response.hovered() {
                    palette.text()
                } else {
                    palette.faint()
                },
            )
        };
        ui.painter()
            .text(rect.center(), Align2::CENTER_CENTER, text, font, ink);
        focus_ring(ui, &response);
        if response.on_hover_text(name).clicked() {
            *choice = value;
        }
    }
    *choice != chosen
}

/// A title that shows or hides what is under it, with `summary` beside it. It starts closed, and
/// says whether it is open.
pub fn fold(ui: &mut Ui, title: &str, summary: &str, opens: bool) -> bool {
    let id = Id::unique(("fold", title));
    let mut is_open = opens || ui.data(|data| data.get_temp(id)) == Some(true);
    let chevron = icon(if is_open {
        Icon::ChevronDown
    } else {
        Icon::ChevronRight
    });
    let words = RichText::new(title).font(theme::strong(theme::SMALL_TEXT));
    let button = Button::new((chevron.weak(), words.weak()))
        .right_text(RichText::new(summary).small().weak())
        .frame_when_inactive(false)
        .truncate()
        .min_size(vec2(ui.available_width(), 0.0));
    let response = ui.scope(|ui| {
        ui.spacing_mut().button_padding.x = 0.0;
        ui.add(button).accessible_name(title)
    });
    is_open ^= response.inner.clicked();
    ui.accesskit_node_builder(response.inner.id, |node| node.set_expanded(is_open));
    ui.data_mut(|data| data.insert_temp(id, is_open));
    is_open
}

/// The width of the control in a [`field`].
pub const FIELD_WIDTH: f32 = 164.0;

/// A name on the left and its control on the right.
pub fn field<R>(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        ui.label(name);
        ui.add_space((ui.available_width() - FIELD_WIDTH).max(0.0));
        ui.push_id(name, control).inner
    });
    row.inner
}

/// A row whose controls are added from the right edge leftwards.
pub fn from_right<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), contents)
        .inner
}

/// A text field as wide as the room for it.
pub fn text_field(ui: &mut Ui, name: &str, field: TextEdit) -> Response {
    ui.add(field.desired_width(f32::INFINITY).margin(vec2(8.0, 6.0)))
        .accessible_name(name)
}

/// Selects these characters of a text field. An empty range only places its cursor.
pub fn select_text(ui: &Ui, field: Id, range: Range<usize>) {
    let mut state = TextEdit::load_state(ui, field).unwrap_or_default();
    let ends = CCursorRange::two(CCursor::new(range.start), CCursor::new(range.end));
    state.cursor.set_char_range(Some(ends));
    state.store(ui, field);
}

/// Lets the keys move the enclosing scroll area, for one that holds nothing to focus.
pub fn scroll_by_keys(ui: &Ui) {
    let pages = ui.input(|input| {
        let presses =
            |up: Key, down: Key| input.num_presses(up) as f32 - input.num_presses(down) as f32;
        presses(Key::PageUp, Key::PageDown)
            + 0.15 * presses(Key::ArrowUp, Key::ArrowDown)
            + 99.0 * presses(Key::Home, Key::End)
    });
    if pages != 0.0 {
        ui.scroll_with_delta(vec2(0.0, pages * ui.clip_rect().height() * 0.8));
    }
}

/// A thin bar filled to `share`, from 0 to 1.
pub fn progress(ui: &mut Ui, name: &str, share: f32) {
    let bar = eframe::egui::ProgressBar::new(share)
        .desired_height(6.0)
        .fill(Palette::of(ui).accent);
    ui.add(bar).accessible_name(name);
}

/// Repaints a few times a second, for something that shows slow work.
pub fn keep_ticking(ctx: &eframe::egui::Context) {
    // egui takes the length of a frame off the delay.
    ctx.request_repaint_after_secs(0.1 + ctx.input(|input| input.predicted_dt));
}
