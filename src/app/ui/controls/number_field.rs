//! Whole numbers that can be typed or stepped.
//!
//! What is typed counts as soon as the field loses the focus, however it loses it. A number out of
//! range is never clamped: it stays in the field, marked, with the range under it.

use std::ops::RangeInclusive;

use eframe::egui::{
    Align2, Context, Id, Key, Popup, PopupAnchor, Response, Role, StrokeKind, TextEdit, Ui, vec2,
};
use lucide_icons::Icon;

use super::widgets::{select_text, small_icon_button};
use crate::app::ui::language::{text, tr};
use crate::app::ui::paint::theme::{CONTROL_HEIGHT, Palette, RADIUS};
use crate::wording::Message;

fn last_invalid_pass() -> Id {
    Id::unique("last pass with an invalid number")
}

/// Whether every number field drawn so far in this frame holds a number in its range.
pub fn all_are_valid(ctx: &Context) -> bool {
    let pass = ctx.cumulative_pass_nr();
    ctx.data(|data| data.get_temp(last_invalid_pass())) != Some(pass)
}

/// With a `blank`, the field shows those words for 0, and means 0 when it is empty.
pub fn number(
    ui: &mut Ui,
    name: &str,
    value: &mut u64,
    range: &RangeInclusive<u64>,
    width: f32,
    blank: Option<&str>,
) -> Response {
    let id = ui.scope_id().with(name);
    let draft: Option<String> = ui.data(|data| data.get_temp(id.with("draft")));
    let mut typed = draft.clone().unwrap_or_else(|| {
        if blank.is_some() && *value == 0 {
            String::new()
        } else {
            value.to_string()
        }
    });
    let field = TextEdit::singleline(&mut typed)
        .id(id)
        .hint_text(blank.unwrap_or_default())
        .align(Align2::CENTER_CENTER)
        .margin(vec2(4.0, 5.0));
    let response = ui
        .add_sized(vec2(width, CONTROL_HEIGHT), field)
        .accessible_name(name);
    if response.gained_focus() || !response.has_focus() {
        // So that typing replaces the number.
        select_text(ui, id, 0..typed.chars().count());
    }
    ui.accesskit_node_builder(id, |node| node.set_role(Role::SpinButton));

    let is_abandoned = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape));
    let mut draft = (response.changed() || draft.is_some())
        .then_some(typed)
        .filter(|_| !is_abandoned);
    if let Some(typed) = &draft {
        let is_blank = blank.is_some() && typed.trim().is_empty();
        let number = if is_blank {
            Some(0)
        } else {
            typed.trim().parse().ok()
        };
        match number.filter(|number| range.contains(number)) {
            Some(_) if response.has_focus() => {}
            Some(number) => {
                *value = number;
                draft = None;
            }
            None => show_range(ui, &response, range),
        }
    }
    ui.data_mut(|data| match draft {
        Some(typed) => _ = data.insert_temp(id.with("draft"), typed),
        None => data.remove::<String>(id.with("draft")),
    });
    response
}

fn show_range(ui: &Ui, field: &Response, range: &RangeInclusive<u64>) {
    let pass = ui.cumulative_pass_nr();
    ui.data_mut(|data| data.insert_temp(last_invalid_pass(), pass));
    ui.painter().rect_stroke(
        field.rect,
        RADIUS,
        (1.5, Palette::of(ui).bad),
        StrokeKind::Inside,
    );
    let anchor = PopupAnchor::ParentRect(field.rect);
    Popup::new(
        field.id.with("range"),
        ui.ctx().clone(),
        anchor,
        ui.layer_id(),
    )
    .kind(eframe::egui::PopupKind::Tooltip)
    .show(|ui| {
        ui.label(tr!(
            "number-range",
            least = range.start().to_string(),
            most = range.end().to_string()
        ));
    });
}

/// A number with a button on each side.
pub struct Stepper {
    /// The keys of the names of the number, and of the buttons for less and for more.
    pub names: [&'static str; 3],
    pub range: RangeInclusive<usize>,
    pub step: usize,
}

impl Stepper {
    /// Gives the number's field.
    pub fn show(self, ui: &mut Ui, value: &mut usize, width: f32) -> Response {
        self.show_with_blank(ui, value, width, None)
    }

    /// For a number that the program chooses when it is 0.
    pub fn show_or_automatic(self, ui: &mut Ui, value: &mut usize, width: f32) -> Response {
        self.show_with_blank(ui, value, width, Some(&tr!("automatic")))
    }

    fn show_with_blank(
        self,
        ui: &mut Ui,
        value: &mut usize,
        width: f32,
        blank: Option<&str>,
    ) -> Response {
        let [name, fewer, more] = self.names.map(|key| text(&Message::new(key)));
        let (least, most) = self.range.into_inner();
        let button = |ui: &mut Ui, is_enabled: bool, icon: Icon, name: &str| {
            ui.add_enabled_ui(is_enabled, |ui| small_icon_button(ui, icon, name).clicked())
                .inner
        };
        let mut is_less = button(ui, *value > least, Icon::Minus, &fewer);
        let mut number_value = *value as u64;
        let width = width - 2.0 * (CONTROL_HEIGHT + ui.spacing().item_spacing.x);
        let field = number(
            ui,
            &name,
            &mut number_value,
            &(least as u64..=most as u64),
            width,
            blank,
        );
        *value = number_value as usize;
        let mut is_more = button(ui, *value < most, Icon::Plus, &more);
        if field.has_focus() {
            is_less |= ui.input(|input| input.key_pressed(Key::ArrowDown));
            is_more |= ui.input(|input| input.key_pressed(Key::ArrowUp));
        }
        if is_less {
            *value = value.saturating_sub(self.step).max(least);
        }
        if is_more {
            *value = (*value + self.step).min(most);
        }
        if is_less || is_more {
            ui.data_mut(|data| data.remove::<String>(field.id.with("draft")));
        }
        field
    }
}
