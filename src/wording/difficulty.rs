//! Words for how hard a board is, and for making it harder or easier.

use super::message::{Message, Worded, message};
use crate::design::{
    Aim, Difficulty, Direction, Figures, HardnessCause, NoTuning, Orders, Rating, Shortfall,
};

/// A lower bound of a million or more is easier to read as a power of ten.
const MAX_DIGITS_WRITTEN_OUT: f64 = 6.0;
/// Keeps a whole number that went through a logarithm from being rounded down to the one below.
const ROUNDING_MARGIN: f64 = 1e-6;

impl Worded for Difficulty {
    fn message(&self) -> Message {
        match self {
            Self::Easy => message!("difficulty-easy"),
            Self::Medium => message!("difficulty-medium"),
            Self::Hard => message!("difficulty-hard"),
        }
    }
}

impl Worded for Aim {
    fn message(&self) -> Message {
        match self {
            Self::Difficulty(difficulty) => difficulty.message(),
            Self::Score(score) => message!("aim-score", score = usize::from(score.get())),
        }
    }
}

impl Rating {
    /// Each figure's name and value.
    pub fn facts(&self) -> Vec<(Message, Message)> {
        match &self.figures {
            Figures::Pairs {
                mean_open,
                waits,
                orders,
            } => {
                let rounds = waits.iter().map(|&(_, wait)| wait + 1).max().unwrap_or(0);
                vec![
                    (message!("rating-orders"), orders.message()),
                    (message!("rating-rounds"), number(rounds.to_string())),
                    (
                        message!("rating-open-pairs"),
                        number(format!("{mean_open:.1}")),
                    ),
                ]
            }
            &Figures::Games { won, played } => {
                let percent = 100 * won / played.max(1);
                let share = message!(
                    "rating-share",
                    won = won,
                    played = played,
                    percent = percent
                );
                vec![(message!("rating-games-won"), share)]
            }
        }
    }
}

fn number(digits: String) -> Message {
    message!("rating-number", number = digits)
}

impl Worded for Orders {
    fn message(&self) -> Message {
        match *self {
            Self::Exactly(count) => number(count.to_string()),
            Self::AtLeast(digits) => {
                let bound = if digits < MAX_DIGITS_WRITTEN_OUT {
                    (10_f64.powf(digits) + ROUNDING_MARGIN).floor().to_string()
                } else {
                    format!("10^{}", digits.floor())
                };
                message!("rating-at-least", bound = bound)
            }
        }
    }
}

impl Worded for HardnessCause {
    fn message(&self) -> Message {
        match self {
            Self::Nothing => message!("hardness-nothing"),
            Self::FewOpenPairs => message!("hardness-few-open-pairs"),
            Self::LongPaths => message!("hardness-long-paths"),
            Self::LosingMoves => message!("hardness-losing-moves"),
        }
    }
}

impl Worded for Shortfall {
    fn message(&self) -> Message {
        let (least, most) = self.wanted.range().into_inner();
        message!(
            "generator-shortfall",
            wanted = self.wanted.message(),
            least = usize::from(least),
            most = usize::from(most),
            score = usize::from(self.score.get())
        )
    }
}

impl Worded for NoTuning {
    fn message(&self) -> Message {
        match self {
            Self::Stopped => message!("no-tuning-stopped"),
            Self::AlreadyEasiest => message!("no-tuning-easiest"),
            Self::TooLarge => message!("no-tuning-too-large"),
            Self::ShapeIsKept(Direction::Harder) => message!("no-tuning-harder-in-shape"),
            Self::ShapeIsKept(Direction::Easier) => message!("no-tuning-easier-in-shape"),
            Self::OnlyPairs => message!("no-tuning-only-pairs"),
            Self::NothingFound(Direction::Harder) => message!("no-tuning-harder"),
            Self::NothingFound(Direction::Easier) => message!("no-tuning-easier"),
        }
    }
}
