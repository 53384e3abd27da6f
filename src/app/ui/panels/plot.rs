//! Bars of how many moves are open at each step.

use eframe::egui::{Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::app::ui::language::tr;
use crate::app::ui::theme::{self, Palette};
use crate::app::ui::widgets;

const WIDEST_BAR: f32 = 28.0;
const HEIGHT: f32 = 52.0;

/// `counts` are steps with their open moves, lit as far as `current`. Gives the step that was
/// clicked.
pub fn show(ui: &mut Ui, counts: &[(usize, usize)], current: Option<usize>) -> Option<usize> {
    let palette = Palette::of(ui);
    let most = counts.iter().map(|&(_, count)| count).max()?;
    let here = current.and_then(|current| counts.iter().rposition(|&(step, _)| step <= current));
    let caption = match counts.iter().find(|&&(step, _)| Some(step) == current) {
        Some(&(_, now)) => tr!("plot-caption-now", most = most, now = now),
        None => tr!("plot-caption", most = most),
    };
    widgets::section(ui, &caption);
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), HEIGHT),
        Sense::CLICK | Sense::DRAG,
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("plot-name")));
    ui.painter()
        .rect_filled(rect, theme::RADIUS, palette.sunken);
    let inner = rect.shrink(6.0);
    let width = (inner.width() / counts.len() as f32).min(WIDEST_BAR);
    for (bar, &(_, count)) in counts.iter().enumerate() {
        let left = inner.left() + width * bar as f32;
        let top = inner.bottom() - inner.height() * count as f32 / most as f32;
        let right = left + (width - 1.0).max(width * 0.8);
        let colour = match here {
            Some(here) if bar == here => palette.text(),
            Some(here) if bar > here => palette.accent.gamma_multiply(0.4),
            _ => palette.accent,
        };
        ui.painter().rect_filled(
            Rect::from_min_max(pos2(left, top), pos2(right, inner.bottom())),
            1,
            colour,
        );
    }
    let bar = (response.interact_pointer_pos()?.x - inner.left()) / width;
    let (step, _) = counts[(bar as usize).min(counts.len() - 1)];
    Some(step)
}
