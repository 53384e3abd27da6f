//! What the table remembers: its filter, its order, its cursor, and the cell that is being typed.

use std::sync::Arc;

use super::column::Column;
use crate::app::state::{Editable, JobKind, State, UniqueId};

/// It orders the rows, and leaves the set's own order alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Sort {
    pub column: Column,
    pub is_falling: bool,
}

#[derive(Debug)]
pub struct CellDraft {
    pub what: Editable,
    pub text: String,
    /// What the cell held.
    pub old_text: String,
    /// The level whose cell it is.
    pub visit: UniqueId,
    pub is_new: bool,
    /// Whether it opens with its text selected, so that typing replaces that.
    pub starts_selected: bool,
}

/// A value that is typed moves no row, so that the next row down stays the next.
#[derive(Debug, PartialEq)]
struct RowsKey {
    order: UniqueId,
    filter: String,
    sort: Option<Sort>,
    is_checking: bool,
}

#[derive(Debug, Default)]
pub struct TableView {
    pub filter: String,
    pub sort: Option<Sort>,
    /// The cursor is in this column of the current level.
    pub column: usize,
    pub draft: Option<CellDraft>,
    pub wants_filter_focus: bool,
    pub wants_cursor_in_sight: bool,
    document: Option<UniqueId>,
    visit: Option<UniqueId>,
    rows: Option<(RowsKey, Arc<[usize]>)>,
}

impl TableView {
    /// Forgets what was about another document, level or column.
    pub fn follow(&mut self, state: &State) {
        let document = state.document();
        if self.document != Some(document.id()) {
            *self = Self {
                document: Some(document.id()),
                ..Self::default()
            };
        }
        let columns = Column::all(state);
        self.column = self.column.min(columns.len() - 1);
        self.sort.take_if(|sort| !columns.contains(&sort.column));
        self.draft
            .take_if(|draft| draft.visit != document.visit() || !state.shows_table());
        if !state.shows_table() {
            self.rows = None;
            self.visit = None;
        } else if self.visit.replace(document.visit()) != Some(document.visit())
            && !self.shows_current(state)
        {
            self.filter.clear();
        }
    }

    /// False only while the filter matches nothing.
    pub fn shows_current(&mut self, state: &State) -> bool {
        self.filter.is_empty() || self.rows(state).contains(&state.document().current())
    }

    /// The selected levels that show, in the order of their rows.
    pub fn selected_rows(&mut self, state: &State) -> Vec<usize> {
        let is_selected = |level: &usize| state.selected_levels().binary_search(level).is_ok();
        self.rows(state)
            .iter()
            .copied()
            .filter(is_selected)
            .collect()
    }

    pub fn cursor_column(&self, state: &State) -> Column {
        let mut columns = Column::all(state);
        columns.swap_remove(self.column.min(columns.len() - 1))
    }

    /// The same column again turns the order round.
    pub fn sort_by(&mut self, column: Column) {
        let is_falling =
            (self.sort.as_ref()).is_some_and(|sort| sort.column == column && !sort.is_falling);
        self.sort = Some(Sort { column, is_falling });
        self.wants_cursor_in_sight = true;
    }

    /// The index of the level in each row.
    pub fn rows(&mut self, state: &State) -> Arc<[usize]> {
        let key = RowsKey {
            order: state.document().order(),
            filter: self.filter.to_lowercase(),
            sort: self.sort.clone(),
            is_checking: state.is_running(JobKind::CheckLevels),
        };
        match &self.rows {
            Some((known, rows)) if *known == key => rows.clone(),
            _ => {
                let rows = find_rows(state, &key);
                self.rows = Some((key, rows.clone()));
                rows
            }
        }
    }
}

/// Each word of the filter must be somewhere in a row.
fn find_rows(state: &State, key: &RowsKey) -> Arc<[usize]> {
    let mut columns = Column::all(state);
    // Nearly every row has any one digit among its figures.
    columns.retain(|column| !matches!(column, Column::Score | Column::Effort | Column::Time));
    let has_word = |index: usize, word: &str| {
        columns
            .iter()
            .any(|column| column.value(state, index).to_lowercase().contains(word))
    };
    let words = key.filter.replace('x', "×");
    let words = key.filter.split_whitespace().zip(words.split_whitespace());
    let matches = |&index: &usize| {
        (words.clone()).all(|(word, as_size)| {
            has_word(index, word) || Column::Size.value(state, index).contains(as_size)
        })
    };
    let rows = (0..state.document().levels().len()).filter(matches);
    let Some(Sort { column, is_falling }) = &key.sort else {
        return rows.collect();
    };
    let mut keyed: Vec<_> = rows
        .map(|index| (column.sort_key(state, index), index))
        .collect();
    keyed.sort_by(|(a, _), (b, _)| a.compare(b, *is_falling));
    keyed.into_iter().map(|(_, index)| index).collect()
}
