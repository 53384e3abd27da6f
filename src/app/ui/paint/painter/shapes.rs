//! Turns a figure into one of egui's shapes.

use eframe::egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

use super::BoardPainter;
use crate::app::ui::paint::camera::View;
use crate::app::ui::paint::theme::{self, to_egui};
use crate::drawing::Colour;
use crate::drawing::figure::{Figure, Point};

impl BoardPainter {
    pub(super) fn shape(
        &self,
        view: &View,
        figure: Figure,
        recolour: impl Fn(Colour) -> Colour,
    ) -> Shape {
        let ink = |colour: Colour| to_egui(recolour(colour));
        let cell = view.cell;
        let rect = |min: Point, max: Point| Rect::from_min_max(view.point(min), view.point(max));
        match figure {
            Figure::RoundedRect {
                min,
                max,
                radius,
                colour,
            } => Shape::rect_filled(rect(min, max), radius * cell, ink(colour)),
            Figure::Frame {
                min,
                max,
                radius,
                width,
                colour,
            } => Shape::rect_stroke(
                rect(min, max),
                radius * cell,
                ((width * cell).max(1.5), ink(colour)),
                StrokeKind::Middle,
            ),
            Figure::Disc {
                centre,
                radius,
                colour,
            } => Shape::circle_filled(view.point(centre), radius * cell, ink(colour)),
            Figure::Line {
                points,
                width,
                colour,
            } => {
                let points: Vec<_> = points.into_iter().map(|point| view.point(point)).collect();
                Shape::line(
                    rounded(&points, width * cell),
                    Stroke::new(width * cell, ink(colour)),
                )
            }
            Figure::Text {
                centre,
                size,
                text,
                colour,
            } => {
                // Whole sizes keep a smooth zoom from filling the font atlas.
                let font = theme::strong((size * cell).round().max(1.0));
                let galley = self
                    .painter
                    .layout_no_wrap(text, font, Color32::PLACEHOLDER);
                let middle = vec2(
                    galley.rect.center().x,
                    galley.mesh_bounds.top()
                        + crate::picture::HALF_CAP_HEIGHT * (size * cell).round()
                        + 0.5,
                );
                Shape::galley(view.point(centre) - middle, galley, ink(colour))
            }
        }
    }
}

/// `points` with each corner cut into a curve, which egui's lines lack.
pub fn rounded(points: &[Pos2], width: f32) -> Vec<Pos2> {
    let mut curve = points[..1].to_vec();
    for corner in points.windows(3) {
        let arm = |end: Pos2| {
            corner[1]
                + (end - corner[1]).normalized() * (0.75 * width).min(end.distance(corner[1]) / 2.0)
        };
        let from = arm(corner[0]);
        let to = arm(corner[2]);
        curve.extend(
            [0.0, 0.25, 0.5, 0.75, 1.0]
                .map(|t| from.lerp(corner[1], t).lerp(corner[1].lerp(to, t), t)),
        );
    }
    curve.extend(points[1..].last());
    curve
}
