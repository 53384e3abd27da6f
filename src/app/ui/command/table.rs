//! The commands' names, icons and keys.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};
use lucide_icons::Icon;

use super::list::Command as C;
use crate::app::state::Axis::{Column, Row};
use crate::app::state::{Deal, Overlay, Tab, Theme, Tool};
use crate::app::ui::language::text;
use crate::design::Direction;
use crate::wording::{Language, Message, Worded};

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
const PLAIN: Modifiers = Modifiers::NONE;

/// How a command presents itself.
pub struct Spec {
    name: Message,
    tip: Option<Message>,
    pub icon: Icon,
    /// The first is the one that is shown.
    pub shortcuts: Vec<KeyboardShortcut>,
    /// The only mode in which the command works, if there is one.
    pub tab: Option<Tab>,
}

fn spec(name: &'static str, icon: Icon) -> Spec {
    Spec {
        name: Message::new(name),
        tip: None,
        icon,
        shortcuts: Vec::new(),
        tab: None,
    }
}

fn edit(name: &'static str, icon: Icon) -> Spec {
    spec(name, icon).only(Tab::Edit)
}

fn step(name: &'static str, icon: Icon, key: Key) -> Spec {
    spec(name, icon).key(PLAIN, key).only(Tab::Solution)
}

fn play(name: &'static str, icon: Icon, key: Key) -> Spec {
    spec(name, icon).key(PLAIN, key).only(Tab::Play)
}

fn tool(name: &'static str, icon: Icon, key: Key) -> Spec {
    edit(name, icon).key(PLAIN, key)
}

impl Spec {
    fn key(mut self, modifiers: Modifiers, key: Key) -> Self {
        self.shortcuts.push(KeyboardShortcut::new(modifiers, key));
        self
    }

    fn tip(self, tip: &'static str) -> Self {
        Self {
            tip: Some(Message::new(tip)),
            ..self
        }
    }

    fn only(self, tab: Tab) -> Self {
        Self {
            tab: Some(tab),
            ..self
        }
    }
}

impl C {
    pub fn name(self) -> String {
        text(&self.spec().name)
    }

    pub fn tip(self) -> Option<String> {
        self.spec().tip.as_ref().map(text)
    }

    /// Whether holding its key runs it again and again.
    pub fn repeats(self) -> bool {
        matches!(
            self,
            C::Undo
                | C::Redo
                | C::Back
                | C::Forward
                | C::ZoomIn
                | C::ZoomOut
                | C::PreviousLevel
                | C::NextLevel
                | C::MoveLevelUp
                | C::MoveLevelDown
        )
    }

    pub fn shortcut_text(self, ctx: &Context) -> String {
        let shown = self.spec().shortcuts.first().copied();
        shown
            .map(|shortcut| shortcut_text(ctx, shortcut))
            .unwrap_or_default()
    }

