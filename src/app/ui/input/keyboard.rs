//! Turns key presses into commands and edits.

use eframe::egui::{ColorImage, Context, Event, Key, KeyboardShortcut, Memory, Modifiers, Popup};
use image::{Rgb, RgbImage};

use super::keyboard_layouts::{self, letter};
use crate::app::state::{Action, Area, EditorInput, Lifetime, Notice, PlayInput, Playback, Tab};
use crate::app::ui::command::Command;
use crate::app::ui::scene::Scene;
use crate::app::ui::{canvas, level_picking, level_table};
use crate::puzzle::{Cell, Kind, Pos};
use crate::screenshot;

/// How far Page Up and Page Down move the cursor.
const PAGE: i16 = 10;

/// The keys and gestures that are not commands, for the help: the keys of what each does and of
/// how it is done.
pub const BOARD_KEYS: &[[&str; 2]] = &[
    ["help-cursor", "help-cursor-keys"],
    ["help-select", "help-select-keys"],
    ["help-write", "help-write-keys"],
    ["help-next-row", "help-next-row-keys"],
    ["help-label", "help-label-keys"],
    ["help-use-tool", "help-use-tool-keys"],
    ["help-line", "help-line-keys"],
    ["help-rectangle", "help-rectangle-keys"],
    ["help-fill", "help-fill-keys"],
    ["help-inspect", "help-inspect-keys"],
    ["help-own-move", "help-own-move-keys"],
    ["help-erase", "help-erase-keys"],
    ["help-deselect", "help-deselect-keys"],
    ["help-levels", "help-levels-keys"],
    ["help-zoom", "help-zoom-keys"],
    ["help-pan", "help-pan-keys"],
    ["help-focus", "help-focus-keys"],
];

/// Says whether the event was used up.
pub fn handle(ctx: &Context, scene: &mut Scene, event: &Event) -> bool {
    let is_typing = ctx.text_edit_focused() || scene.ui_state.label_entry.is_some();
    if is_typing || !scene.state.dialogs().is_empty() {
        return false;
    }
    let focus = ctx.memory(Memory::focused);
    let board_has_keys = focus.is_none_or(|id| id == canvas::id()) && !Popup::is_any_open(ctx);
    if let Event::Paste(text) = event {
        if scene.state.shows_table() {
            level_table::clipboard::paste(scene, text);
        } else {
            scene.queue(Action::Paste(text.clone()));
        }
        return true;
    }
    if board_has_keys && scene.state.shows_table() && level_table::keys::handle(scene, event) {
        return true;
    }
    if let Event::PasteImage(picture) = event {
        scene.queue(pasted_picture(picture));
        return true;
    }
    if let Some(command) = command_for(scene, event, board_has_keys) {
        if command.spec().repeats || !is_repeat(event) {
            Popup::close_all(ctx);
            command.run(scene);
        }
        return true;
    }
    // At either end of a solution its step keys do nothing, and must not move the cursor instead.
    let is_step_key = matches!(
        event,
        Event::Key {
            key: Key::ArrowLeft | Key::ArrowRight | Key::Home | Key::End,
            modifiers: Modifiers::NONE,
            ..
        }
    );
    if board_has_keys && is_step_key && scene.state.session().tab() == Tab::Solution {
        return true;
    }
    board_has_keys && !scene.state.shows_table() && take_board_event(scene, event)
}

fn pasted_picture(picture: &ColorImage) -> Action {
    let [width, height] = picture.resolution().map(|side| side as u32);
    if let Err(error) = screenshot::check_size(width, height) {
        return Action::Notify(Notice::PictureRefused(error));
    }
    Action::PastePicture(RgbImage::from_fn(width, height, |x, y| {
        // egui has multiplied each colour by its alpha, which opening a file does not do.
        let [red, green, blue, _] = picture[(x as usize, y as usize)].to_srgba_unmultiplied();
        Rgb([red, green, blue])
    }))
}

fn is_repeat(event: &Event) -> bool {
    matches!(event, Event::Key { repeat: true, .. })
}

