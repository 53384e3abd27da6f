//! The mouse on the canvas. It reads raw events in order, so that no quick click or drag is lost
//! between frames.

use eframe::egui::{Context, CursorIcon, Event, Modifiers, PointerButton, Popup, Pos2};

use super::focus;
use super::scroll::Scroll;
use crate::app::state::{Action, Brush, EditorInput, PlayInput, Tab, Tool};
use crate::app::ui::scene::{Hold, Scene};
use crate::puzzle::Pos;

/// Whether `at` is on the canvas, with nothing over it.
fn is_on_canvas(ctx: &Context, scene: &Scene, at: Pos2) -> bool {
    let Some((view, layer)) = scene.ui_state.canvas else {
        return false;
    };
    let is_covered = !scene.state.dialogs().is_empty()
        || scene.ui_state.label_entry.is_some()
        || scene.ui_state.menu_was_open;
    !is_covered && view.rect.contains(at) && ctx.layer_id_at(at).is_none_or(|top| top == layer)
}

fn pointer_on_canvas(ctx: &Context, scene: &Scene) -> Option<Pos2> {
    ctx.pointer_hover_pos()
        .filter(|&at| is_on_canvas(ctx, scene, at))
}

/// It may be off the board.
fn cell_at(scene: &Scene, at: Pos2) -> Option<Pos> {
    scene.ui_state.canvas.map(|(view, _)| view.pos_at(at))
}

pub fn is_press(ctx: &Context, scene: &Scene, event: &Event) -> bool {
    matches!(*event, Event::PointerButton { pos, pressed: true, .. } if is_on_canvas(ctx, scene, pos))
}

pub fn follow(ctx: &Context, scene: &mut Scene, event: &Event) {
    let held = scene.ui_state.held.map(|(button, _)| button);
    match *event {
        Event::PointerButton {
            pos,
            button,
            pressed: true,
            modifiers,
        } if held.is_none() && is_on_canvas(ctx, scene, pos) => {
            ctx.memory_mut(|memory| memory.request_focus(focus::id()));
            let effect = press(scene, pos, button, modifiers);
            scene.ui_state.held = Some((button, effect));
        }
        Event::PointerMoved(pos) => {
            scene.ui_state.inspects_cursor &= !is_on_canvas(ctx, scene, pos);
            drag(scene, pos);
        }
        Event::PointerButton {
            pos,
            button,
            pressed: false,
            ..
        } if held == Some(button) => {
            drag(scene, pos);
            release(scene);
        }
        Event::Zoom(factor) => {
            if let Some(pointer) = pointer_on_canvas(ctx, scene) {
                scene.ui_state.camera.zoom(factor, Some(pointer));
            }
        }
        Event::MouseWheel {
            unit,
            source,
            delta,
            modifiers,
            ..
        } => {
            if let Some(pointer) = pointer_on_canvas(ctx, scene) {
                Scroll {
                    unit,
                    source,
                    delta,
                    modifiers,
                }
                .apply(ctx, &mut scene.ui_state.camera, pointer);
            }
        }
        _ => {}
    }
}

/// Shift draws a line as in Tiled and Aseprite, and with Ctrl a rectangle as in Godot.
pub fn brush_for(modifiers: Modifiers) -> Brush {
    match (modifiers.ctrl || modifiers.command, modifiers.shift) {
        (false, false) => Brush::Freehand,
        (false, true) => Brush::Line,
        (true, true) => Brush::Rectangle,
        (true, false) => Brush::Fill,
    }
}

fn press(scene: &mut Scene, at: Pos2, button: PointerButton, modifiers: Modifiers) -> Hold {
    let pan = Hold::Pan { last: at };
    let Some(pos) = cell_at(scene, at).filter(|_| !modifiers.alt) else {
        return pan;
    };
    match (scene.state.session().tab(), button) {
        (Tab::Edit, PointerButton::Primary | PointerButton::Secondary) => {
            let erases = button == PointerButton::Secondary;
            let brush = brush_for(modifiers);
            scene.queue(Action::Editor(EditorInput::Press { pos, erases, brush }));
        }
        (Tab::Play, PointerButton::Primary) if scene.state.document().board().contains(pos) => {
            scene.ui_state.is_using_keys = false;
            scene.queue(Action::Editor(EditorInput::MoveCursor(pos)));
            scene.queue(Action::Play(PlayInput::Pick(pos)));
        }
        _ => return pan,
    }
    Hold::Tool
}

fn drag(scene: &mut Scene, to: Pos2) {
    match &mut scene.ui_state.held {
        Some((_, Hold::Tool)) => {
            if let Some(pos) = cell_at(scene, to) {
                scene.queue(Action::Editor(EditorInput::Drag(pos)));
            }
        }
        Some((_, Hold::Pan { last })) if *last != to => {
            let by = to - std::mem::replace(last, to);
            scene.ui_state.camera.pan(by);
        }
        _ => {}
    }
}

fn release(scene: &mut Scene) {
    if let Some((_, Hold::Tool)) = scene.ui_state.held.take() {
        scene.queue(Action::Editor(EditorInput::Release));
    }
}

/// Notes where the pointer rests, once a frame.
pub fn hover(ctx: &Context, scene: &mut Scene) {
    // The release never arrives if the window loses the pointer.
    if let Some((button, _)) = scene.ui_state.held
        && !ctx.input(|input| input.pointer.button_down(button))
    {
        release(scene);
    }
    let cell = pointer_on_canvas(ctx, scene).and_then(|at| cell_at(scene, at));
    scene.ui_state.hovered_cell = cell.filter(|&pos| scene.state.document().board().contains(pos));
    scene.ui_state.menu_was_open = Popup::is_any_open(ctx);
    if let Some(icon) = cursor_icon(scene) {
        ctx.set_cursor_icon(icon);
    }
}

fn cursor_icon(scene: &Scene) -> Option<CursorIcon> {
    let held = scene.ui_state.held;
    if let Some((_, Hold::Pan { .. })) = held {
        return Some(CursorIcon::Grabbing);
    }
    let session = scene.state.session();
    let pos = scene
        .ui_state
        .hovered_cell
        .filter(|_| session.tab() == Tab::Edit)?;
    match session.editor().tool() {
        Tool::Move if held.is_some() => Some(CursorIcon::Grabbing),
        Tool::Move if !scene.state.document().board()[pos].is_empty() => Some(CursorIcon::Grab),
        Tool::Select => Some(CursorIcon::Cell),
        _ => None,
    }
}
