//! The picture, with the grid and the reading over it.

use eframe::egui::emath::RectTransform;
use eframe::egui::{
    Align2, Color32, CursorIcon, Event, EventFilter, Key, Painter, Pos2, Rect, Response, Role,
    Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::corrections::CorrectedReading;
use super::photo::{Photo, area_of, cell_of};
use crate::app::ui::controls::widgets;
use crate::app::ui::input::keyboard::direction;
use crate::app::ui::input::keyboard_layouts::letter;
use crate::app::ui::language::{text, tr};
use crate::app::ui::paint::theme::{self, Palette, to_egui};
use crate::app::wording;
use crate::drawing::TileColours;
use crate::puzzle::{Board, Cell, Pos};
use crate::screenshot::Lattice;
use crate::wording::Message;

/// So much of the picture shows round the grid, as a share of the grid's size.
const SURROUND: f32 = 1.3;
const HANDLE_RADIUS: f32 = 6.0;
/// The grid keeps at least so many pixels each way.
const MIN_GRID: f32 = 16.0;
/// How many pixels an arrow key moves a corner with Shift. Without, it is one.
const LONG_STEP: f32 = 10.0;
/// The name of each corner, and whether it is at the far end across and down.
const CORNERS: [(&str, [bool; 2]); 4] = [
    ("screenshot-top-left", [false, false]),
    ("screenshot-top-right", [true, false]),
    ("screenshot-bottom-left", [false, true]),
    ("screenshot-bottom-right", [true, true]),
];

pub struct ReadingView {
    /// The part of the picture that is shown. It keeps still during a drag.
    part: Rect,
    is_dragging: bool,
}

/// The keys that were pressed for a control, which keeps the arrows for itself.
fn keys_for(response: &Response) -> Vec<Key> {
    if !response.has_focus() {
        return Vec::new();
    }
    let arrows = EventFilter {
        horizontal_arrows: true,
        vertical_arrows: true,
        ..EventFilter::default()
    };
    response
        .ctx
        .memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
    let pressed = |event: &Event| match event {
        Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } if !modifiers.command => Some(*key),
        _ => None,
    };
    response
        .ctx
        .input(|input| input.events.iter().filter_map(pressed).collect())
}

impl ReadingView {
    pub fn round(lattice: Lattice, photo: &Photo) -> Self {
        let grid = area_of(lattice);
        let part = grid
            .scale_from_center(SURROUND)
            .intersect(photo.bounds())
            .union(grid);
        Self {
            part,
            is_dragging: false,
        }
    }

    pub fn is_dragging(&self) -> bool {
        self.is_dragging
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        size: Vec2,
        photo: &Photo,
        lattice: &mut Lattice,
        draft: Option<&mut CorrectedReading>,
    ) {
        if !self.is_dragging {
            *self = Self::round(*lattice, photo);
        }
        let (well, response) = ui.allocate_exact_size(size, Sense::click());
        let painter = ui.painter_at(well);
        painter.rect_filled(well, theme::RADIUS, Palette::of(ui).sunken);
        let to_screen = photo.paint(&painter, self.part, well.shrink(HANDLE_RADIUS + 3.0));
        draw_grid(&painter, *lattice, to_screen);
        let mut name = tr!("screenshot-picture");
        if let Some(draft) = draft {
            work_cells(&response, draft, to_screen);
            draw_reading(&painter, draft, to_screen, Palette::of(ui));
            name = format!(
                "{name}. {}",
                text(&wording::cell(&draft.board, draft.chosen, false))
            );
        }
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
        widgets::focus_ring(ui, &response);
        self.is_dragging = false;
        for (name, corner) in CORNERS {
            self.is_dragging |= show_handle(ui, name, corner, lattice, to_screen).dragged();
        }
    }
}

fn work_cells(response: &Response, draft: &mut CorrectedReading, to_screen: RectTransform) {
    let clicked = response
        .interact_pointer_pos()
        .filter(|_| response.clicked());
    if let Some(pos) =
        clicked.and_then(|at| draft.lattice.cell_at((to_screen.inverse() * at).into()))
    {
        draft.chosen = pos;
        response.request_focus();
    }
    for key in keys_for(response) {
        let next = direction(key).map(|step| draft.chosen.offset(step));
        draft.chosen = next
            .filter(|&pos| draft.board.contains(pos))
            .unwrap_or(draft.chosen);
        match key {
            Key::Delete | Key::Backspace | Key::Period => draft.settle(Cell::EMPTY),
            Key::Space => draft.settle(draft.board[draft.chosen]),
            _ if let Some(kind) = letter(key) => draft.settle(kind.into()),
            _ => {}
        }
    }
}

