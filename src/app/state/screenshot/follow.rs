//! Follows a solution on the screenshot that the open board was taken from.

use super::taken::TakenScreenshot;
use crate::app::state::State;
use crate::app::state::session::Tab;
use crate::screenshot::KnownGame;

impl State {
    /// For as long as the open board is the one that it shows.
    pub fn screenshot(&self) -> Option<&TakenScreenshot> {
        let open = self.document.puzzle();
        let taken = self.taken_screenshot.as_ref()?;
        (taken.puzzle.art == open.art && taken.puzzle.board == open.board).then_some(taken)
    }

    /// What the next screenshot is expected to show.
    pub(in crate::app::state) fn known_game(&self) -> Option<KnownGame> {
        Some(self.screenshot()?.game.clone())
    }

    /// A player wants the first step, and not the editor.
    pub(in crate::app::state) fn step_into_new_screenshot(&mut self) {
        if self.screenshot().is_none_or(|taken| taken.has_been_shown) {
            return;
        }
        if let Some(taken) = &mut self.taken_screenshot {
            taken.has_been_shown = true;
        }
        if self.document.census().draft().is_none() {
            self.session.show(Tab::Solution, &self.document);
        }
    }
}
