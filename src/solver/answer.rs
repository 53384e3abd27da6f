//! What the solver found.

use std::fmt::Write as _;

use crate::puzzle::{Expect, Kind, Move, Puzzle, Verdict};

/// A verdict, with the moves that prove it when the board is solvable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    verdict: Verdict,
    solution: Vec<Move>,
    stuck_game: Vec<Move>,
    is_alphabetical: bool,
}

/// The game that stands behind a verdict.
pub(super) enum Finding {
    Solution(Vec<Move>),
    /// The board is proved impossible, and this is one way to lose.
    StuckGame(Vec<Move>),
    /// The search was stopped, and this is the longest game that it saw.
    Undecided(Vec<Move>),
}

impl Answer {
    pub(super) fn new(finding: Finding, is_alphabetical: bool) -> Self {
        let unknown = Self {
            verdict: Verdict::Unknown,
            solution: Vec::new(),
            stuck_game: Vec::new(),
            is_alphabetical,
        };
        match finding {
            Finding::Solution(solution) => Self {
                verdict: Verdict::Solvable,
                solution,
                ..unknown
            },
            Finding::StuckGame(stuck_game) => Self {
                verdict: Verdict::Impossible,
                stuck_game,
                ..unknown
            },
            Finding::Undecided(stuck_game) => Self {
                stuck_game,
                ..unknown
            },
        }
    }

    /// Whether the board can be cleared.
    #[must_use]
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The moves that clear the board, in order. Empty unless the board is solvable.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        &self.solution
    }

    /// The labels of the moves run together, or separated by spaces when any has two letters.
    /// `None` unless the board is solvable.
    #[must_use]
    pub fn order(&self) -> Option<String> {
        (self.verdict == Verdict::Solvable).then(|| order_of(&self.solution))
    }

    /// A game played until it gets stuck. Empty if the board is solvable.
    pub(crate) fn stuck_game(&self) -> &[Move] {
        &self.stuck_game
    }

    /// Whether the rules define one order, the alphabetically first, as the answer.
    pub(crate) fn is_alphabetical(&self) -> bool {
        self.is_alphabetical
    }

    /// Orders are compared only where the alphabetical order is defined.
    pub(crate) fn meets(&self, expect: &Expect) -> bool {
        let has_order = self.is_alphabetical && self.verdict == Verdict::Solvable;
        let orders_agree = match &expect.order {
            Some(expected) if has_order => self.is_spelled_by(expected),
            _ => true,
        };
        self.verdict == expect.verdict && orders_agree
    }

    /// An author who expects "unknown" has claimed nothing, and an unknown answer has shown nothing.
    pub(crate) fn contradicts(&self, expect: &Expect) -> bool {
        expect.verdict != Verdict::Unknown
            && self.verdict != Verdict::Unknown
            && !self.meets(expect)
    }

    /// Whether `order` names the moves, label by label, in capitals or small letters.
    fn is_spelled_by(&self, order: &str) -> bool {
        let is_played = |kind| self.solution.iter().any(|played| played.kind == kind);
        let labels = labels_of(unquoted(order), is_played);
        let names = |(label, played): (&&str, &Move)| label.eq_ignore_ascii_case(&played.tile());
        labels.len() == self.solution.len() && labels.iter().zip(&self.solution).all(names)
    }

    /// The solution, or else the game that went furthest.
    pub(crate) fn best_game(&self) -> &[Move] {
        if self.verdict == Verdict::Solvable {
            self.moves()
        } else {
            self.stuck_game()
        }
    }

    /// Keeps the solution in its puzzle, if it took a search to find.
    pub(crate) fn store_in(&self, puzzle: &mut Puzzle) {
        if self.verdict == Verdict::Solvable && !self.is_alphabetical {
            puzzle.solution = self.solution.iter().map(Move::pair).collect();
        }
    }

    /// This answer as an author would pin it.
    pub(crate) fn to_expect(&self) -> Expect {
        Expect {
            verdict: self.verdict,
            order: if self.is_alphabetical {
                self.order()
            } else {
                None
            },
        }
    }
}

/// The labels of `moves`, as [`Answer::order`] writes them.
pub fn order_of(moves: &[Move]) -> String {
    let needs_spaces = moves.iter().any(|played| played.kind.has_two_letters());
    let mut order = String::with_capacity(3 * moves.len());
    for played in moves {
        if needs_spaces && !order.is_empty() {
            order.push(' ');
        }
        _ = write!(order, "{}", played.kind);
    }
    order
}

/// The labels of a written order, in the case that they were written in. Spaces or commas separate
/// them, and an order without either is one letter a label.
pub fn labels_of(order: &str, is_on_board: impl Fn(Kind) -> bool) -> Vec<&str> {
    let words: Vec<&str> = order
        .split(|c: char| c.is_whitespace() || c == ',')
        .filter(|word| !word.is_empty())
        .collect();
    match words[..] {
        // One label has no space to show that its two letters belong together.
        [word] if Kind::from_label(word).is_some_and(is_on_board) => words,
        [word] => word.split_inclusive(|_| true).collect(),
        _ => words,
    }
}

/// An answer without the quotes that a program printed round it.
pub fn unquoted(answer: &str) -> &str {
    answer.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’".contains(c))
}
