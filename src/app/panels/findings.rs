//! Why a board is impossible and how to fix it, or how hard it is.

use eframe::egui::{Label, Rect, RichText, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::app::command::Command;
use crate::app::insight::Findings;
use crate::app::theme::{self, Palette};
use crate::app::{App, widgets};
use crate::design::{Figures, Fix};
use crate::wording::Worded;

const WIDEST_BAR: f32 = 28.0;
const PLOT_HEIGHT: f32 = 52.0;

impl App {
    pub(super) fn show_why(&mut self, ui: &mut Ui, findings: Option<&Findings>) {
        let Some((findings, (why, _))) =
            findings.and_then(|findings| Some((findings, findings.why.get()?)))
        else {
            widgets::heading(ui, "This board cannot be cleared");
            return;
        };
        widgets::heading(ui, why.cause.headline().to_string());
        widgets::paragraph(ui, why.cause.detail().to_string());
        if why.routes.is_empty() && !why.furthest.is_empty() {
            self.button(ui, Command::StepToDeadEnd, "Step to where it sticks");
        }
        widgets::section(ui, "Fixes, each proved by the solver");
        match findings.fixes.get().map(Vec::as_slice) {
            None => self.show_working(ui, "Looking for fixes…"),
            Some([]) => {
                _ = widgets::paragraph(ui, "No small edit was found. Reshuffling may help.");
            }
            Some(fixes) => fixes.iter().for_each(|fix| self.show_fix(ui, fix)),
        }
        for &(remedy, rules) in findings.remedies.get().into_iter().flatten() {
            if offer(ui, &remedy.offer().to_string()).0 {
                self.set_rules(rules);
            }
        }
    }

    fn show_working(&mut self, ui: &mut Ui, text: &str) {
        if self.check.is_studying() {
            ui.horizontal(|ui| {
                ui.weak(text);
                self.button(ui, Command::StopSearch, "Stop");
            });
        }
    }

    fn show_fix(&mut self, ui: &mut Ui, fix: &Fix) {
        let edits: Vec<_> = fix
            .edits
            .iter()
            .map(|edit| edit.message().to_string())
            .collect();
        let (is_applied, is_regarded) = offer(ui, &edits.join("\n"));
        if is_applied {
            self.reshape("fix", |_| fix.board.clone());
        } else if is_regarded {
            self.preview = Some(fix.board.clone());
        }
    }

    pub(super) fn show_rating(&mut self, ui: &mut Ui, findings: Option<&Findings>) {
        widgets::heading(ui, "This board can be cleared");
        let Some((findings, rating)) =
            findings.and_then(|findings| Some((findings, findings.rating.get()?)))
        else {
            return self.show_working(ui, "Estimating how hard…");
        };
        let estimate = (
            "Estimated difficulty".to_owned(),
            rating.difficulty.message(),
        );
        let facts = rating
            .facts()
            .into_iter()
            .map(|(name, value)| (name.to_string(), value));
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 17.0;
            for (name, value) in [estimate].into_iter().chain(facts) {
                ui.horizontal(|ui| {
                    ui.weak(name);
                    let value =
                        RichText::new(value.to_string()).font(theme::strong(theme::BODY_TEXT));
                    widgets::from_right(ui, |ui| ui.add(Label::new(value).truncate()));
                });
            }
        });
        if let Some(step) = findings
            .open_counts
            .get()
            .and_then(|counts| plot(ui, counts, None))
        {
            self.run(Command::Solve);
            self.steer(|playback| playback.seek(step));
        }
        if matches!(rating.figures, Figures::Pairs { .. }) {
            let mut is_shown = self.editor.shows_waits;
            self.control(ui, Command::Waits, |ui| {
                ui.checkbox(&mut is_shown, "Show how long each pair waits")
            });
        }
    }
}

/// A card with an Apply button. Says whether that was clicked, and whether the card is hovered or focused.
fn offer(ui: &mut Ui, text: &str) -> (bool, bool) {
    let card = widgets::card(ui)
        .inner_margin(vec2(8.0, 5.0))
        .show(ui, |ui| {
            widgets::from_right(ui, |ui| {
                let button = ui.button("Apply").accessible_name(format!("Apply: {text}"));
                let text = RichText::new(text).size(theme::SMALL_TEXT + 0.5);
                ui.with_layout(
                    eframe::egui::Layout::left_to_right(eframe::egui::Align::Center),
                    |ui| ui.add(Label::new(text).wrap()),
                );
                button
            })
        });
    (
        card.inner.clicked(),
        card.inner.has_focus() || card.response.contains_pointer(),
    )
}

/// Bars of how many moves are open at each step, lit as far as `current`. Gives the step that was clicked.
pub fn plot(ui: &mut Ui, counts: &[(usize, usize)], current: Option<usize>) -> Option<usize> {
    let (palette, most) = (Palette::of(ui), counts.iter().map(|count| count.1).max()?);
    let here = current.and_then(|current| counts.iter().rposition(|count| count.0 <= current));
    let now = here
        .filter(|&bar| Some(counts[bar].0) == current)
        .map(|bar| format!(", {} now", counts[bar].1))
        .unwrap_or_default();
    let caption = format!("Open moves: up to {most}{now}");
    widgets::section(ui, &caption);
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), PLOT_HEIGHT),
        Sense::CLICK | Sense::DRAG,
    );
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Image, true, "Plot of the open moves at each step")
    });
    ui.painter()
        .rect_filled(rect, theme::RADIUS, palette.sunken);
    let inner = rect.shrink(6.0);
    let width = (inner.width() / counts.len() as f32).min(WIDEST_BAR);
    for (bar, &(_, count)) in counts.iter().enumerate() {
        let (left, top) = (
            inner.left() + width * bar as f32,
            inner.bottom() - inner.height() * count as f32 / most as f32,
        );
        let colour = match here {
            Some(here) if bar == here => palette.text(),
            Some(here) if bar > here => palette.accent.gamma_multiply(0.4),
            _ => palette.accent,
        };
        ui.painter().rect_filled(
            Rect::from_min_max(
                pos2(left, top),
                pos2(left + (width - 1.0).max(width * 0.8), inner.bottom()),
            ),
            1,
            colour,
        );
    }
    let bar = (response.interact_pointer_pos()?.x - inner.left()) / width;
    Some(counts[(bar as usize).min(counts.len() - 1)].0)
}
