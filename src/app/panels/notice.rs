//! Messages that float over the canvas and stop nothing.

use std::time::{Duration, Instant};

use eframe::egui::{Align2, Area, Frame, Id, Label, Order, Rect, TextStyle, accesskit::Live, vec2};
use lucide_icons::Icon;

use crate::app::theme::Palette;
use crate::app::{App, widgets};
use crate::words;

const PASSING: Duration = Duration::from_secs(3);

#[derive(Clone, Debug)]
pub struct Notice {
    text: String,
    is_warning: bool,
    /// `None` stays until it is dismissed or the board changes.
    until: Option<Instant>,
}

impl App {
    /// Confirms something, for a moment.
    pub fn inform(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice {
            text: text.into(),
            is_warning: false,
            until: Some(Instant::now() + PASSING),
        });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice {
            text: text.into(),
            is_warning: true,
            until: None,
        });
    }

    /// Shows what the reader assumed or skipped.
    pub fn pass_on(&mut self, notices: &[String]) {
        if !notices.is_empty() {
            let sentences: Vec<_> = notices
                .iter()
                .map(|notice| words::capitalised(notice) + ".")
                .collect();
            self.notice = Some(Notice {
                text: sentences.join("\n"),
                is_warning: false,
                until: None,
            });
        }
    }

    pub(super) fn show_notice(&mut self, canvas: Rect) {
        self.notice
            .take_if(|notice| notice.until.is_some_and(|until| until <= Instant::now()));
        let Some(notice) = self.notice.clone() else {
            return;
        };
        if let Some(until) = notice.until {
            self.ctx
                .request_repaint_after(until.saturating_duration_since(Instant::now()));
        }
        let area = Area::new(Id::unique(("notice", &notice.text)))
            .order(Order::Middle)
            .pivot(Align2::CENTER_BOTTOM);
        let width = (canvas.width() - 120.0).clamp(120.0, 520.0);
        area.fixed_pos(canvas.center_bottom() - vec2(0.0, 14.0))
            .default_width(width + 100.0)
            .show(&self.ctx.clone(), |ui| {
                let palette = Palette::of(ui);
                Frame::popup(ui.style())
                    .inner_margin(vec2(12.0, 8.0))
                    .show(ui, |ui| {
                        ui.horizontal(|ui| {
                            let (icon, colour) = if notice.is_warning {
                                (Icon::CircleAlert, palette.caution)
                            } else {
                                (Icon::Info, palette.accent)
                            };
                            widgets::decoration(ui, icon, colour);
                            let galley = ui.painter().layout(
                                notice.text,
                                TextStyle::Body.resolve(ui.style()),
                                palette.text(),
                                width,
                            );
                            let label = ui.add(Label::new(galley));
                            ui.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
                            if notice.until.is_none()
                                && widgets::small_icon_button(ui, Icon::X, "Dismiss").clicked()
                            {
                                self.notice = None;
                            }
                        });
                    });
            });
    }
}
