//! The line along the bottom: the cell in question, how to use the tool, and the zoom.

use eframe::egui::{Align, Button, Label, Layout, RichText, Ui};

use crate::app::state::{
    Area, Brush, Editor, JobKind, MAX_OPEN_PAIRS, Overlay, Sketch, State, Tab, Tool,
};
use crate::app::ui::command::Command;
use crate::app::ui::controls::{command_buttons, widgets};
use crate::app::ui::language::{text, tr};
use crate::app::ui::scene::Scene;
use crate::app::wording;
use crate::wording::board_index;

const GAP: &str = "   ·   ";

fn small(text: impl Into<String>) -> RichText {
    RichText::new(text).small().weak()
}

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    ui.spacing_mut().interact_size.y = 20.0;
    ui.spacing_mut().button_padding = [6.0, 0.0].into();
    if scene.state.shows_table() {
        ui.horizontal(|ui| ui.add(Label::new(small(tr!("table-how"))).truncate()));
        return;
    }
    if scene.state.document().level().error().is_some() {
        ui.horizontal(|ui| ui.label(small(tr!("level-unreadable-title"))));
        return;
    }
    widgets::from_right(ui, |ui| {
        show_fold(ui, scene, Command::FoldSide);
        let zoom = match scene.ui_state.camera.zoom_percent() {
            Some(percent) => format!("{percent}%"),
            None => tr!("zoom-fitted"),
        };
        let zoom = Button::new(small(zoom)).frame_when_inactive(false);
        command_buttons::control(ui, scene, Command::Fit, |ui| {
            ui.add(zoom).accessible_name(Command::Fit.name())
        });
        ui.add_space(12.0);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(small(status_text(scene))).truncate());
        });
    });
}

fn show_fold(ui: &mut Ui, scene: &mut Scene, command: Command) {
    let button = Button::new(widgets::icon(command.spec().icon).weak()).frame_when_inactive(false);
    command_buttons::control(ui, scene, command, |ui| {
        ui.add(button).accessible_name(command.name())
    });
}

fn status_text(scene: &Scene) -> String {
    let state = scene.state;
    if state.is_running(JobKind::Load) {
        return tr!("opening");
    }
    if state.is_running(JobKind::ChoosePath) {
        return tr!("waiting-for-dialog");
    }
    let board = state.shown_board();
    let session = state.session();
    let hovered = scene
        .ui_state
        .hovered_cell
        .filter(|&pos| board.contains(pos));
    let pos = hovered.unwrap_or(session.editor().cursor());
    let mut place = text(&wording::cell(board, pos, false));
    if state.has_tested_a_program() {
        place = [place, board_index(pos)].join(GAP);
    }
    let has_moves = session
        .mode()
        .playback()
        .is_some_and(|playback| playback.last_step() > 0);
    match session.tab() {
        Tab::Solution if has_moves && hovered.is_none() && !scene.ui_state.inspects_cursor => {
            tr!("stepping-how")
        }
        Tab::Solution | Tab::Play => place,
        Tab::Edit => [place, editing_advice(state)].join(GAP),
    }
}

fn editing_advice(state: &State) -> String {
    let session = state.session();
    if let Some(sketch) = session.editor().sketch() {
        return sketching_advice(sketch);
    }
    if let Some(area) = session.editor().selection() {
        return tr!("selected", rows = area.rows(), cols = area.cols());
    }
    let lone_kind = Editor::pair_kind(state.document())
        .filter(|&kind| state.document().census().count(kind) > 0);
    if let (Tool::Pair, Some(kind)) = (session.editor().tool(), lone_kind) {
        return tr!("place-partner", kind = kind);
    }
    match session.open_pairs() {
        Some(moves) if moves.len() == MAX_OPEN_PAIRS => {
            tr!("open-pairs-cut-short", count = moves.len())
        }
        Some(moves) => tr!("open-pairs", count = moves.len()),
        None if session.shows(Overlay::OpenPairs) => String::new(),
        None => Command::of_tool(session.editor().tool())
            .tip()
            .unwrap_or_default(),
    }
}

fn sketching_advice(sketch: Sketch) -> String {
    if sketch.brush == Brush::Fill {
        return tr!("filling-how");
    }
    let area = Area::between(sketch.from, sketch.to);
    tr!("sketching-how", rows = area.rows(), cols = area.cols())
}
