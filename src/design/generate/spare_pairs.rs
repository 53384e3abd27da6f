//! The pairs that a deal may still bring onto the board.

use crate::puzzle::Kind;

/// Each given kind with an odd count needs one blank. A small selection has few blanks beyond those,
/// so its deal must count the pairs that it makes of them.
#[derive(Clone, Debug)]
pub struct Spares {
    pairs: usize,
    /// For each kind, how many of those pairs may be of it.
    by_kind: Vec<usize>,
}

impl Spares {
    pub fn unlimited() -> Self {
        Self::of_any_kind(usize::MAX)
    }

    pub fn of_any_kind(pairs: usize) -> Self {
        Self {
            pairs,
            by_kind: vec![pairs; Kind::COUNT],
        }
    }

    /// Just these pairs, so that no kind's count changes.
    pub fn of_stock(stock: &[Kind]) -> Self {
        let mut by_kind = vec![0; Kind::COUNT];
        for kind in stock {
            by_kind[kind.index()] += 1;
        }
        Self {
            pairs: stock.len(),
            by_kind,
        }
    }

    /// Whether a pair is left: of `kind` or, without one, of any kind.
    pub fn has(&self, kind: Option<Kind>) -> bool {
        self.pairs > 0 && kind.is_none_or(|kind| self.by_kind[kind.index()] > 0)
    }

    /// Takes a pair that it [has](Self::has).
    pub fn take(&mut self, kind: Option<Kind>) {
        self.pairs -= 1;
        if let Some(kind) = kind {
            self.by_kind[kind.index()] -= 1;
        }
    }
}
