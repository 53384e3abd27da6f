//! From rows of cell texts to a board.

pub mod gaps;
pub mod numbers;
pub mod respell;

use super::error::Reason;
use super::notice::{Notice, Notices};
use super::quote::Quote;
use super::size::Size;
use crate::puzzle::{Board, Cell, Kind, MAX_SIDE, Pos};
use numbers::Numbers;

/// One row's cells. It stops one past the limit, so that a huge row costs nothing.
pub type Row<'a> = Vec<&'a str>;

pub fn row<'a>(cells: impl Iterator<Item = &'a str>) -> Row<'a> {
    cells.take(MAX_SIDE + 1).collect()
}

fn each_character(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices()
        .map(|(start, c)| &text[start..start + c.len_utf8()])
}

/// A row with a character a cell.
pub fn characters(text: &str) -> Row<'_> {
    row(each_character(text))
}

/// A row inside a list: a character a cell, unless commas or spaces separate them.
pub fn split(text: &str) -> Row<'_> {
    match text.trim() {
        text if text.contains(',') => row(text.split(',').map(str::trim)),
        text if text.contains(' ') => row(text.split_whitespace()),
        text => characters(text),
    }
}

/// The rows of one list. A comma that has strayed into a packed row stays a character of it, so
/// that the row is refused there.
pub fn split_rows<'a>(texts: &[&'a str]) -> Vec<Row<'a>> {
    let is_packed = |text: &str| text.len() > 1 && !text.contains([',', ' ']);
    let has_packed_row = texts.iter().any(|text| is_packed(text.trim()));
    let is_packed_but_for_comma = |text: &str| {
        let rest = text.strip_suffix(',').or(text.strip_prefix(','));
        rest.is_some_and(|rest| is_packed(rest) && whole_number(rest).is_none())
    };
    let are_packed = has_packed_row
        || texts
            .iter()
            .all(|text| is_packed_but_for_comma(text.trim()));
    let split_row = |&text: &&'a str| {
        if are_packed && text.contains(',') {
            characters(text.trim())
        } else {
            split(text)
        }
    };
    texts.iter().map(split_row).collect()
}

/// The ways to write a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Spelling {
    Dot,
    Star,
    QuestionMark,
    Blank,
    Hash,
    Upper,
    Lower,
    /// The number of an empty cell, a wall or a slot.
    OtherNumber,
    TileNumber,
}

/// Where each spelling is first used.
#[derive(Default)]
struct Spellings([Option<Pos>; Spelling::TileNumber as usize + 1]);

impl Spellings {
    fn record(&mut self, spelling: Spelling, pos: Pos) {
        self.0[spelling as usize].get_or_insert(pos);
    }

    fn first(&self, spelling: Spelling) -> Option<Pos> {
        self.0[spelling as usize]
    }

    fn has(&self, spelling: Spelling) -> bool {
        self.first(spelling).is_some()
    }

    /// Letters may have 0 and -1 between them, but not beside dots: then a 0 is likely an O.
    fn number_among_letters(&self) -> Option<Pos> {
        if !self.has(Spelling::Upper) && !self.has(Spelling::Lower) {
            return None;
        }
        let beside_dots = self
            .first(Spelling::OtherNumber)
            .filter(|_| self.has(Spelling::Dot));
        self.first(Spelling::TileNumber).or(beside_dots)
    }

    fn add_notices(&self, numbers: Numbers, notices: &mut Notices) {
        for (spelling, notice) in [
            (Spelling::Blank, Notice::BlanksAsEmpty),
            (Spelling::Hash, Notice::HashAsWall),
            (Spelling::Lower, Notice::LowerCaseAsCapitals),
        ] {
            if self.has(spelling) {
                notices.add(notice);
            }
        }
        let has_numbers = self.has(Spelling::TileNumber) || self.has(Spelling::OtherNumber);
        if has_numbers && !numbers.is_given() {
            notices.add(Notice::NumbersAsCells);
        }
    }
}

fn parse(text: &str, numbers: Numbers) -> Option<(Cell, Spelling)> {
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
    let cell = numbers.cell_of(whole_number(text)?)?;
    let spelling = if cell.is_tile() {
        Spelling::TileNumber
    } else {
        Spelling::OtherNumber
    };
    Some((cell, spelling))
}

