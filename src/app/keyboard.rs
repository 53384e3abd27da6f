//! Turns key presses into commands and edits, in the order in which they were typed.

use eframe::egui::{Event, Key, KeyboardShortcut, Modifiers, Popup};

use super::command::Command;
use super::document::Area;
use super::modes::Tab;
use super::{App, canvas};
use crate::puzzle::{Cell, Kind, Pos};

/// How far Page Up and Page Down move the cursor.
const PAGE: i16 = 10;

/// The keys and gestures that are not commands, for the help.
pub const BOARD_KEYS: &[(&str, &str)] = &[
    ("Move the cursor", "Arrows, Home, End"),
    ("Select", "Shift+Arrows"),
    ("Write a tile, wall or gap", "A to Z, *, ."),
    ("Write a two-letter label", "Enter"),
    ("Use the tool, or pick a tile", "Space"),
    ("Erase", "Delete, right button"),
    ("Deselect", "Escape"),
    ("Zoom at the pointer", "Wheel"),
    ("Pan", "Alt+Arrows, middle button"),
    ("Go to the next control, or the menus", "Tab, F10"),
];

/// By key and not by text, so that letters can be placed under a layout with no Latin ones.
pub fn letter(key: Key) -> Option<Kind> {
    Some(key.name())
        .filter(|name| name.len() == 1)
        .and_then(Kind::from_label)
}

fn matches(shortcut: KeyboardShortcut, key: Key, mut modifiers: Modifiers) -> bool {
    // Most layouts need Shift to type a plus.
    modifiers.shift &= key != Key::Plus;
    shortcut.logical_key == key && modifiers.matches_exact(shortcut.modifiers)
}

impl App {
    /// Takes the events that it uses away from the widgets.
    pub fn read_keys(&mut self) {
        let mut events = self
            .ctx
            .input_mut(|input| std::mem::take(&mut input.events));
        let focus = self.ctx.memory(eframe::egui::Memory::focused);
        let board_has_keys =
            focus.is_none_or(|id| id == canvas::id()) && !Popup::is_any_open(&self.ctx);
        let is_typing = self.ctx.text_edit_focused();
        events.retain(|event| {
            let is_free =
                !is_typing && self.dialogs.is_empty() && self.editor.label_entry.is_none();
            !(is_free
                && (self.take_shortcut(event, board_has_keys)
                    || board_has_keys && self.take_board_key(event)))
        });
        self.ctx.input_mut(|input| input.events = events);
    }

    fn take_shortcut(&mut self, event: &Event, board_has_keys: bool) -> bool {
        let command = match *event {
            Event::Cut => Some(Command::Cut),
            Event::Copy => Some(Command::Copy),
            Event::Paste(ref text) => {
                self.paste(text);
                return true;
            }
            // A focused control has its own use for Space and the arrows.
            Event::Key {
                key: Key::Space | Key::ArrowLeft | Key::ArrowRight,
                ..
            } if !board_has_keys => None,
            Event::Key {
                key,
                pressed: true,
                modifiers,
                ..
            } => Command::all().find(|&command| {
                command
                    .spec()
                    .shortcuts
                    .iter()
                    .any(|&shortcut| matches(shortcut, key, modifiers))
                    && self.can_run(command)
            }),
            _ => None,
        };
        let command = command.filter(|&command| self.can_run(command));
        if let Some(command) = command {
            Popup::close_all(&self.ctx);
            self.run(command);
        }
        command.is_some()
    }

    fn take_board_key(&mut self, event: &Event) -> bool {
        let is_editing = self.mode.tab() == Tab::Edit;
        let is_taken = match *event {
            Event::Text(ref text) => {
                let signs = text
                    .chars()
                    .filter(|_| is_editing)
                    .filter_map(|sign| match sign {
                        '*' | '#' => Some(Cell::WALL),
                        '.' => Some(Cell::EMPTY),
                        _ => None,
                    });
                signs.for_each(|cell| self.editor.type_cell(&mut self.document, cell));
                true
            }
            Event::Key {
                key,
                pressed: true,
                modifiers,
                ..
            } if modifiers.alt => direction(key)
                .inspect(|&step| self.camera.nudge(step))
                .is_some(),
            Event::Key {
                key,
                pressed: true,
                modifiers,
                ..
            } if !(modifiers.ctrl || modifiers.command) => {
                let is_taken = self.take_cursor_key(key, modifiers.shift)
                    || is_editing && self.take_editing_key(key)
                    || self.take_playing_key(key);
                if is_taken {
                    self.pointer.is_idle = true;
                    self.camera.reveal(&[self.editor.cursor]);
                }
                is_taken
            }
            _ => false,
        };
        if is_taken {
            self.follow_document();
        }
        is_taken
    }

    fn take_cursor_key(&mut self, key: Key, shift: bool) -> bool {
        let (board, cursor) = (self.document.board(), self.editor.cursor);
        let target = match key {
            Key::Home => Some(Pos { col: 0, ..cursor }),
            Key::End => Some(Pos {
                col: Area::whole(board).max.col,
                ..cursor
            }),
            Key::PageUp => Some(cursor.offset((-PAGE, 0))),
            Key::PageDown => Some(cursor.offset((PAGE, 0))),
            _ => direction(key).map(|step| cursor.offset(step)),
        };
        let target = target.filter(|_| self.mode.tab() != Tab::Solution);
        target
            .inspect(|&to| {
                self.editor
                    .move_cursor(board, to, shift && self.mode.tab() == Tab::Edit)
            })
            .is_some()
    }

    fn take_playing_key(&mut self, key: Key) -> bool {
        match (self.mode.play_mut(), key) {
            (Some(play), Key::Space | Key::Enter) => play.pick(self.editor.cursor),
            (Some(play), Key::Escape) => (play.picked, play.refusal) = (None, None),
            _ => return false,
        }
        true
    }

    fn take_editing_key(&mut self, key: Key) -> bool {
        let (editor, document) = (&mut self.editor, &mut self.document);
        match (key, letter(key)) {
            (_, Some(kind)) => editor.type_cell(document, kind.into()),
            (Key::Delete, _) => editor.fill(document, Cell::EMPTY),
            (Key::Backspace, _) => editor.backspace(document),
            (Key::Space, _) => editor.use_tool_at_cursor(document),
            (Key::Enter, _) => editor.label_entry = Some(String::new()),
            (Key::Escape, _) => {
                editor.deselect();
                self.notice = None;
                // A number field that has just lost the focus to this key must still see it, to cancel.
                return false;
            }
            _ => return false,
        }
        true
    }
}

fn direction(key: Key) -> Option<(i16, i16)> {
    let arrows = [
        Key::ArrowRight,
        Key::ArrowDown,
        Key::ArrowLeft,
        Key::ArrowUp,
    ];
    arrows
        .iter()
        .position(|&arrow| arrow == key)
        .map(|index| Pos::DIRECTIONS[index])
}
