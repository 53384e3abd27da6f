//! What the user is doing with the board. These are plain types that need no window.

mod editor;
mod play;
mod playback;
mod timeline;
mod transition;

pub use editor::{Editor, Tool};
pub use play::Play;
pub use playback::Playback;
pub use timeline::Timeline;
pub use transition::Transition;

#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Mode {
    Edit,
    /// Empty until the solver has answered.
    Solution(Option<Playback>),
    Play(Play),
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
        if let Self::Play(play) = self {
            Some(play)
        } else {
            None
        }
    }

    pub fn play_mut(&mut self) -> Option<&mut Play> {
        if let Self::Play(play) = self {
            Some(play)
        } else {
            None
        }
    }

    pub fn playback(&self) -> Option<&Playback> {
        if let Self::Solution(playback) = self {
            playback.as_ref()
        } else {
            None
        }
    }

    pub fn playback_mut(&mut self) -> Option<&mut Playback> {
        if let Self::Solution(playback) = self {
            playback.as_mut()
        } else {
            None
        }
    }
}
