//! A score for each variable, which is higher for those of recent conflicts.
//!
//! Old conflicts should fade. In place of shrinking every score after each conflict, the amount
//! that the next conflict adds is made larger.

use super::literal::Var;

/// Each conflict counts this much more than the last, so a score's weight halves in 14 conflicts.
const GROWTH: f32 = 1.05;
/// Everything is scaled down when the increment passes this, long before an `f32` would overflow.
const MAX_INCREMENT: f32 = 1e20;
/// This brings the increment back to about 1.
const SCALE_DOWN: f32 = 1e-20;

#[derive(Debug, Default)]
pub struct Activity {
    scores: Vec<f32>,
    increment: f32,
}

impl Activity {
    pub fn new(vars: usize) -> Self {
        Self {
            scores: vec![0.0; vars],
            increment: 1.0,
        }
    }

    #[inline]
    pub fn of(&self, var: Var) -> f32 {
        self.scores[var]
    }

    /// Notes that `var` has a part in the current conflict.
    #[inline]
    pub fn bump(&mut self, var: Var) {
        self.scores[var] += self.increment;
    }

    pub fn end_conflict(&mut self) {
        self.increment *= GROWTH;
        if self.increment > MAX_INCREMENT {
            self.increment *= SCALE_DOWN;
            for score in &mut self.scores {
                *score *= SCALE_DOWN;
            }
        }
    }
}
