//! From rows of cell texts to a board.

use super::numbers::Numbers;
use super::row::{Row, usual_width};
use super::spelling::{Spelling, parse, whole_number};
use super::{other_meanings, respell};
use crate::format::error::Reason;
use crate::format::notice::{Notice, Notices};
use crate::format::quote::Quote;
use crate::format::size::Size;
use crate::puzzle::{Board, Kind, MAX_SIDE, Pos};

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
            (Spelling::FlippedTile, Notice::TileFlipped),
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
    if spellings.has(Spelling::TileNumber) {
        notices.extend(other_meanings::of(&cells, numbers));
    }
    Ok(Board::from_fn(rows.len(), cols, |pos| {
        cells[pos.row as usize * cols + pos.col as usize]
    }))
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
