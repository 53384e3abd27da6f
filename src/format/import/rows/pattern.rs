//! What the rows of a board have in common, by which a title is told from a damaged row.
//!
//! When in doubt a line is a row: a title that is taken for one gets an error that names it, but a
//! row that is taken for a title would silently change the puzzle.

use crate::format::cells;
use crate::format::import::text::layout::{self, Choice, Layout};
use crate::format::import::text::prose;
use crate::format::size::Size;

/// One slip of the hand adds, drops or spoils one cell.
const MAX_SLIPS: usize = 1;
/// On a narrower board, any count of one or two digits would be about as wide as a row.
const MIN_WIDTH_TO_DOUBT_A_COUNT: usize = 3;

pub struct RowPattern {
    pub layout: Layout,
    /// 0 if no line is a row by itself.
    width: usize,
    is_lower_case: bool,
    /// Whether question marks are usual here. On one line alone, they may be punctuation.
    has_slots: bool,
}

/// How one line compares with the pattern.
struct Comparison {
    pieces: usize,
    /// How many of the pieces are not cells.
    bad: usize,
    /// It has only cells, and as many as the other rows.
    is_whole: bool,
    is_about_as_wide: bool,
}

impl RowPattern {
    pub fn of(lines: &[&str], size: Option<Size>) -> Self {
        let is_one_column = size.is_some_and(|size| size.cols == 1)
            && lines.iter().all(|line| cells::is_cell(line.trim()));
        let Choice { layout, width } = if is_one_column {
            Choice {
                layout: Layout::Single,
                width: 1,
            }
        } else {
            Layout::choose(lines)
        };
        let mut with_small_letters = 0;
        let mut with_capitals = 0;
        let mut with_question_marks = 0;
        for line in lines.iter().filter(|line| !prose::is_phrase(line)) {
            with_question_marks += usize::from(line.contains('?'));
            with_small_letters += usize::from(line.contains(|c: char| c.is_ascii_lowercase()));
            with_capitals += usize::from(line.contains(|c: char| c.is_ascii_uppercase()));
        }
        Self {
            layout,
            width,
            is_lower_case: with_small_letters > with_capitals,
            has_slots: with_question_marks > 1,
        }
    }

    pub fn could_be_row(&self, text: &str) -> bool {
        if self.has_shape_of_row(text) {
            true
        } else if prose::is_wordy(text) {
            self.words_could_be_cells(text) || self.holds_row(text) || self.is_whole_board(text)
        } else {
            self.signs_could_be_cells(text)
        }
    }

    /// Whether a line that could be a row is as good a title, as `Ryan` is above small letters.
    pub fn could_be_title_too(&self, text: &str) -> bool {
        self.is_lower_case
            && text.contains(char::is_uppercase)
            && prose::is_wordy(text)
            && !self.has_shape_of_row(text)
    }

    /// Whether the line is a spreadsheet's row with nothing in it.
    pub fn is_blank_row(&self, text: &str) -> bool {
        matches!(self.layout, Layout::Separated(_))
            && self.layout.split(text).iter().all(|piece| piece.is_empty())
    }

    /// A line with the board's separators and number of cells is a row, whatever the cells hold.
    fn has_shape_of_row(&self, text: &str) -> bool {
        let row = self.layout.split(text);
        row.len() == self.width
            && match self.layout {
                Layout::Separated(_) => !layout::is_caption(&row),
                // Any title has spaces, so they alone prove nothing.
                Layout::Spaced => !prose::is_wordy(text) || self.layout.is_mostly_cells(text),
                Layout::Packed | Layout::Single => false,
            }
    }

    fn compare(&self, text: &str) -> Comparison {
        let row = self.layout.split(text);
        let is_question = !self.has_slots && row.len() != self.width && prose::is_question(text);
        let is_bad = |piece: &str| !cells::is_cell(piece) || (is_question && piece == "?");
        let bad = row.iter().filter(|piece| is_bad(piece)).count();
        Comparison {
            pieces: row.len(),
            bad,
            is_whole: bad == 0 && row.len() == self.width,
            is_about_as_wide: row.len().abs_diff(self.width) <= MAX_SLIPS,
        }
    }

    /// Words can well be cells where the cells are small letters too. Elsewhere they must fit.
    fn words_could_be_cells(&self, text: &str) -> bool {
        let line = self.compare(text);
        let is_small_letters = !prose::is_phrase(text);
        if !self.is_lower_case {
            return line.is_whole && is_small_letters;
        }
        let is_slightly_damaged =
            line.is_about_as_wide && line.bad <= MAX_SLIPS && !text.contains(char::is_uppercase);
        line.is_whole || is_small_letters || is_slightly_damaged
    }

    /// A line with no words is a row if it is all cells, or if it looks like a row with damage.
    fn signs_could_be_cells(&self, text: &str) -> bool {
        let line = self.compare(text);
        let fits_as_digits =
            line.is_whole || (line.is_about_as_wide && self.width >= MIN_WIDTH_TO_DOUBT_A_COUNT);
        let is_count = text.trim().parse::<usize>().is_ok() && !fits_as_digits;
        if line.bad == 0 && line.pieces > 0 && !is_count {
            return true;
        }
        let is_mostly_cells = line.is_about_as_wide && 2 * line.bad <= line.pieces;
        // Stars without letters are a ruled line.
        let has_board_signs = text.contains('.')
            || (text.contains('*') && text.contains(|c: char| c.is_ascii_alphabetic()));
        let fits_when_packed = Layout::Packed.split(text).len() == self.width;
        let is_damaged = is_mostly_cells || has_board_signs || fits_when_packed;
        is_damaged && text.contains(|c: char| c.is_ascii_graphic())
    }

    /// Whether there is a row among the words, as in `Input: ABBA` or `ABBA <- the last`.
    fn holds_row(&self, text: &str) -> bool {
        if self.width <= 1 {
            return false;
        }
        let words: Vec<&str> = text
            .split(|c: char| c.is_whitespace() || ",;:=|\"".contains(c))
            .filter(|word| !word.is_empty())
            .collect();
        let is_cell = |text: &&str| cells::is_cell(text) && !text.contains(char::is_lowercase);
        if self.layout != Layout::Packed {
            return words.windows(self.width).any(|run| run.iter().all(is_cell));
        }
        words.iter().any(|word| {
            word.len() == self.width
                && (self.has_slots || !prose::is_question(word))
                && word.parse::<i32>().is_err()
                && cells::characters(word).iter().all(is_cell)
        })
    }

    /// Whether the words are a board on one line, as `nryn/arya` is.
    fn is_whole_board(&self, text: &str) -> bool {
        let are_equally_long = |rows: Vec<&str>| rows.iter().all(|row| row.len() == rows[0].len());
        (self.is_lower_case && text.contains('/'))
            || (self.width == 0 && layout::rows_of_one_line(text).is_some_and(are_equally_long))
    }
}
