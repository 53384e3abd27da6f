//! Gravity as a small picture with arrows, and the grid of those from which one is chosen.

use eframe::egui::{
    Align2, Color32, FocusDirection, Key, Label, Popup, Pos2, Rect, Response, Role, Sense, Stroke,
    StrokeKind, TextStyle, Ui, Vec2, WidgetInfo, vec2,
};
use lucide_icons::Icon;

use super::widgets::{self, FIELD_WIDTH};
use crate::app::ui::language::{name_of, tr};
use crate::app::ui::paint::theme::{CONTROL_HEIGHT, Palette, RADIUS};
use crate::puzzle::{Board, Gravity, Pass, Pos};

const CHOICE: Vec2 = vec2(48.0, 42.0);
const ANSWER: Vec2 = vec2(40.0, 36.0);
const COMMON: [Gravity; 5] = [
    Gravity::None,
    Gravity::Down,
    Gravity::Up,
    Gravity::Left,
    Gravity::Right,
];
/// After the first, which is no gravity, each four modes make a row.
const CHOICES_IN_A_ROW: usize = 4;

pub fn show(ui: &mut Ui, gravity: &mut Gravity) {
    widgets::field(ui, &tr!("gravity"), |ui| {
        let size = vec2(FIELD_WIDTH, CONTROL_HEIGHT);
        let button = picture_button(ui, *gravity, size, false);
        let name = || tr!("gravity-choose", mode = name_of(gravity));
        button.widget_info(|| WidgetInfo::labeled(Role::ComboBox, true, name()));
        let corner =
            Rect::from_min_max(button.rect.right_top() - vec2(size.y, 0.0), button.rect.max);
        widgets::paint_icon(ui, corner, Icon::ChevronDown, Palette::of(ui).text());
        let is_opening = button.clicked();
        Popup::menu(&button).show(|ui| show_choices(ui, gravity, is_opening));
    });
}

/// Asks a player, with the common answers in sight and the rest behind one button.
pub fn ask(ui: &mut Ui, gravity: &mut Gravity) {
    ui.add(Label::new(tr!("gravity-question")).wrap());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for mode in COMMON {
            let is_chosen = mode == *gravity;
            let button = picture_button(ui, mode, ANSWER, is_chosen);
            button.widget_info(|| {
                WidgetInfo::selected(Role::RadioButton, true, is_chosen, answer(mode))
            });
            if button.clicked() {
                *gravity = mode;
            }
        }
        let is_rare = !COMMON.contains(gravity);
        let more = widgets::icon_button(
            ui,
            Icon::Ellipsis,
            &tr!("gravity-other"),
            None,
            vec2(30.0, ANSWER.y),
            is_rare.then_some(true),
        );
        let is_opening = more.clicked();
        Popup::menu(&more).show(|ui| show_choices(ui, gravity, is_opening));
    });
    widgets::paragraph(ui, answer(*gravity));
}

fn answer(gravity: Gravity) -> String {
    match gravity {
        Gravity::None => tr!("gravity-answer-none"),
        _ => name_of(&gravity),
    }
}

fn show_choices(ui: &mut Ui, gravity: &mut Gravity, is_opening: bool) {
    let gap = 4.0;
    ui.spacing_mut().item_spacing = Vec2::splat(gap);
    let width = CHOICES_IN_A_ROW as f32 * (CHOICE.x + gap) - gap;
    let mut buttons = vec![picture_button(
        ui,
        Gravity::None,
        vec2(width, CONTROL_HEIGHT),
        *gravity == Gravity::None,
    )];
    for row in Gravity::ALL[1..].chunks(CHOICES_IN_A_ROW) {
        ui.horizontal(|ui| {
            buttons.extend(
                row.iter()
                    .map(|&mode| picture_button(ui, mode, CHOICE, mode == *gravity)),
            );
        });
    }
    let focused = buttons.iter().position(Response::has_focus);
    for (button, mode) in buttons.iter().zip(Gravity::ALL) {
        let is_chosen = mode == *gravity;
        button.widget_info(|| {
            WidgetInfo::selected(Role::RadioButton, true, is_chosen, name_of(&mode))
        });
        if is_chosen && (is_opening || focused.is_none()) {
            button.request_focus();
        }
        if button.clicked() && !is_opening {
            *gravity = mode;
            ui.close();
        }
    }
    if let Some(focused) = focused {
        follow_arrows(ui, &buttons, focused);
    }
}

