//! Drawing and input. It reads the state, queues actions, and changes nothing but its own memory.

mod announcer;
mod canvas;
mod command;
mod controls;
mod dialogs;
mod input;
mod language;
mod level_picking;
mod level_table;
mod paint;
mod panels;
mod scene;
mod window_shape;

use eframe::egui::{Context, Ui, Vec2, ViewportCommand};
use input::keyboard;
use paint::theme;

use super::state::{Action, Document, MIN_WINDOW_SIZE, Notice, Setting, State, Tab, UniqueId};
use super::wording::document_name;
use crate::wording::Language;
#[cfg(test)]
pub use command::{Command, Item, MENUS};
use dialogs::Forms;
use input::queue::InputQueue;
pub use language::language;
use language::tr;
use paint::camera::Camera;
use scene::{Scene, UiState};
use window_shape::WindowShape;

/// A frame that took longer than this many seconds was a stall, which an animation sits out.
const MAX_TICK: f32 = 0.1;
/// The interface scale moves in such steps when the window caps it, so a resize does not lay out
/// the text afresh in every frame.
const SCALE_STEPS_PER_UNIT: f32 = 16.0;

pub struct Interface {
    ui_state: UiState,
    input: InputQueue,
    forms: Forms,
    window_shape: WindowShape,
    system_language: Language,
    /// The language that was wanted in the last frame.
    wanted_language: Option<Language>,
    can_draw: fn(&Context, Language) -> bool,
    visit: Option<UniqueId>,
    title: String,
}

impl Interface {
    pub fn new(ctx: &Context, system_language: Language) -> Self {
        theme::install(ctx);
        Self {
            ui_state: UiState::default(),
            input: InputQueue::default(),
            forms: Forms::default(),
            window_shape: WindowShape::default(),
            system_language,
            wanted_language: None,
            can_draw: language::can_draw,
            visit: None,
            title: String::new(),
        }
    }

    pub fn begin_frame(&mut self, ctx: &Context) {
        self.input.begin_frame(ctx);
    }

    /// Reads one input event, and hands it on to the widgets unless it is used up. Says whether there
    /// was one.
    pub fn handle_event(
        &mut self,
        ctx: &Context,
        state: &State,
        actions: &mut Vec<Action>,
    ) -> bool {
        self.follow_document(state.document());
        self.ui_state.table.follow(state);
        let scene = &mut Scene::new(state, &mut self.ui_state, actions);
        let Some(event) = self.input.next(ctx, scene) else {
            return false;
        };
        canvas::follow_pointer(ctx, scene, &event);
        if !keyboard::handle(ctx, scene, &event) {
            ctx.input_mut(|input| input.events.push(event));
        }
        true
    }

    pub fn draw(&mut self, ui: &mut Ui, state: &State, actions: &mut Vec<Action>) {
        self.follow_document(state.document());
        self.ui_state.table.follow(state);
        actions.extend(self.choose_language(ui, state));
        theme::follow_preferences(ui, state.preferences());
        // Whoever goes to edit or to play has left the compact view.
        self.ui_state.compact.is_wanted &= state.session().tab() == Tab::Solution;
        let scene = &mut Scene::new(state, &mut self.ui_state, actions);
        panels::show(ui, scene);
        self.forms.show(ui, scene);
        let is_compact = scene.is_compact();
        self.window_shape
            .follow(ui, is_compact, &scene.ui_state.compact, state.preferences());
        if self.window_shape.is_settled() {
            note_window_size(ui, scene);
        }
        apply_scale(ui, state.preferences().scale);
        self.set_title(ui, state);
        announcer::name_window(ui, &self.title);
        announcer::announce_step(ui, state);
        self.input.end_frame(ui);
    }

    /// Another level is looked at afresh.
    fn follow_document(&mut self, document: &Document) {
        if self.visit.replace(document.visit()) != Some(document.visit()) {
            self.ui_state.camera = Camera::default();
            self.ui_state.label_entry = None;
            self.ui_state.shows_answer_field = false;
        }
    }

    /// Falls back to English where the wanted language has no font, and says so.
    fn choose_language(&mut self, ctx: &Context, state: &State) -> Option<Action> {
        let wanted = state.preferences().language.unwrap_or(self.system_language);
        if self.wanted_language.replace(wanted) == Some(wanted) {
            return None;
        }
        if (self.can_draw)(ctx, wanted) {
            language::set(wanted);
            Some(Action::Dismiss(Notice::NoHangulFont))
        } else {
            language::set(Language::English);
            Some(Action::Notify(Notice::NoHangulFont))
        }
    }

    pub fn set_title(&mut self, ctx: &Context, state: &State) {
        let name = document_name(state.document());
        let title = if state.document().is_modified() {
            tr!("window-title-modified", name = name)
        } else {
            tr!("window-title", name = name)
        };
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    /// Sets the side of a cell in points, or fits the board.
    pub fn zoom_to(&mut self, document: &Document, cell: Option<f32>) {
        self.follow_document(document);
        self.ui_state.camera = cell.map_or_else(Camera::default, |cell| {
            Camera::on_middle(document.board(), cell)
        });
    }
}

#[cfg(test)]
impl Interface {
    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn previewed_fix(&self) -> Option<usize> {
        self.ui_state.previewed_fix
    }

    /// The tests' window has none of the system's fonts.
    pub fn assume_fonts(&mut self) {
        self.can_draw = |_, _| true;
    }
}

/// The time that has passed, if anything is moving.
pub fn tick(ctx: &Context, state: &State) -> Option<Action> {
    let seconds = ctx.input(|input| input.stable_dt).min(MAX_TICK);
    state
        .session()
        .is_animating()
        .then_some(Action::Tick(seconds))
}

/// In the screen's own points, apart from the interface scale.
fn window_size(ctx: &Context) -> Vec2 {
    ctx.viewport_rect().size() * ctx.zoom_factor()
}

fn note_window_size(ctx: &Context, scene: &mut Scene) {
    let preferences = scene.state.preferences();
    let is_maximised = ctx.input(|input| input.viewport().maximized == Some(true));
    if is_maximised != preferences.is_maximised {
        scene.queue(Action::Prefer(Setting::Maximised(is_maximised)));
    }
    let size = window_size(ctx).round();
    // Just after the compact view, the window has not grown back yet.
    let is_full_size = size.x >= MIN_WINDOW_SIZE[0] && size.y >= MIN_WINDOW_SIZE[1];
    if is_full_size && !is_maximised && size != preferences.window_size.into() {
        scene.queue(Action::Prefer(Setting::WindowSize(size.into())));
    }
}

/// The interface grows only as far as the window can hold it unclipped.
fn apply_scale(ctx: &Context, wanted: f32) {
    /// Keeps a size that is exactly on a step from being rounded to the one below.
    const SLACK: f32 = 0.1;
    let room = (window_size(ctx) / Vec2::from(MIN_WINDOW_SIZE)).min_elem();
    let largest = (room * SCALE_STEPS_PER_UNIT + SLACK).floor() / SCALE_STEPS_PER_UNIT;
    let scale = wanted.min(largest.max(1.0));
    if (scale - ctx.zoom_factor()).abs() > f32::EPSILON {
        ctx.set_zoom_factor(scale);
    }
}
