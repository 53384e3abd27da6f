//! Whether a member is a level's cells, and the board that they make.

use super::placed;
use crate::format::cells::Numbers;
use crate::format::error::{GameFault, Reason};
use crate::format::import::code::list::List;
use crate::format::import::code::sizes::{Sides, Sizes};
use crate::format::import::code::syntax::{Group, Node};
use crate::format::import::text::layout;
use crate::format::notice::{Notice, Notices};
use crate::format::quote::Quote;
use crate::format::size::names_kinds;
use crate::puzzle::{Board, Cell};

pub struct Cells<'t> {
    /// The key of their member. It is empty for an item of a list.
    pub key: &'t str,
    pub board: Result<Board, Reason>,
    pub notices: Notices,
    /// Whether the same could well be something else, and so counts only if nothing better is there.
    pub is_guess: bool,
    /// Where a size and a number of kinds stand for the cells, the key of that number.
    pub kinds_key: Option<&'t str>,
}

/// What is known of a level's size and numbers where its cells stand.
#[derive(Clone)]
pub struct CellReader<'t> {
    pub numbers: Numbers,
    /// Those of the nearest tables.
    pub sizes: Sizes<'t>,
    /// Those that the program has named outside its tables.
    pub variables: Sides,
}

/// Small letters that run together are taken for a word, as in a list of tags.
fn has_word(row: &str) -> bool {
    let mut pairs = row.as_bytes().array_windows();
    pairs.any(|[first, second]| first.is_ascii_alphabetic() && second.is_ascii_lowercase())
        && !row.contains(['*', '#'])
        && !row.contains("..")
}

impl<'t> Cells<'t> {
    fn new(key: &'t str, board: Result<Board, Reason>, notices: Notices) -> Self {
        Self {
            key,
            board,
            notices,
            is_guess: false,
            kinds_key: None,
        }
    }

    fn guessed(self) -> Self {
        Self {
            is_guess: true,
            ..self
        }
    }
}

impl<'t> CellReader<'t> {
    /// `is_chosen` says that this is the member that holds the cells, if any does.
    pub fn cells(&self, key: &'t str, node: &'t Node, is_chosen: bool) -> Option<Cells<'t>> {
        let node = node.unwrapped();
        if let Some(mut list) = List::flat(node)
            && let Some(size) = self.sizes.with_area(list.flat_length()?)
        {
            list.cut_into_rows(size.cols);
            return Some(self.read(key, &list));
        }
        let Some(list) = List::of(node, self.numbers) else {
            let mut notices = Notices::default();
            let size = self.sizes.first().or(self.variables.board_size());
            let board = placed::board(node.group()?, size, self.numbers, &mut notices)?;
            return Some(Cells::new(key, board, notices).guessed());
        };
        let are_numbers = list.cells().all(|cell| cell.contains(char::is_numeric));
        if list.flat_length().is_some()
            || (!list.row_texts.is_empty() && !list.is_quoted && are_numbers)
        {
            return None;
        }
        let are_words = list.row_texts.iter().any(|row| has_word(row))
            || (!list.row_texts.is_empty() && list.rows.iter().all(|row| row.len() <= 1));
        if is_chosen || !are_words {
            return Some(self.read(key, &list));
        }
        let is_like_board = list.is_quoted && list.is_even() && list.pairs_up();
        is_like_board.then(|| self.read(key, &list).guessed())
    }

    fn read(&self, key: &'t str, list: &List) -> Cells<'t> {
        let mut notices = Notices::default();
        let board = list.board(self.numbers, &mut notices);
        self.checked(Cells::new(key, board, notices))
    }

    fn checked(&self, mut cells: Cells<'t>) -> Cells<'t> {
        if let Ok(board) = &cells.board {
            if let Some(doubt) = self.variables.doubt_about(board)
                && self.sizes.first().is_none()
            {
                cells.notices.add(doubt);
            }
            if let Err(fault) = self.sizes.check(board) {
                cells.board = Err(fault.into());
            }
        }
        cells
    }

    /// For a flat list that fills no size beside it. It may yet be cut in another way, or be a
    /// damaged level. The error says why it is neither.
    pub fn uncut(
        &self,
        key: &'t str,
        mut list: List,
        is_chosen: bool,
    ) -> Result<Cells<'t>, Reason> {
        let cells = list.rows[0].len();
        let refused = |fault: GameFault| Cells::new(key, Err(fault.into()), Notices::default());
        if let Some(size) = self.sizes.first() {
            let key = Quote::new(key);
            let is_near = is_chosen || 2 * cells > size.area();
            let fault = GameFault::FlatListOfWrongLength { key, cells, size };
            return is_near
                .then(|| refused(fault))
                .ok_or(GameFault::NoCells.into());
        }
        let sides = self.sizes.sides().or(self.variables);
        let width = list.width_by(sides);
        match (width, sides.misfit(key, cells)) {
            _ if !is_chosen && !list.mostly_pairs_up() => {}
            (Some(width), _) => {
                list.cut_into_rows(width);
                let mut cut = self.read(key, &list).guessed();
                cut.notices.add(Notice::ListCutIntoRows(width));
                return Ok(cut);
            }
            (None, Some(fault)) => return Ok(refused(fault).guessed()),
            (None, None) => {}
        }
        let key = Quote::new(key);
        Err(GameFault::FlatListWithoutSize { key, cells }.into())
    }

    /// A table with a size and a number of kinds is a shape that is all slots, unless it has
    /// something long enough to be its cells in a form that is not known.
    pub fn slots(&self, table: &'t Group) -> Option<Cells<'t>> {
        let size = self.sizes.first()?;
        let mut members = table.members();
        let (kinds_key, _) =
            members.find(|(key, value)| names_kinds(key) && value.whole_number().is_some())?;
        let could_be_rows = |text: &str| {
            text.len() >= size.area()
                && layout::looks_like_cells(text)
                && !text.contains(char::is_lowercase)
        };
        let could_be_cells = |(_, value): (&str, &Node)| match value.group() {
            Some(group) => group.is_list() && 2 * group.items.len() > size.area(),
            None => value.is_quoted() && value.text().is_some_and(could_be_rows),
        };
        if table.members().any(could_be_cells) {
            return None;
        }
        let board = Board::from_fn(size.rows, size.cols, |_| Cell::SLOT);
        let mut notices = Notices::default();
        notices.add(Notice::SizeAsShape);
        Some(Cells {
            kinds_key: Some(kinds_key),
            ..Cells::new("", Ok(board), notices).guessed()
        })
    }
}
