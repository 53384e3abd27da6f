//! What is known about the current board, where it is a shape.

use crate::design::{Explanation, Grade, Odds, ShapeFault};
use crate::puzzle::{Board, Pos};

/// A deal of the shape that cannot be cleared.
#[derive(Debug)]
pub struct FailingDeal {
    pub board: Board,
    pub why: Explanation,
}

#[derive(Debug)]
pub enum ShapeFinding {
    Unreachable(Vec<Pos>),
    /// Each replaces the last, and rests on more deals.
    Odds(Result<Odds, ShapeFault>),
    MedianGrade(Grade),
    FailingDeal(Box<FailingDeal>),
}

#[derive(Debug, Default)]
pub struct ShapeStudy {
    unreachable: Vec<Pos>,
    odds: Option<Result<Odds, ShapeFault>>,
    median_grade: Option<Grade>,
    failing_deal: Option<Box<FailingDeal>>,
    shows_failing_deal: bool,
}

impl ShapeStudy {
    pub(super) fn add(&mut self, finding: ShapeFinding) {
        match finding {
            ShapeFinding::Unreachable(slots) => self.unreachable = slots,
            ShapeFinding::Odds(odds) => self.odds = Some(odds),
            ShapeFinding::MedianGrade(grade) => self.median_grade = Some(grade),
            ShapeFinding::FailingDeal(deal) => self.failing_deal = Some(deal),
        }
    }

    pub(super) fn toggle_failing_deal(&mut self) {
        self.shows_failing_deal = self.has_failing_deal() && !self.shows_failing_deal;
    }

    pub fn unreachable(&self) -> &[Pos] {
        &self.unreachable
    }

    pub fn odds(&self) -> Option<&Odds> {
        self.odds.as_ref()?.as_ref().ok()
    }

    pub fn median_grade(&self) -> Option<Grade> {
        self.median_grade
    }

    pub fn fault(&self) -> Option<&ShapeFault> {
        self.odds.as_ref()?.as_ref().err()
    }

    pub fn has_failing_deal(&self) -> bool {
        self.failing_deal.is_some()
    }

    /// The deal that stands in the shape's place, until the next edit.
    pub fn shown_deal(&self) -> Option<&FailingDeal> {
        self.failing_deal
            .as_deref()
            .filter(|_| self.shows_failing_deal)
    }
}
