//! One cell, and the ways to write it.

use super::numbers::Numbers;
use super::respell;
use crate::puzzle::{Cell, Kind};

/// Tiled sets these bits of a tile's number to flip or turn its picture.
const FLIP_BITS: u32 = 0xF000_0000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    Dot,
    Star,
    QuestionMark,
    Blank,
    Hash,
    Upper,
    Lower,
    /// The number of an empty cell, a wall or a slot.
    OtherNumber,
    FlippedTile,
    TileNumber,
}

pub fn parse(text: &str, numbers: Numbers) -> Option<(Cell, Spelling)> {
    Some(match text.as_bytes() {
        b"." => (Cell::EMPTY, Spelling::Dot),
        b"*" => (Cell::WALL, Spelling::Star),
        b"?" => (Cell::SLOT, Spelling::QuestionMark),
        b"" => (Cell::EMPTY, Spelling::Blank),
        b"#" => (Cell::WALL, Spelling::Hash),
        [b'A'..=b'Z'] | [b'A'..=b'Z', b'A'..=b'Z'] => {
            (Kind::from_label(text)?.into(), Spelling::Upper)
        }
        [b'A'..=b'z', ..] => (Kind::from_label(text)?.into(), Spelling::Lower),
        _ => parse_number(text, numbers)?,
    })
}

fn parse_number(text: &str, numbers: Numbers) -> Option<(Cell, Spelling)> {
    let number = whole_number(text)?;
    let Some(cell) = numbers.cell_of(number) else {
        // Tiled's CSV has the same bits as a negative number.
        let bits = u32::try_from(number).or(i32::try_from(number).map(i32::cast_unsigned));
        let cell = numbers.cell_of((bits.ok()? & !FLIP_BITS).into())?;
        return Some((cell, Spelling::FlippedTile));
    };
    let spelling = if cell.is_tile() {
        Spelling::TileNumber
    } else {
        Spelling::OtherNumber
    };
    Some((cell, spelling))
}

/// A spreadsheet or `NumPy` may write whole numbers with a decimal point, or as `1,001`.
pub fn whole_number(text: &str) -> Option<i64> {
    let digits = text
        .strip_suffix(".0")
        .or_else(|| text.strip_suffix('.'))
        .unwrap_or(text);
    let has_thousands = digits.contains(',')
        && !digits.starts_with([',', '0'])
        && digits.split(',').skip(1).all(|group| group.len() == 3);
    if has_thousands {
        return digits.replace(',', "").parse().ok();
    }
    digits.parse().ok()
}

/// Whether it is a cell where the numbers have their usual meaning.
pub fn is_cell(text: &str) -> bool {
    parse(text, Numbers::default()).is_some()
}

/// Whether it is a cell in some game. Digits after a 0 are a packed row.
pub fn could_be_cell(text: &str) -> bool {
    is_cell(text)
        || (whole_number(text).is_some() && !text.starts_with('0'))
        || respell::is_suit_and_rank(text)
        || respell::is_empty_sign(text)
}
