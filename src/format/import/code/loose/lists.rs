//! The loose lists of a text, and the words between them.

use crate::format::error::GameFault;
use crate::format::import::code::list::{List, Writing};
use crate::format::import::code::sizes::Sides;
use crate::format::import::code::syntax::Node;

pub struct Word<'t> {
    pub line: usize,
    pub text: &'t str,
    pub is_quoted: bool,
}

impl<'t> Word<'t> {
    pub fn of(node: &'t Node) -> Option<Self> {
        Some(Self {
            line: node.line,
            text: node.text()?,
            is_quoted: node.is_quoted(),
        })
    }
}

#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct Loose<'t> {
    pub list: List<'t>,
    /// The numbers of its first and last lines.
    pub first: usize,
    pub last: usize,
    pub is_closed: bool,
    /// Whether it has a key, in a table that holds no level.
    pub is_member: bool,
    /// Whether it is passed to a function that makes no list, as in `swap([0, 1], [1, 1])`.
    pub is_argument: bool,
    /// The variable that holds it.
    pub name: Option<&'t str>,
    /// The sides that were named last before it.
    pub variables: Sides,
    /// Why a flat list does not fit those.
    pub fault: Option<GameFault>,
    /// Whether a flat list was cut by one side alone.
    pub is_cut_by_guess: bool,
    /// The words between it and the next list.
    pub words_after: Vec<Word<'t>>,
}

impl Loose<'_> {
    /// Whether it is a flat list that no whole size bears out.
    pub fn is_doubtful(&self) -> bool {
        self.fault.is_some() || self.is_cut_by_guess
    }
}

#[derive(Default)]
pub struct LooseLists<'t> {
    /// The words before the first list.
    leading_words: Vec<Word<'t>>,
    pub all: Vec<Loose<'t>>,
    /// The sides that were named last in the whole text.
    pub last_variables: Sides,
}

impl<'t> LooseLists<'t> {
    pub fn add_words(&mut self, words: Vec<Word<'t>>) {
        match self.all.last_mut() {
            Some(last) => last.words_after.extend(words),
            None => self.leading_words.extend(words),
        }
    }

    /// Flat lists that follow each other with nothing between are the rows of one board.
    pub fn add(&mut self, loose: Loose<'t>) {
        match self.all.last_mut() {
            Some(above)
                if matches!(above.list.writing, Writing::Flat | Writing::Stacked)
                    && loose.list.writing == Writing::Flat
                    && above.words_after.is_empty() =>
            {
                above.list.rows.extend(loose.list.rows);
                above.list.writing = Writing::Stacked;
                above.last = loose.last;
                above.is_closed = loose.is_closed;
            }
            _ => self.all.push(loose),
        }
    }

    pub fn words_before(&self, index: usize) -> &[Word<'t>] {
        let previous = self.all[..index].last();
        previous.map_or(&self.leading_words, |previous| &previous.words_after)
    }

    pub fn retain(&mut self, is_wanted: impl Fn(&Loose) -> bool) {
        for loose in std::mem::take(&mut self.all) {
            if is_wanted(&loose) {
                self.all.push(loose);
            } else {
                self.add_words(loose.words_after);
            }
        }
    }
}
