//! Figures as SVG.

use std::collections::BTreeSet;
use std::fmt::{self, Write as _};

use super::Colour;
use super::figure::{self, Figure};
use super::sheet::{Panel, Sheet, is_unwritable};

/// How far the baseline lies under the middle of a capital letter, in ems.
pub const HALF_CAP_HEIGHT: f32 = 0.364;

/// A colour as the value of the attribute `name`, with its opacity.
struct Paint(&'static str, Colour);

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(name, Colour([red, green, blue, alpha])) = *self;
        write!(f, "{name}=\"#{red:02x}{green:02x}{blue:02x}\"")?;
        if alpha == 255 {
            Ok(())
        } else {
            write!(f, " {name}-opacity=\"{:.2}\"", f32::from(alpha) / 255.0)
        }
    }
}

pub fn document(width: u32, height: u32, body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{width}\" \
         height=\"{height}\" viewBox=\"0 0 {width} {height}\" font-family=\"'Inter Variable', Inter, sans-serif\" \
         font-weight=\"600\" text-anchor=\"middle\">\n{body}</svg>\n"
    )
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

/// `figures` with their origin at `corner`, and `cell` pixels to a unit.
pub fn elements(figures: &[Figure], corner: [u32; 2], cell: u32) -> String {
    let mut svg = String::new();
    for figure in figures {
        let rect = |[x, y]: [f32; 2], [right, bottom]: [f32; 2], radius: f32| {
            format!(
                "rect x=\"{x:.2}\" y=\"{y:.2}\" width=\"{:.2}\" height=\"{:.2}\" rx=\"{radius:.2}\"",
                right - x,
                bottom - y
            )
        };
        let stroke = |width: f32, colour: Colour| {
            format!(
                "fill=\"none\" {} stroke-width=\"{width:.2}\"",
                Paint("stroke", colour)
            )
        };
        _ = match figure
            .clone()
            .placed(corner.map(|side| side as f32), cell as f32, 1.0)
        {
            Figure::RoundedRect {
                min,
                max,
                radius,
                colour,
            } => {
                writeln!(
                    svg,
                    "<{} {}/>",
                    rect(min, max, radius),
                    Paint("fill", colour)
                )
            }
            Figure::Frame {
                min,
                max,
                radius,
                width,
                colour,
            } => {
                writeln!(
                    svg,
                    "<{} {}/>",
                    rect(min, max, radius),
                    stroke(width, colour)
                )
            }
            Figure::Disc {
                centre: [x, y],
                radius,
                colour,
            } => {
                writeln!(
                    svg,
                    "<circle cx=\"{x:.2}\" cy=\"{y:.2}\" r=\"{radius:.2}\" {}/>",
                    Paint("fill", colour)
                )
            }
            Figure::Line {
                points,
                width,
                colour,
            } => {
                let points: Vec<_> = points
                    .iter()
                    .map(|[x, y]| format!("{x:.2},{y:.2}"))
                    .collect();
                writeln!(
                    svg,
                    "<polyline points=\"{}\" {} stroke-linejoin=\"round\"/>",
                    points.join(" "),
                    stroke(width, colour)
                )
            }
            Figure::Text {
                centre: [x, y],
                size,
                text,
                colour,
            } => {
                let (y, fill) = (y + HALF_CAP_HEIGHT * size, Paint("fill", colour));
                writeln!(
                    svg,
                    "<text x=\"{x:.2}\" y=\"{y:.2}\" font-size=\"{size:.2}\" {fill}>{}</text>",
                    escaped(&text)
                )
            }
        };
    }
    svg
}

/// The backdrop, `title` and the bare boards.
pub fn background(sheet: &Sheet, title: &str) -> String {
    let (width, height, size) = (sheet.width as f32, sheet.height as f32, sheet.title_size);
    let mut figures = vec![Figure::RoundedRect {
        min: [0.0; 2],
        max: [width, height],
        radius: 0.0,
        colour: sheet.scheme.backdrop,
    }];
    if !title.is_empty() {
        figures.push(Figure::Text {
            centre: [width / 2.0, size * 1.25],
            size,
            text: title.to_owned(),
            colour: sheet.scheme.text,
        });
    }
    let surfaces = sheet
        .corners()
        .map(|corner| elements(&sheet.surface, corner, sheet.cell));
    [elements(&figures, [0, 0], 1)]
        .into_iter()
        .chain(surfaces)
        .collect()
}

/// A whole picture. Each kind of cell is defined once and then referred to.
pub fn picture<E>(
    sheet: &Sheet,
    full_title: &str,
    panels: impl Iterator<Item = Result<Panel, E>>,
) -> Result<String, E> {
    let (mut body, mut definitions, mut defined) = (
        background(sheet, &sheet.title),
        String::new(),
        BTreeSet::new(),
    );
    for (panel, [left, top]) in panels.zip(sheet.corners()) {
        let panel = panel?;
        for (pos, &cell) in panel.board.positions().zip(panel.board.cells()) {
            if defined.insert(cell.code()) {
                _ = writeln!(
                    definitions,
                    "<g id=\"c{}\">\n{}</g>",
                    cell.code(),
                    elements(&figure::cell(cell, &sheet.scheme), [0, 0], sheet.cell)
                );
            }
            let (x, y) = (
                left + pos.col as u32 * sheet.cell,
                top + pos.row as u32 * sheet.cell,
            );
            _ = writeln!(
                body,
                "<use xlink:href=\"#c{}\" x=\"{x}\" y=\"{y}\"/>",
                cell.code()
            );
        }
        body += &elements(&panel.overlay, [left, top], sheet.cell);
    }
    let title = escaped(&full_title.replace(is_unwritable, " "));
    Ok(document(
        sheet.width,
        sheet.height,
        &format!("<title>{title}</title>\n<defs>\n{definitions}</defs>\n{body}"),
    ))
}
