//! Every action is one [`Command`], which supplies its menu item, shortcut, tooltip and enabled state.

mod clipboard;
mod run;
mod state;
mod table;

use eframe::egui::{Button, Context, Key, KeyboardShortcut, Response, RichText, Ui, Vec2};
use lucide_icons::Icon;

use super::dialogs::Deal;
use super::document::reshape::Axis;
use super::modes::{Tab, Tool};
use super::preferences::Theme;
use super::{App, widgets};
pub use table::{Item, MENUS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    Open,
    Save,
    SaveAs,
    Export,
    Gallery,
    Details,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    CopyAsList,
    Paste,
    SelectAll,
    Use(Tool),
    MirrorWalls(Axis),
    Resize,
    InsertBefore(Axis),
    InsertAfter(Axis),
    Delete(Axis),
    Flip(Axis),
    Rotate { clockwise: bool },
    Generate(Deal),
    Settle,
    Preset(usize),
    Rename,
    Clear,
    Show(Tab),
    Solve,
    StopSearch,
    SearchLonger,
    CopyOrder,
    PinAnswer,
    ClearExpected,
    FirstMove,
    Back,
    PlayOrPause,
    Forward,
    LastMove,
    StepToDeadEnd,
    Hint,
    Restart,
    SolveFromHere,
    WarnOfLostGames,
    OpenPairs,
    Waits,
    Cause,
    ZoomIn,
    ZoomOut,
    Fit,
    Theme(Theme),
    Enlarge,
    Shrink,
    NaturalSize,
    Motion,
    FocusMenus,
    Shortcuts,
    About,
}

/// How a command presents itself.
pub struct Spec {
    pub name: &'static str,
    pub icon: Icon,
    pub tip: &'static str,
    /// The first is the one that is shown.
    pub shortcuts: Vec<KeyboardShortcut>,
    /// The only mode in which the command works, if there is one.
    pub tab: Option<Tab>,
}

impl Command {
    /// Every command, in menu order.
    pub fn all() -> impl Iterator<Item = Self> {
        MENUS
            .iter()
            .flat_map(|(_, items)| items.iter().flat_map(Item::commands))
    }

    pub fn shortcut_text(self, ctx: &Context) -> String {
        self.spec()
            .shortcuts
            .first()
            .map(|&shortcut| shortcut_text(ctx, shortcut))
            .unwrap_or_default()
    }

    fn tooltip(self, ui: &mut Ui) {
        let Spec { name, tip, .. } = self.spec();
        ui.horizontal(|ui| {
            ui.label(name.trim_end_matches('…'));
            ui.weak(self.shortcut_text(ui));
        });
        if !tip.is_empty() {
            widgets::paragraph(ui, tip);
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

impl App {
    /// Makes `widget` the control for `command`.
    pub fn control(
        &mut self,
        ui: &mut Ui,
        command: Command,
        widget: impl FnOnce(&mut Ui) -> Response,
    ) {
        let response = ui.add_enabled(self.can_run(command), widget);
        if response.on_hover_ui(|ui| command.tooltip(ui)).clicked() {
            self.run(command);
        }
    }

    pub fn icon_button(
        &mut self,
        ui: &mut Ui,
        command: Command,
        size: Vec2,
        caption: Option<&str>,
    ) {
        let (spec, checked) = (command.spec(), self.is_checked(command));
        self.control(ui, command, |ui| {
            widgets::icon_button(ui, spec.icon, spec.name, caption, size, checked)
        });
    }

    /// A button with the command's icon and `text`.
    pub fn button(&mut self, ui: &mut Ui, command: Command, text: &str) {
        let button = Button::new((widgets::icon(command.spec().icon), text));
        self.control(ui, command, |ui| ui.add(button).accessible_name(text));
    }

    pub fn menu_item(&mut self, ui: &mut Ui, command: Command) {
        let spec = command.spec();
        let name = match (command, self.document.history()) {
            (Command::Undo, history) if self.mode.tab() == Tab::Edit => {
                history.next_undo().map(|step| format!("Undo {step}"))
            }
            (Command::Redo, history) if self.mode.tab() == Tab::Edit => {
                history.next_redo().map(|step| format!("Redo {step}"))
            }
            _ => None,
        };
        let name = name.unwrap_or_else(|| spec.name.to_owned());
        let checked = self.is_checked(command);
        let icon = if checked == Some(true) {
            widgets::icon(Icon::Check)
        } else {
            widgets::icon(spec.icon).weak()
        };
        let button = Button::new((icon, &name))
            .shortcut_text(RichText::new(command.shortcut_text(ui)).small());
        let response = ui
            .add_enabled(self.can_run(command), button)
            .accessible_name(name);
        if let Some(checked) = checked {
            ui.accesskit_node_builder(response.id, |node| node.set_toggled(checked.into()));
        }
        if (if spec.tip.is_empty() {
            response
        } else {
            response.on_hover_text(spec.tip)
        })
        .clicked()
        {
            ui.close();
            self.run(command);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_commands_share_a_shortcut_in_one_mode() {
        let all: Vec<_> = Command::all()
            .map(|command| (command, command.spec()))
            .collect();
        for (index, (a, spec)) in all.iter().enumerate() {
            for (b, other) in &all[..index] {
                let meet = spec.tab.is_none() || other.tab.is_none() || spec.tab == other.tab;
                assert!(
                    !meet
                        || spec
                            .shortcuts
                            .iter()
                            .all(|key| !other.shortcuts.contains(key)),
                    "{a:?} and {b:?}"
                );
            }
        }
    }

    #[test]
    fn no_shortcut_collides_with_typing_a_cell() {
        for shortcut in Command::all()
            .map(Command::spec)
            .filter(|spec| spec.tab.is_none_or(|tab| tab == Tab::Edit))
            .flat_map(|spec| spec.shortcuts)
        {
            let types = super::super::keyboard::letter(shortcut.logical_key).is_some()
                || shortcut.logical_key == Key::Period;
            assert!(!types || shortcut.modifiers.command, "{shortcut:?}");
        }
    }
}
