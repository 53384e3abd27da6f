//! Every command, as one row: its name, icon and keys, when it is available, and what it does.

use std::collections::HashMap;
use std::sync::LazyLock;

use eframe::egui::{Key, Modifiers};
use lucide_icons::Icon;

use super::conditions::{
    can_delete, can_insert, can_redo, can_restart, can_undo, has_gravity, has_judges_rules,
    has_move_ahead, has_move_behind, has_one_answer, has_several_levels, has_tiles, is_decided,
    is_no_shape, is_readable, is_searching, is_set, is_shape, may_have_one_answer, play, playback,
    shows_board, was_cut_short,
};
use super::handlers::{
    copy, focus_answer, focus_filter, focus_size, move_levels, outermost_selected, select_all,
    solve,
};
use super::spec::{Spec, row};
use crate::app::state::{
    Action, Axis, Copied, Dialog, Edit, EditorInput, FileAction, GenerateKind, Intent, JobKind,
    LevelAction, Overlay, Play, PlayInput, ProgramAction, RuleChange, Setting, State, Step, Tab,
    Theme, Tool,
};
use crate::app::ui::level_picking;
use crate::app::ui::level_table::clipboard;
use crate::app::ui::paint::camera::Camera;
use crate::art::ICONS;
use crate::design::Direction;
use crate::puzzle::Rules;
use crate::wording::{Language, Worded as _};

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
const SHIFT: Modifiers = Modifiers::SHIFT;
const PLAIN: Modifiers = Modifiers::NONE;

/// Three presses about double the size.
const ZOOM_STEP: f32 = 1.3;
const SCALE_STEP: f32 = 0.125;