/// Whether this is a shortcut that a text field has no use for.
pub fn acts_outside_field(event: &Event) -> bool {
    let Event::Key {
        key,
        pressed: true,
        modifiers,
        ..
    } = *event
    else {
        return false;
    };
    let is_function_key = key.name().len() > 1 && key.name().starts_with('F');
    let is_meant = |command: &Command| {
        command
            .spec()
            .shortcuts
            .iter()
            .any(|&keys| matches(keys, key, modifiers))
    };
    let edits_text = |command| {
        matches!(
            command,
            Command::SelectAll | Command::Undo | Command::Redo | Command::DeleteLevel
        )
    };
    (modifiers.command || is_function_key)
        && Command::all()
            .filter(is_meant)
            .any(|command| !edits_text(command))
}

fn command_for(scene: &Scene, event: &Event, board_has_keys: bool) -> Option<Command> {
    Command::all().find(|command| {
        let is_meant = match *event {
            Event::Cut => *command == Command::Cut,
            Event::Copy => *command == Command::Copy,
            Event::Text(ref text) if let Some(digit) = keyboard_layouts::typed_digit(text) => {
                command
                    .spec()
                    .shortcuts
                    .contains(&KeyboardShortcut::new(Modifiers::NONE, digit))
            }
            // A focused control has its own use for Space and the arrows.
            Event::Key {
                key: Key::Space | Key::ArrowLeft | Key::ArrowRight,
                ..
            } if !board_has_keys => false,
            // Outside a game, a letter writes a tile or asks about one.
            Event::Key { key, modifiers, .. }
                if letter(key).is_some()
                    && !modifiers.command
                    && scene.state.session().tab() != Tab::Play =>
            {
                false
            }
            Event::Key {
                key,
                pressed: true,
                modifiers,
                ..
            } => command
                .spec()
                .shortcuts
                .iter()
                .any(|&shortcut| matches(shortcut, key, modifiers)),
            _ => false,
        };
        is_meant && command.is_enabled(scene.state)
    })
}

fn matches(shortcut: KeyboardShortcut, key: Key, mut modifiers: Modifiers) -> bool {
    // Most layouts need Shift to type a plus.
    modifiers.shift &= key != Key::Plus;
    shortcut.logical_key == key && modifiers.matches_exact(shortcut.modifiers)
}

fn take_board_event(scene: &mut Scene, event: &Event) -> bool {
    let is_editing = scene.state.session().tab() == Tab::Edit;
    match *event {
        // Holding these would pick up and put down by turns.
        Event::Key {
            key: Key::Space | Key::Enter,
            repeat: true,
            ..
        } => true,
        Event::Key {
            key: Key::Enter,
            pressed: true,
            modifiers,
            ..
        } if modifiers.command && is_editing => {
            scene.ui_state.label_entry = Some(String::new());
            true
        }
        Event::Key {
            key: Key::Space,
            pressed: true,
            modifiers,
            ..
        } if is_editing && !modifiers.alt => {
            let brush = canvas::brush_for(modifiers);
            queue_at_cursor(scene, Action::Editor(EditorInput::UseTool(brush)));
            true
        }
        Event::Text(ref text) => {
            for cell in text.chars().filter_map(sign) {
                scene.queue(Action::Editor(EditorInput::Type(cell)));
            }
            true
        }
        Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } if modifiers.alt => {
            let Some(step) = direction(key) else {
                return false;
            };
            scene.ui_state.camera.nudge(step);
            true
        }
        Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } if !(modifiers.ctrl || modifiers.command) => take_board_key(scene, key, modifiers.shift),
        _ => false,
    }
}

