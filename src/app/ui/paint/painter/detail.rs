//! How much of a cell shows at each size.

use super::BoardPainter;
use crate::drawing::figure::{self, Figure};
use crate::puzzle::{Cell, Kind};

/// On a board of more cells than `FEW_CELLS`, cells smaller than this, in points, are flat squares.
const SHAPED_FROM: f32 = 26.0;
/// A small board can afford shaped tiles down to the size at which the shape stops showing.
const SHAPED_FROM_WITH_FEW_CELLS: f32 = 17.0;
const FEW_CELLS: usize = 1500;
/// Cells smaller than this have no label.
pub(super) const LABELLED_FROM: f32 = 13.0;
/// A flat square has more room for its label than a shaped tile.
const FLAT_LABEL_SCALE: f32 = 1.3;
/// Empty cells smaller than this have no dot.
const DOTTED_FROM: f32 = 7.0;

impl BoardPainter {
    /// Nothing, where it would be too small to read.
    pub(super) fn corner_label(&self, kind: Kind) -> Vec<Figure> {
        if self.view.cell < SHAPED_FROM || !self.labels_pictures {
            Vec::new()
        } else {
            figure::corner_label(kind)
        }
    }

    pub(super) fn is_flat(&self) -> bool {
        let has_few_cells = self.view.cells <= FEW_CELLS;
        self.view.cell
            < if has_few_cells {
                SHAPED_FROM_WITH_FEW_CELLS
            } else {
                SHAPED_FROM
            }
    }

    /// As much of a cell's figures as its size can show.
    pub(super) fn figures(&self, cell: Cell) -> Vec<Figure> {
        let size = self.view.cell;
        let scheme = &self.palette.scheme;
        let mut figures = figure::cell(cell, scheme);
        if self.is_flat() {
            figures.retain_mut(|figure| match figure {
                Figure::Text {
                    centre,
                    size: text_size,
                    ..
                } => {
                    *centre = [0.5; 2];
                    *text_size *= FLAT_LABEL_SCALE;
                    size >= LABELLED_FROM
                }
                _ => false,
            });
            let (inset, colour) = figure::square(cell, scheme);
            if !cell.is_empty() || size >= DOTTED_FROM {
                figures.insert(
                    0,
                    Figure::RoundedRect {
                        min: [inset; 2],
                        max: [1.0 - inset; 2],
                        radius: 0.0,
                        colour,
                    },
                );
            }
        }
        figures
    }

    /// The tile fades into the board, but its label stays readable.
    pub(super) fn dimmed_figures(&self, cell: Cell) -> Vec<Figure> {
        let scheme = &self.palette.scheme;
        let mut figures = self.figures(cell);
        for figure in &mut figures {
            match figure {
                Figure::Text { colour, .. } => *colour = scheme.dimmed_label(),
                Figure::RoundedRect { colour, .. } => *colour = scheme.dimmed(*colour),
                _ => {}
            }
        }
        figures
    }
}
