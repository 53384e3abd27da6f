//! The right-hand panel while stepping: the order and the list of moves.

use eframe::egui::{
    Align2, FontId, Id, Label, Rect, RichText, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2,
};

use crate::app::canvas::Easel;
use crate::app::command::Command;
use crate::app::modes::Timeline;
use crate::app::theme::{self, Palette};
use crate::app::{App, widgets};
use crate::puzzle::{Move, Verdict};
use crate::solver::order_of;
use crate::words;

const ROW_HEIGHT: f32 = 32.0;
/// A longer order is cut short on the screen. Copy gives all of it.
const MAX_SHOWN_MOVES: usize = 48;

fn turns_text(played: &Move) -> String {
    if played.path.turns() == 0 {
        "straight".to_owned()
    } else {
        words::count(played.path.turns(), "turn")
    }
}

impl App {
    pub(super) fn show_moves(&mut self, ui: &mut Ui) {
        let Some((timeline, step)) = self
            .mode
            .playback()
            .map(|playback| (playback.timeline().clone(), playback.step()))
        else {
            return self.show_search(ui);
        };
        self.show_outcome(ui, &timeline);
        // The counts are of the solver's own solution, and not of one that carries on from a game.
        let findings = self.check.findings().filter(|_| {
            self.check
                .timeline()
                .is_some_and(|own| std::sync::Arc::ptr_eq(own, &timeline))
        });
        if let Some(step) = findings
            .and_then(|findings| super::findings::plot(ui, findings.open_counts.get()?, Some(step)))
        {
            self.steer(|playback| playback.seek(step));
        }
        if !timeline.moves().is_empty() {
            widgets::section(ui, "Moves");
        }
        if let Some(step) = move_list(ui, timeline.moves(), step, true) {
            self.steer(|playback| playback.seek(step));
        }
    }

    fn show_outcome(&mut self, ui: &mut Ui, timeline: &Timeline) {
        let game = timeline.moves();
        match timeline.answer.verdict() {
            Verdict::Solvable => {
                ui.horizontal(|ui| {
                    let title = if timeline.is_first_order {
                        "First order"
                    } else {
                        "Order"
                    };
                    ui.label(
                        RichText::new(title)
                            .font(theme::strong(theme::SMALL_TEXT))
                            .weak(),
                    );
                    widgets::from_right(ui, |ui| self.button(ui, Command::CopyOrder, "Copy"));
                });
                let shown = &game[..game.len().min(MAX_SHOWN_MOVES)];
                let order = order_of(shown).replace(' ', "  ")
                    + if shown.len() < game.len() { "…" } else { "" };
                let size = if order.len() <= 32 {
                    theme::DISPLAY_TEXT
                } else {
                    theme::BODY_TEXT
                };
                ui.add(
                    Label::new(RichText::new(order).font(theme::strong(size)))
                        .wrap()
                        .selectable(true),
                );
            }
            Verdict::Impossible => {
                let left = words::count(
                    self.document.census().places().len() - 2 * game.len(),
                    "tile",
                );
                widgets::heading(ui, "This board cannot be cleared");
                widgets::paragraph(
                    ui,
                    match game.len() {
                        0 => format!("No pair can go, so all {left} stay."),
                        moves => format!(
                            "Play sticks after {}, with {left} left.",
                            words::count(moves, "move")
                        ),
                    },
                );
            }
            Verdict::Unknown => self.show_search(ui),
        }
    }
}

/// Keeps the current move in sight as it changes, and gives the move that was clicked.
pub fn move_list(ui: &mut Ui, moves: &[Move], current: usize, is_clickable: bool) -> Option<usize> {
    let (id, height) = (Id::unique("move list"), ui.available_height());
    let (last_current, offset): (usize, f32) = ui
        .data(|data| data.get_temp(id))
        .unwrap_or((usize::MAX, 0.0));
    let mut area = ScrollArea::vertical().auto_shrink(false);
    if last_current != current {
        let (top, end) = (current as f32 * ROW_HEIGHT, moves.len() as f32 * ROW_HEIGHT);
        let offset = offset
            .max(top + 3.0 * ROW_HEIGHT - height)
            .min(top - ROW_HEIGHT);
        area = area.vertical_scroll_offset(offset.min(end - height).max(0.0));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let output = area.show_rows(ui, ROW_HEIGHT, moves.len(), |ui, rows| {
        rows.filter(|&index| move_row(ui, moves, index, current, is_clickable))
            .last()
    });
    ui.data_mut(|data| data.insert_temp(id, (current, output.state.clamped_offset().y)));
    output.inner
}

fn move_row(ui: &mut Ui, moves: &[Move], index: usize, current: usize, is_clickable: bool) -> bool {
    let (palette, played) = (Palette::of(ui), &moves[index]);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    // The arrow keys already step, so Tab need not wade through the rows.
    let response = ui.interact(
        rect,
        Id::unique(("move", index)),
        if is_clickable {
            Sense::CLICK
        } else {
            Sense::hover()
        },
    );
    let ([from, to], turns) = (played.pair(), turns_text(played));
    let name = || {
        format!(
            "Move {}: {} from {from} to {to}, {turns}",
            index + 1,
            played.kind
        )
    };
    response
        .widget_info(|| WidgetInfo::selected(Role::ListBoxOption, true, index == current, name()));
    if index == current || (is_clickable && response.hovered()) {
        let fill = if index == current {
            ui.visuals().selection.bg_fill
        } else {
            palette.control
        };
        ui.painter().rect_filled(rect, theme::RADIUS, fill);
    }
    let (small, is_done) = (FontId::proportional(theme::SMALL_TEXT), index < current);
    let number_end = rect.left_center() + vec2(8.0 + 8.0 * (moves.len().ilog10() + 1) as f32, 0.0);
    let tile = Rect::from_center_size(number_end + vec2(19.0, 0.0), Vec2::splat(26.0));
    let (ink, aside) = (
        if is_done {
            palette.faint()
        } else {
            palette.text()
        },
        if index == current {
            palette.text()
        } else {
            palette.faint()
        },
    );
    ui.painter().text(
        number_end,
        Align2::RIGHT_CENTER,
        index + 1,
        small.clone(),
        aside,
    );
    Easel::for_one_cell(ui, tile).sprite(
        played.kind.into(),
        [0.5; 2],
        1.0,
        if is_done { 0.55 } else { 1.0 },
    );
    let (at, font) = (
        tile.right_center() + vec2(7.0, 0.0),
        FontId::proportional(theme::BODY_TEXT - 0.5),
    );
    let places = ui.painter().text(
        at,
        Align2::LEFT_CENTER,
        format!("{from} to {to}"),
        font,
        ink,
    );
    if rect.right() - places.right() > 58.0 {
        ui.painter().text(
            rect.right_center() - vec2(10.0, 0.0),
            Align2::RIGHT_CENTER,
            turns,
            small,
            aside,
        );
    }
    response.clicked()
}