fn take_board_key(scene: &mut Scene, key: Key, shift: bool) -> bool {
    let session = scene.state.session();
    let action = match (session.tab(), key) {
        (Tab::Solution, Key::Escape) => {
            scene.ui_state.inspects_cursor = false;
            scene.queue(Action::PickInSolution(None));
            return true;
        }
        (Tab::Solution, Key::Enter) => scene
            .pointed_tile()
            .map(|tile| Action::PickInSolution(Some(tile))),
        (Tab::Solution, _) => {
            let target = letter(key).map_or_else(
                || cursor_target(scene, key),
                |kind| next_tile_of(scene, kind),
            );
            scene.ui_state.inspects_cursor |= target.is_some();
            target.map(|to| Action::Editor(EditorInput::MoveCursor(to)))
        }
        (Tab::Edit, Key::Escape) => {
            escape(scene);
            // A number field that has just lost the focus to this key must still see it, to cancel.
            return false;
        }
        (Tab::Edit, Key::Enter) => Some(Action::Editor(EditorInput::NextRow)),
        (Tab::Edit, Key::Delete) => Some(Action::Editor(EditorInput::Delete)),
        (Tab::Edit, Key::Backspace) => Some(Action::Editor(EditorInput::Backspace)),
        (Tab::Edit, _) if let Some(kind) = letter(key) => {
            Some(Action::Editor(EditorInput::Type(kind.into())))
        }
        (Tab::Play, Key::Enter)
            if session
                .mode()
                .play()
                .is_some_and(|play| play.tiles_left() == 0) =>
        {
            level_picking::step(scene, 1, Modifiers::NONE);
            return true;
        }
        (Tab::Play, Key::Space | Key::Enter) => {
            Some(Action::Play(PlayInput::Pick(session.editor().cursor())))
        }
        (Tab::Play, Key::Escape) => Some(Action::Play(PlayInput::Drop)),
        _ => cursor_target(scene, key).map(|to| {
            Action::Editor(if shift {
                EditorInput::ExtendSelection(to)
            } else {
                EditorInput::MoveCursor(to)
            })
        }),
    };
    let Some(action) = action else { return false };
    queue_at_cursor(scene, action);
    true
}

fn queue_at_cursor(scene: &mut Scene, action: Action) {
    scene.queue(action);
    scene.ui_state.is_using_keys = true;
    scene.ui_state.wants_cursor_in_sight = true;
}

fn escape(scene: &mut Scene) {
    scene.queue(Action::Editor(EditorInput::Deselect));
    for notice in scene.state.notices() {
        if notice.lifetime() != Lifetime::Window {
            scene.queue(Action::Dismiss(notice.clone()));
        }
    }
}

/// The first after the cursor, in reading order, going round. Once a tile is picked, only its
/// partners count.
fn next_tile_of(scene: &Scene, kind: Kind) -> Option<Pos> {
    let board = scene.state.shown_board();
    let cursor = scene.state.session().editor().cursor();
    let playback = scene.state.session().mode().playback();
    let picked = playback
        .and_then(Playback::picked)
        .filter(|picked| board.kind_at(picked.tile) == Some(kind));
    let tiles = board
        .positions()
        .filter(|&pos| board.kind_at(pos) == Some(kind))
        .filter(|pos| picked.is_none_or(|picked| picked.partners.binary_search(pos).is_ok()));
    tiles.min_by_key(|&pos| (pos <= cursor, pos))
}

fn cursor_target(scene: &Scene, key: Key) -> Option<Pos> {
    let cursor = scene.state.session().editor().cursor();
    let last = Area::whole(scene.state.document().board()).max;
    match key {
        Key::Home => Some(Pos { col: 0, ..cursor }),
        Key::End => Some(Pos {
            col: last.col,
            ..cursor
        }),
        Key::PageUp => Some(cursor.offset((-PAGE, 0))),
        Key::PageDown => Some(cursor.offset((PAGE, 0))),
        _ => direction(key).map(|step| cursor.offset(step)),
    }
}

fn sign(sign: char) -> Option<Cell> {
    match sign {
        '*' | '#' => Some(Cell::WALL),
        '.' => Some(Cell::EMPTY),
        '?' => Some(Cell::SLOT),
        _ => None,
    }
}

pub fn direction(key: Key) -> Option<(i16, i16)> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pasted_picture_keeps_the_colours_of_its_translucent_pixels() {
        let picture = ColorImage::from_rgba_unmultiplied([1, 1], &[255, 0, 255, 128]);
        let Action::PastePicture(pasted) = pasted_picture(&picture) else {
            panic!("the picture is refused");
        };
        assert_eq!(pasted[(0, 0)], Rgb([255, 0, 255]));
    }
}
