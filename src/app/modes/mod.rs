//! What the user is doing with the board. These are plain types that need no window.

mod editor;
mod playback;
mod timeline;
mod transition;

pub use editor::{Editor, Tool};
pub use playback::Playback;
pub use timeline::Timeline;
pub use transition::Transition;

#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Mode {
    Edit,
    /// Empty until the solver has answered.
    Solution(Option<Playback>),
}

/// A [`Mode`] without its state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Edit,
    Solution,
}

impl Mode {
    pub fn tab(&self) -> Tab {
        match self {
            Self::Edit => Tab::Edit,
            Self::Solution(_) => Tab::Solution,
        }
    }

    pub fn playback(&self) -> Option<&Playback> {
        if let Self::Solution(playback) = self { playback.as_ref() } else { None }
    }

    pub fn playback_mut(&mut self) -> Option<&mut Playback> {
        if let Self::Solution(playback) = self { playback.as_mut() } else { None }
    }
}