/// Makes the enum, the list of all commands and their specs from the same rows. Each group of rows
/// has the key of its name.
macro_rules! commands {
    ($($group:literal => { $($command:ident => $spec:expr,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($($command,)*)* }

        pub const ALL: &[(Command, &str)] = &[$($((Command::$command, $group),)*)*];
        pub static SPECS: LazyLock<Vec<Spec>> = LazyLock::new(|| vec![$($($spec,)*)*]);
    };
}

commands! {
    "menu-file" => {
        New => row("new", Icon::FilePlus).key(CTRL, Key::N).opens(|| Dialog::New),
        Open => row("open", Icon::FolderOpen).key(CTRL, Key::O).with_path()
            .queues(|_| Action::File(FileAction::AskToLoad(Intent::Open))),
        PasteCase => row("paste-case", Icon::ClipboardPaste).tip("paste-case-tip").opens(|| Dialog::PasteCase),
        OpenScreenshot => row("open-screenshot", Icon::ScanLine).tip("open-screenshot-tip").with_path()
            .queues(|_| Action::File(FileAction::AskToLoad(Intent::Open))),
        MakeSet => deal("make-set", Icon::Layers, GenerateKind::Set).tip("make-set-tip"),
        Gallery => row("gallery", Icon::LayoutGrid).key(CTRL, Key::L).opens(|| Dialog::Gallery(HashMap::new())),
        Save => row("save", Icon::Save).key(CTRL, Key::S).with_path()
            .queues(|_| Action::File(FileAction::Save)),
        SaveAs => row("save-as", Icon::SaveAll).key(CTRL_SHIFT, Key::S).with_path()
            .queues(|_| Action::File(FileAction::SaveAs)),
        Export => row("export-picture", Icon::ImageDown).key(CTRL, Key::E)
            .only_if(is_readable).with_path()
            .opens(|| Dialog::Export(None)),
        ExportForGame => row("export-for-game", Icon::FileOutput).key(CTRL_SHIFT, Key::E).with_path()
            .opens(|| Dialog::GameExport),
        RepeatExport => row("repeat-export", Icon::Repeat).key(PLAIN, Key::F6).tip("repeat-export-tip").with_path()
            .queues(|_| Action::File(FileAction::RepeatExport)),
        Quit => row("quit", Icon::LogOut).key(CTRL, Key::Q).queues(|_| Action::File(FileAction::Quit)),
    }
    "menu-edit" => {
        Undo => row("undo", Icon::Undo2).key(CTRL, Key::Z).repeating().when(can_undo, "why-nothing-to-undo").queues(|_| Action::Undo),
        Redo => row("redo", Icon::Redo2).key(CTRL_SHIFT, Key::Z).key(CTRL, Key::Y).repeating()
            .when(can_redo, "why-nothing-to-redo")
            .queues(|_| Action::Redo),
        Cut => in_edit("cut", Icon::Scissors).key(CTRL, Key::X)
            .when(|state| state.session().editor().selection().is_some(), "why-no-selection")
            .edits(Edit::Cut),
        Copy => row("copy", Icon::Copy).key(CTRL, Key::C).tip("copy-tip").runs(copy),
        CopyColumn => row("copy-column", Icon::Columns3).only_if(is_set).when(State::shows_table, "why-only-in-table")
            .runs(clipboard::copy_column),
        CopyAsList => row("copy-as-list", Icon::Brackets).queues(|_| Action::Copy(Copied::List)),
        CopyAsTable => row("copy-as-table", Icon::Table2).tip("copy-as-table-tip")
            .only_if(has_judges_rules).only_if(may_have_one_answer).when(has_one_answer, "why-no-verdict")
            .queues(|_| Action::Copy(Copied::TableRow)),
        Paste => row("paste", Icon::ClipboardPaste).key(CTRL, Key::V).queues(|_| Action::RequestPaste),
        SelectAll => in_side_panel("select-all", Icon::SquareDashed).key(CTRL, Key::A).runs(select_all),
        Details => row("details", Icon::NotebookPen).key(CTRL, Key::I).only_if(is_readable).opens(|| Dialog::Details),
    }
    "menu-tool" => {
        PairTool => tool("tool-pair", Icon::Link2, Tool::Pair).key(PLAIN, Key::Num1).tip("tool-pair-tip"),
        TileTool => tool("tool-tile", Icon::Paintbrush, Tool::Tile).key(PLAIN, Key::Num2).tip("tool-tile-tip"),
        WallTool => tool("tool-wall", Icon::BrickWall, Tool::Wall).key(PLAIN, Key::Num3).tip("tool-wall-tip"),
        EraseTool => tool("tool-erase", Icon::Eraser, Tool::Erase).key(PLAIN, Key::Num4).tip("tool-erase-tip"),
        MoveTool => tool("tool-move", Icon::Move, Tool::Move).key(PLAIN, Key::Num5).tip("tool-move-tip"),
        SelectTool => tool("tool-select", Icon::SquareDashed, Tool::Select).key(PLAIN, Key::Num6).tip("tool-select-tip"),
        SlotTool => tool("tool-slot", Icon::Shapes, Tool::Slot).key(PLAIN, Key::Num7).tip("tool-slot-tip"),
        MirrorColumns => mirror("mirror-columns", Icon::SquareCenterlineDashedHorizontal, Axis::Column),
        MirrorRows => mirror("mirror-rows", Icon::SquareCenterlineDashedVertical, Axis::Row),
    }
    "menu-board" => {
        Generate => deal("generate", Icon::Dices, GenerateKind::New).key(CTRL, Key::G),
        DealIntoShape => deal("deal-into-shape", Icon::Dices, GenerateKind::Shape).key(PLAIN, Key::F5).only_if(is_shape),
        Harder => tune("harder", Icon::TrendingUp, Direction::Harder).key(CTRL, Key::H).tip("harder-tip"),
        Easier => tune("easier", Icon::TrendingDown, Direction::Easier).key(CTRL_SHIFT, Key::H).tip("easier-tip"),
        LetShapeChange => in_side_panel("let-shape-change", Icon::BrickWall).only_if(is_no_shape)
            .checked(|state| state.session().may_reshape())
            .queues(|_| Action::ToggleReshaping),
        FillWithSlots => in_edit("fill-with-slots", Icon::PaintBucket).tip("fill-with-slots-tip").edits(Edit::FillWithSlots),
        ToShape => in_edit("to-shape", Icon::Shapes).tip("to-shape-tip").when(has_tiles, "why-no-tiles").edits(Edit::ToShape),
        FailingDeal => in_edit("failing-deal", Icon::ScanSearch).key(PLAIN, Key::F7)
            .only_if(is_shape).when(|state| state.session().analysis().shape().has_failing_deal(), "why-no-failing-deal")
            .checked(|state| state.session().analysis().shape().shown_deal().is_some())
            .queues(|_| Action::ToggleFailingDeal),
        SizeAndRules => in_side_panel("size-and-rules", Icon::Scaling).runs(focus_size),
        InsertAbove => insert("insert-above", Icon::ArrowUpToLine, Edit::InsertBefore, Axis::Row),
        InsertBelow => insert("insert-below", Icon::ArrowDownToLine, Edit::InsertAfter, Axis::Row),
        InsertLeft => insert("insert-left", Icon::ArrowLeftToLine, Edit::InsertBefore, Axis::Column),
        InsertRight => insert("insert-right", Icon::ArrowRightToLine, Edit::InsertAfter, Axis::Column),
        DeleteRow => in_edit("delete-row", Icon::Trash)
            .when(|state| can_delete(state, Axis::Row), "why-last-line")
            .edits(Edit::DeleteLines(Axis::Row)),
        DeleteColumn => in_edit("delete-column", Icon::Trash)
            .when(|state| can_delete(state, Axis::Column), "why-last-line")
            .edits(Edit::DeleteLines(Axis::Column)),
        FlipColumns => in_edit("flip-columns", Icon::TrianglesCenterlineDashedVertical).edits(Edit::Flip(Axis::Column)),
        FlipRows => in_edit("flip-rows", Icon::TrianglesCenterlineDashedHorizontal).edits(Edit::Flip(Axis::Row)),
        RotateClockwise => in_edit("rotate-clockwise", Icon::RotateCw).key(CTRL, Key::R)
            .edits(Edit::Rotate { clockwise: true }),
        RotateAnticlockwise => in_edit("rotate-anticlockwise", Icon::RotateCcw).key(CTRL_SHIFT, Key::R)
            .edits(Edit::Rotate { clockwise: false }),
        Settle => in_side_panel("settle", Icon::ArrowDownToDot).tip("settle-tip")
            .only_if(has_gravity).when(|state| state.document().has_floating_tiles(), "why-nothing-floats")
            .edits(Edit::Settle),
        Rename => in_edit("rename", Icon::CaseUpper).key(PLAIN, Key::F2).tip("rename-tip")
            .when(has_tiles, "why-no-tiles")
            .opens(|| Dialog::Rename),
        Clear => in_edit("clear-board", Icon::BrushCleaning).edits(Edit::Clear),
    }
    "rules" => {
        FriendsRules => preset(Rules::FRIENDS),
        ShisenRules => preset(Rules::SHISEN),
        ShisenGravityRules => preset(Rules::SHISEN_GRAVITY),
        OnetRules => preset(Rules::ONET),
    }
    "levels" => {
        AddLevel => row("add-level", Icon::Plus).key(CTRL_SHIFT, Key::N).queues(|_| Action::Level(LevelAction::Add)),
        AddLevelsFromFile => row("add-levels-from-file", Icon::FolderPlus).key(CTRL_SHIFT, Key::O).with_path()
            .queues(|_| Action::File(FileAction::AskToLoad(Intent::Add))),
        DuplicateLevel => row("duplicate-level", Icon::CopyPlus).key(CTRL, Key::D)
            .only_if(is_readable)
            .queues(|_| Action::Level(LevelAction::Duplicate)),
        DeleteLevel => row("delete-level", Icon::Trash).key(CTRL, Key::Delete)
            .only_if(has_several_levels)
            .queues(|_| Action::Level(LevelAction::Delete)),
        PreviousLevel => row("previous-level", Icon::ChevronUp).key(PLAIN, Key::PageUp).repeating()
            .only_if(is_set)
            .runs(|scene| level_picking::step(scene, -1, PLAIN)),
        NextLevel => row("next-level", Icon::ChevronDown).key(PLAIN, Key::PageDown).repeating()
            .only_if(is_set)
            .runs(|scene| level_picking::step(scene, 1, PLAIN)),
        SelectPrevious => row("select-previous-level", Icon::ChevronsUp).key(SHIFT, Key::PageUp).repeating()
            .only_if(has_several_levels)
            .runs(|scene| level_picking::step(scene, -1, SHIFT)),
        SelectNext => row("select-next-level", Icon::ChevronsDown).key(SHIFT, Key::PageDown).repeating()
            .only_if(has_several_levels)
            .runs(|scene| level_picking::step(scene, 1, SHIFT)),
        MoveLevelUp => row("move-level-up", Icon::ArrowUp).key(CTRL, Key::PageUp).repeating()
            .only_if(is_set).when(|state| outermost_selected(state)[0] > 0, "why-at-start")
            .queues(|state| move_levels(outermost_selected(state)[0], -1)),
        MoveLevelDown => row("move-level-down", Icon::ArrowDown).key(CTRL, Key::PageDown).repeating()
            .only_if(is_set).when(|state| outermost_selected(state)[1] + 1 < state.document().levels().len(), "why-at-end")
            .queues(|state| move_levels(outermost_selected(state)[1], 1)),
        DealAgain => row("deal-again", Icon::Shuffle).tip("deal-again-tip").only_if(is_set)
            .queues(|_| Action::Level(LevelAction::DealAgain)),
        Table => row("level-table", Icon::Table2).key(CTRL, Key::Num4).tip("level-table-tip").only_if(is_set)
            .checked(State::shows_table)
            .queues(|_| Action::Level(LevelAction::ToggleTable)),
        FilterLevels => row("table-filter", Icon::Search).key(CTRL, Key::F).only_if(is_set)
            .runs(focus_filter),
        SetSettings => row("set-settings", Icon::Settings2).tip("set-settings-tip").only_if(is_set)
            .opens(|| Dialog::SetSettings),
        SortLevels => row("sort-levels", Icon::ArrowDownNarrowWide)
            .only_if(has_several_levels)
            .queues(|_| Action::Level(LevelAction::SortByEffort)),
        ShareRules => row("share-rules", Icon::Scale)
            .only_if(is_readable).only_if(has_several_levels)
            .queues(|_| Action::Level(LevelAction::ShareRules)),
    }
    "menu-solve" => {
        Solve => row("solve", Icon::Route).key(PLAIN, Key::F5).key(PLAIN, Key::S).tip("solve-tip")
            .only_if(is_readable).only_if(is_no_shape)
            .queues(solve),
        StopSearch => row("stop-search", Icon::CircleStop).key(SHIFT, Key::F5)
            .when(is_searching, "why-no-search")
            .queues(|_| Action::StopSearch),
        SearchLonger => row("search-longer", Icon::Hourglass).when(was_cut_short, "why-not-cut-short").queues(|_| Action::SearchLonger),
        CopyOrder => row("copy-order", Icon::Copy)
            .only_if(is_no_shape).when(|state| state.session().shown_solution().is_some(), "why-no-solution")
            .queues(|_| Action::Copy(Copied::Order)),
        CheckAnswer => row("check-answer", Icon::SpellCheck).key(CTRL, Key::K).tip("check-answer-tip")
            .only_if(may_have_one_answer).when(has_one_answer, "why-no-verdict")
            .runs(focus_answer),
        TestProgram => row("test-program", Icon::Bug).key(CTRL_SHIFT, Key::T).tip("test-program-tip")
            .queues(|_| Action::Program(ProgramAction::Ask)),
        TestAgain => row("test-again", Icon::RefreshCw).key(CTRL, Key::T).tip("test-again-tip")
            .queues(|_| Action::Program(ProgramAction::TestAgain)),
        ExpectAnswer => row("expect-answer", Icon::BookmarkCheck).tip("expect-answer-tip")
            .only_if(is_no_shape).when(is_decided, "why-no-verdict")
            .edits(Edit::ExpectThisAnswer),
        ClearExpected => row("clear-expected", Icon::BookmarkX)
            .only_if(|state| state.document().puzzle().expect.is_some())
            .edits(Edit::ExpectNothing),
        FirstMove => step("first-move", Icon::ChevronFirst, Step::To(0)).key(PLAIN, Key::Home).when(has_move_behind, "why-at-start"),
        Back => step("back", Icon::ChevronLeft, Step::Back).key(PLAIN, Key::ArrowLeft).repeating().when(has_move_behind, "why-at-start"),
        PlayOrPause => step("play-or-pause", Icon::Play, Step::PlayOrPause).key(PLAIN, Key::Space)
            .when(|state| playback(state).is_some_and(|playback| playback.last_step() > 0), "why-no-solution"),
        Forward => step("forward", Icon::ChevronRight, Step::Forward).key(PLAIN, Key::ArrowRight).repeating()
            .when(has_move_ahead, "why-at-end"),
        LastMove => step("last-move", Icon::ChevronLast, Step::Last).key(PLAIN, Key::End).when(has_move_ahead, "why-at-end"),
        StepToDeadEnd => row("step-to-dead-end", Icon::Footprints)
            .only_if(is_no_shape).when(|state| state.session().furthest_game().is_some(), "why-no-dead-end")
            .queues(|_| Action::StepToDeadEnd),
    }
    "tab-play" => {
        PlayFromHere => row("play-from-here", Icon::Gamepad2).key(CTRL, Key::P).only(Tab::Solution)
            .when(|state| playback(state).is_some(), "why-no-solution")
            .queues(|_| Action::PlayFromHere),
        Hint => in_play("hint", Icon::Lightbulb).key(PLAIN, Key::H).tip("hint-tip")
            .when(|state| play(state).is_some_and(|play| play.tiles_left() > 0), "why-no-tiles")
            .queues(|_| Action::Play(PlayInput::Hint)),
        Restart => in_play("restart", Icon::RotateCcw).key(PLAIN, Key::R)
            .when(can_restart, "why-at-start")
            .queues(|_| Action::Play(PlayInput::Restart)),
        TakeBackLosingMove => in_play("take-back-losing-move", Icon::Undo2).key(PLAIN, Key::B)
            .when(|state| state.shows_lost_game() && play(state).and_then(Play::losing_move).is_some(), "why-not-lost")
            .queues(|_| Action::Play(PlayInput::TakeBackLosingMove)),
        ReshuffleGame => in_play("reshuffle-game", Icon::Shuffle).key(PLAIN, Key::M).tip("reshuffle-game-tip")
            .when(|state| state.shows_lost_game() && !state.is_running(JobKind::Reshuffle), "why-not-lost")
            .queues(|_| Action::ReshuffleGame),
        WarnOfLostGames => row("warn-of-lost-games", Icon::TriangleAlert)
            .checked(|state| state.preferences().warns_of_lost_games)
            .prefers(|now| Setting::WarnOfLostGames(!now.warns_of_lost_games)),
    }
    "menu-view" => {
        EditMode => mode("mode-edit", Icon::Pencil, Tab::Edit).key(CTRL, Key::Num1),
        SolutionMode => mode("mode-solution", Icon::Route, Tab::Solution).key(CTRL, Key::Num2),
        PlayMode => mode("mode-play", Icon::Gamepad2, Tab::Play).key(CTRL, Key::Num3),
        ShowOpenPairs => overlay("show-open-pairs", Icon::Waypoints, Overlay::OpenPairs).key(PLAIN, Key::F3)
            .tip("show-open-pairs-tip"),
        ShowWaits => overlay("show-waits", Icon::ListOrdered, Overlay::Waits).tip("show-waits-tip").only(Tab::Edit)
            .only_if(may_have_one_answer),
        ShowCause => overlay("show-cause", Icon::ScanSearch, Overlay::Cause).key(PLAIN, Key::F4).only_if(is_no_shape),
        ZoomIn => row("zoom-in", Icon::ZoomIn).key(PLAIN, Key::Plus).key(PLAIN, Key::Equals).repeating().tip("zoom-in-tip").when(shows_board, "why-table-shows")
            .runs(|scene| scene.ui_state.camera.zoom(ZOOM_STEP, None)),
        ZoomOut => row("zoom-out", Icon::ZoomOut).key(PLAIN, Key::Minus).repeating().when(shows_board, "why-table-shows")
            .runs(|scene| scene.ui_state.camera.zoom(1.0 / ZOOM_STEP, None)),
        Fit => row("fit-board", Icon::Scan).key(PLAIN, Key::Num0).when(shows_board, "why-table-shows")
            .runs(|scene| scene.ui_state.camera = Camera::default()),
        FoldTools => in_edit("fold-tools", Icon::PanelLeft).key(PLAIN, Key::F8)
            .runs(|scene| scene.ui_state.folds.tools = !scene.ui_state.folds.tools),
        FoldSide => row("fold-side", Icon::PanelRight).key(PLAIN, Key::F9)
            .runs(|scene| scene.ui_state.folds.side = !scene.ui_state.folds.side),
        Compact => row("compact", Icon::PictureInPicture2).key(CTRL, Key::M).tip("compact-tip").only(Tab::Solution)
            .runs(|scene| {
                scene.ui_state.compact.is_wanted ^= true;
                scene.ui_state.camera = Camera::default();
            }),
        Preferences => row("preferences", Icon::Settings).key(CTRL, Key::Comma).opens(|| Dialog::Preferences),
        Enlarge => row("enlarge", Icon::AArrowUp).key(CTRL, Key::Plus).key(CTRL, Key::Equals)
            .prefers(|now| Setting::Scale(now.scale + SCALE_STEP)),
        Shrink => row("shrink", Icon::AArrowDown).key(CTRL, Key::Minus)
            .prefers(|now| Setting::Scale(now.scale - SCALE_STEP)),
        NaturalSize => row("natural-size", Icon::ALargeSmall).key(CTRL, Key::Num0).prefers(|_| Setting::Scale(1.0)),
        Motion => row("motion", Icon::Wind)
            .checked(|state| state.preferences().has_motion)
            .prefers(|now| Setting::Motion(!now.has_motion)),
    }
    "menu-art" => {
        Letters => row("art-letters", Icon::CaseUpper).checked(|state| art(state).is_none()).edits(Edit::Art(None)),
        Icons => row("art-icons", Icon::Cherry)
            .checked(|state| art(state) == Some(ICONS))
            .edits(Edit::Art(Some(ICONS.to_owned()))),
        ArtFolder => row("art-folder", Icon::FolderOpen).tip("art-folder-tip").with_path()
            .checked(|state| art(state).is_some_and(|name| name != ICONS))
            .queues(|_| Action::File(FileAction::AskForArt)),
    }
    "menu-theme" => {
        SystemTheme => theme("follow-system", Icon::SunMoon, Theme::System),
        LightTheme => theme("light", Icon::Sun, Theme::Light),
        DarkTheme => theme("dark", Icon::Moon, Theme::Dark),
    }
    "menu-language" => {
        SystemLanguage => language("follow-system", None),
        English => language("language-english", Some(Language::English)),
        Korean => language("language-korean", Some(Language::Korean)),
    }
    "menu-help" => {
        AllCommands => row("all-commands", Icon::Search).key(CTRL_SHIFT, Key::P).opens(|| Dialog::AllCommands),
        FocusMenus => row("focus-menus", Icon::Menu).key(PLAIN, Key::F10)
            .runs(|scene| scene.ui_state.wants_menu_focus = true),
        Shortcuts => row("shortcuts", Icon::Keyboard).key(PLAIN, Key::F1).opens(|| Dialog::Shortcuts),
        About => row("about", Icon::Info).opens(|| Dialog::About),
    }
}

/// For what acts on the board, and so needs it in sight.
fn in_edit(name: &'static str, icon: Icon) -> Spec {
    in_side_panel(name, icon).when(shows_board, "why-table-shows")
}

fn in_side_panel(name: &'static str, icon: Icon) -> Spec {
    row(name, icon).only(Tab::Edit).only_if(is_readable)
}

fn in_play(name: &'static str, icon: Icon) -> Spec {
    row(name, icon).only(Tab::Play)
}

fn tool(name: &'static str, icon: Icon, tool: Tool) -> Spec {
    in_edit(name, icon)
        .checked(move |state| state.session().editor().tool() == tool)
        .queues(move |_| Action::Editor(EditorInput::Choose(tool)))
}

fn mirror(name: &'static str, icon: Icon, axis: Axis) -> Spec {
    in_edit(name, icon)
        .checked(move |state| state.session().editor().mirrors(axis))
        .queues(move |_| Action::Editor(EditorInput::ToggleMirror(axis)))
}

fn deal(name: &'static str, icon: Icon, deal: GenerateKind) -> Spec {
    row(name, icon).queues(move |_| {
        Action::OpenDialog(Dialog::Generate {
            deal,
            preview: None,
        })
    })
}

fn tune(name: &'static str, icon: Icon, direction: Direction) -> Spec {
    in_side_panel(name, icon)
        .only_if(is_no_shape)
        .when(
            |state| state.session().analysis().rating().is_some(),
            "why-no-solution",
        )
        .runs(|scene| scene.ui_state.folds.side = false)
        .queues(move |_| Action::Tune(direction))
}

fn insert(name: &'static str, icon: Icon, edit: fn(Axis) -> Edit, axis: Axis) -> Spec {
    in_edit(name, icon)
        .when(move |state| can_insert(state, axis), "why-largest")
        .edits(edit(axis))
}

/// Onet is ticked in any of its modes, and choosing it again keeps the mode.
fn preset(rules: Rules) -> Spec {
    let is_on = move |state: &State| {
        let own = state.document().puzzle().rules;
        own == rules || (rules == Rules::ONET && own.is_onet())
    };
    let mut spec = in_side_panel("rules", Icon::Scale).checked(is_on);
    spec.name = rules.message();
    spec.runs(move |scene| {
        if !is_on(scene.state) || scene.state.selected_levels().len() > 1 {
            scene.queue(Action::Level(LevelAction::ChangeRules(RuleChange::to(
                rules,
            ))));
        }
    })
}

fn step(name: &'static str, icon: Icon, step: Step) -> Spec {
    row(name, icon)
        .only(Tab::Solution)
        .only_if(is_no_shape)
        .queues(move |_| Action::Step(step))
}

fn mode(name: &'static str, icon: Icon, tab: Tab) -> Spec {
    row(name, icon)
        .checked(move |state| state.session().tab() == tab)
        .queues(move |_| Action::Show(tab))
}

fn overlay(name: &'static str, icon: Icon, overlay: Overlay) -> Spec {
    row(name, icon)
        .checked(move |state| state.session().shows(overlay))
        .queues(move |_| Action::Toggle(overlay))
}

fn theme(name: &'static str, icon: Icon, theme: Theme) -> Spec {
    row(name, icon)
        .checked(move |state| state.preferences().theme == theme)
        .queues(move |_| Action::Prefer(Setting::Theme(theme)))
}

fn language(name: &'static str, language: Option<Language>) -> Spec {
    row(name, Icon::Languages)
        .checked(move |state| state.preferences().language == language)
        .queues(move |_| Action::Prefer(Setting::Language(language)))
}

fn art(state: &State) -> Option<&str> {
    state.document().puzzle().art.as_deref()
}
