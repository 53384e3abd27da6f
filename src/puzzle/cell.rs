//! What one square of a board holds.

use std::fmt::{self, Write as _};

const LETTERS: u16 = 26;

/// A kind of tile, labelled and ordered like a spreadsheet column: `A` to `Z`, then `AA` to `ZZ`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
pub struct Kind(u16);

impl Kind {
    /// Every label of one or two letters.
    pub const COUNT: usize = (LETTERS + LETTERS * LETTERS) as usize;

    pub fn new(index: usize) -> Option<Self> {
        (index < Self::COUNT).then_some(Self(index as u16))
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT as u16).map(Self)
    }

    /// Reads one or two letters of either case.
    pub fn from_label(label: &str) -> Option<Self> {
        let digit = |letter: u8| {
            letter
                .is_ascii_alphabetic()
                .then(|| u16::from(letter.to_ascii_uppercase() - b'A'))
        };
        match *label.as_bytes() {
            [only] => Some(Self(digit(only)?)),
            [first, second] => Some(Self((digit(first)? + 1) * LETTERS + digit(second)?)),
            _ => None,
        }
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn has_two_letters(self) -> bool {
        self.0 >= LETTERS
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |digit: u16| char::from(b'A' + digit as u8);
        if self.has_two_letters() {
            f.write_char(letter(self.0 / LETTERS - 1))?;
        }
        f.write_char(letter(self.0 % LETTERS))
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Empty, a wall, a slot or a tile. It is one number so that whole rows can be scanned with vector
/// instructions.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell(u16);

impl Cell {
    pub const EMPTY: Self = Self(0);
    pub const WALL: Self = Self(1);
    /// A tile whose kind is dealt later. A board with one is a shape.
    pub const SLOT: Self = Self(2);
    /// The code of kind A. The other kinds follow it.
    const FIRST_TILE: u16 = 3;
    /// One more than the largest [`Cell::code`].
    pub const CODES: usize = Kind::COUNT + Self::FIRST_TILE as usize;

    pub fn kind(self) -> Option<Kind> {
        self.0.checked_sub(Self::FIRST_TILE).map(Kind)
    }

    pub fn is_tile(self) -> bool {
        self.0 >= Self::FIRST_TILE
    }

    /// A tile or a slot: what gravity moves.
    pub fn can_fall(self) -> bool {
        self.0 >= Self::SLOT.0
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// A small number that differs for every value.
    pub fn code(self) -> u16 {
        self.0
    }
}

impl From<Kind> for Cell {
    fn from(Kind(index): Kind) -> Self {
        Self(index + Self::FIRST_TILE)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind() {
            Some(kind) => kind.fmt(f),
            None if self.is_empty() => f.write_char('.'),
            None if *self == Self::SLOT => f.write_char('?'),
            None => f.write_char('*'),
        }
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_run_like_spreadsheet_columns() {
        let labels: Vec<String> = Kind::all().map(|kind| kind.to_string()).collect();
        assert_eq!(
            [0, 25, 26, 27, 52, 701].map(|n| labels[n].as_str()),
            ["A", "Z", "AA", "AB", "BA", "ZZ"]
        );
        assert!(Kind::all().all(|kind| Kind::from_label(&kind.to_string()) == Some(kind)));
        assert_eq!(["", "AAA", "A1", "é"].map(Kind::from_label), [None; 4]);
    }
}
