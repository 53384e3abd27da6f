//! What the canvas shows while editing.

use eframe::egui::{Color32, Stroke, StrokeKind};

use super::{analysis, marks};
use crate::app::state::{Area, Axis, Brush, Editor, Overlay, Sketch, Tool, reshape};
use crate::app::ui::paint::painter::BoardPainter;
use crate::app::ui::scene::Scene;
use crate::design::{Figures, Rating};
use crate::drawing::figure;
use crate::puzzle::{Board, Pos};

pub fn draw(painter: &BoardPainter, scene: &Scene) {
    let document = scene.state.document();
    let board = document.board();
    let session = scene.state.session();
    let editor = session.editor();
    let analysis = session.analysis();
    if let Some((area, by)) = editor.carried(board) {
        painter.board(&reshape::with_area_moved(board, area, by), |_| false);
        return outline(painter, area.shifted(by));
    }
    if let Some(sketch) = editor.sketch() {
        return draw_sketch(painter, board, editor, sketch);
    }
    if let Some(deal) = analysis.shape().shown_deal() {
        return analysis::draw_explanation(
            painter,
            &deal.board,
            &deal.why,
            scene.ui_state.hovered_cell,
        );
    }
    let shows_cause = session.shows(Overlay::Cause) && !editor.is_mid_gesture();
    match analysis.explanation().filter(|_| shows_cause) {
        Some(why) => analysis::draw_explanation(
            painter,
            board,
            why,
            scene.ui_state.hovered_cell.or(Some(editor.cursor())),
        ),
        None => painter.board(board, |_| false),
    }
    if session.shows(Overlay::Waits)
        && let Some(Rating {
            figures: Figures::Pairs { waits, .. },
            ..
        }) = analysis.rating()
    {
        analysis::draw_waits(painter, document.census(), waits);
    }
    draw_mirrors(painter, board, editor);
    draw_hover(painter, scene);
    if document.is_shape() {
        analysis::draw_shape_faults(painter, board, analysis.shape());
    } else {
        let odd_tiles = document
            .census()
            .odd_groups()
            .flat_map(|(_, places)| places.iter().copied());
        painter.marks(odd_tiles, marks::odd_mark(painter.palette), Color32::BLACK);
    }
    match editor.selection() {
        Some(area) => outline(painter, area),
        None => marks::draw_cursor(painter, editor.cursor()),
    }
}

/// The board as letting go would leave it, with the cells that are covered tinted.
fn draw_sketch(painter: &BoardPainter, board: &Board, editor: &Editor, sketch: Sketch) {
    let places = sketch.places(board);
    let mut preview = board.clone();
    editor.paint_on(&mut preview, places.iter().copied(), sketch.cell);
    painter.board(&preview, |_| false);
    if sketch.brush == Brush::Rectangle {
        outline(painter, Area::between(sketch.from, sketch.to));
    } else {
        let tint = painter.palette.accent.gamma_multiply(0.25);
        let are_side_by_side = |left: &Pos, right: &Pos| left.offset((0, 1)) == *right;
        for run in places.chunk_by(are_side_by_side) {
            let rect = painter
                .view
                .area_rect(Area::between(run[0], run[run.len() - 1]));
            painter.painter.rect_filled(rect, 0, tint);
        }
    }
    draw_mirrors(painter, board, editor);
    marks::draw_cursor(painter, sketch.to);
}

/// A tile's partners, or a ghost of what a click would place.
fn draw_hover(painter: &BoardPainter, scene: &Scene) {
    let document = scene.state.document();
    let board = document.board();
    let editor = scene.state.session().editor();
    let hovered = scene.ui_state.hovered_cell;
    if let Some(kind) = hovered
        .and_then(|pos| board.kind_at(pos))
        .or(scene.ui_state.hovered_kind)
    {
        painter.rings(
            document.census().places_of(kind).iter().copied(),
            painter.palette.text(),
        );
    }
    let (Some(pos), Some(ink)) = (hovered, editor.ink(document)) else {
        return;
    };
    let images = editor
        .mirror_images(board, pos)
        .filter(|_| Editor::is_mirrored(ink));
    for place in images.chain([pos]).filter(|&place| board[place].is_empty()) {
        painter.sprite(ink, figure::centre(place), 1.0, 0.4);
    }
}

fn draw_mirrors(painter: &BoardPainter, board: &Board, editor: &Editor) {
    if !matches!(editor.tool(), Tool::Wall | Tool::Slot | Tool::Erase) {
        return;
    }
    let rect = painter.view.area_rect(Area::whole(board)).expand(8.0);
    let stroke = Stroke::new(1.5, painter.palette.accent.gamma_multiply(0.7));
    if editor.mirrors(Axis::Column) {
        painter
            .painter
            .vline(rect.center().x, rect.y_range(), stroke);
    }
    if editor.mirrors(Axis::Row) {
        painter
            .painter
            .hline(rect.x_range(), rect.center().y, stroke);
    }
}

fn outline(painter: &BoardPainter, area: Area) {
    let accent = painter.palette.accent;
    let rect = painter.view.area_rect(area);
    painter.painter.rect(
        rect,
        4,
        accent.gamma_multiply(0.16),
        (2.0, accent),
        StrokeKind::Middle,
    );
}
