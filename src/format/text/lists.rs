//! Boards written as lists: of rows or of lists of cells, quoted or bare, amid code or in a table.

use super::super::cells::{self, Row};
use super::super::{ReadError, Reading, fail, json};
use super::brackets::{self, Form, Item};
use super::margin::{self, Margin};
use super::{Boards, Line, layout};

/// What the text comes to once the lists are found.
enum Piece<'a> {
    Word { line: usize, text: &'a str },
    List(List<'a>),
}

struct List<'a> {
    /// The indices of its first and last lines.
    first: usize,
    last: usize,
    rows: Vec<Row<'a>>,
    is_closed: bool,
    /// Whether it is a flat list of single cells: one column, or one row of a board that lacks outer brackets.
    is_of_cells: bool,
}

/// Nothing if the text holds no list.
pub fn read(lines: &[Line]) -> Result<Boards, ReadError> {
    if !lines.iter().any(|line| line.text.contains(['[', '{', '('])) {
        return Ok(Vec::new());
    }
    let names_rule = |line: &&Line| {
        json::RULE_NAMES.iter().any(|name| line.text.contains(name)) && line.text.contains("rules")
    };
    let ruled = lines
        .iter()
        .find(|line| names_rule(line) && line.text.contains([':', '=']) && line.text.contains('{'));
    if let Some(line) = ruled.or(lines.iter().find(|line| line.text.contains("max_turns"))) {
        return fail(format!(
            "line {} has rules, which can only be read from a valid JSON puzzle file",
            line.number
        ));
    }
    let mut pieces = Vec::new();
    collect(&brackets::parse(lines)?, &mut pieces);
    let lists: Vec<(usize, &List)> = (0..)
        .zip(&pieces)
        .filter_map(|(at, piece)| {
            if let Piece::List(list) = piece {
                Some((at, list))
            } else {
                None
            }
        })
        .collect();
    let mut is_listed = vec![false; lines.len()];
    for (_, list) in &lists {
        is_listed[list.first..=list.last].fill(true);
    }
    let is_bare_row = |&(line, &is_listed): &(&Line, &bool)| {
        !is_listed && !line.is_comment && layout::looks_like_cells(&line.text)
    };
    let bare_rows = lines
        .iter()
        .zip(&is_listed)
        .filter(is_bare_row)
        .filter(|(line, _)| margin::size(&line.text).is_none() && !line.text.contains("--"));
    // A title may have brackets too. Rows outside them, more than one answer for each list, give that away.
    if bare_rows.count() > lists.len() || lists.is_empty() {
        return Ok(Vec::new());
    }
    let boards = (0..lists.len()).map(|index| {
        let ((at, list), previous, next) = (
            lists[index],
            index.checked_sub(1).map(|index| lists[index]),
            lists.get(index + 1),
        );
        let before = &pieces[previous.map_or(0, |previous| previous.0 + 1)..at];
        let after = &pieces[at + 1..next.map_or(pieces.len(), |next| next.0)];
        let above = &lines[previous
            .map_or(0, |previous| previous.1.last + 1)
            .min(list.first)..list.first];
        let below = if next.is_none() {
            &lines[list.last + 1..]
        } else {
            &[]
        };
        let mut margin = margin(above, words_on(before, list.first));
        margin
            .after
            .extend(words_on(after, list.last).into_iter().map(str::to_owned));
        margin.after.extend(
            below
                .iter()
                .map(|line| line.text.trim().trim_matches('"').to_owned()),
        );
        let asides = lines[list.first..=list.last].iter().filter_map(|line| {
            if line.is_comment {
                Some(line.original)
            } else {
                line.text.split_once(" //").map(|parts| parts.1)
            }
        });
        margin.skipped.extend(asides.take(9).map(str::to_owned));
        (lines[list.first].number, board(list, margin, lines))
    });
    Ok(boards.collect())
}

fn board(list: &List, mut margin: Margin, lines: &[Line]) -> Result<Reading, ReadError> {
    if !list.is_closed {
        return fail(format!(
            "the list that starts on line {} is cut off",
            lines[list.first].number
        ));
    }
    if list.is_of_cells && list.rows.len() > 1 && list.rows[0].len() == 1 && margin.size.is_none() {
        margin
            .notices
            .add("each item of the list was read as a row, which makes one column");
    }
    if list
        .rows
        .iter()
        .flatten()
        .all(|cell| cell.len() == 2 && cell.contains(char::is_alphabetic))
        && list.rows[0].len() > 1
    {
        margin
            .notices
            .add("each two-letter item was read as one cell, not as a row");
    }
    margin.finish(&list.rows)
}

fn words_on<'a>(pieces: &[Piece<'a>], wanted: usize) -> Vec<&'a str> {
    pieces
        .iter()
        .filter_map(|piece| {
            if let Piece::Word { line, text } = *piece {
                (line == wanted).then_some(text)
            } else {
                None
            }
        })
        .collect()
}

