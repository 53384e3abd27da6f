//! The one scale of difficulty, and its three ranges.

use std::fmt;
use std::ops::RangeInclusive;

/// How hard a solvable board is, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(u8);

impl Score {
    pub const MAX: u8 = 100;

    /// The nearest score to `points`.
    pub fn rounded(points: f64) -> Self {
        Self((points.round() as u8).min(Self::MAX))
    }

    pub fn get(self) -> u8 {
        self.0
    }

    pub fn difficulty(self) -> Difficulty {
        let mut ranges = Difficulty::ALL.into_iter();
        ranges
            .find(|difficulty| difficulty.range().contains(&self.0))
            .unwrap_or(Difficulty::Hard)
    }

    pub fn is_below(self, wanted: Aim) -> bool {
        self.0 < *wanted.range().start()
    }

    /// How many points it is outside the range of `wanted`.
    pub fn distance_to(self, wanted: Aim) -> u8 {
        let (least, most) = wanted.range().into_inner();
        self.0.abs_diff(self.0.clamp(least, most))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// As flags and JSON spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn range(self) -> RangeInclusive<u8> {
        match self {
            Self::Easy => 0..=39,
            Self::Medium => 40..=59,
            Self::Hard => 60..=Score::MAX,
        }
    }
}

/// What the generator is to bring a board's score to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Difficulty(Difficulty),
    Score(Score),
}

impl Aim {
    /// A score can be off by about this much through the luck of its games.
    const TOLERANCE: u8 = 2;

    pub fn range(self) -> RangeInclusive<u8> {
        match self {
            Self::Difficulty(difficulty) => difficulty.range(),
            Self::Score(Score(points)) => {
                points.saturating_sub(Self::TOLERANCE)..=(points + Self::TOLERANCE).min(Score::MAX)
            }
        }
    }

    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::Difficulty(difficulty) => difficulty,
            Self::Score(score) => score.difficulty(),
        }
    }
}

impl From<Difficulty> for Aim {
    fn from(difficulty: Difficulty) -> Self {
        Self::Difficulty(difficulty)
    }
}
