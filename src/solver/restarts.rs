//! When a search should start over.

/// Allows a number of failures that follows Luby's sequence, 1 1 2 1 1 2 4 ..., times `unit`. Short
/// runs escape an unlucky start, and the ever longer ones keep the search complete.
///
/// The sequence is a series of climbs: 1, then 1 2, then 1, then 1 2 4. Each doubles until it
/// reaches the largest power of two that divides its own number.
pub struct Restarts {
    unit: u64,
    /// The number of this climb, from 1.
    climb: u64,
    term: u64,
    failures: u64,
}

impl Restarts {
    pub fn new(unit: u64) -> Self {
        Self {
            unit,
            climb: 1,
            term: 1,
            failures: 0,
        }
    }

    /// Counts a failure, and says whether to start over.
    pub fn is_due_after_failure(&mut self) -> bool {
        self.failures += 1;
        if self.failures < self.term * self.unit {
            return false;
        }
        self.failures = 0;
        let top_of_climb = 1 << self.climb.trailing_zeros();
        if self.term == top_of_climb {
            self.climb += 1;
            self.term = 1;
        } else {
            self.term *= 2;
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_follow_lubys_sequence() {
        let mut restarts = Restarts::new(3);
        for term in [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8, 1] {
            let run = (1..100).find(|_| restarts.is_due_after_failure());
            assert_eq!(run, Some(3 * term));
        }
    }
}
