//! Input events in the order in which they came, each held back until its receiver is ready.
//!
//! A quick typist's keys for a dialog can arrive before the dialog has been drawn, and a shortcut
//! can arrive while a field still holds an uncommitted number. The queue pauses for the frame or two
//! that it takes to put that right, so no key is dropped and none acts on the wrong thing.

use std::collections::VecDeque;

use eframe::egui::{Context, Event, ImeEvent, Key, Memory};

use super::composition::Composition;
use super::{keyboard, keyboard_layouts};
use crate::app::state::DialogId;
use crate::app::ui::canvas;
use crate::app::ui::scene::Scene;

/// A new dialog or popup is measured in one frame and takes the focus in the next.
const FRAMES_TO_OPEN: u8 = 3;
/// A field loses the focus at the end of one frame and commits its text in the next.
const FRAMES_TO_COMMIT: u8 = 2;

/// Who gets the keys, when it is not the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Receiver {
    Dialog(DialogId),
    LabelEntry,
    TableCell,
    TableFilter,
}

#[derive(Default)]
pub struct InputQueue {
    waiting: VecDeque<Event>,
    frames_paused: u8,
    receiver: Option<Receiver>,
    commits_field: bool,
    composition: Composition,
}

impl InputQueue {
    pub fn begin_frame(&mut self, ctx: &Context) {
        for event in ctx.input_mut(|input| std::mem::take(&mut input.events)) {
            self.waiting.extend(
                self.composition
                    .translate(ctx, keyboard_layouts::by_place(event)),
            );
        }
        self.frames_paused = self.frames_paused.saturating_sub(1);
    }

    pub fn next(&mut self, ctx: &Context, scene: &Scene) -> Option<Event> {
        let dialog = scene
            .state
            .dialogs()
            .top()
            .map(|(id, _)| Receiver::Dialog(id));
        let table = &scene.ui_state.table;
        let receiver = dialog
            .or(scene
                .ui_state
                .label_entry
                .as_ref()
                .map(|_| Receiver::LabelEntry))
            .or(table.draft.as_ref().map(|_| Receiver::TableCell))
            .or(table.wants_filter_focus.then_some(Receiver::TableFilter));
        if std::mem::replace(&mut self.receiver, receiver) != receiver && receiver.is_some() {
            self.frames_paused = FRAMES_TO_OPEN;
        }
        if self.frames_paused > 0 {
            return None;
        }
        let event = self.waiting.front()?;
        let is_in_field = ctx.text_edit_focused();
        let is_for_window =
            keyboard::acts_outside_field(event) || canvas::is_press(ctx, scene, event);
        if is_in_field && dialog.is_none() && is_for_window {
            self.commits_field = true;
            self.frames_paused = FRAMES_TO_COMMIT;
            return None;
        }
        // These keys close a dialog or leave a field, so whatever follows is for someone else.
        let is_last = matches!(
            event,
            Event::Key {
                key: Key::Enter | Key::Escape,
                pressed: true,
                ..
            }
        );
        let leaves_cell = matches!(
            event,
            Event::Key {
                key: Key::Tab | Key::ArrowUp | Key::ArrowDown,
                pressed: true,
                ..
            }
        );
        let is_last = is_last || (leaves_cell && scene.state.shows_table());
        // The field must have its text before a click takes the focus away.
        let is_commit = matches!(event, Event::Ime(ImeEvent::Commit(_)));
        if is_commit || (is_last && (is_in_field || receiver.is_some())) {
            self.frames_paused = 1;
        }
        let event = self.waiting.pop_front()?;
        if receiver == Some(Receiver::LabelEntry) {
            keyboard_layouts::make_latin(&event, self.waiting.front_mut());
        }
        Some(event)
    }

    pub fn end_frame(&mut self, ctx: &Context) {
        if std::mem::take(&mut self.commits_field) {
            ctx.memory_mut(Memory::stop_text_input);
        }
        if self.frames_paused > 0 || !self.waiting.is_empty() {
            ctx.request_repaint();
        }
    }
}
