//! A wheel zooms, and two fingers on a touchpad pan.

use eframe::egui::{Context, Id, Modifiers, MouseWheelSource, MouseWheelUnit, Pos2, Vec2, vec2};

use crate::app::ui::paint::camera::Camera;

/// About four notches double the size.
const ZOOM_PER_NOTCH: f32 = 1.18;
const POINTS_PER_NOTCH: f32 = 50.0;
/// A finely stepped wheel reports eighths of a notch.
const STEPS_PER_NOTCH: f32 = 8.0;
/// Scrolling that follows a touchpad's within so many seconds is the same swipe.
const SWIPE_GAP: f64 = 0.3;

pub struct Scroll {
    pub unit: MouseWheelUnit,
    pub source: MouseWheelSource,
    pub delta: Vec2,
    pub modifiers: Modifiers,
}

impl Scroll {
    pub fn apply(&self, ctx: &Context, camera: &mut Camera, pointer: Pos2) {
        let is_in_points = self.unit == MouseWheelUnit::Point;
        let notches = if is_in_points {
            self.delta / POINTS_PER_NOTCH
        } else {
            self.delta
        };
        let is_wheel = !is_in_points && !self.is_swipe(ctx);
        if self.modifiers.shift {
            camera.pan(vec2(notches.x + notches.y, 0.0) * POINTS_PER_NOTCH);
        } else if self.modifiers.command || (is_wheel && notches.x == 0.0) {
            camera.zoom(ZOOM_PER_NOTCH.powf(notches.y), Some(pointer));
        } else {
            camera.pan(notches * POINTS_PER_NOTCH);
        }
    }

    /// X11 and Windows report a touchpad in notches too, but in any fraction of one.
    fn is_swipe(&self, ctx: &Context) -> bool {
        let steps = self.delta * STEPS_PER_NOTCH;
        let is_uneven = (steps - steps.round()).length() > 0.001;
        let now = ctx.input(|input| input.time);
        ctx.data_mut(|data| {
            let last = data.get_temp_mut_or(Id::unique("last swipe"), f64::NEG_INFINITY);
            let is_swipe =
                self.source != MouseWheelSource::Wheel && (is_uneven || now - *last < SWIPE_GAP);
            if is_swipe {
                *last = now;
            }
            is_swipe
        })
    }
}
