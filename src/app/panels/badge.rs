//! The verdict at a glance.

use eframe::egui::accesskit::Live;
use eframe::egui::{Color32, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use lucide_icons::Icon;

use crate::app::check::Status;
use crate::app::theme::{self, CONTROL_HEIGHT, Palette};
use crate::app::{App, widgets};
use crate::puzzle::Verdict;

/// Each status has its own icon and words as well as its own colour.
pub fn look(status: &Status, palette: &Palette) -> (Icon, Color32, String) {
    match status {
        Status::Searching => (Icon::Hourglass, palette.faint(), "Searching…".to_owned()),
        Status::Decided(Verdict::Solvable) => {
            (Icon::CircleCheck, palette.good, "Solvable".to_owned())
        }
        Status::Decided(Verdict::Impossible) => {
            (Icon::CircleX, palette.bad, "Impossible".to_owned())
        }
        Status::Decided(Verdict::Unknown) => (
            Icon::CircleQuestionMark,
            palette.caution,
            "Unknown".to_owned(),
        ),
        Status::Draft(draft) => match draft.odd[..] {
            [] => (
                Icon::CircleDashed,
                palette.faint(),
                "No tiles yet".to_owned(),
            ),
            [(kind, _)] => (
                Icon::CircleAlert,
                palette.caution,
                format!("{kind} needs a partner"),
            ),
            _ => (
                Icon::CircleAlert,
                palette.caution,
                format!("{} kinds are odd", draft.odd.len()),
            ),
        },
    }
}

impl App {
    pub(super) fn show_badge(&mut self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        let status = self.check.shown_status(ui);
        let (icon, colour, text) = look(&status, palette);
        let galley =
            ui.painter()
                .layout_no_wrap(text.clone(), theme::strong(theme::BODY_TEXT), colour);
        let size = vec2((galley.size().x + 46.0).max(124.0), CONTROL_HEIGHT);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        ui.painter().rect(
            rect,
            size.y / 2.0,
            palette.tint(colour),
            (1.0, colour.gamma_multiply(0.6)),
            StrokeKind::Inside,
        );
        widgets::paint_icon(
            ui,
            Rect::from_min_size(rect.min + vec2(3.0, 0.0), Vec2::splat(size.y)),
            icon,
            colour,
        );
        ui.painter().galley(
            rect.left_center() + vec2(32.0, -galley.size().y / 2.0),
            galley,
            colour,
        );
        response
            .widget_info(|| WidgetInfo::labeled(Role::Status, true, format!("Verdict: {text}")));
        ui.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
    }
}
