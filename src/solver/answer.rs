//! What the solver found.

use std::fmt::Write as _;

use crate::puzzle::{Expect, Move, Puzzle, Verdict};

/// A verdict, with the moves that prove it when the board is solvable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(crate) verdict: Verdict,
    /// The solution or, on an impossible board, a game played until it sticks.
    pub(crate) game: Vec<Move>,
    /// Whether the rules define one order, the alphabetically first, as the answer.
    pub(crate) is_first_order: bool,
}

impl Answer {
    /// Whether the board can be cleared.
    #[must_use]
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The moves that clear the board, in order. Empty unless the board is solvable.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        if self.verdict == Verdict::Solvable {
            &self.game
        } else {
            &[]
        }
    }

    /// The labels of the moves run together, or separated by spaces when any has two letters. `None` unless the
    /// board is solvable.
    #[must_use]
    pub fn order(&self) -> Option<String> {
        (self.verdict == Verdict::Solvable).then(|| order_of(&self.game))
    }

    /// Orders are compared only where the first order is defined.
    pub(crate) fn meets(&self, expect: &Expect) -> bool {
        let same = |expected: &String| {
            self.order()
                .is_none_or(|own| own.replace(' ', "") == expected.replace(' ', ""))
        };
        self.verdict == expect.verdict
            && (!self.is_first_order || expect.order.as_ref().is_none_or(same))
    }

    /// Keeps the solution in its puzzle, if it took a search to find.
    pub(crate) fn store_in(&self, puzzle: &mut Puzzle) {
        if self.verdict == Verdict::Solvable && !self.is_first_order {
            puzzle.solution = self.game.iter().map(Move::pair).collect();
        }
    }

    /// This answer as an author would pin it.
    pub(crate) fn to_expect(&self) -> Expect {
        Expect {
            verdict: self.verdict,
            order: self.order().filter(|_| self.is_first_order),
        }
    }
}

pub fn order_of(moves: &[Move]) -> String {
    let gap = if moves.iter().any(|played| played.kind.has_two_letters()) {
        " "
    } else {
        ""
    };
    let mut order = String::with_capacity(3 * moves.len());
    for played in moves {
        let gap = if order.is_empty() { "" } else { gap };
        _ = write!(order, "{gap}{}", played.kind);
    }
    order
}
