//! What can be asked of any command: its words, whether it applies, and running it.

use eframe::egui::Context;

use super::spec::{Spec, shortcut_text};
use super::table::{ALL, Command, SPECS};
use crate::app::state::{Action, State, Tab, Tool};
use crate::app::ui::language::text;
use crate::app::ui::scene::Scene;
use crate::wording::Message;

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        ALL.iter().map(|&(command, _)| command)
    }

    pub fn of_tool(tool: Tool) -> Self {
        match tool {
            Tool::Pair => Self::PairTool,
            Tool::Tile => Self::TileTool,
            Tool::Wall => Self::WallTool,
            Tool::Erase => Self::EraseTool,
            Tool::Move => Self::MoveTool,
            Tool::Select => Self::SelectTool,
            Tool::Slot => Self::SlotTool,
        }
    }

    pub fn spec(self) -> &'static Spec {
        &SPECS[self as usize]
    }

    pub fn name(self) -> String {
        text(&self.spec().name)
    }

    pub fn tip(self) -> Option<String> {
        self.spec().tip.as_ref().map(text)
    }

    pub fn shortcut_text(self, ctx: &Context) -> String {
        let shown = self.spec().shortcuts.first();
        shown.map_or_else(String::new, |&keys| shortcut_text(ctx, keys))
    }

    /// The name of the group that it is listed in.
    pub fn group(self) -> Message {
        Message::new(ALL[self as usize].1)
    }

    /// Whether it is for this kind of document at all.
    pub fn fits(self, state: &State) -> bool {
        self.spec().fits.iter().all(|fits| fits(state))
    }

    /// Why a command that fits cannot be run at this moment.
    pub fn why_not(self, state: &State) -> Option<Message> {
        let spec = self.spec();
        let other_tab = spec.tab.filter(|&tab| tab != state.session().tab());
        let key = match other_tab {
            Some(Tab::Edit) => "why-only-in-edit",
            Some(Tab::Solution) => "why-only-in-solution",
            Some(Tab::Play) => "why-only-in-play",
            None => spec.needs.iter().find(|(holds, _)| !holds(state))?.1,
        };
        Some(Message::new(key))
    }

    pub fn is_enabled(self, state: &State) -> bool {
        self.fits(state) && self.why_not(state).is_none()
    }

    /// Whether a toggle is on. `None` for a command that is not one.
    pub fn is_checked(self, state: &State) -> Option<bool> {
        self.spec().check.as_ref().map(|is_on| is_on(state))
    }

    pub fn run(self, scene: &mut Scene) {
        // A drag must not go on under a camera that has moved, any more than through an edit.
        scene.queue(Action::EndGesture);
        for step in &self.spec().steps {
            step(scene);
        }
    }
}

#[cfg(test)]
mod tests {
    use lucide_icons::Icon;

    use super::*;
    use crate::wording::Language;

    #[test]
    fn no_two_commands_share_a_shortcut_in_one_mode() {
        let all: Vec<_> = Command::all()
            .map(|command| (command, command.spec()))
            .collect();
        for (index, (a, spec)) in all.iter().enumerate() {
            for (b, other) in &all[..index] {
                let meet = spec.tab.is_none() || other.tab.is_none() || spec.tab == other.tab;
                let share = spec
                    .shortcuts
                    .iter()
                    .any(|key| other.shortcuts.contains(key));
                // One is for shapes, and the other for all other boards.
                let take_turns = [*a, *b] == [Command::Solve, Command::DealIntoShape];
                assert!(take_turns || !(meet && share), "{a:?} and {b:?}");
            }
        }
    }

    #[test]
    fn the_dashed_line_of_a_flip_icon_is_the_mirror() {
        let glyph = |command: Command| char::from(command.spec().icon);
        let upright = Icon::TrianglesCenterlineDashedVertical;
        let level = Icon::TrianglesCenterlineDashedHorizontal;
        assert_eq!(glyph(Command::FlipColumns), char::from(upright));
        assert_eq!(glyph(Command::FlipRows), char::from(level));
    }

    #[test]
    fn every_command_has_its_words_and_does_something() {
        for spec in Command::all().map(Command::spec) {
            assert!(!spec.steps.is_empty(), "{}", spec.name);
            let reasons: Vec<_> = spec
                .needs
                .iter()
                .map(|(_, key)| Message::new(key))
                .collect();
            for message in [&spec.name].into_iter().chain(&spec.tip).chain(&reasons) {
                assert!(!message.text(Language::Korean).is_empty());
            }
        }
    }
}