fn draw_grid(painter: &Painter, lattice: Lattice, to_screen: RectTransform) {
    let grid = to_screen.transform_rect(area_of(lattice));
    let corner = |row, col| to_screen * Pos2::from(lattice.corner(Pos::new(row, col)));
    // One of the two shows on any picture.
    for stroke in [
        Stroke::new(2.0, Color32::from_black_alpha(110)),
        Stroke::new(1.0, Color32::from_white_alpha(190)),
    ] {
        for row in 0..=lattice.rows {
            painter.hline(grid.x_range(), corner(row, 0).y, stroke);
        }
        for col in 0..=lattice.cols {
            painter.vline(corner(0, col).x, grid.y_range(), stroke);
        }
    }
}

fn draw_reading(
    painter: &Painter,
    draft: &CorrectedReading,
    to_screen: RectTransform,
    palette: &Palette,
) {
    let on_screen = |pos| to_screen.transform_rect(cell_of(draft.lattice, pos));
    for pos in draft.board.positions() {
        draw_label(painter, &draft.board, pos, on_screen(pos), palette);
    }
    let outline = |pos, colour: Color32| {
        painter.rect_stroke(
            on_screen(pos).expand(1.0),
            3,
            (5.0, Color32::BLACK),
            StrokeKind::Inside,
        );
        painter.rect_stroke(on_screen(pos), 3, (3.0, colour), StrokeKind::Inside);
    };
    for &pos in &draft.doubtful {
        painter.rect_filled(on_screen(pos), 0, palette.mark.gamma_multiply(0.3));
        outline(pos, palette.mark);
    }
    outline(draft.chosen, Color32::WHITE);
}

/// In the corner, so that the tile can still be seen.
fn draw_label(painter: &Painter, board: &Board, pos: Pos, cell: Rect, palette: &Palette) {
    let (face, ink) = match board.kind_at(pos).map(TileColours::of) {
        Some(colours) => (colours.face, colours.label),
        None if board[pos].is_empty() => return,
        None => (palette.scheme.wall, palette.scheme.text),
    };
    let label = board[pos].to_string();
    let size = (cell.size().min_elem() * 0.3).clamp(8.0, 14.0).round();
    let chip = Align2::RIGHT_BOTTOM.align_size_within_rect(
        size * vec2(0.5 + 0.7 * label.len() as f32, 1.2),
        cell.shrink(1.0),
    );
    painter.rect_filled(chip, 3, to_egui(face));
    painter.text(
        chip.center(),
        Align2::CENTER_CENTER,
        label,
        theme::strong(size),
        to_egui(ink),
    );
}

fn show_handle(
    ui: &mut Ui,
    name: &'static str,
    is_far: [bool; 2],
    lattice: &mut Lattice,
    to_screen: RectTransform,
) -> Response {
    let mut place = Pos2::from([0, 1].map(|axis| {
        if is_far[axis] {
            lattice.max[axis]
        } else {
            lattice.min[axis]
        }
    }));
    let centre = to_screen * place;
    let reach = Rect::from_center_size(centre, Vec2::splat(3.0 * HANDLE_RADIUS));
    let response = ui.interact(reach, ui.scope_id().with(name), Sense::drag());
    let name = text(&Message::new(name));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    ui.painter().circle(
        centre,
        HANDLE_RADIUS,
        Palette::of(ui).accent,
        (2.0, Color32::WHITE),
    );
    widgets::focus_ring(ui, &response);

    if let Some(pointer) = response
        .interact_pointer_pos()
        .filter(|_| response.dragged())
    {
        place = to_screen.from().clamp(to_screen.inverse() * pointer);
    }
    let step = if ui.input(|input| input.modifiers.shift) {
        LONG_STEP
    } else {
        1.0
    };
    for (down, across) in keys_for(&response).into_iter().filter_map(direction) {
        place = to_screen
            .from()
            .clamp(place + step * vec2(across.into(), down.into()));
    }
    for axis in [0, 1] {
        if is_far[axis] {
            lattice.max[axis] = place[axis].max(lattice.min[axis] + MIN_GRID);
        } else {
            lattice.min[axis] = place[axis].min(lattice.max[axis] - MIN_GRID);
        }
    }
    response
        .on_hover_cursor(CursorIcon::Move)
        .on_hover_text(name)
}
