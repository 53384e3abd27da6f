//! When a search should start over.

/// Allows a number of failures that follows Luby's sequence, 1 1 2 1 1 2 4 ..., times `unit`. Short runs escape
/// an unlucky start, and the ever longer ones keep the search complete.
pub struct Restarts {
    unit: u64,
    /// Knuth's pair, whose second number is the sequence.
    state: (u64, u64),
    failures: u64,
}

impl Restarts {
    pub fn new(unit: u64) -> Self {
        Self {
            unit,
            state: (1, 1),
            failures: 0,
        }
    }

    /// Counts a failure, and says whether to start over.
    pub fn is_due_after_failure(&mut self) -> bool {
        let (run, term) = self.state;
        self.failures += 1;
        let is_due = self.failures >= term * self.unit;
        if is_due {
            self.failures = 0;
            self.state = if run & run.wrapping_neg() == term {
                (run + 1, 1)
            } else {
                (run, 2 * term)
            };
        }
        is_due
    }
}