/// The lines above a list, and the words before it on its own line. The last two numbers are its size.
fn margin(above: &[Line], mut before: Vec<&str>) -> Margin {
    let mut margin = Margin::default();
    let numbers: Vec<usize> = before.iter().filter_map(|word| word.parse().ok()).collect();
    if let [.., rows, cols] = numbers[..] {
        margin.size = Some((rows, cols));
        before.retain(|word| word.parse::<usize>().is_err());
    }
    margin.size = margin.size.or_else(|| {
        before
            .pop_if(|word| margin::size(word).is_some())
            .and_then(margin::size)
    });
    for line in above {
        match margin::size(&line.text).filter(|_| margin.size.is_none()) {
            Some(size) => margin.size = Some(size),
            None if layout::looks_like_cells(&line.text)
                && !margin::is_wordy(&line.text)
                && line.text.contains(['.', '*']) =>
            {
                margin.skipped.push(line.original.to_owned());
            }
            None => margin.add_heading(line),
        }
    }
    margin.skipped.push(before.join(" "));
    margin
}

/// Flattens everything but the lists.
fn collect<'a>(items: &[Item<'a>], pieces: &mut Vec<Piece<'a>>) {
    for item in items {
        match (&item.form, as_list(item)) {
            (_, Some(list)) => add_list(list, pieces),
            // An index, as in `board[4][5]`, is no part of a size.
            (
                Form::Group {
                    bracket: '[',
                    items,
                    ..
                },
                None,
            ) if items.len() == 1 && items[0].text().is_some() => {}
            (Form::Group { items, .. }, None) => collect(items, pieces),
            (&(Form::Word(text) | Form::Quoted(text)), None) => pieces.push(Piece::Word {
                line: item.first,
                text,
            }),
        }
    }
}

/// Lists of cells that follow each other with nothing between are the rows of one board.
fn add_list<'a>(list: List<'a>, pieces: &mut Vec<Piece<'a>>) {
    match pieces.last_mut() {
        Some(Piece::List(above)) if above.is_of_cells && list.is_of_cells => {
            if above.rows.iter().all(|row| row.len() == 1) {
                above.rows = vec![above.rows.concat()];
            }
            above.rows.push(list.rows.concat());
            (above.last, above.is_closed) = (list.last, list.is_closed);
        }
        _ => pieces.push(Piece::List(list)),
    }
}

fn as_list<'a>(item: &Item<'a>) -> Option<List<'a>> {
    let Form::Group {
        bracket,
        ref items,
        is_closed,
    } = item.form
    else {
        return None;
    };
    let list = |rows, is_of_cells| {
        Some(List {
            first: item.first,
            last: item.last,
            rows,
            is_closed,
            is_of_cells,
        })
    };
    if let Some(texts) = texts(item) {
        let is_quoted = items
            .iter()
            .all(|item| matches!(item.form, Form::Quoted(_)));
        let is_number = |text: &&str| text.parse::<i32>().is_ok();
        let row_like = texts
            .iter()
            .filter(|text| {
                layout::looks_like_cells(text)
                    && (is_quoted
                        || !text.contains(char::is_alphabetic)
                        || texts.len() > 1
                        || !margin::is_wordy(text))
            })
            .count();
        let is_index =
            texts.len() == 1 && !is_quoted && (texts.iter().all(is_number) || texts[0].len() == 1);
        let is_argument = bracket == '(' && (!is_quoted || texts.len() == 1);
        if 2 * row_like < texts.len() || is_index || is_argument {
            return None;
        }
        let is_of_cells = texts.len() > 1
            && texts.iter().all(|text| {
                text.chars().count() <= 1 || !is_quoted && is_number(text) && text.len() < 4
            });
        return list(
            texts
                .into_iter()
                .map(|text| {
                    if is_of_cells {
                        vec![text]
                    } else {
                        cells::split(text)
                    }
                })
                .collect(),
            is_of_cells,
        );
    }
    // Otherwise each item is a list of cells. A longer text in one makes this a list of boards instead.
    let rows: Vec<Row> = items.iter().map(texts).collect::<Option<_>>()?;
    let cell_like = rows
        .iter()
        .flatten()
        .filter(|text| cells::is_cell(text) || text.chars().count() == 1)
        .count();
    if rows.is_empty() || 2 * cell_like <= rows.iter().map(Vec::len).sum() {
        None
    } else {
        list(rows, false)
    }
}

/// The items of a group that has some, and no group among them.
fn texts<'a>(item: &Item<'a>) -> Option<Vec<&'a str>> {
    match &item.form {
        Form::Group { items, .. } if !items.is_empty() => items.iter().map(Item::text).collect(),
        _ => None,
    }
}
