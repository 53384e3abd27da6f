//! From rows of cell texts to a board.

use super::{Notices, ReadError, fail};
use crate::puzzle::{Board, Cell, Kind, MAX_SIDE, Pos};
use crate::words;

/// One row's cells. It stops one past the limit, so that a huge row costs nothing.
pub type Row<'a> = Vec<&'a str>;

pub fn row<'a>(cells: impl Iterator<Item = &'a str>) -> Row<'a> {
    cells.take(MAX_SIDE + 1).collect()
}

pub fn characters(text: &str) -> Row<'_> {
    row(text
        .char_indices()
        .map(|(start, c)| &text[start..start + c.len_utf8()]))
}

/// A row inside a list: a character a cell, unless commas or spaces separate them.
pub fn split(text: &str) -> Row<'_> {
    match text.trim() {
        text if text.contains(',') => row(text.split(',').map(str::trim)),
        text if text.contains(' ') => row(text.split_whitespace()),
        text => characters(text),
    }
}

/// The ways to write a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Spelling {
    Dot,
    Star,
    Blank,
    Hash,
    Upper,
    Lower,
    /// 0 or -1.
    Sign,
    Number,
}

fn parse(text: &str) -> Option<(Cell, Spelling)> {
    Some(match text.as_bytes() {
        b"." => (Cell::EMPTY, Spelling::Dot),
        b"*" => (Cell::WALL, Spelling::Star),
        b"" => (Cell::EMPTY, Spelling::Blank),
        b"#" => (Cell::WALL, Spelling::Hash),
        [b'A'..=b'Z'] | [b'A'..=b'Z', b'A'..=b'Z'] => {
            (Kind::from_label(text)?.into(), Spelling::Upper)
        }
        [b'A'..=b'z', ..] => (Kind::from_label(text)?.into(), Spelling::Lower),
        // A spreadsheet or NumPy may write whole numbers with a decimal point.
        _ => match text
            .strip_suffix(".0")
            .or_else(|| text.strip_suffix('.'))
            .unwrap_or(text)
            .parse::<i16>()
            .ok()?
        {
            0 => (Cell::EMPTY, Spelling::Sign),
            -1 => (Cell::WALL, Spelling::Sign),
            number => (
                Kind::new(usize::try_from(number).ok()? - 1)?.into(),
                Spelling::Number,
            ),
        },
    })
}

pub fn is_cell(text: &str) -> bool {
    parse(text).is_some()
}

/// The most common of `widths`, and of those the greatest: a row is more often cut short than lengthened.
pub fn usual_width(widths: impl Iterator<Item = usize>) -> Option<usize> {
    let mut widths: Vec<usize> = widths.collect();
    widths.sort_unstable();
    widths
        .chunk_by(PartialEq::eq)
        .max_by_key(|same| same.len())
        .map(|same| same[0])
}

pub fn board(rows: &[Row], notices: &mut Notices) -> Result<Board, ReadError> {
    check_limits(rows)?;
    // The cells, and where each spelling is first used. A stray character is named before the width that it spoils.
    let (mut cells, mut first) = (Vec::new(), [None; 8]);
    for (pos, &text) in rows
        .iter()
        .enumerate()
        .flat_map(|(row, texts)| (0..).map(move |col| Pos::new(row, col)).zip(texts))
    {
        let Some((cell, spelling)) = parse(text) else {
            let wanted = if text.parse::<i64>().is_ok() {
                "-1 to 702"
            } else {
                "A to ZZ, . for empty or * for a wall"
            };
            return fail(format!(
                "{}: {} is not a cell; use {wanted}",
                pos.in_words(),
                words::quote(text)
            ));
        };
        cells.push(cell);
        first[spelling as usize].get_or_insert((pos, text));
    }
    let cols = width(rows)?;
    let board = Board::from_fn(rows.len(), cols, |pos| {
        cells[pos.row as usize * cols + pos.col as usize]
    });
    let used = |spelling: Spelling| first[spelling as usize];
    let has_letters = used(Spelling::Upper).or(used(Spelling::Lower)).is_some();
    let number =
        used(Spelling::Number).or(used(Spelling::Sign).filter(|_| used(Spelling::Dot).is_some()));
    if let Some((pos, text)) = number.filter(|_| has_letters) {
        return fail(format!(
            "{}: {} is a number, but other cells are letters",
            pos.in_words(),
            words::quote(text)
        ));
    }
    if used(Spelling::Upper).and(used(Spelling::Lower)).is_some() {
        refuse_two_cases(rows)?;
    }
    for (is_used, notice) in [
        (used(Spelling::Blank), "blank cells were read as empty"),
        (used(Spelling::Hash), "# was read as a wall"),
        (
            used(Spelling::Lower),
            "lower-case letters were read as capitals",
        ),
        (
            used(Spelling::Number).or(used(Spelling::Sign)),
            "numbers were read as 0 for empty, -1 for a wall and 1 for A",
        ),
    ] {
        if is_used.is_some() {
            notices.add(notice);
        }
    }
    Ok(board)
}

fn check_limits(rows: &[Row]) -> Result<(), ReadError> {
    if rows.len() > MAX_SIDE {
        return Err(ReadError::too_many_rows());
    }
    if let Some(wide) = rows.iter().position(|row| row.len() > MAX_SIDE) {
        return fail(format!(
            "row {} has more than {MAX_SIDE} cells, which is the limit",
            wide + 1
        ));
    }
    Ok(())
}

fn width(rows: &[Row]) -> Result<usize, ReadError> {
    let Some(width) = usual_width(rows.iter().map(Vec::len)).filter(|&width| width > 0) else {
        return fail("the board is empty");
    };
    match rows.iter().position(|row| row.len() != width) {
        Some(odd) => fail(format!(
            "row {} has {}, but the others have {width}",
            odd + 1,
            words::count(rows[odd].len(), "cell")
        )),
        None => Ok(width),
    }
}

/// Where a label comes in both cases, and each would make a puzzle on its own, they may be meant as two kinds.
fn refuse_two_cases(rows: &[Row]) -> Result<(), ReadError> {
    let mut counts = vec![[0_usize; 2]; Kind::COUNT];
    for (cell, spelling) in rows.iter().flatten().filter_map(|text| parse(text)) {
        if let Some(kind) = cell.kind() {
            counts[kind.index()][usize::from(spelling == Spelling::Lower)] += 1;
        }
    }
    let twofold = Kind::all().find(|kind| counts[kind.index()].iter().all(|&count| count > 0));
    match twofold.filter(|_| counts.iter().flatten().all(|count| count % 2 == 0)) {
        Some(kind) => fail(format!(
            "{kind} and {} could be one kind or two; use one case, and other labels for other kinds",
            kind.to_string().to_lowercase()
        )),
        None => Ok(()),
    }
}
