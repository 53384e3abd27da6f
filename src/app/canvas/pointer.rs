//! The mouse on the canvas. It reads raw events in order, so that no quick click or drag is lost between frames.

use eframe::egui::{
    CursorIcon, Event, MouseWheelUnit, PointerButton, Popup, Pos2, Response, Ui, vec2,
};

use super::View;
use crate::app::App;
use crate::app::modes::{Tab, Tool};
use crate::puzzle::{Kind, Pos};

const ZOOM_PER_NOTCH: f32 = 1.18;
const POINTS_PER_NOTCH: f32 = 50.0;

#[derive(Clone, Copy, Debug)]
enum Hold {
    Tool,
    Pan { last: Pos2 },
}

#[derive(Debug, Default)]
pub struct Pointer {
    /// The cell of the board that the pointer is over.
    pub hovered: Option<Pos>,
    /// The kind that it is over in the palette.
    pub hovered_kind: Option<Kind>,
    /// Whether the keyboard was used on the board more recently.
    pub is_idle: bool,
    held: Option<(PointerButton, Hold)>,
    /// A click that closes a menu must not also draw.
    menu_was_open: bool,
}

impl App {
    pub(super) fn follow_pointer(&mut self, ui: &Ui, response: &Response, view: &View) {
        let is_covered = !self.dialogs.is_empty()
            || self.editor.label_entry.is_some()
            || self.pointer.menu_was_open;
        self.pointer.menu_was_open = Popup::is_any_open(ui);
        let is_ours = |at: Pos2| {
            !is_covered
                && view.rect.contains(at)
                && ui
                    .layer_id_at(at)
                    .is_none_or(|layer| layer == ui.layer_id())
        };
        let pointer = ui.pointer_hover_pos().filter(|&at| is_ours(at));
        for event in ui.input(|input| input.events.clone()) {
            match (event, self.pointer.held) {
                (
                    Event::PointerButton {
                        pos,
                        button,
                        pressed: true,
                        modifiers,
                    },
                    None,
                ) if is_ours(pos) => {
                    response.request_focus();
                    let pans = button == PointerButton::Middle || modifiers.alt;
                    self.pointer.held = Some((
                        button,
                        if pans {
                            Hold::Pan { last: pos }
                        } else {
                            self.press(view, pos, button)
                        },
                    ));
                }
                (Event::PointerMoved(pos), Some(_)) => self.drag(view, pos),
                (
                    Event::PointerButton {
                        pos,
                        button,
                        pressed: false,
                        ..
                    },
                    Some((held, _)),
                ) if button == held => {
                    self.drag(view, pos);
                    self.release();
                }
                (Event::Zoom(factor), _) if pointer.is_some() => self.camera.zoom(factor, pointer),
                (
                    Event::MouseWheel {
                        unit,
                        delta,
                        modifiers,
                        ..
                    },
                    _,
                ) if pointer.is_some() => {
                    // A touchpad scrolls in points and pans; a wheel turns in notches and zooms.
                    let is_wheel = unit != MouseWheelUnit::Point;
                    let notches = if is_wheel {
                        delta
                    } else {
                        delta / POINTS_PER_NOTCH
                    };
                    if modifiers.shift {
                        self.camera
                            .pan(vec2(notches.x + notches.y, 0.0) * POINTS_PER_NOTCH);
                    } else if modifiers.command || (is_wheel && notches.x == 0.0) {
                        self.camera.zoom(ZOOM_PER_NOTCH.powf(notches.y), pointer);
                    } else {
                        self.camera.pan(notches * POINTS_PER_NOTCH);
                    }
                }
                _ => {}
            }
        }
        // The release never arrives if the window loses the pointer.
        if self
            .pointer
            .held
            .is_some_and(|(button, _)| !ui.input(|input| input.pointer.button_down(button)))
        {
            self.release();
        }
        self.pointer.hovered = pointer
            .map(|at| view.pos_at(at))
            .filter(|&pos| self.document.board().contains(pos));
        if let Some(icon) = self.cursor_icon() {
            ui.set_cursor_icon(icon);
        }
    }

    fn press(&mut self, view: &View, at: Pos2, button: PointerButton) -> Hold {
        let pos = view.pos_at(at);
        match (self.mode.tab(), button) {
            (Tab::Edit, PointerButton::Primary | PointerButton::Secondary) => {
                self.editor
                    .press(&mut self.document, pos, button == PointerButton::Secondary);
                Hold::Tool
            }
            (Tab::Play, PointerButton::Primary) if self.document.board().contains(pos) => {
                (self.editor.cursor, self.pointer.is_idle) = (pos, false);
                if let Some(play) = self.mode.play_mut() {
                    play.pick(pos);
                }
                Hold::Tool
            }
            _ => Hold::Pan { last: at },
        }
    }

    fn drag(&mut self, view: &View, to: Pos2) {
        match &mut self.pointer.held {
            Some((_, Hold::Tool)) => self.editor.drag(&mut self.document, view.pos_at(to)),
            Some((_, Hold::Pan { last })) if *last != to => {
                self.camera.pan(to - std::mem::replace(last, to))
            }
            _ => {}
        }
    }

    fn release(&mut self) {
        if let Some((_, Hold::Tool)) = self.pointer.held.take() {
            self.editor.release(&mut self.document);
        }
    }

    fn cursor_icon(&self) -> Option<CursorIcon> {
        if matches!(self.pointer.held, Some((_, Hold::Pan { .. }))) {
            return Some(CursorIcon::Grabbing);
        }
        let cell = self.document.board()[self
            .pointer
            .hovered
            .filter(|_| self.mode.tab() == Tab::Edit)?];
        match self.editor.tool() {
            Tool::Move if self.pointer.held.is_some() => Some(CursorIcon::Grabbing),
            Tool::Move if !cell.is_empty() => Some(CursorIcon::Grab),
            Tool::Select => Some(CursorIcon::Cell),
            _ => None,
        }
    }
}