    #[rustfmt::skip]
    #[expect(clippy::too_many_lines, reason = "it is a table, with a row for each command")]
    pub fn spec(self) -> Spec {
        match self {
            C::New => spec("new", Icon::FilePlus).key(CTRL, Key::N),
            C::Open => spec("open", Icon::FolderOpen).key(CTRL, Key::O),
            C::Save => spec("save", Icon::Save).key(CTRL, Key::S),
            C::SaveAs => spec("save-as", Icon::SaveAll).key(CTRL_SHIFT, Key::S),
            C::Export => spec("export-picture", Icon::ImageDown).key(CTRL, Key::E),
            C::ExportForGame => spec("export-for-game", Icon::FileOutput).key(CTRL_SHIFT, Key::E),
            C::RepeatExport => spec("repeat-export", Icon::Repeat).key(PLAIN, Key::F6).tip("repeat-export-tip"),
            C::AddLevel => spec("add-level", Icon::Plus).key(CTRL_SHIFT, Key::N),
            C::AddLevelsFromFile => spec("add-levels-from-file", Icon::FolderPlus).key(CTRL_SHIFT, Key::O),
            C::DuplicateLevel => spec("duplicate-level", Icon::CopyPlus).key(CTRL, Key::D),
            C::DeleteLevel => spec("delete-level", Icon::Trash).key(CTRL, Key::Delete),
            C::PreviousLevel => spec("previous-level", Icon::ChevronUp).key(PLAIN, Key::PageUp),
            C::NextLevel => spec("next-level", Icon::ChevronDown).key(PLAIN, Key::PageDown),
            C::MoveLevelUp => spec("move-level-up", Icon::ArrowUp).key(CTRL, Key::PageUp),
            C::MoveLevelDown => spec("move-level-down", Icon::ArrowDown).key(CTRL, Key::PageDown),
            C::SortLevels => spec("sort-levels", Icon::ArrowDownNarrowWide),
            C::ShareRules => spec("share-rules", Icon::Scale),
            C::Gallery => spec("gallery", Icon::LayoutGrid).key(CTRL, Key::L),
            C::Details => spec("details", Icon::NotebookPen).key(CTRL, Key::I),
            C::Quit => spec("quit", Icon::LogOut).key(CTRL, Key::Q),

            C::Undo => spec("undo", Icon::Undo2).key(CTRL, Key::Z),
            C::Redo => spec("redo", Icon::Redo2).key(CTRL_SHIFT, Key::Z).key(CTRL, Key::Y),
            C::Cut => edit("cut", Icon::Scissors).key(CTRL, Key::X),
            C::Copy => spec("copy", Icon::Copy).key(CTRL, Key::C).tip("copy-tip"),
            C::CopyAsList => spec("copy-as-list", Icon::Brackets),
            C::CopyAsTable => spec("copy-as-table", Icon::Table2).tip("copy-as-table-tip"),
            C::Paste => spec("paste", Icon::ClipboardPaste).key(CTRL, Key::V),
            C::SelectAll => edit("select-all", Icon::SquareDashed).key(CTRL, Key::A),
            C::Use(Tool::Pair) => tool("tool-pair", Icon::Link2, Key::Num1).tip("tool-pair-tip"),
            C::Use(Tool::Tile) => tool("tool-tile", Icon::Paintbrush, Key::Num2).tip("tool-tile-tip"),
            C::Use(Tool::Wall) => tool("tool-wall", Icon::BrickWall, Key::Num3).tip("tool-wall-tip"),
            C::Use(Tool::Erase) => tool("tool-erase", Icon::Eraser, Key::Num4).tip("tool-erase-tip"),
            C::Use(Tool::Move) => tool("tool-move", Icon::Move, Key::Num5).tip("tool-move-tip"),
            C::Use(Tool::Select) => tool("tool-select", Icon::SquareDashed, Key::Num6).tip("tool-select-tip"),
            C::Use(Tool::Slot) => tool("tool-slot", Icon::Shapes, Key::Num7).tip("tool-slot-tip"),
            C::MirrorWalls(Column) => edit("mirror-columns", Icon::SquareCenterlineDashedHorizontal),
            C::MirrorWalls(Row) => edit("mirror-rows", Icon::SquareCenterlineDashedVertical),

            C::Generate(Deal::New) => spec("generate", Icon::Dices).key(CTRL, Key::G),
            C::Generate(Deal::Fill) => spec("fill", Icon::PaintBucket).tip("fill-tip"),
            C::Generate(Deal::Reshuffle) => spec("reshuffle", Icon::Shuffle),
            C::Generate(Deal::Shape) => spec("deal-into-shape", Icon::Dices).key(PLAIN, Key::F5),
            C::Tune(Direction::Harder) => edit("harder", Icon::TrendingUp).key(CTRL, Key::H).tip("harder-tip"),
            C::Tune(Direction::Easier) => edit("easier", Icon::TrendingDown).key(CTRL_SHIFT, Key::H).tip("easier-tip"),
            C::LetShapeChange => edit("let-shape-change", Icon::BrickWall),
            C::FillWithSlots => edit("fill-with-slots", Icon::PaintBucket).tip("fill-with-slots-tip"),
            C::ToShape => edit("to-shape", Icon::Shapes).tip("to-shape-tip"),
            C::FailingDeal => edit("failing-deal", Icon::ScanSearch).key(PLAIN, Key::F7),
            C::Resize => edit("resize", Icon::Scaling),
            C::InsertBefore(Row) => edit("insert-above", Icon::ArrowUpToLine),
            C::InsertAfter(Row) => edit("insert-below", Icon::ArrowDownToLine),
            C::InsertBefore(Column) => edit("insert-left", Icon::ArrowLeftToLine),
            C::InsertAfter(Column) => edit("insert-right", Icon::ArrowRightToLine),
            C::Delete(Row) => edit("delete-row", Icon::Trash),
            C::Delete(Column) => edit("delete-column", Icon::Trash),
            C::Flip(Column) => edit("flip-columns", Icon::TrianglesCenterlineDashedVertical),
            C::Flip(Row) => edit("flip-rows", Icon::TrianglesCenterlineDashedHorizontal),
            C::Rotate { clockwise: true } => edit("rotate-clockwise", Icon::RotateCw).key(CTRL, Key::R),
            C::Rotate { clockwise: false } => edit("rotate-anticlockwise", Icon::RotateCcw).key(CTRL_SHIFT, Key::R),
            C::Settle => edit("settle", Icon::ArrowDownToDot).tip("settle-tip"),
            C::Preset(rules) => Spec { name: rules.message(), ..edit("rules", Icon::Scale) },
            C::Rename => edit("rename", Icon::CaseUpper).key(PLAIN, Key::F2).tip("rename-tip"),
            C::Clear => edit("clear-board", Icon::BrushCleaning),

            C::Solve => spec("solve", Icon::Route).key(PLAIN, Key::F5).tip("solve-tip"),
            C::StopSearch => spec("stop-search", Icon::CircleStop).key(Modifiers::SHIFT, Key::F5),
            C::SearchLonger => spec("search-longer", Icon::Hourglass),
            C::CopyOrder => spec("copy-order", Icon::Copy),
            C::CheckAnswer => spec("check-answer", Icon::SpellCheck).key(CTRL, Key::K).tip("check-answer-tip"),
            C::ExpectAnswer => spec("expect-answer", Icon::BookmarkCheck).tip("expect-answer-tip"),
            C::ClearExpected => spec("clear-expected", Icon::BookmarkX),
            C::FirstMove => step("first-move", Icon::ChevronFirst, Key::Home),
            C::Back => step("back", Icon::ChevronLeft, Key::ArrowLeft),
            C::PlayOrPause => step("play-or-pause", Icon::Play, Key::Space),
            C::Forward => step("forward", Icon::ChevronRight, Key::ArrowRight),
            C::LastMove => step("last-move", Icon::ChevronLast, Key::End),
            C::StepToDeadEnd => spec("step-to-dead-end", Icon::Footprints),

            C::Hint => play("hint", Icon::Lightbulb, Key::H).tip("hint-tip"),
            C::Restart => play("restart", Icon::RotateCcw, Key::R),
            C::SolveFromHere => play("solve-from-here", Icon::Route, Key::S),
            C::PlayFromHere => spec("play-from-here", Icon::Gamepad2).key(CTRL, Key::P).only(Tab::Solution),
            C::TakeBackBlunder => play("take-back-blunder", Icon::Undo2, Key::B),
            C::ReshuffleGame => play("reshuffle-game", Icon::Shuffle, Key::M).tip("reshuffle-game-tip"),
            C::WarnOfLostGames => spec("warn-of-lost-games", Icon::TriangleAlert),

            C::Show(Tab::Edit) => spec("mode-edit", Icon::Pencil).key(CTRL, Key::Num1),
            C::Show(Tab::Solution) => spec("mode-solution", Icon::Route).key(CTRL, Key::Num2),
            C::Show(Tab::Play) => spec("mode-play", Icon::Gamepad2).key(CTRL, Key::Num3),
            C::Toggle(Overlay::OpenPairs) => spec("show-open-pairs", Icon::Waypoints).key(PLAIN, Key::F3).tip("show-open-pairs-tip"),
            C::Toggle(Overlay::Waits) => edit("show-waits", Icon::ListOrdered).tip("show-waits-tip"),
            C::Toggle(Overlay::Cause) => spec("show-cause", Icon::ScanSearch).key(PLAIN, Key::F4),
            C::Letters => spec("art-letters", Icon::CaseUpper),
            C::Icons => spec("art-icons", Icon::Cherry),
            C::ArtFolder => spec("art-folder", Icon::FolderOpen).tip("art-folder-tip"),
            C::ZoomIn => spec("zoom-in", Icon::ZoomIn).key(PLAIN, Key::Plus).key(PLAIN, Key::Equals).tip("zoom-in-tip"),
            C::ZoomOut => spec("zoom-out", Icon::ZoomOut).key(PLAIN, Key::Minus),
            C::Fit => spec("fit-board", Icon::Scan).key(PLAIN, Key::Num0),
            C::Theme(Theme::System) => spec("follow-system", Icon::SunMoon),
            C::Theme(Theme::Light) => spec("light", Icon::Sun),
            C::Theme(Theme::Dark) => spec("dark", Icon::Moon),
            C::Language(None) => spec("follow-system", Icon::Languages),
            C::Language(Some(Language::English)) => spec("language-english", Icon::Languages),
            C::Language(Some(Language::Korean)) => spec("language-korean", Icon::Languages),
            C::Enlarge => spec("enlarge", Icon::AArrowUp).key(CTRL, Key::Plus).key(CTRL, Key::Equals),
            C::Shrink => spec("shrink", Icon::AArrowDown).key(CTRL, Key::Minus),
            C::NaturalSize => spec("natural-size", Icon::ALargeSmall).key(CTRL, Key::Num0),
            C::FoldTools => edit("fold-tools", Icon::PanelLeft).key(PLAIN, Key::F8),
            C::FoldSide => spec("fold-side", Icon::PanelRight).key(PLAIN, Key::F9),
            C::Motion => spec("motion", Icon::Wind),

            C::FocusMenus => spec("focus-menus", Icon::Menu).key(PLAIN, Key::F10),
            C::Shortcuts => spec("shortcuts", Icon::Keyboard).key(PLAIN, Key::F1),
            C::About => spec("about", Icon::Info),
        }
    }
}

