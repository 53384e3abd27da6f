//! What the canvas shows while editing.

use eframe::egui::{Color32, Stroke, StrokeKind, vec2};

use super::{Easel, findings};
use crate::app::App;
use crate::app::document::{Area, reshape};
use crate::app::modes::Tool;
use crate::app::theme::{Palette, to_picture};
use crate::design::{Figures, Rating};
use crate::picture::figure::{self, Figure};
use crate::picture::{Colour, TileColours};
use crate::puzzle::{Cell, Move, Pos};

/// A disc with an exclamation mark, for the corner of a tile whose kind has an odd count.
pub fn odd_mark(palette: &Palette) -> Vec<Figure> {
    let ([x, y], ink) = ([0.83, 0.17], Colour::hex(0x2A_1B00));
    vec![
        Figure::Disc {
            centre: [x, y],
            radius: 0.21,
            colour: palette.scheme.board,
        },
        Figure::Disc {
            centre: [x, y],
            radius: 0.18,
            colour: to_picture(palette.mark),
        },
        Figure::RoundedRect {
            min: [x - 0.025, y - 0.115],
            max: [x + 0.025, y + 0.035],
            radius: 0.02,
            colour: ink,
        },
        Figure::RoundedRect {
            min: [x - 0.025, y + 0.065],
            max: [x + 0.025, y + 0.115],
            radius: 0.02,
            colour: ink,
        },
    ]
}

/// Four corner brackets, which read as a cursor even on a ringed tile.
pub fn draw_cursor(easel: &Easel, pos: Pos) {
    let rect = easel.view.cell_rect(pos).expand(1.0);
    let stroke = Stroke::new(
        (easel.view.cell * 0.05).clamp(1.5, 3.0),
        easel.palette.accent,
    );
    let arm = (rect.width() * 0.24).max(3.0);
    for corner in [
        rect.left_top(),
        rect.right_top(),
        rect.left_bottom(),
        rect.right_bottom(),
    ] {
        let inward = rect.center() - corner;
        let (across, down) = (
            vec2(arm.copysign(inward.x), 0.0),
            vec2(0.0, arm.copysign(inward.y)),
        );
        easel
            .painter
            .line(vec![corner + across, corner, corner + down], stroke);
    }
}

/// Thin paths under the tiles, and a ring on each tile that can go.
fn draw_open_pairs(easel: &Easel, moves: &[Move]) {
    for played in moves.iter().filter(|played| played.path.length() > 1) {
        let colour = TileColours::of(played.kind)
            .path(&easel.palette.scheme)
            .faded(0.85);
        easel.draw([figure::thread(&played.path, easel.path_weight(), colour)]);
    }
}

impl App {
    pub(super) fn draw_editor(&mut self, easel: &Easel) {
        let open_pairs = self
            .editor
            .shows_open_pairs
            .then(|| self.check.open_pairs(&self.ctx, &self.document).cloned());
        let open_pairs = open_pairs.flatten().unwrap_or_default();
        let (board, palette) = (self.document.board(), easel.palette);
        if let Some((area, by)) = self.editor.carried(board) {
            easel.board(&reshape::with_area_moved(board, area, by), |_| false);
            return outline(easel, area.shifted(by));
        }
        if let Some(fixed) = &self.preview {
            return findings::draw_preview(easel, board, fixed);
        }
        draw_open_pairs(easel, &open_pairs);
        let found = self.check.findings().unwrap_or_default();
        match found
            .why
            .get()
            .filter(|_| !self.editor.hides_cause && !self.editor.is_mid_gesture())
        {
            Some((why, _)) => findings::draw_explanation(easel, board, why),
            None => easel.board(board, |_| false),
        }
        if let Some(Rating {
            figures: Figures::Pairs { waits, .. },
            ..
        }) = found.rating.get().filter(|_| self.editor.shows_waits)
        {
            findings::draw_waits(easel, self.document.census(), waits);
        }
        easel.rings(open_pairs.iter().flat_map(Move::pair), palette.good);
        self.draw_mirrors(easel);
        self.draw_hover(easel);
        let odd = self.document.census().odd_groups();
        easel.marks(
            odd.flat_map(|(_, places)| places.iter().copied()),
            odd_mark(palette),
            Color32::BLACK,
        );
        match self.editor.selection() {
            Some(area) => outline(easel, area),
            None => draw_cursor(easel, self.editor.cursor),
        }
    }

    /// A tile's partners, or a ghost of what a click would place.
    fn draw_hover(&self, easel: &Easel) {
        let board = self.document.board();
        let kind = self
            .pointer
            .hovered
            .and_then(|pos| board.kind_at(pos))
            .or(self.pointer.hovered_kind);
        if let Some(kind) = kind {
            easel.rings(
                self.document.census().places_of(kind).iter().copied(),
                easel.palette.text(),
            );
        }
        let (Some(pos), Some(ink)) = (self.pointer.hovered, self.editor.ink(&self.document)) else {
            return;
        };
        let images = self
            .editor
            .mirror_images(board, pos)
            .filter(|_| ink == Cell::WALL);
        for place in images.chain([pos]).filter(|&place| board[place].is_empty()) {
            easel.sprite(ink, figure::centre(place), 1.0, 0.4);
        }
    }

    fn draw_mirrors(&self, easel: &Easel) {
        let rect = easel
            .view
            .area_rect(Area::whole(self.document.board()))
            .expand(8.0);
        let stroke = Stroke::new(1.5, easel.palette.accent.gamma_multiply(0.7));
        let is_building = matches!(self.editor.tool(), Tool::Wall | Tool::Erase);
        if is_building && self.editor.mirrors_columns {
            easel.painter.vline(rect.center().x, rect.y_range(), stroke);
        }
        if is_building && self.editor.mirrors_rows {
            easel.painter.hline(rect.x_range(), rect.center().y, stroke);
        }
    }
}

fn outline(easel: &Easel, area: Area) {
    let accent = easel.palette.accent;
    easel.painter.rect(
        easel.view.area_rect(area),
        4,
        accent.gamma_multiply(0.16),
        (2.0, accent),
        StrokeKind::Middle,
    );
}
