//! The picture, with the grid and the reading over it.

use eframe::egui::emath::RectTransform;
use eframe::egui::{
    Align2, Color32, CursorIcon, Event, EventFilter, Key, Painter, Pos2, Rect, Response, Role,
    Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::corrections::CorrectedReading;
use crate::app::ui::controls::widgets;
use crate::app::ui::input::keyboard::direction;
use crate::app::ui::input::keyboard_layouts::letter;
use crate::app::ui::language::{text, tr};
use crate::app::ui::paint::photo::{Photo, area_of, cell_of};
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
/// Of the picture's width: how far an arrow key moves a corner. The grid snaps the rest of the way.
const KEY_STEP: f32 = 0.01;
/// In seconds. A corner that the keys have moved is read once it has been still for so long.
const KEY_PAUSE: f64 = 0.7;
/// In points. A shorter drag is a click that slipped.
const MIN_BOX: f32 = 24.0;
/// The name of each corner, and whether it is at the far end across and down.
const CORNERS: [(&str, [bool; 2]); 4] = [
    ("screenshot-top-left", [false, false]),
    ("screenshot-top-right", [true, false]),
    ("screenshot-bottom-left", [false, true]),
    ("screenshot-bottom-right", [true, true]),
];

#[derive(Default)]
pub struct ReadingView {
    pub shows_whole_picture: bool,
    /// The part of the picture that is shown. It keeps still while the grid is being placed.
    part: Option<Rect>,
    /// The box that is being dragged, in the picture's pixels.
    dragged_box: Option<[Pos2; 2]>,
    last_key_time: Option<f64>,
    is_placing: bool,
}

/// What the user has done to say where the board is.
pub enum Placing {
    /// A corner is on its way.
    GoesOn,
    Corners,
    Box(Rect),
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
    pub fn show(
        &mut self,
        ui: &mut Ui,
        size: Vec2,
        photo: &Photo,
        lattice: &mut Lattice,
        draft: Option<&mut CorrectedReading>,
    ) -> Option<Placing> {
        let grid = area_of(*lattice);
        let wanted = if self.shows_whole_picture {
            photo.bounds()
        } else {
            grid.scale_from_center(SURROUND).intersect(photo.bounds())
        };
        let is_busy = self.is_placing || self.dragged_box.is_some();
        let part = *self
            .part
            .insert(self.part.filter(|_| is_busy).unwrap_or(wanted.union(grid)));
        let (well, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
        let response = response.on_hover_cursor(CursorIcon::Crosshair);
        let painter = ui.painter_at(well);
        painter.rect_filled(well, theme::RADIUS, Palette::of(ui).sunken);
        let to_screen = photo.paint(&painter, part, well.shrink(HANDLE_RADIUS + 3.0));
        let drawn_box = self.follow_box(&response, to_screen);
        let mut name = tr!("screenshot-picture");
        if let Some([from, to]) = self.dragged_box {
            draw_box(
                &painter,
                to_screen.transform_rect(Rect::from_two_pos(from, to)),
                Palette::of(ui),
            );
        } else if let Some(draft) = draft.filter(|_| !self.is_placing) {
            draw_grid(&painter, *lattice, to_screen);
            work_cells(&response, draft, to_screen);
            draw_reading(&painter, draft, to_screen, Palette::of(ui));
            let cell = wording::cell(&draft.cells.board, draft.cells.chosen, false);
            name = format!("{name}. {}", text(&cell));
        } else {
            draw_box(&painter, to_screen.transform_rect(grid), Palette::of(ui));
        }
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
        widgets::focus_ring(ui, &response);
        if self.dragged_box.is_some() {
            return None;
        }
        let corners = self.follow_corners(ui, lattice, to_screen);
        drawn_box.map(Placing::Box).or(corners)
    }

    /// Gives the box once it has been let go.
    fn follow_box(&mut self, response: &Response, to_screen: RectTransform) -> Option<Rect> {
        let in_picture = |at| to_screen.from().clamp(to_screen.inverse() * at);
        let (origin, pointer) = response
            .ctx
            .input(|input| (input.pointer.press_origin(), input.pointer.latest_pos()));
        if response.drag_started() {
            self.dragged_box = origin.map(|origin| [in_picture(origin); 2]);
        }
        if let Some(([_, to], pointer)) = self.dragged_box.as_mut().zip(pointer) {
            *to = in_picture(pointer);
        }
        let [from, to] = self.dragged_box.take_if(|_| !response.dragged())?;
        let drawn = Rect::from_two_pos(from, to);
        (to_screen.transform_rect(drawn).size().min_elem() >= MIN_BOX).then_some(drawn)
    }

    fn follow_corners(
        &mut self,
        ui: &mut Ui,
        lattice: &mut Lattice,
        to_screen: RectTransform,
    ) -> Option<Placing> {
        let before = *lattice;
        let mut is_dragging = false;
        for (name, corner) in CORNERS {
            is_dragging |= show_handle(ui, name, corner, lattice, to_screen).dragged();
        }
        let now = ui.input(|input| input.time);
        if *lattice != before && !is_dragging {
            self.last_key_time = Some(now);
        }
        self.last_key_time.take_if(|time| now - *time > KEY_PAUSE);
        let is_placing = is_dragging || self.last_key_time.is_some();
        let was_placing = std::mem::replace(&mut self.is_placing, is_placing);
        if is_placing {
            widgets::keep_ticking(ui.ctx());
            return Some(Placing::GoesOn);
        }
        was_placing.then_some(Placing::Corners)
    }
}

fn draw_box(painter: &Painter, rect: Rect, palette: &Palette) {
    painter.rect_stroke(rect, 0, (4.0, Color32::BLACK), StrokeKind::Middle);
    painter.rect_stroke(rect, 0, (2.0, palette.accent), StrokeKind::Middle);
}

fn work_cells(response: &Response, draft: &mut CorrectedReading, to_screen: RectTransform) {
    let clicked = response
        .interact_pointer_pos()
        .filter(|_| response.clicked());
    if let Some(pos) =
        clicked.and_then(|at| draft.lattice.cell_at((to_screen.inverse() * at).into()))
    {
        draft.choose(pos);
        response.request_focus();
    }
    for key in keys_for(response) {
        let next = direction(key).map(|step| draft.cells.chosen.offset(step));
        if let Some(pos) = next.filter(|&pos| draft.cells.board.contains(pos)) {
            draft.choose(pos);
        }
        match key {
            Key::Delete | Key::Backspace | Key::Period => draft.settle(Cell::EMPTY),
            Key::Space => draft.agree(),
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
    for pos in draft.cells.board.positions() {
        draw_label(painter, &draft.cells.board, pos, on_screen(pos), palette);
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
    for &pos in &draft.cells.doubtful {
        painter.rect_filled(on_screen(pos), 0, palette.mark.gamma_multiply(0.3));
        outline(pos, palette.mark);
    }
    for pos in draft.selection() {
        outline(pos, palette.accent);
    }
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
    let step = KEY_STEP * to_screen.from().width();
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
