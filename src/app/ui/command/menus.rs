//! The commands' places in the menus.

use lucide_icons::Icon;

use super::list::Command as C;
use crate::app::state::Axis::{Column, Row};
use crate::app::state::{Deal, Overlay, Tab, Theme, Tool};
use crate::design::Direction;
use crate::puzzle::Rules;
use crate::wording::Language;
use Item::{Group, RecentFiles, Submenu};

pub struct Menu {
    /// The key of its name.
    pub name: &'static str,
    pub items: &'static [Item],
}

pub enum Item {
    /// Commands that belong together, set off by a line.
    Group(&'static [C]),
    Submenu(&'static str, Icon, &'static [C]),
    RecentFiles,
}

impl Menu {
    pub fn commands(&self) -> impl Iterator<Item = C> + use<> {
        self.items.iter().flat_map(Item::commands).copied()
    }
}

impl Item {
    pub fn commands(&self) -> &'static [C] {
        match self {
            Group(commands) | Submenu(_, _, commands) => commands,
            RecentFiles => &[],
        }
    }
}

impl C {
    /// Every command, in menu order.
    pub fn all() -> impl Iterator<Item = Self> {
        MENUS.iter().flat_map(Menu::commands)
    }
}

const TOOLS: &[C] = &[
    C::Use(Tool::Pair),
    C::Use(Tool::Tile),
    C::Use(Tool::Wall),
    C::Use(Tool::Erase),
    C::Use(Tool::Move),
    C::Use(Tool::Select),
    C::Use(Tool::Slot),
];
const SHAPE: &[C] = &[
    C::ToShape,
    C::FillWithSlots,
    C::FailingDeal,
    C::Generate(Deal::Shape),
];
const DIFFICULTY: &[C] = &[
    C::Tune(Direction::Harder),
    C::Tune(Direction::Easier),
    C::LetShapeChange,
];
const PRESETS: &[C] = &[
    C::Preset(Rules::FRIENDS),
    C::Preset(Rules::SHISEN),
    C::Preset(Rules::SHISEN_GRAVITY),
    C::Preset(Rules::ONET),
];
const LINES: &[C] = &[
    C::InsertBefore(Row),
    C::InsertAfter(Row),
    C::Delete(Row),
    C::InsertBefore(Column),
    C::InsertAfter(Column),
    C::Delete(Column),
];
const LEVELS: &[C] = &[
    C::AddLevel,
    C::AddLevelsFromFile,
    C::DuplicateLevel,
    C::DeleteLevel,
    C::PreviousLevel,
    C::NextLevel,
    C::MoveLevelUp,
    C::MoveLevelDown,
    C::SortLevels,
    C::ShareRules,
];
const SCALES: &[C] = &[C::Enlarge, C::Shrink, C::NaturalSize];
const THEMES: &[C] = &[
    C::Theme(Theme::System),
    C::Theme(Theme::Light),
    C::Theme(Theme::Dark),
];
const LANGUAGES: &[C] = &[
    C::Language(None),
    C::Language(Some(Language::English)),
    C::Language(Some(Language::Korean)),
];

pub const MENUS: &[Menu] = &[
    Menu {
        name: "menu-file",
        items: &[
            Group(&[C::New, C::Open]),
            RecentFiles,
            Group(&[C::Save, C::SaveAs]),
            Group(&[C::Export, C::ExportForGame, C::RepeatExport]),
            Group(&[C::Details]),
            Submenu("levels", Icon::Layers, LEVELS),
            Group(&[C::Quit]),
        ],
    },
    Menu {
        name: "menu-edit",
        items: &[
            Group(&[C::Undo, C::Redo]),
            Group(&[
                C::Cut,
                C::Copy,
                C::CopyAsList,
                C::CopyAsTable,
                C::Paste,
                C::SelectAll,
            ]),
            Group(&[C::MirrorWalls(Column), C::MirrorWalls(Row)]),
            Submenu("menu-tool", Icon::PencilRuler, TOOLS),
        ],
    },
    Menu {
        name: "menu-board",
        items: &[
            Group(&[
                C::Generate(Deal::New),
                C::Generate(Deal::Fill),
                C::Generate(Deal::Reshuffle),
            ]),
            Submenu("status-shape", Icon::Shapes, SHAPE),
            Submenu("difficulty-field", Icon::Gauge, DIFFICULTY),
            Group(&[C::Resize]),
            Submenu("rules", Icon::Scale, PRESETS),
            Submenu("menu-lines", Icon::Table, LINES),
            Group(&[
                C::Flip(Column),
                C::Flip(Row),
                C::Rotate { clockwise: true },
                C::Rotate { clockwise: false },
            ]),
            Group(&[C::Settle, C::Rename, C::Clear]),
        ],
    },
    Menu {
        name: "menu-solver",
        items: &[
            Group(&[C::Solve, C::StopSearch, C::SearchLonger, C::CopyOrder]),
            Group(&[C::CheckAnswer, C::ExpectAnswer, C::ClearExpected]),
            Group(&[
                C::FirstMove,
                C::Back,
                C::PlayOrPause,
                C::Forward,
                C::LastMove,
                C::StepToDeadEnd,
            ]),
        ],
    },
    Menu {
        name: "menu-play",
        items: &[
            Group(&[C::Show(Tab::Play), C::PlayFromHere]),
            Group(&[C::Hint, C::Restart, C::SolveFromHere]),
            Group(&[C::TakeBackBlunder, C::ReshuffleGame, C::WarnOfLostGames]),
        ],
    },
    Menu {
        name: "menu-view",
        items: &[
            Group(&[C::Show(Tab::Edit), C::Show(Tab::Solution)]),
            Group(&[C::ZoomIn, C::ZoomOut, C::Fit]),
            Group(&[
                C::Toggle(Overlay::OpenPairs),
                C::Toggle(Overlay::Waits),
                C::Toggle(Overlay::Cause),
            ]),
            Group(&[C::FoldTools, C::FoldSide, C::Motion]),
            Submenu(
                "menu-art",
                Icon::Image,
                &[C::Letters, C::Icons, C::ArtFolder],
            ),
            Submenu("menu-scale", Icon::ALargeSmall, SCALES),
            Submenu("menu-theme", Icon::SunMoon, THEMES),
            Submenu("menu-language", Icon::Languages, LANGUAGES),
        ],
    },
    Menu {
        name: "menu-examples",
        items: &[Group(&[C::Gallery])],
    },
    Menu {
        name: "menu-help",
        items: &[Group(&[C::Shortcuts, C::FocusMenus, C::About])],
    },
];
