//! What each command does: nearly all queue an action, and a few move the camera or the focus.

use std::collections::HashMap;

use super::list::Command as C;
use crate::app::state::{
    Action, Copied, Dialog, Edit, EditorInput, FileAction, Intent, LevelAction, PlayInput, Setting,
    Step, Tab,
};
use crate::app::ui::paint::camera::Camera;
use crate::app::ui::scene::Scene;
use crate::art::ICONS;

/// Three presses about double the size.
const ZOOM_STEP: f32 = 1.3;
const SCALE_STEP: f32 = 0.125;

impl C {
    #[expect(
        clippy::too_many_lines,
        reason = "it is a table, with a row for each command"
    )]
    pub fn run(self, scene: &mut Scene) {
        // A drag must not go on under a camera that has moved, any more than through an edit.
        scene.queue(Action::EndGesture);
        let preferences = scene.state.preferences();
        let current = scene.state.document().current();
        let move_level = |to| Action::Level(LevelAction::Move { from: current, to });
        let action = match self {
            C::New => Action::OpenDialog(Dialog::New),
            C::Open => Action::File(FileAction::AskToLoad(Intent::Open)),
            C::Save => Action::File(FileAction::Save),
            C::SaveAs => Action::File(FileAction::SaveAs),
            C::Export => Action::OpenDialog(Dialog::Export(None)),
            C::Gallery => Action::OpenDialog(Dialog::Gallery(HashMap::new())),
            C::Details => Action::OpenDialog(Dialog::Details),
            C::Quit => Action::File(FileAction::Quit),

            C::ExportForGame => Action::OpenDialog(Dialog::GameExport),
            C::RepeatExport => Action::File(FileAction::RepeatExport),
            C::AddLevelsFromFile => Action::File(FileAction::AskToLoad(Intent::Add)),
            C::AddLevel => Action::Level(LevelAction::Add),
            C::DuplicateLevel => Action::Level(LevelAction::Duplicate),
            C::DeleteLevel => Action::Level(LevelAction::Delete),
            C::PreviousLevel => Action::Level(LevelAction::GoTo(current.saturating_sub(1))),
            C::NextLevel => Action::Level(LevelAction::GoTo(current + 1)),
            C::MoveLevelUp => move_level(current.saturating_sub(1)),
            C::MoveLevelDown => move_level(current + 1),
            C::ShareRules => Action::Level(LevelAction::ShareRules),
            C::SortLevels => Action::Level(LevelAction::SortByDifficulty),

            C::Undo => Action::Undo,
            C::Redo => Action::Redo,
            C::Cut => Action::Edit(Edit::Cut),
            C::Copy => Action::Copy(Copied::Rows),
            C::CopyAsList => Action::Copy(Copied::List),
            C::CopyAsTable => Action::Copy(Copied::TableRow),
            C::Paste => Action::RequestPaste,
            C::SelectAll => Action::Editor(EditorInput::SelectAll),
            C::Use(tool) => Action::Editor(EditorInput::Choose(tool)),
            C::MirrorWalls(axis) => Action::Editor(EditorInput::ToggleMirror(axis)),

            C::Generate(deal) => Action::OpenDialog(Dialog::Generate {
                deal,
                preview: None,
            }),
            C::Tune(direction) => {
                scene.ui_state.folds.side = false;
                Action::Tune(direction)
            }
            C::LetShapeChange => Action::ToggleReshaping,
            C::FillWithSlots => Action::Edit(Edit::FillWithSlots),
            C::ToShape => Action::Edit(Edit::ToShape),
            C::FailingDeal => Action::ToggleFailingDeal,
            C::Resize => Action::OpenDialog(Dialog::Resize),
            C::InsertBefore(axis) => Action::Edit(Edit::InsertBefore(axis)),
            C::InsertAfter(axis) => Action::Edit(Edit::InsertAfter(axis)),
            C::Delete(axis) => Action::Edit(Edit::DeleteLines(axis)),
            C::Flip(axis) => Action::Edit(Edit::Flip(axis)),
            C::Rotate { clockwise } => Action::Edit(Edit::Rotate { clockwise }),
            C::Settle => Action::Edit(Edit::Settle),
            // Onet is ticked in any of its modes, and choosing it again keeps the mode.
            C::Preset(_) if self.is_checked(scene.state) == Some(true) => return,
            C::Preset(rules) => Action::Edit(Edit::Rules(rules)),
            C::Rename => Action::OpenDialog(Dialog::Rename),
            C::Clear => Action::Edit(Edit::Clear),

            C::Solve => Action::Show(Tab::Solution),
            C::StopSearch => Action::StopSearch,
            C::SearchLonger => Action::SearchLonger,
            C::CopyOrder => Action::Copy(Copied::Order),
            C::CheckAnswer => {
                scene.ui_state.wants_answer_focus = true;
                scene.ui_state.folds.side = false;
                if scene.state.session().tab() == Tab::Solution {
                    return;
                }
                Action::Show(Tab::Solution)
            }
            C::ExpectAnswer => Action::Edit(Edit::ExpectThisAnswer),
            C::ClearExpected => Action::Edit(Edit::ExpectNothing),
            C::FirstMove => Action::Step(Step::To(0)),
            C::Back => Action::Step(Step::Back),
            C::PlayOrPause => Action::Step(Step::PlayOrPause),
            C::Forward => Action::Step(Step::Forward),
            C::LastMove => Action::Step(Step::Last),
            C::StepToDeadEnd => Action::StepToDeadEnd,

            C::Hint => Action::Play(PlayInput::Hint),
            C::Restart => Action::Play(PlayInput::Restart),
            C::PlayFromHere => Action::PlayFromHere,
            C::TakeBackBlunder => Action::Play(PlayInput::TakeBackBlunder),
            C::ReshuffleGame => Action::ReshuffleGame,
            C::SolveFromHere => Action::SolveFromHere,
            C::WarnOfLostGames => {
                Action::Prefer(Setting::WarnOfLostGames(!preferences.warns_of_lost_games))
            }

            C::Show(tab) => Action::Show(tab),
            C::Toggle(overlay) => Action::Toggle(overlay),
            C::Letters => Action::Edit(Edit::Art(None)),
            C::Icons => Action::Edit(Edit::Art(Some(ICONS.to_owned()))),
            C::ArtFolder => Action::File(FileAction::AskForArt),
            C::Theme(theme) => Action::Prefer(Setting::Theme(theme)),
            C::Language(language) => Action::Prefer(Setting::Language(language)),
            C::Enlarge => Action::Prefer(Setting::Scale(preferences.scale + SCALE_STEP)),
            C::Shrink => Action::Prefer(Setting::Scale(preferences.scale - SCALE_STEP)),
            C::NaturalSize => Action::Prefer(Setting::Scale(1.0)),
            C::Motion => Action::Prefer(Setting::Motion(!preferences.has_motion)),
            C::Shortcuts => Action::OpenDialog(Dialog::Shortcuts),
            C::About => Action::OpenDialog(Dialog::About),

            C::ZoomIn => return scene.ui_state.camera.zoom(ZOOM_STEP, None),
            C::ZoomOut => return scene.ui_state.camera.zoom(1.0 / ZOOM_STEP, None),
            C::Fit => return scene.ui_state.camera = Camera::default(),
            C::FoldTools => {
                return scene.ui_state.folds.tools = Some(!scene.ui_state.folds.are_tools_folded());
            }
            C::FoldSide => return scene.ui_state.folds.side = !scene.ui_state.folds.side,
            C::FocusMenus => return scene.ui_state.wants_menu_focus = true,
        };
        scene.queue(action);
    }
}
