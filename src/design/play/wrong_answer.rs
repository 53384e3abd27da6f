//! Where someone's answer to a board of pairs first goes wrong.

use crate::puzzle::{Census, Expect, Kind, Puzzle, Verdict};
use crate::solver::{Answer, labels_of, unquoted};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    Right,
    /// It says that the board is impossible, and there is a solution.
    NotImpossible,
    Wrong(Mistake),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How many of the answer's moves are right.
    pub step: usize,
    pub kind: MistakeKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MistakeKind {
    Blocked(Kind),
    /// The move is legal, but a smaller kind was open.
    NotFirst {
        taken: Kind,
        first: Kind,
    },
    AlreadyGone(Kind),
    /// The label as it was written.
    NotOnBoard(String),
    /// With what goes next, unless the board is impossible and nothing can.
    StopsEarly(Option<Kind>),
}

impl MistakeKind {
    /// As `check --json` writes it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Blocked(_) => "blocked",
            Self::NotFirst { .. } => "not_first",
            Self::AlreadyGone(_) | Self::NotOnBoard(_) => "no_such_tile",
            Self::StopsEarly(_) => "stops_early",
        }
    }

    /// The tile that the answer names, if it is still on the board.
    pub fn tile(&self) -> Option<Kind> {
        match *self {
            Self::Blocked(kind) | Self::NotFirst { taken: kind, .. } => Some(kind),
            Self::AlreadyGone(_) | Self::NotOnBoard(_) | Self::StopsEarly(_) => None,
        }
    }
}

impl Expect {
    /// As a judge would have it written. `None` if it says only that the board is solvable.
    pub fn claim(&self) -> Option<String> {
        match self.verdict {
            Verdict::Solvable => self.order.clone(),
            Verdict::Impossible => Some(self.verdict.name().to_uppercase()),
            Verdict::Unknown => None,
        }
    }
}

/// Holds `claim`, an order or the word IMPOSSIBLE, against the solver's `answer`. `None` where the
/// rules define no one answer, or the solver has none.
pub fn judge(puzzle: &Puzzle, answer: &Answer, claim: &str) -> Option<Judgement> {
    if !answer.is_alphabetical() || answer.verdict() == Verdict::Unknown {
        return None;
    }
    // On an impossible board this is the alphabetical order too, as far as it goes.
    let game = answer.best_game();
    let is_solvable = answer.verdict() == Verdict::Solvable;
    let claim = unquoted(claim);
    // No order can spell this word, since it has letters twice.
    if claim.eq_ignore_ascii_case(Verdict::Impossible.name()) {
        return Some(if is_solvable {
            Judgement::NotImpossible
        } else {
            Judgement::Right
        });
    }
    let census = Census::of(&puzzle.board);
    let labels = labels_of(claim, |kind| census.count(kind) > 0);

    let right_moves = game
        .iter()
        .zip(&labels)
        .take_while(|(played, label)| Kind::from_label(label) == Some(played.kind));
    let mut position = puzzle.start();
    let mut step = 0;
    for (played, _) in right_moves {
        position.play(played.pair());
        step += 1;
    }
    let first = game.get(step).map(|played| played.kind);
    let Some(label) = labels.get(step) else {
        if is_solvable && first.is_none() {
            return Some(Judgement::Right);
        }
        return Some(Judgement::Wrong(Mistake {
            step,
            kind: MistakeKind::StopsEarly(first),
        }));
    };
    let kind = match Kind::from_label(label).map(|kind| (kind, census.places_of(kind))) {
        Some((taken, &[a, _])) if position.board()[a].is_empty() => MistakeKind::AlreadyGone(taken),
        Some((taken, &[a, b])) => match first.filter(|_| position.find_move([a, b]).is_some()) {
            Some(first) => MistakeKind::NotFirst { taken, first },
            None => MistakeKind::Blocked(taken),
        },
        _ => MistakeKind::NotOnBoard((*label).to_owned()),
    };
    Some(Judgement::Wrong(Mistake { step, kind }))
}
