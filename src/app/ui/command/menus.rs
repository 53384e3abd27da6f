//! The commands that have a place in the menus. The others have a button or a key, and all are
//! found in the list of all commands.

use lucide_icons::Icon;

use super::conditions::{has_judges_rules, is_no_shape, is_set, is_shape};
use super::table::Command as C;
use crate::app::state::State;
use Item::{Command, Line, Only, RecentFiles, Submenu};

pub struct Menu {
    /// The key of its name.
    pub name: &'static str,
    pub items: &'static [Item],
}

#[derive(Clone, Copy)]
pub enum Item {
    Command(C),
    /// A command that works more widely than it is worth showing.
    Only(fn(&State) -> bool, C),
    Submenu(&'static str, Icon, &'static [C]),
    RecentFiles,
    Line,
}

impl Menu {
    /// Those that apply to the document, with no line at either end or beside another.
    pub fn shown_items(&self, state: &State) -> Vec<Item> {
        let mut shown = Vec::new();
        for &item in self.items {
            let is_shown = match item {
                Command(command) => command.fits(state),
                Only(holds, command) => holds(state) && command.fits(state),
                Submenu(_, _, commands) => commands.iter().any(|command| command.fits(state)),
                RecentFiles => !state.preferences().recent_files.is_empty(),
                Line => !matches!(shown.last(), None | Some(Line)),
            };
            shown.extend(is_shown.then_some(item));
        }
        shown.pop_if(|last| matches!(last, Line));
        shown
    }
}

const TRANSFORMS: &[C] = &[
    C::FlipColumns,
    C::FlipRows,
    C::RotateClockwise,
    C::RotateAnticlockwise,
];
const LINES: &[C] = &[
    C::InsertAbove,
    C::InsertBelow,
    C::DeleteRow,
    C::InsertLeft,
    C::InsertRight,
    C::DeleteColumn,
];

#[rustfmt::skip]
pub const MENUS: &[Menu] = &[
    Menu { name: "menu-file", items: &[
        Command(C::New), Command(C::Open), RecentFiles, Command(C::Gallery),
        Line, Command(C::Save), Command(C::SaveAs),
        Line, Command(C::Export), Command(C::ExportForGame), Only(State::has_exported, C::RepeatExport),
        Line, Command(C::Quit),
    ] },
    Menu { name: "menu-edit", items: &[
        Command(C::Undo), Command(C::Redo),
        Line, Command(C::Cut), Command(C::Copy), Command(C::CopyAsTable), Command(C::Paste), Command(C::SelectAll),
        Line, Command(C::Details),
    ] },
    Menu { name: "menu-board", items: &[
        Command(C::Generate), Command(C::SizeAndRules),
        Line, Submenu("menu-transform", Icon::RotateCw, TRANSFORMS), Submenu("menu-lines", Icon::Table, LINES),
        Only(is_no_shape, C::ToShape), Only(is_shape, C::FillWithSlots),
        Line, Command(C::Clear),
    ] },
    Menu { name: "levels", items: &[
        Command(C::AddLevel), Command(C::AddLevelsFromFile), Only(is_set, C::DuplicateLevel), Command(C::DeleteLevel),
        Line, Command(C::SortLevels), Command(C::ShareRules), Command(C::DealAgain),
        Line, Command(C::Table), Command(C::SetSettings),
    ] },
    Menu { name: "menu-solve", items: &[
        Command(C::Solve), Command(C::DealIntoShape), Command(C::FailingDeal), Command(C::PlayMode),
        Line, Only(has_judges_rules, C::CheckAnswer), Only(has_judges_rules, C::TestProgram),
        Only(State::has_tested_a_program, C::TestAgain),
    ] },
    Menu { name: "menu-view", items: &[
        Command(C::Fit), Only(|state| state.screenshot().is_some(), C::Compact), Command(C::ShowOpenPairs),
        Submenu("menu-art", Icon::Image, &[C::Letters, C::Icons, C::ArtFolder]),
        Line, Command(C::Preferences),
    ] },
    Menu { name: "menu-help", items: &[Command(C::AllCommands), Command(C::Shortcuts), Command(C::About)] },
];
