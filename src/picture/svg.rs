//! Figures as SVG.

use std::collections::BTreeSet;
use std::fmt::Write as _;

use super::colour::Colour;
use super::figure::{self, Figure, Point};
use super::panel::Panel;
use super::sheet::{PixelPos, Sheet, is_unwritable};
use crate::quoting;

/// How far the baseline lies under the middle of a capital letter, in ems.
pub const HALF_CAP_HEIGHT: f32 = 0.364;

/// How far the middle of the title lies under the top of the picture, in ems.
const TITLE_CENTRE: f32 = 1.25;

/// A whole picture, panel by panel. Each kind of cell is defined once and then referred to.
pub struct Drawing<'a> {
    sheet: &'a Sheet,
    body: String,
    definitions: String,
    defined_codes: BTreeSet<u16>,
}

impl<'a> Drawing<'a> {
    pub fn new(sheet: &'a Sheet) -> Self {
        Self {
            sheet,
            body: background(sheet, &sheet.title),
            definitions: String::new(),
            defined_codes: BTreeSet::new(),
        }
    }

    pub fn add(&mut self, panel: &Panel, corner: PixelPos) {
        let sheet = self.sheet;
        for pos in panel.board.positions() {
            let cell = panel.board[pos];
            let code = cell.code();
            if self.defined_codes.insert(code) {
                let parts = elements(&figure::cell(cell, &sheet.scheme), [0, 0], sheet.cell_side);
                _ = writeln!(self.definitions, "<g id=\"c{code}\">\n{parts}</g>");
            }
            let [x, y] = sheet.cell_corner(corner, pos);
            _ = writeln!(
                self.body,
                r##"<use xlink:href="#c{code}" x="{x}" y="{y}"/>"##
            );
        }
        self.body += &elements(&panel.overlay, corner, sheet.cell_side);
    }

    /// `full_title` names the document, and is not cut short as the drawn title is.
    pub fn finish(self, full_title: &str) -> String {
        let full_title = quoting::without_direction_controls(full_title);
        let title = escaped(&full_title.replace(is_unwritable, " "));
        let content = format!(
            "<title>{title}</title>\n<defs>\n{}</defs>\n{}",
            self.definitions, self.body
        );
        document(self.sheet.width, self.sheet.height, &content)
    }
}

pub fn document(width: u32, height: u32, body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"'Inter Variable', Inter, sans-serif\" font-weight=\"600\" \
         text-anchor=\"middle\">\n{body}</svg>\n"
    )
}

/// The backdrop, `title` and the bare boards.
pub fn background(sheet: &Sheet, title: &str) -> String {
    let mut figures = vec![Figure::RoundedRect {
        min: [0.0; 2],
        max: [sheet.width as f32, sheet.height as f32],
        radius: 0.0,
        colour: sheet.scheme.backdrop,
    }];
    if !title.is_empty() {
        figures.push(Figure::Text {
            centre: [sheet.width as f32 / 2.0, sheet.title_size * TITLE_CENTRE],
            size: sheet.title_size,
            text: title.to_owned(),
            colour: sheet.scheme.text,
        });
    }
    let mut svg = elements(&figures, [0, 0], 1);
    for panel in 0..sheet.panels {
        svg += &elements(&sheet.surface, sheet.corner(panel), sheet.cell_side);
    }
    svg
}

/// `figures` with their origin at `corner`, and `scale` pixels to a unit.
pub fn elements(figures: &[Figure], corner: PixelPos, scale: u32) -> String {
    let corner = corner.map(|side| side as f32);
    let mut svg = String::new();
    for figure in figures {
        svg += &element(figure.clone().placed(corner, scale as f32, 1.0));
        svg.push('\n');
    }
    svg
}

fn element(figure: Figure) -> String {
    match figure {
        Figure::RoundedRect {
            min,
            max,
            radius,
            colour,
        } => rect(min, max, radius, &paint("fill", colour)),
        Figure::Frame {
            min,
            max,
            radius,
            width,
            colour,
        } => rect(min, max, radius, &stroke(width, colour)),
        Figure::Disc {
            centre: [x, y],
            radius,
            colour,
        } => {
            let fill = paint("fill", colour);
            format!(r#"<circle cx="{x:.2}" cy="{y:.2}" r="{radius:.2}" {fill}/>"#)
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
            let points = points.join(" ");
            let stroke = stroke(width, colour);
            format!(r#"<polyline points="{points}" {stroke} stroke-linejoin="round"/>"#)
        }
        Figure::Text {
            centre: [x, y],
            size,
            text,
            colour,
        } => {
            let baseline = y + HALF_CAP_HEIGHT * size;
            let fill = paint("fill", colour);
            let text = escaped(&text);
            format!(
                r#"<text x="{x:.2}" y="{baseline:.2}" font-size="{size:.2}" {fill}>{text}</text>"#
            )
        }
    }
}

fn rect([x, y]: Point, [right, bottom]: Point, radius: f32, style: &str) -> String {
    let size = format!(r#"width="{:.2}" height="{:.2}""#, right - x, bottom - y);
    format!(r#"<rect x="{x:.2}" y="{y:.2}" {size} rx="{radius:.2}" {style}/>"#)
}

fn stroke(width: f32, colour: Colour) -> String {
    let paint = paint("stroke", colour);
    format!(r#"fill="none" {paint} stroke-width="{width:.2}""#)
}

/// A colour as the value of an attribute, with its opacity.
fn paint(attribute: &str, Colour([red, green, blue, alpha]): Colour) -> String {
    let mut paint = format!("{attribute}=\"#{red:02x}{green:02x}{blue:02x}\"");
    if alpha < u8::MAX {
        let opacity = f32::from(alpha) / 255.0;
        _ = write!(paint, r#" {attribute}-opacity="{opacity:.2}""#);
    }
    paint
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
