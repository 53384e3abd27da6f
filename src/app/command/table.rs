//! The commands' names, icons and keys, and their places in the menus.

use eframe::egui::{Key, KeyboardShortcut, Modifiers};
use lucide_icons::Icon;

use super::{Command as C, Spec};
use crate::app::dialogs::Deal;
use crate::app::document::reshape::Axis::{Column, Row};
use crate::app::modes::{Tab, Tool};
use crate::app::preferences::Theme;
use crate::puzzle::Rules;

pub enum Item {
    /// Commands that belong together, set off by a line.
    Group(&'static [C]),
    Submenu(&'static str, Icon, &'static [C]),
    RecentFiles,
}

impl Item {
    pub fn commands(&self) -> Vec<C> {
        match self {
            Self::Group(commands) | Self::Submenu(_, _, commands) => commands.to_vec(),
            Self::RecentFiles => Vec::new(),
        }
    }
}

const TOOLS: &[C] = &[
    C::Use(Tool::Pair),
    C::Use(Tool::Tile),
    C::Use(Tool::Wall),
    C::Use(Tool::Erase),
    C::Use(Tool::Move),
    C::Use(Tool::Select),
];
const LINES: &[C] = &[
    C::InsertBefore(Row),
    C::InsertAfter(Row),
    C::Delete(Row),
    C::InsertBefore(Column),
    C::InsertAfter(Column),
    C::Delete(Column),
];

pub const MENUS: &[(&str, &[Item])] = &[
    (
        "File",
        &[
            Item::Group(&[C::New, C::Open]),
            Item::RecentFiles,
            Item::Group(&[C::Save, C::SaveAs, C::Export]),
            Item::Group(&[C::Details]),
            Item::Group(&[C::Quit]),
        ],
    ),
    (
        "Edit",
        &[
            Item::Group(&[C::Undo, C::Redo]),
            Item::Group(&[C::Cut, C::Copy, C::CopyAsList, C::Paste, C::SelectAll]),
            Item::Group(&[C::MirrorWalls(Column), C::MirrorWalls(Row)]),
            Item::Submenu("Tool", Icon::PencilRuler, TOOLS),
        ],
    ),
    (
        "Board",
        &[
            Item::Group(&[
                C::Generate(Deal::New),
                C::Generate(Deal::Fill),
                C::Generate(Deal::Reshuffle),
            ]),
            Item::Group(&[C::Resize]),
            Item::Submenu(
                "Rules",
                Icon::Scale,
                &[C::Preset(0), C::Preset(1), C::Preset(2)],
            ),
            Item::Submenu("Rows and columns", Icon::Table, LINES),
            Item::Group(&[
                C::Flip(Column),
                C::Flip(Row),
                C::Rotate { clockwise: true },
                C::Rotate { clockwise: false },
            ]),
            Item::Group(&[C::Settle, C::Rename, C::Clear]),
        ],
    ),
    (
        "Solver",
        &[
            Item::Group(&[C::Solve, C::StopSearch, C::SearchLonger, C::CopyOrder]),
            Item::Group(&[C::PinAnswer, C::ClearExpected]),
            Item::Group(&[
                C::FirstMove,
                C::Back,
                C::PlayOrPause,
                C::Forward,
                C::LastMove,
                C::StepToDeadEnd,
            ]),
        ],
    ),
    (
        "Play",
        &[
            Item::Group(&[C::Show(Tab::Play)]),
            Item::Group(&[C::Hint, C::Restart, C::SolveFromHere]),
            Item::Group(&[C::WarnOfLostGames]),
        ],
    ),
    (
        "View",
        &[
            Item::Group(&[C::Show(Tab::Edit), C::Show(Tab::Solution)]),
            Item::Group(&[C::ZoomIn, C::ZoomOut, C::Fit]),
            Item::Group(&[C::OpenPairs, C::Waits, C::Cause]),
            Item::Group(&[C::Motion]),
            Item::Submenu(
                "Interface size",
                Icon::ALargeSmall,
                &[C::Enlarge, C::Shrink, C::NaturalSize],
            ),
            Item::Submenu(
                "Theme",
                Icon::SunMoon,
                &[
                    C::Theme(Theme::System),
                    C::Theme(Theme::Light),
                    C::Theme(Theme::Dark),
                ],
            ),
        ],
    ),
    ("Examples", &[Item::Group(&[C::Gallery])]),
    (
        "Help",
        &[Item::Group(&[C::Shortcuts, C::FocusMenus, C::About])],
    ),
];

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
const PLAIN: Modifiers = Modifiers::NONE;

fn spec(name: &'static str, icon: Icon) -> Spec {
    Spec {
        name,
        icon,
        tip: "",
        shortcuts: Vec::new(),
        tab: None,
    }
}

impl Spec {
    fn key(mut self, modifiers: Modifiers, key: Key) -> Self {
        self.shortcuts.push(KeyboardShortcut::new(modifiers, key));
        self
    }

