//! The built-in puzzles, with thumbnails.

use eframe::egui::{Context, FontId, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::{Dialog, start_here};
use crate::app::canvas::{Easel, View};
use crate::app::files::Then;
use crate::app::job::Survey;
use crate::app::theme::{self, Palette};
use crate::app::{App, examples, widgets};
use crate::design::{self, Difficulty};
use crate::puzzle::{Puzzle, Verdict};
use crate::words;

const CARD: Vec2 = vec2(168.0, 152.0);
const CAPTION_HEIGHT: f32 = 44.0;

pub struct Gallery {
    /// For each solvable example, as it becomes known.
    difficulties: Survey<Difficulty>,
}

fn is_impossible(puzzle: &Puzzle) -> bool {
    puzzle
        .expect
        .as_ref()
        .is_some_and(|expect| expect.verdict == Verdict::Impossible)
}

impl Gallery {
    pub fn new(ctx: &Context) -> Self {
        let difficulties = Survey::spawn(ctx, examples::ALL.len(), |index, budget| {
            let puzzle = Some(&examples::ALL[index].1).filter(|puzzle| !is_impossible(puzzle))?;
            design::rate(&puzzle.board, puzzle.rules, budget)
                .ok()
                .map(|rating| rating.difficulty)
        });
        Self { difficulties }
    }

    fn card(&self, ui: &mut Ui, index: usize) -> bool {
        let (palette, puzzle) = (Palette::of(ui), &examples::ALL[index].1);
        let (rect, response) = ui.allocate_exact_size(CARD, Sense::click());
        let rated = self
            .difficulties
            .get(index)
            .map_or("…", |difficulty| difficulty.name());
        let level = words::capitalised(if is_impossible(puzzle) {
            "impossible"
        } else {
            rated
        });
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, format!("{}, {level}", puzzle.title))
        });
        start_here(&response);
        if response.gained_focus() {
            ui.scroll_to_rect(rect.expand2(vec2(0.0, 30.0)), None);
        }
        if ui.is_rect_visible(rect) {
            ui.painter().rect_filled(
                rect,
                theme::RADIUS + 2,
                if response.hovered() {
                    palette.hovered
                } else {
                    palette.sunken
                },
            );
            let (room, board) = (
                Rect::from_min_max(rect.min, rect.max - vec2(0.0, CAPTION_HEIGHT)).shrink(9.0),
                &puzzle.board,
            );
            let size = vec2(board.cols() as f32, board.rows() as f32);
            let cell = (room.size() / size).min_elem().min(30.0);
            Easel::new(
                ui,
                View {
                    rect: room.expand(2.0),
                    origin: room.center() - size * cell / 2.0,
                    cell,
                    cells: board.cells().len(),
                },
            )
            .board(board, |_| false);
            let write = |down: f32, text: &str, font: FontId, colour| {
                ui.painter_at(rect).text(
                    rect.left_bottom() + vec2(10.0, down - CAPTION_HEIGHT),
                    eframe::egui::Align2::LEFT_TOP,
                    text,
                    font,
                    colour,
                )
            };
            write(
                1.0,
                &puzzle.title,
                theme::strong(theme::BODY_TEXT),
                palette.text(),
            );
            write(
                21.0,
                &format!("{level} · {} × {}", board.rows(), board.cols()),
                FontId::proportional(theme::SMALL_TEXT),
                palette.faint(),
            );
            widgets::focus_ring(ui, &response);
        }
        response.on_hover_text(&puzzle.notes).clicked()
    }
}

impl Dialog for Gallery {
    fn title(&self) -> String {
        "Examples".to_owned()
    }

    fn width(&self) -> f32 {
        5.0 * (CARD.x + 6.0) + 12.0
    }

    fn body(&mut self, ui: &mut Ui, app: &mut App) {
        let (mut start, mut chosen) = (0, None);
        for shelf in examples::ALL.chunk_by(|a, b| a.0 == b.0) {
            widgets::section(ui, shelf[0].0);
            let clicked = ui.horizontal_wrapped(|ui| {
                (start..start + shelf.len())
                    .filter(|&index| self.card(ui, index))
                    .last()
            });
            (start, chosen) = (start + shelf.len(), chosen.or(clicked.inner));
        }
        if let Some(index) = chosen {
            ui.close();
            app.guard_unsaved(Then::show(examples::ALL[index].1.clone()));
        }
    }

    fn is_busy(&self) -> bool {
        self.difficulties.is_working()
    }
}
