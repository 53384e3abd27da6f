//! When each command is available, and whether it is on.

use super::Command as C;
use crate::app::App;
use crate::app::check::Status;
use crate::app::document::reshape::Axis;
use crate::app::modes::Play;
use crate::puzzle::{MAX_SIDE, Rules, Verdict};

impl App {
    pub fn can_run(&self, command: C) -> bool {
        if command.spec().tab.is_some_and(|tab| tab != self.mode.tab()) {
            return false;
        }
        let (board, playback, play) = (
            self.document.board(),
            self.mode.playback(),
            self.mode.play(),
        );
        match command {
            C::Open | C::SaveAs | C::Save | C::Export => !self.files.is_choosing(),
            C::Undo | C::Restart if play.is_some() => {
                play.is_some_and(|play| !play.made().is_empty())
            }
            C::Redo if play.is_some() => play.is_some_and(Play::can_redo),
            C::Hint => play
                .is_some_and(|play| 2 * play.made().len() < self.document.census().places().len()),
            C::SolveFromHere => self
                .outlook()
                .is_some_and(|answer| answer.verdict == Verdict::Solvable),
            C::StepToDeadEnd => self
                .check
                .findings()
                .is_some_and(|findings| findings.why.get().is_some()),
            C::Undo => self.document.history().next_undo().is_some(),
            C::Redo => self.document.history().next_redo().is_some(),
            C::Cut => self.editor.selection().is_some(),
            C::InsertBefore(axis) | C::InsertAfter(axis) => axis.count(board) < MAX_SIDE,
            C::Delete(axis) => axis.count(board) > 1,
            C::Settle => self.document.has_floating_tiles(),
            C::StopSearch => self.check.status() == Status::Searching || self.check.is_studying(),
            C::SearchLonger => self.check.status() == Status::Decided(Verdict::Unknown),
            C::PinAnswer => self
                .check
                .answer()
                .is_some_and(|answer| answer.verdict != Verdict::Unknown),
            C::ClearExpected => self.document.puzzle().expect.is_some(),
            C::Rename => !self.document.census().places().is_empty(),
            C::CopyOrder => self
                .check
                .answer()
                .is_some_and(|answer| !answer.moves().is_empty()),
            C::FirstMove | C::Back => playback.is_some_and(|playback| playback.step() > 0),
            C::Forward | C::LastMove => {
                playback.is_some_and(|playback| playback.next_move().is_some())
            }
            C::PlayOrPause => playback.is_some_and(|playback| playback.last_step() > 0),
            _ => true,
        }
    }

    /// Whether a toggle is on. `None` for a command that is not one.
    pub fn is_checked(&self, command: C) -> Option<bool> {
        Some(match command {
            C::Use(tool) => self.editor.tool() == tool,
            C::MirrorWalls(Axis::Row) => self.editor.mirrors_rows,
            C::MirrorWalls(Axis::Column) => self.editor.mirrors_columns,
            C::OpenPairs => self.editor.shows_open_pairs,
            C::Preset(index) => self.document.puzzle().rules == Rules::PRESETS[index].1,
            C::Motion => self.preferences.has_motion,
            C::Waits => self.editor.shows_waits,
            C::Cause => !self.editor.hides_cause,
            C::WarnOfLostGames => self.preferences.warns_of_lost_games,
            C::Show(tab) => self.mode.tab() == tab,
            C::Theme(theme) => self.preferences.theme == theme,
            _ => return None,
        })
    }
}
