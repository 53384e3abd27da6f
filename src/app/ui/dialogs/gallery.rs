//! The built-in puzzles, with thumbnails.

use eframe::egui::{Align2, FontId, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::form::{Form, close_button, shown_dialog, start_here};
use crate::app::state::examples::{self, Example};
use crate::app::state::{Action, Dialog, FileAction, State};
use crate::app::ui::controls::widgets;
use crate::app::ui::language::{name_of, text, tr};
use crate::app::ui::paint::theme::{self, Palette};
use crate::app::ui::paint::thumbnail;
use crate::app::ui::scene::Scene;
use crate::app::wording::with_size;
use crate::design::Difficulty;
use crate::wording::{Message, message};

const CARD: Vec2 = vec2(158.0, 160.0);
const CARDS_IN_A_ROW: f32 = 5.0;
const CAPTION_HEIGHT: f32 = 58.0;

pub struct GalleryForm;

impl Form for GalleryForm {
    fn title(&self, _: &State) -> String {
        tr!("gallery").trim_end_matches('…').to_owned()
    }

    fn width(&self) -> f32 {
        CARDS_IN_A_ROW * (CARD.x + 6.0) + 8.0
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let Some(Dialog::Gallery(difficulties)) = shown_dialog(scene.state) else {
            return;
        };
        let mut index = 0;
        for shelf in examples::ALL.chunk_by(|a, b| a.shelf == b.shelf) {
            widgets::section(ui, &name_of(&shelf[0].shelf));
            let mut is_chosen = false;
            ui.horizontal_wrapped(|ui| {
                for example in shelf {
                    if show_card(ui, example, difficulties.get(&index)) {
                        scene.queue(Action::File(FileAction::OpenExample(index)));
                        is_chosen = true;
                    }
                    index += 1;
                }
            });
            if is_chosen {
                ui.close();
            }
        }
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        close_button(ui);
        if ui.button(tr!("open-example-set")).clicked() {
            scene.queue(Action::File(FileAction::OpenExampleSet));
            ui.close();
        }
    }
}

/// Says whether it was clicked.
fn show_card(ui: &mut Ui, example: &Example, difficulty: Option<&Difficulty>) -> bool {
    let palette = Palette::of(ui);
    let board = &example.puzzle.board;
    let title = text(&Message::new(example.title_key));
    let level = match difficulty {
        _ if example.is_impossible() => tr!("status-impossible"),
        _ if board.is_shape() => tr!("status-shape"),
        Some(difficulty) => name_of(difficulty),
        None => "…".to_owned(),
    };
    let (rect, response) = ui.allocate_exact_size(CARD, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{title}, {level}")));
    start_here(&response);
    if response.gained_focus() {
        ui.scroll_to_rect(rect.expand2(vec2(0.0, 30.0)), None);
    }
    if ui.is_rect_visible(rect) {
        let fill = if response.hovered() {
            palette.hovered
        } else {
            palette.sunken
        };
        ui.painter().rect_filled(rect, theme::RADIUS + 2, fill);
        let room = Rect::from_min_max(rect.min, rect.max - vec2(0.0, CAPTION_HEIGHT));
        thumbnail::paint(ui, room.shrink(9.0), board, None);
        let write = |down: f32, text: &str, font: FontId, colour| {
            let corner = rect.left_bottom() + vec2(10.0, down - CAPTION_HEIGHT);
            ui.painter_at(rect)
                .text(corner, Align2::LEFT_TOP, text, font, colour)
        };
        write(1.0, &title, theme::strong(theme::BODY_TEXT), palette.text());
        let small = FontId::proportional(theme::SMALL_TEXT);
        write(
            20.0,
            &text(&with_size(message!("size"), board)),
            small.clone(),
            palette.faint(),
        );
        write(36.0, &level, small, palette.faint());
        widgets::focus_ring(ui, &response);
    }
    response
        .on_hover_text(text(&Message::new(example.notes_key)))
        .clicked()
}