    fn tip(self, tip: &'static str) -> Self {
        Self { tip, ..self }
    }

    fn only(self, tab: Tab) -> Self {
        Self {
            tab: Some(tab),
            ..self
        }
    }
}

impl C {
    #[rustfmt::skip]
    pub fn spec(self) -> Spec {
        let edit = |name, icon| spec(name, icon).only(Tab::Edit);
        let step = |name, icon, key| spec(name, icon).key(PLAIN, key).only(Tab::Solution);
        match self {
            C::New => spec("New…", Icon::FilePlus).key(CTRL, Key::N),
            C::Open => spec("Open…", Icon::FolderOpen).key(CTRL, Key::O),
            C::Save => spec("Save", Icon::Save).key(CTRL, Key::S),
            C::SaveAs => spec("Save as…", Icon::SaveAll).key(CTRL_SHIFT, Key::S),
            C::Export => spec("Export a picture…", Icon::ImageDown).key(CTRL, Key::E),
            C::Gallery => spec("Gallery…", Icon::LayoutGrid).key(CTRL, Key::L),
            C::Details => spec("Title, author and notes…", Icon::NotebookPen).key(CTRL, Key::I),
            C::Quit => spec("Quit", Icon::LogOut).key(CTRL, Key::Q),

            C::Undo => spec("Undo", Icon::Undo2).key(CTRL, Key::Z),
            C::Redo => spec("Redo", Icon::Redo2).key(CTRL_SHIFT, Key::Z).key(CTRL, Key::Y),
            C::Cut => edit("Cut", Icon::Scissors).key(CTRL, Key::X),
            C::Copy => spec("Copy", Icon::Copy).key(CTRL, Key::C).tip("Copies the selection, or else the whole board, as rows of text."),
            C::CopyAsList => spec("Copy as a list for code", Icon::Brackets),
            C::Paste => spec("Paste", Icon::ClipboardPaste).key(CTRL, Key::V),
            C::SelectAll => edit("Select all", Icon::SquareDashed).key(CTRL, Key::A),
            C::Use(tool) => tool_spec(tool).only(Tab::Edit),
            C::MirrorWalls(Column) => edit("Mirror walls left and right", Icon::SquareCenterlineDashedHorizontal),
            C::MirrorWalls(Row) => edit("Mirror walls top and bottom", Icon::SquareCenterlineDashedVertical),

            C::Resize => edit("Resize…", Icon::Scaling),
            C::InsertBefore(Row) => edit("Insert a row above the cursor", Icon::ArrowUpToLine),
            C::InsertAfter(Row) => edit("Insert a row below the cursor", Icon::ArrowDownToLine),
            C::InsertBefore(Column) => edit("Insert a column left of the cursor", Icon::ArrowLeftToLine),
            C::InsertAfter(Column) => edit("Insert a column right of the cursor", Icon::ArrowRightToLine),
            C::Delete(Row) => edit("Delete the cursor's row", Icon::Trash),
            C::Delete(Column) => edit("Delete the cursor's column", Icon::Trash),
            C::Flip(Column) => edit("Flip left to right", Icon::TrianglesCenterlineDashedHorizontal),
            C::Flip(Row) => edit("Flip top to bottom", Icon::TrianglesCenterlineDashedVertical),
            C::Rotate { clockwise: true } => edit("Rotate clockwise", Icon::RotateCw).key(CTRL, Key::R),
            C::Rotate { clockwise: false } => edit("Rotate anticlockwise", Icon::RotateCcw).key(CTRL_SHIFT, Key::R),
            C::Settle => edit("Settle", Icon::ArrowDownToDot).tip("Lets floating tiles fall. It needs gravity."),
            C::Preset(index) => edit(Rules::PRESETS[index].0, Icon::Scale),
            C::Rename => edit("Rename or swap kinds…", Icon::CaseUpper).key(PLAIN, Key::F2).tip("Labels decide the order of a Little Friends answer."),
            C::Clear => edit("Clear the board", Icon::BrushCleaning),

            C::Solve => spec("Solve", Icon::Route).key(PLAIN, Key::F5).tip("Shows the moves from the start, one path at a time."),
            C::StopSearch => spec("Stop searching", Icon::CircleStop).key(Modifiers::SHIFT, Key::F5),
            C::SearchLonger => spec("Search longer", Icon::Hourglass),
            C::CopyOrder => spec("Copy the order", Icon::Copy),
            C::PinAnswer => spec("Pin the answer as expected", Icon::Pin).tip("Saves it with the puzzle, to be compared after later edits."),
            C::ClearExpected => spec("Clear the expected answer", Icon::PinOff),
            C::FirstMove => step("First move", Icon::ChevronFirst, Key::Home),
            C::Back => step("Back", Icon::ChevronLeft, Key::ArrowLeft),
            C::PlayOrPause => step("Play or pause", Icon::Play, Key::Space),
            C::Forward => step("Forward", Icon::ChevronRight, Key::ArrowRight),
            C::LastMove => step("Last move", Icon::ChevronLast, Key::End),

            C::Show(Tab::Edit) => spec("Edit mode", Icon::Pencil).key(CTRL, Key::Num1),
            C::Show(Tab::Solution) => spec("Solution mode", Icon::Route).key(CTRL, Key::Num2),
            C::Show(Tab::Play) => spec("Play mode", Icon::Gamepad2).key(CTRL, Key::Num3),
            C::StepToDeadEnd => spec("Step to where play sticks", Icon::Footprints),
            C::Hint => spec("Hint", Icon::Lightbulb).key(PLAIN, Key::H).only(Tab::Play).tip("Shows a move that keeps the game winnable."),
            C::Restart => spec("Restart", Icon::RotateCcw).key(PLAIN, Key::R).only(Tab::Play),
            C::SolveFromHere => spec("Solve from here", Icon::Route).key(PLAIN, Key::S).only(Tab::Play),
            C::WarnOfLostGames => spec("Warn of a lost game", Icon::TriangleAlert),
            C::Generate(Deal::New) => spec("Generate a board…", Icon::Dices).key(CTRL, Key::G),
            C::Generate(Deal::Fill) => spec("Fill the gaps…", Icon::PaintBucket).tip("Keeps your walls and tiles, and deals to the empty cells."),
            C::Generate(Deal::Reshuffle) => spec("Reshuffle…", Icon::Shuffle),
            C::Waits => edit("Show waiting rounds", Icon::ListOrdered).tip("With two of each kind and no gravity: how many rounds of removals each pair waits for."),
            C::Cause => edit("Show why it is impossible", Icon::ScanSearch).key(PLAIN, Key::F4),
            C::OpenPairs => edit("Show open pairs", Icon::Waypoints).key(PLAIN, Key::F3).tip("Draws the path of every pair that can go now."),
            C::ZoomIn => spec("Zoom in", Icon::ZoomIn).key(PLAIN, Key::Plus).key(PLAIN, Key::Equals).tip("The wheel zooms at the pointer, and the middle button pans."),
            C::ZoomOut => spec("Zoom out", Icon::ZoomOut).key(PLAIN, Key::Minus),
            C::Fit => spec("Fit the board", Icon::Scan).key(PLAIN, Key::Num0),
            C::Theme(Theme::System) => spec("Follow the system", Icon::SunMoon),
            C::Theme(Theme::Light) => spec("Light", Icon::Sun),
            C::Theme(Theme::Dark) => spec("Dark", Icon::Moon),

            C::Enlarge => spec("Larger interface", Icon::AArrowUp).key(CTRL, Key::Plus).key(CTRL, Key::Equals),
            C::Shrink => spec("Smaller interface", Icon::AArrowDown).key(CTRL, Key::Minus),
            C::NaturalSize => spec("Normal interface", Icon::ALargeSmall).key(CTRL, Key::Num0),
            C::Motion => spec("Animate moves", Icon::Wind),
            C::FocusMenus => spec("Go to the menus", Icon::Menu).key(PLAIN, Key::F10),
            C::Shortcuts => spec("Keyboard and mouse", Icon::Keyboard).key(PLAIN, Key::F1),
            C::About => spec("About Sacheon", Icon::Info),
        }
    }
}

fn tool_spec(tool: Tool) -> Spec {
    let (name, icon, key, tip) = match tool {
        Tool::Pair => (
            "Pair",
            Icon::Link2,
            Key::Num1,
            "Click two cells to place the next unused kind.",
        ),
        Tool::Tile => (
            "Tile",
            Icon::Paintbrush,
            Key::Num2,
            "Click or drag to paint the kind chosen in the palette.",
        ),
        Tool::Wall => (
            "Wall",
            Icon::BrickWall,
            Key::Num3,
            "Click or drag to build walls, which paths cannot cross.",
        ),
        Tool::Erase => (
            "Erase",
            Icon::Eraser,
            Key::Num4,
            "Click or drag to erase. The right button does so with any tool.",
        ),
        Tool::Move => (
            "Move",
            Icon::Move,
            Key::Num5,
            "Drag a tile, a wall or the selection. It swaps with what it lands on.",
        ),
        Tool::Select => (
            "Select",
            Icon::SquareDashed,
            Key::Num6,
            "Drag a rectangle to cut, copy, paste over or fill.",
        ),
    };
    spec(name, icon).key(PLAIN, key).tip(tip)
}
