//! Figures as SVG.

use std::collections::HashMap;
use std::fmt::Write as _;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::error::ExportError;
use super::label::{Label, is_unwritable};
use super::panel::Panel;
use super::sheet::{BoardPlace, PixelPos, Sheet};
use super::stamp::{Stamp, StampKey};
use crate::art;
use crate::drawing::Colour;
use crate::drawing::figure::{Figure, Point};
use crate::quoting;

/// How far the baseline lies under the middle of a capital letter, in ems.
pub const HALF_CAP_HEIGHT: f32 = 0.364;

/// A tile's picture has this many times the pixels that it covers, since an SVG is zoomed into.
const PICTURE_DENSITY: u32 = 2;

/// A whole picture, panel by panel. Each kind of cell is defined once and then referred to.
pub struct SvgWriter<'a> {
    sheet: &'a Sheet,
    body: String,
    definitions: String,
    ids: HashMap<StampKey, usize>,
}

impl<'a> SvgWriter<'a> {
    pub fn new(sheet: &'a Sheet) -> Self {
        let labels: Vec<_> = sheet.labels.iter().map(Label::figure).collect();
        Self {
            sheet,
            body: background(sheet, &labels),
            definitions: String::new(),
            ids: HashMap::new(),
        }
    }

    pub fn add(&mut self, panel: &Panel, place: &BoardPlace) -> Result<(), ExportError> {
        for pos in panel.board.positions() {
            let id = self.id_of(&Stamp::new(panel.board[pos], place))?;
            let [x, y] = place.cell_corner(pos);
            _ = writeln!(self.body, r##"<use xlink:href="#c{id}" x="{x}" y="{y}"/>"##);
        }
        self.body += &elements(&panel.overlay, place.corner, place.cell_side);
        Ok(())
    }

    fn id_of(&mut self, stamp: &Stamp) -> Result<usize, ExportError> {
        if let Some(&id) = self.ids.get(&stamp.key()) {
            return Ok(id);
        }
        let id = self.ids.len();
        self.ids.insert(stamp.key(), id);
        let picture = image(stamp)?;
        let figures = elements(&stamp.figures(&self.sheet.scheme), [0, 0], stamp.side);
        _ = writeln!(self.definitions, "<g id=\"c{id}\">\n{picture}{figures}</g>");
        Ok(id)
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

/// The backdrop, `labels` and the bare boards.
pub fn background(sheet: &Sheet, labels: &[Figure]) -> String {
    let backdrop = Figure::RoundedRect {
        min: [0.0; 2],
        max: [sheet.width as f32, sheet.height as f32],
        radius: 0.0,
        colour: sheet.scheme.backdrop,
    };
    let mut svg = elements(&[backdrop], [0, 0], 1);
    svg += &elements(labels, [0, 0], 1);
    for place in &sheet.places {
        svg += &elements(&place.surface, place.corner, place.cell_side);
    }
    svg
}

/// The picture that a tile shows, held in the file itself. Empty if it has none.
fn image(stamp: &Stamp) -> Result<String, ExportError> {
    let side = stamp.side;
    let Some(picture) = stamp.picture(PICTURE_DENSITY * side) else {
        return Ok(String::new());
    };
    let png = art::to_png(&picture).map_err(ExportError::encoding)?;
    let data = BASE64.encode(png);
    Ok(format!(
        "<image width=\"{side}\" height=\"{side}\" xlink:href=\"data:image/png;base64,{data}\"/>\n"
    ))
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
