//! Lines of text on a sheet, and how much room they take. Lengths are in pixels.

use crate::drawing::figure::{Figure, Point};
use crate::drawing::{Colour, Scheme};
use crate::quoting;

/// A longer line would make the picture far wider than its board.
const MAX_CHARS: usize = 120;
/// The space that a line keeps free, half at each end.
const SPARE_EMS: f32 = 2.0;

#[derive(Clone, Debug)]
pub struct Label {
    pub centre: Point,
    pub size: f32,
    pub text: String,
    pub colour: Colour,
}

impl Label {
    pub fn figure(&self) -> Figure {
        Figure::Text {
            centre: self.centre,
            size: self.size,
            text: self.text.clone(),
            colour: self.colour,
        }
    }
}

pub fn warning_colour(scheme: &Scheme) -> Colour {
    Colour::hex(if scheme.is_dark { 0xff_8f80 } else { 0xb4_2318 })
}

/// XML cannot hold these, even escaped.
pub fn is_unwritable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}')
}

pub fn on_one_line(text: &str) -> String {
    let words: Vec<&str> = text
        .split(|c: char| c.is_whitespace() || is_unwritable(c))
        .filter(|word| !word.is_empty())
        .collect();
    quoting::shortened(&words.join(" "), MAX_CHARS)
}

/// A generous guess, since an SVG's viewer may have other fonts.
pub fn width_in_ems(text: &str) -> f32 {
    let ems_of = |c: char| match c {
        ' ' | '.' | ',' | ':' | '(' | ')' => 0.4,
        'm' | 'w' => 1.0,
        'a'..='z' => 0.6,
        '0'..='9' => 0.7,
        _ => 1.0,
    };
    text.chars().map(ems_of).sum::<f32>() + SPARE_EMS
}

/// On one line, and cut short to fit.
pub fn cut_to(text: &str, ems: f32) -> String {
    let line = on_one_line(text);
    (1..=line.chars().count())
        .rev()
        .map(|chars| quoting::shortened(&line, chars))
        .find(|shorter| width_in_ems(shorter) <= ems)
        .unwrap_or_default()
}

/// Broken between words into lines that fit.
pub fn wrapped(text: &str, ems: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if width_in_ems(&format!("{line} {word}")) <= ems => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
