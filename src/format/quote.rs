//! Pieces of the input that an error or a notice points to.

use crate::quoting;

/// Keys and names are short, so this many still fit in a message of a line or two.
pub const MAX_KEYS_SHOWN: usize = 8;

/// A piece of the input in quotation marks, cut short and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote(String);

impl Quote {
    pub fn new(text: &str) -> Self {
        Self(quoting::quote(text))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The first few of some pieces. The rest are only counted, so a notice is small for any input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quotes {
    pub shown: Vec<Quote>,
    pub hidden: usize,
}

impl Quotes {
    /// `None` if there are no texts.
    pub fn new<'a>(mut texts: impl Iterator<Item = &'a str>, max_shown: usize) -> Option<Self> {
        let shown: Vec<Quote> = texts.by_ref().take(max_shown).map(Quote::new).collect();
        let hidden = texts.count();
        (!shown.is_empty()).then_some(Self { shown, hidden })
    }
}
