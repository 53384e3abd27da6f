//! The commands' places in the menus.

use lucide_icons::Icon;

use super::table::Command as C;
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

const TOOLS: &[C] = &[
    C::PairTool,
    C::TileTool,
    C::WallTool,
    C::EraseTool,
    C::MoveTool,
    C::SelectTool,
    C::SlotTool,
];
const SHAPE: &[C] = &[
    C::ToShape,
    C::FillWithSlots,
    C::FailingDeal,
    C::DealIntoShape,
];
const DIFFICULTY: &[C] = &[C::Harder, C::Easier, C::LetShapeChange];
const PRESETS: &[C] = &[
    C::FriendsRules,
    C::ShisenRules,
    C::ShisenGravityRules,
    C::OnetRules,
];
const LINES: &[C] = &[
    C::InsertAbove,
    C::InsertBelow,
    C::DeleteRow,
    C::InsertLeft,
    C::InsertRight,
    C::DeleteColumn,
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
const THEMES: &[C] = &[C::SystemTheme, C::LightTheme, C::DarkTheme];
const LANGUAGES: &[C] = &[C::SystemLanguage, C::English, C::Korean];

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
            Group(&[C::MirrorColumns, C::MirrorRows]),
            Submenu("menu-tool", Icon::PencilRuler, TOOLS),
        ],
    },
    Menu {
        name: "menu-board",
        items: &[
            Group(&[C::Generate, C::Fill, C::Reshuffle]),
            Submenu("status-shape", Icon::Shapes, SHAPE),
            Submenu("difficulty-field", Icon::Gauge, DIFFICULTY),
            Group(&[C::Resize]),
            Submenu("rules", Icon::Scale, PRESETS),
            Submenu("menu-lines", Icon::Table, LINES),
            Group(&[
                C::FlipColumns,
                C::FlipRows,
                C::RotateClockwise,
                C::RotateAnticlockwise,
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
            Group(&[C::PlayMode, C::PlayFromHere]),
            Group(&[C::Hint, C::Restart, C::SolveFromHere]),
            Group(&[C::TakeBackLosingMove, C::ReshuffleGame, C::WarnOfLostGames]),
        ],
    },
    Menu {
        name: "menu-view",
        items: &[
            Group(&[C::EditMode, C::SolutionMode]),
            Group(&[C::ZoomIn, C::ZoomOut, C::Fit]),
            Group(&[C::ShowOpenPairs, C::ShowWaits, C::ShowCause]),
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

#[cfg(test)]
mod tests {
    use super::*;

    /// The help lists the shortcuts menu by menu.
    #[test]
    fn every_command_with_a_key_is_in_a_menu() {
        let placed: Vec<C> = MENUS.iter().flat_map(Menu::commands).collect();
        for command in C::all().filter(|command| !command.spec().shortcuts.is_empty()) {
            assert!(placed.contains(&command), "{command:?}");
        }
    }
}