/// A spreadsheet or `NumPy` may write whole numbers with a decimal point.
pub fn whole_number(text: &str) -> Option<i64> {
    let digits = text
        .strip_suffix(".0")
        .or_else(|| text.strip_suffix('.'))
        .unwrap_or(text);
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

/// The most common width, and of those the greatest: a row is more often cut short than lengthened.
pub fn usual_width(rows: &[Row]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(Vec::len).collect();
    widths.sort_unstable();
    widths
        .chunk_by(PartialEq::eq)
        .max_by_key(|same| same.len())
        .map_or(0, |same| same[0])
}

pub fn board(rows: &[Row], numbers: Numbers, notices: &mut Notices) -> Result<Board, Reason> {
    numbers.check().map_err(Reason::Numbers)?;
    check_limits(rows)?;
    board_as_spelled(rows, numbers, notices).or_else(|reason| {
        let usual = respell::usual_spellings(rows, numbers, notices);
        if usual.is_empty() {
            return Err(reason);
        }
        let rows: Vec<Row> = rows
            .iter()
            .map(|row| {
                row.iter()
                    .map(|&text| usual.get(text).map_or(text, String::as_str))
                    .collect()
            })
            .collect();
        board_as_spelled(&rows, numbers, notices)
    })
}

fn board_as_spelled(
    rows: &[Row],
    numbers: Numbers,
    notices: &mut Notices,
) -> Result<Board, Reason> {
    // The cells come first, so that a stray character is named before the width that it spoils.
    let mut cells = Vec::new();
    let mut spellings = Spellings::default();
    for (row, texts) in rows.iter().enumerate() {
        for (col, text) in texts.iter().enumerate() {
            let pos = Pos::new(row, col);
            let (cell, spelling) =
                parse(text, numbers).ok_or_else(|| bad_cell(pos, text, numbers))?;
            cells.push(cell);
            spellings.record(spelling, pos);
        }
    }
    let cols = width(rows)?;
    if let Some(pos) = spellings.number_among_letters() {
        return Err(odd_one_out(rows, pos));
    }
    if spellings.has(Spelling::Upper) && spellings.has(Spelling::Lower) {
        refuse_two_cases(rows)?;
    }
    spellings.add_notices(numbers, notices);
    if spellings.has(Spelling::TileNumber)
        && let Some(slot) = number_of_mask(&cells, numbers)
    {
        notices.add(Notice::MayBeShape { slot });
    }
    Ok(Board::from_fn(rows.len(), cols, |pos| {
        cells[pos.row as usize * cols + pos.col as usize]
    }))
}

/// The number that every tile has, on a board with more than one pair, unless the user has said
/// which numbers are slots or kinds.
fn number_of_mask(cells: &[Cell], numbers: Numbers) -> Option<i64> {
    let mut tiles = cells.iter().filter(|cell| cell.is_tile());
    let first = tiles.clone().next()?;
    let is_mask = numbers.slot.is_none()
        && numbers.first.is_none()
        && tiles.clone().all(|tile| tile == first)
        && tiles.nth(2).is_some();
    numbers.number_of(*first).ok().filter(|_| is_mask)
}

/// Compares a board with the size that the input states for it.
pub fn check_size(stated: Size, board: &Board, notices: &mut Notices) -> Result<(), Reason> {
    let actual = Size::of(board);
    if stated == actual {
        Ok(())
    } else if stated.transposed() == actual {
        notices.add(Notice::SizeTransposed);
        Ok(())
    } else {
        Err(Reason::WrongSize { stated, actual })
    }
}

/// On a board of both letters and numbers, blames the first of whichever there are fewer of.
fn odd_one_out(rows: &[Row], first_number: Pos) -> Reason {
    let mut letters = Vec::new();
    let mut numbers = 0;
    for (row, texts) in rows.iter().enumerate() {
        for (col, text) in texts.iter().enumerate() {
            if text.contains(char::is_alphabetic) {
                letters.push(Pos::new(row, col));
            }
            numbers += usize::from(whole_number(text).is_some());
        }
    }
    let quote = |pos: Pos| Quote::new(rows[pos.row as usize][pos.col as usize]);
    match letters.first() {
        Some(&pos) if letters.len() < numbers => Reason::LetterAmongNumbers {
            pos,
            text: quote(pos),
        },
        _ => Reason::NumberAmongLetters {
            pos: first_number,
            text: quote(first_number),
        },
    }
}

fn bad_cell(pos: Pos, text: &str, numbers: Numbers) -> Reason {
    let is_number = whole_number(text).is_some();
    let text = Quote::new(text);
    if !is_number {
        Reason::NotACell { pos, text }
    } else if numbers.is_given() {
        Reason::NumberWithoutMeaning { pos, text }
    } else {
        Reason::NumberOutOfRange { pos, text }
    }
}

fn check_limits(rows: &[Row]) -> Result<(), Reason> {
    if rows.len() > MAX_SIDE {
        return Err(Reason::TooManyRows);
    }
    match rows.iter().position(|row| row.len() > MAX_SIDE) {
        Some(index) => Err(Reason::RowTooLong { row: index + 1 }),
        None => Ok(()),
    }
}

fn width(rows: &[Row]) -> Result<usize, Reason> {
    let usual = usual_width(rows);
    if usual == 0 {
        return Err(Reason::EmptyBoard);
    }
    match rows.iter().position(|row| row.len() != usual) {
        Some(index) => Err(Reason::UnevenRow {
            row: index + 1,
            cells: rows[index].len(),
            usual,
        }),
        None => Ok(usual),
    }
}

/// Where a label comes in both cases, and each case pairs up on its own, they may be two kinds.
fn refuse_two_cases(rows: &[Row]) -> Result<(), Reason> {
    let mut upper = vec![0_usize; Kind::COUNT];
    let mut lower = vec![0_usize; Kind::COUNT];
    for (cell, spelling) in rows
        .iter()
        .flatten()
        .filter_map(|text| parse(text, Numbers::default()))
    {
        match cell.kind() {
            Some(kind) if spelling == Spelling::Lower => lower[kind.index()] += 1,
            Some(kind) => upper[kind.index()] += 1,
            None => {}
        }
    }
    let each_case_pairs_up = upper.iter().chain(&lower).all(|count| count % 2 == 0);
    match Kind::all().find(|kind| upper[kind.index()] > 0 && lower[kind.index()] > 0) {
        Some(kind) if each_case_pairs_up => Err(Reason::BothCases(kind)),
        _ => Ok(()),
    }
}
