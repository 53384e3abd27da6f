//! What the solver and the designer's tools have said about the current board.

use std::sync::Arc;

use super::shape::{ShapeFinding, ShapeStudy};
use super::timeline::Timeline;
use crate::design::{Direction, Explanation, Fix, Judgement, NoTuning, Rating, Remedy, Tuning};
use crate::puzzle::{Draft, Rules, Verdict};
use crate::solver::Answer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Searching,
    Draft(Draft),
    /// It has odds, and no verdict.
    Shape,
    Decided(Verdict),
}

impl From<Draft> for Status {
    fn from(draft: Draft) -> Self {
        if draft.first_slot.is_some() {
            Self::Shape
        } else {
            Self::Draft(draft)
        }
    }
}

/// The edits that have been found since the user asked for a harder or an easier board.
#[derive(Debug)]
pub struct Tunings {
    pub direction: Direction,
    pub found: Vec<Tuning>,
    pub refusal: Option<NoTuning>,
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
    Tuning(Tuning),
    NoTuning(NoTuning),
    Shape(ShapeFinding),
}

/// It starts only once the verdict is in, so never delays it. Each part appears when it is known.
#[derive(Debug, Default)]
pub struct Analysis {
    explanation: Option<Box<Explanation>>,
    furthest_game: Option<Arc<Timeline>>,
    fixes: Option<Vec<Fix>>,
    remedies: Vec<(Remedy, Rules)>,
    rating: Option<Rating>,
    tunings: Option<Tunings>,
    shape: ShapeStudy,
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
            Finding::Tuning(tuning) => {
                if let Some(tunings) = &mut self.tunings {
                    tunings.found.push(tuning);
                }
            }
            Finding::NoTuning(refusal) => {
                if let Some(tunings) = &mut self.tunings {
                    tunings.refusal = Some(refusal);
                }
            }
            Finding::Shape(finding) => self.shape.add(finding),
        }
    }

    pub(super) fn start_tuning(&mut self, direction: Direction) {
        self.tunings = Some(Tunings {
            direction,
            found: Vec::new(),
            refusal: None,
        });
    }

    pub(super) fn toggle_failing_deal(&mut self) {
        self.shape.toggle_failing_deal();
    }

    pub fn shape(&self) -> &ShapeStudy {
        &self.shape
    }

    pub fn tunings(&self) -> Option<&Tunings> {
        self.tunings.as_ref()
    }

    pub fn tuning(&self, index: usize) -> Option<&Tuning> {
        self.tunings()?.found.get(index)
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

    /// An edit that is on offer: a fix of an impossible or undecided board, or a tuning of a solvable one.
    pub fn fix(&self, index: usize) -> Option<&Fix> {
        match self.tuning(index) {
            Some(tuning) => Some(&tuning.fix),
            None => self.fixes()?.get(index),
        }
    }

    pub fn remedies(&self) -> &[(Remedy, Rules)] {
        &self.remedies
    }

    pub fn rating(&self) -> Option<&Rating> {
        self.rating.as_ref()
    }
}
