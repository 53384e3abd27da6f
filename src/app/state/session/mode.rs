//! What the user is doing with the board.

use super::play::Play;
use super::playback::Playback;
use crate::puzzle::Position;

#[derive(Debug, Default)]
pub enum Mode {
    #[default]
    Edit,
    /// Empty until the solver has answered.
    Solution(Option<Box<Playback>>),
    Play(Box<Play>),
}

/// A [`Mode`] without its state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Edit,
    Solution,
    Play,
}

impl Mode {
    pub fn tab(&self) -> Tab {
        match self {
            Self::Edit => Tab::Edit,
            Self::Solution(_) => Tab::Solution,
            Self::Play(_) => Tab::Play,
        }
    }

    pub fn play(&self) -> Option<&Play> {
        match self {
            Self::Play(play) => Some(play),
            _ => None,
        }
    }

    pub fn playback(&self) -> Option<&Playback> {
        match self {
            Self::Solution(playback) => playback.as_deref(),
            _ => None,
        }
    }

    /// The game that is on show, if it is not the board as drawn.
    pub fn position(&self) -> Option<&Position> {
        match self {
            Self::Edit => None,
            Self::Solution(playback) => playback.as_deref().map(Playback::position),
            Self::Play(play) => Some(play.position()),
        }
    }
}
