//! When each command is available, and whether it is on.

use super::list::Command as C;
use crate::app::state::{Deal, JobKind, Play, State, Status};
use crate::art::ICONS;
use crate::design::DEALS;
use crate::puzzle::{MAX_SIDE, Rules, Verdict};
use crate::solver::Answer;

impl C {
    pub fn is_enabled(self, state: &State) -> bool {
        let document = state.document();
        let session = state.session();
        if self.spec().tab.is_some_and(|tab| tab != session.tab()) {
            return false;
        }
        let playback = session.mode().playback();
        let play = session.mode().play();
        match self {
            C::Details | C::DuplicateLevel | C::Export | C::Solve | C::ShareRules
                if document.level().error().is_some() =>
            {
                false
            }
            C::Solve | C::Generate(Deal::Fill | Deal::Reshuffle) => !document.is_shape(),
            C::Generate(Deal::Shape) => document.is_shape(),
            C::Tune(_) => session.analysis().rating().is_some(),
            C::FailingDeal => session.analysis().shape().has_failing_deal(),
            C::PreviousLevel | C::NextLevel => document.is_set(),
            C::DeleteLevel | C::SortLevels | C::ShareRules => document.levels().len() > 1,
            C::MoveLevelUp => document.current() > 0,
            C::MoveLevelDown => document.current() + 1 < document.levels().len(),
            C::Open
            | C::SaveAs
            | C::Save
            | C::Export
            | C::ExportForGame
            | C::RepeatExport
            | C::ArtFolder
            | C::AddLevelsFromFile => !state.is_running(JobKind::ChoosePath),
            C::Undo => play.map_or(document.next_undo().is_some(), Play::can_undo),
            C::Redo => play.map_or(document.next_redo().is_some(), Play::can_redo),
            C::Restart => play.is_some_and(|play| !play.is_at_origin()),
            C::Hint => play.is_some_and(|play| play.tiles_left() > 0),
            C::PlayFromHere => playback.is_some(),
            C::TakeBackBlunder => {
                state.shows_lost_game() && play.is_some_and(|play| play.blunder().is_some())
            }
            C::ReshuffleGame => state.shows_lost_game() && !state.is_running(JobKind::Reshuffle),
            C::CheckAnswer => session.answer().is_some_and(Answer::is_first_order),
            C::CopyAsTable => {
                document.puzzle().rules == Rules::FRIENDS
                    && session.answer().is_some_and(Answer::is_first_order)
            }
            // Going grey would tell of a lost game that the player has asked not to hear of.
            C::SolveFromHere => {
                let rest = play.and_then(Play::check);
                rest.is_some_and(|rest| rest.verdict() != Verdict::Unknown)
                    && !state.shows_lost_game()
            }
            C::StepToDeadEnd => session.furthest_game().is_some(),
            C::Cut => session.editor().selection().is_some(),
            C::InsertBefore(axis) | C::InsertAfter(axis) => axis.count(document.board()) < MAX_SIDE,
            C::Delete(axis) => {
                let target = session.editor().target();
                axis.of(target.min) > 0
                    || axis.of(target.max) as usize + 1 < axis.count(document.board())
            }
            C::Settle => document.has_floating_tiles(),
            C::StopSearch => JobKind::SEARCHES
                .into_iter()
                .any(|kind| state.is_running(kind)),
            C::SearchLonger if document.is_shape() => {
                let is_cut_short = session
                    .analysis()
                    .shape()
                    .odds()
                    .is_some_and(|odds| odds.deals < DEALS);
                is_cut_short && !state.is_running(JobKind::Analysis)
            }
            C::SearchLonger => state.status() == Status::Decided(Verdict::Unknown),
            C::ExpectAnswer => session
                .answer()
                .is_some_and(|answer| answer.verdict() != Verdict::Unknown),
            C::ClearExpected => document.puzzle().expect.is_some(),
            C::Rename | C::ToShape => !document.census().places().is_empty(),
            C::CopyOrder => session.shown_solution().is_some(),
            C::FirstMove | C::Back => playback.is_some_and(|playback| playback.step() > 0),
            C::Forward | C::LastMove => {
                playback.is_some_and(|playback| playback.next_move().is_some())
            }
            C::PlayOrPause => playback.is_some_and(|playback| playback.last_step() > 0),
            _ => true,
        }
    }

    /// Whether a toggle is on. `None` for a command that is not one.
    pub fn is_checked(self, state: &State) -> Option<bool> {
        let session = state.session();
        let preferences = state.preferences();
        let art = state.document().puzzle().art.as_deref();
        Some(match self {
            C::Use(tool) => session.editor().tool() == tool,
            C::MirrorWalls(axis) => session.editor().mirrors(axis),
            C::Toggle(overlay) => session.shows(overlay),
            C::Show(tab) => session.tab() == tab,
            C::Preset(Rules::ONET) => state.document().puzzle().rules.is_onet(),
            C::Preset(rules) => state.document().puzzle().rules == rules,
            C::LetShapeChange => session.may_reshape(),
            C::FailingDeal => session.analysis().shape().shown_deal().is_some(),
            C::Letters => art.is_none(),
            C::Icons => art == Some(ICONS),
            C::ArtFolder => art.is_some_and(|name| name != ICONS),
            C::Motion => preferences.has_motion,
            C::WarnOfLostGames => preferences.warns_of_lost_games,
            C::Theme(theme) => preferences.theme == theme,
            C::Language(language) => preferences.language == language,
            _ => return None,
        })
    }
}