pub fn shortcut_text(ctx: &Context, shortcut: KeyboardShortcut) -> String {
    let key = match shortcut.logical_key {
        sign @ (Key::Plus | Key::Minus | Key::Equals) => sign.symbol_or_name(),
        key => key.name(),
    };
    let modifiers = ctx.format_modifiers(shortcut.modifiers);
    if modifiers.is_empty() {
        key.to_owned()
    } else {
        format!("{modifiers}+{key}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_commands_share_a_shortcut_in_one_mode() {
        let all: Vec<_> = C::all().map(|command| (command, command.spec())).collect();
        for (index, (a, spec)) in all.iter().enumerate() {
            for (b, other) in &all[..index] {
                let meet = spec.tab.is_none() || other.tab.is_none() || spec.tab == other.tab;
                let share = spec
                    .shortcuts
                    .iter()
                    .any(|key| other.shortcuts.contains(key));
                // One is for shapes, and the other for all other boards.
                let take_turns = [*a, *b] == [C::Solve, C::Generate(Deal::Shape)];
                assert!(take_turns || !(meet && share), "{a:?} and {b:?}");
            }
        }
    }

    #[test]
    fn the_dashed_line_of_a_flip_icon_is_the_mirror() {
        let glyph = |axis| char::from(C::Flip(axis).spec().icon);
        let upright = Icon::TrianglesCenterlineDashedVertical;
        let level = Icon::TrianglesCenterlineDashedHorizontal;
        assert_eq!(glyph(Column), char::from(upright));
        assert_eq!(glyph(Row), char::from(level));
    }

    #[test]
    fn every_command_has_its_words() {
        for spec in C::all().map(C::spec) {
            for message in [spec.name].into_iter().chain(spec.tip) {
                assert!(!message.text(Language::Korean).is_empty());
            }
        }
    }
}
