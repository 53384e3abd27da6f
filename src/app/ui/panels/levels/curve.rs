//! The efforts of a whole set as a row of bars.

use eframe::egui::{Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::app::state::{Action, LevelAction};
use crate::app::ui::language::tr;
use crate::app::ui::paint::theme::{self, Palette};
use crate::app::ui::scene::Scene;

const HEIGHT: f32 = 44.0;
/// More would be thinner than two points, so a longer set is sampled.
const MAX_BARS: usize = 90;

/// A click goes to a level. The keys do that through the list, so this takes no focus.
pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let palette = Palette::of(ui);
    let levels = scene.state.document().levels();
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("curve")));
    ui.painter()
        .rect_filled(rect, theme::RADIUS, palette.sunken);

    let room = rect.shrink(5.0);
    let bars = levels.len().min(MAX_BARS);
    let width = room.width() / bars as f32;
    let level_of = |bar: usize| (bar * levels.len()).div_ceil(bars);
    let current = scene.state.document().current() * bars / levels.len();
    let effort_of = |bar| {
        scene
            .state
            .level_results()
            .grade(&levels[level_of(bar)])
            .map_or(0, |grade| grade.effort)
    };
    let efforts: Vec<u64> = (0..bars).map(effort_of).collect();
    let lowest = efforts
        .iter()
        .copied()
        .filter(|&effort| effort > 0)
        .min()
        .unwrap_or(1);
    // Efforts lie hundreds of times apart, so a bar grows by about as much for each doubling.
    let height_of = |effort: u64| (effort as f32 / lowest as f32).ln_1p();
    let highest = height_of(efforts.iter().copied().fold(lowest, u64::max));
    for (bar, effort) in efforts.into_iter().enumerate() {
        let share = height_of(effort) / highest;
        let left = room.left() + bar as f32 * width;
        let top = room.bottom() - (share * room.height()).max(1.0);
        let gap = (0.2 * width).min(2.0);
        let column = Rect::from_min_max(pos2(left, top), pos2(left + width - gap, room.bottom()));
        let colour = if bar == current {
            palette.accent
        } else {
            palette.faint().gamma_multiply(0.6)
        };
        ui.painter().rect_filled(column, 1, colour);
    }

    if let Some(pointer) = response
        .interact_pointer_pos()
        .filter(|_| response.clicked())
    {
        let bar = (((pointer.x - room.left()) / width) as usize).min(bars - 1);
        scene.queue(Action::Level(LevelAction::GoTo(level_of(bar))));
    }
    response.on_hover_text(tr!("curve"));
}
