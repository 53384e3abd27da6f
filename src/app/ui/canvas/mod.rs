//! The board in the middle of the window.

mod access;
mod analysis;
mod editing;
mod focus;
mod gravity;
mod label_entry;
mod marks;
mod on_screenshot;
mod playing;
mod pointer;
mod rulers;
mod scroll;
mod stepping;
mod wrong_step;

use eframe::egui::{Sense, Ui};

use super::paint::camera::Layout;
use super::paint::painter::BoardPainter;
use super::scene::Scene;
use crate::app::state::{Mode, Playback, Tab};
use crate::drawing;
use crate::puzzle::Move;
pub use focus::{hold as hold_focus, id};
pub use marks::odd_mark;
pub use playing::draw_losing_move;
pub use pointer::{brush_for, follow as follow_pointer, is_press};

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let response = ui.interact(ui.max_rect(), id(), Sense::click_and_drag());
    focus::hold(ui, scene);
    let puzzle = scene.state.document().puzzle();
    let session = scene.state.session();

    let screenshot = scene
        .state
        .screenshot()
        .filter(|_| session.tab() == Tab::Solution);
    let [width, height] = screenshot.map_or([1.0; 2], |taken| taken.game.lattice.pitch());
    let layout = Layout {
        has_lane: puzzle.rules.outside,
        has_rulers: !scene.is_compact(),
        aspect: height / width,
    };
    let camera = &mut scene.ui_state.camera;
    if std::mem::take(&mut scene.ui_state.wants_cursor_in_sight) {
        camera.reveal(&[session.editor().cursor()]);
    }
    camera.follow(
        session
            .mode()
            .playback()
            .and_then(Playback::next_move)
            .map(|next| next.path),
    );
    let view = camera.view(ui.max_rect(), &puzzle.board, layout, ui.pixels_per_point());
    scene.ui_state.canvas = Some((view, ui.layer_id()));
    stepping::follow_click(scene, &response, &view);
    pointer::hover(ui, scene);
    wrong_step::follow(scene);

    let mut painter = BoardPainter::new(ui, view).with_art(scene.state.art().current());
    painter.labels_pictures = session.tab() != Tab::Play;
    match screenshot {
        Some(taken) => on_screenshot::draw(&painter, scene, taken),
        None => draw_board(&painter, scene),
    }
    if layout.has_rulers {
        rulers::draw(&painter, puzzle, scene.ui_state.hovered_cell);
        if session.tab() != Tab::Edit {
            gravity::show(ui, puzzle.rules.gravity, view.rect);
        }
    }
    access::describe(ui, scene.state, &response, &view);
    label_entry::show(ui, scene, &view);
}

fn draw_board(painter: &BoardPainter, scene: &mut Scene) {
    let puzzle = scene.state.document().puzzle();
    let session = scene.state.session();
    painter.draw(drawing::surface(
        &puzzle.board,
        puzzle.rules,
        &painter.palette.scheme,
    ));
    let is_board_changing = session.is_moving_tiles() || session.editor().is_mid_gesture();
    let open_pairs = session
        .open_pairs()
        .filter(|_| !is_board_changing)
        .unwrap_or_default();
    marks::draw_threads(painter, open_pairs);
    let previewed_fix = scene
        .ui_state
        .previewed_fix
        .and_then(|index| session.analysis().fix(index));
    match session.mode() {
        _ if let Some(fix) = previewed_fix => {
            analysis::draw_preview(painter, &puzzle.board, &fix.board);
        }
        Mode::Edit => editing::draw(painter, scene),
        Mode::Solution(None) => painter.board(&puzzle.board, |_| false),
        Mode::Solution(Some(playback)) => stepping::draw(painter, scene, playback),
        Mode::Play(play) => playing::draw(painter, scene, play),
    }
    painter.rings(open_pairs.iter().flat_map(Move::pair), painter.palette.good);
}