fn follow_arrows(ui: &Ui, buttons: &[Response], focused: usize) {
    let row = CHOICES_IN_A_ROW as isize;
    let down = if focused == 0 { 1 } else { row };
    let steps = [
        (Key::ArrowLeft, -1),
        (Key::ArrowRight, 1),
        (Key::ArrowUp, -row),
        (Key::ArrowDown, down),
    ];
    for (key, step) in steps {
        if ui.input(|input| input.key_pressed(key)) {
            if let Some(button) = buttons.get(focused.saturating_add_signed(step)) {
                button.request_focus();
            }
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            ui.request_repaint();
        }
    }
}

fn picture_button(ui: &mut Ui, gravity: Gravity, size: Vec2, is_chosen: bool) -> Response {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let (fill, ink) = match (is_chosen, response.hovered()) {
        (true, _) => (palette.accent, palette.on_accent),
        (false, true) => (palette.hovered, palette.text()),
        (false, false) => (palette.control, palette.text()),
    };
    ui.painter().rect_filled(rect, RADIUS, fill);
    if gravity == Gravity::None {
        let font = TextStyle::Button.resolve(ui.style());
        let word = if size == ANSWER {
            tr!("gravity-answer-no")
        } else {
            tr!("off")
        };
        ui.painter()
            .text(rect.center(), Align2::CENTER_CENTER, word, font, ink);
    } else {
        let height = 0.8 * size.y;
        paint(
            ui,
            Rect::from_center_size(rect.center(), vec2(1.2 * height, height)),
            gravity,
            ink,
        );
    }
    widgets::focus_ring(ui, &response);
    response.on_hover_text(name_of(&gravity))
}

/// A board in outline, with its midlines and an arrow for each part.
pub fn paint(ui: &Ui, rect: Rect, gravity: Gravity, ink: Color32) {
    let painter = ui.painter();
    let faint = (1.0, ink.gamma_multiply(0.35));
    painter.rect_stroke(rect, 2, faint, StrokeKind::Inside);
    let mut is_cut = [false; 2];
    for pass in gravity.passes() {
        match pass {
            Pass::Whole(_) => {}
            Pass::LeftAndRight(..) => {
                is_cut[0] = true;
                painter.vline(rect.center().x, rect.y_range(), faint);
            }
            Pass::TopAndBottom(..) => {
                is_cut[1] = true;
                painter.hline(rect.x_range(), rect.center().y, faint);
            }
        }
    }
    let quarters = Board::new(2, 2);
    let is_first_of_part = |pos: &Pos| (is_cut[0] || pos.col == 0) && (is_cut[1] || pos.row == 0);
    let part = rect.size() / Vec2::from(is_cut.map(|is_cut| if is_cut { 2.0 } else { 1.0 }));
    for pos in quarters.positions().filter(is_first_of_part) {
        let ways = gravity
            .passes()
            .iter()
            .map(|pass| pass.part_at(&quarters, pos).1);
        let way = ways.fold(Vec2::ZERO, |sum, (rows, cols)| {
            sum + vec2(cols.into(), rows.into())
        });
        let centre = rect.min + part * vec2(f32::from(pos.col) + 0.5, f32::from(pos.row) + 0.5);
        let reach = (way * part * 0.3).clamp(Vec2::splat(-8.0), Vec2::splat(8.0));
        paint_arrow(ui, centre, reach, ink);
    }
}

fn paint_arrow(ui: &Ui, centre: Pos2, reach: Vec2, ink: Color32) {
    let tip = centre + reach;
    let barb = reach.normalized() * reach.length().min(3.5);
    let stroke = (1.5, ink);
    ui.painter().line_segment([centre - reach, tip], stroke);
    let head = vec![tip - barb + barb.rot90(), tip, tip - barb - barb.rot90()];
    ui.painter().line(head, Stroke::from(stroke));
}
