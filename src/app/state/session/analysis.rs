//! What the solver and the designer's tools have said about the current board.

use std::sync::Arc;

use super::timeline::Timeline;
use crate::design::{Explanation, Fix, Judgement, Rating, Remedy};
use crate::puzzle::{Draft, Rules, Verdict};
use crate::solver::Answer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Searching,
    Draft(Draft),
    Decided(Verdict),
}

/// The solver's answer, with its moves ready to be stepped through.
#[derive(Debug)]
pub struct Solved {
    pub answer: Answer,
    pub timeline: Arc<Timeline>,
}

/// An answer that someone gave, and what is wrong with it.
#[derive(Debug)]
pub struct Claim {
    pub text: String,
    /// `None` until the solver has answered, and where the rules define no one answer.
    pub judgement: Option<Judgement>,
}

/// One part of an [`Analysis`].
#[derive(Debug)]
pub enum Finding {
    /// With the game that gets furthest.
    Explanation(Box<Explanation>, Arc<Timeline>),
    Fixes(Vec<Fix>),
    Remedies(Vec<(Remedy, Rules)>),
    Rating(Rating),
}

/// It starts only once the verdict is in, so never delays it. Each part appears when it is known.
#[derive(Debug, Default)]
pub struct Analysis {
    explanation: Option<Box<Explanation>>,
    furthest_game: Option<Arc<Timeline>>,
    fixes: Option<Vec<Fix>>,
    remedies: Vec<(Remedy, Rules)>,
    rating: Option<Rating>,
}

impl Analysis {
    pub(super) fn add(&mut self, finding: Finding) {
        match finding {
            Finding::Explanation(explanation, game) => {
                self.explanation = Some(explanation);
                self.furthest_game = Some(game);
            }
            Finding::Fixes(fixes) => self.fixes = Some(fixes),
            Finding::Remedies(remedies) => self.remedies = remedies,
            Finding::Rating(rating) => self.rating = Some(rating),
        }
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        self.explanation.as_deref()
    }

    pub fn furthest_game(&self) -> Option<&Arc<Timeline>> {
        self.furthest_game.as_ref()
    }

    pub fn fixes(&self) -> Option<&[Fix]> {
        self.fixes.as_deref()
    }

    pub fn fix(&self, index: usize) -> Option<&Fix> {
        self.fixes()?.get(index)
    }

    pub fn remedies(&self) -> &[(Remedy, Rules)] {
        &self.remedies
    }

    pub fn rating(&self) -> Option<&Rating> {
        self.rating.as_ref()
    }
}
