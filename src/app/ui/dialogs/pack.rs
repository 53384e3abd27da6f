//! Picks one puzzle out of a pack.

use eframe::egui::{Button, Id, RichText, ScrollArea, Ui, UiBuilder, vec2};

use super::form::{Form, shown_dialog, start_here};
use crate::app::state::{Action, Dialog, FileAction, Origin, PackList, State, Status};
use crate::app::ui::badge::Badge;
use crate::app::ui::language::{name_of, sentence, text, tr};
use crate::app::ui::scene::Scene;
use crate::app::ui::theme::Palette;
use crate::app::ui::widgets;
use crate::app::wording::with_size;
use crate::quoting;
use crate::wording::{Worded as _, message};

const ROW_HEIGHT: f32 = 30.0;
/// What a row has room for beside the size and the verdict.
const MAX_TITLE_SHOWN: usize = 28;

pub struct Pack;

impl Form for Pack {
    fn title(&self, state: &State) -> String {
        let Some(Dialog::Pack(pack)) = shown_dialog(state) else {
            return String::new();
        };
        let count = pack.contents.puzzles.len();
        match &pack.origin {
            Origin::Nowhere | Origin::Pasted | Origin::Deal => tr!("pack-pasted", count = count),
            Origin::File(path, _) | Origin::Import(path) => {
                tr!("pack-file", count = count, name = quoting::file_name(path))
            }
        }
    }

    fn width(&self) -> f32 {
        540.0
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let Some(Dialog::Pack(pack)) = shown_dialog(scene.state) else {
            return;
        };
        if pack.contents.is_cut_short {
            widgets::paragraph(ui, tr!("pack-cut-short"));
        }
        let height = ui.content_rect().height() - 230.0;
        let area = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height);
        area.show_rows(ui, ROW_HEIGHT, pack.contents.puzzles.len(), |ui, rows| {
            for index in rows {
                let scope = UiBuilder::new().scope_id(Id::unique(("pack", index)));
                ui.scope_builder(scope, |ui| show_row(ui, scene, pack, index));
            }
        });
    }
}

fn show_row(ui: &mut Ui, scene: &mut Scene, pack: &PackList, index: usize) {
    let palette = Palette::of(ui);
    let size = vec2(ui.available_width(), ROW_HEIGHT);
    let puzzle = match &pack.contents.puzzles[index] {
        Ok(reading) => &reading.puzzle,
        Err(error) => {
            let cause = sentence(&error.message());
            let text = RichText::new(format!("{}.  {cause}", index + 1)).color(palette.bad);
            ui.add(Button::new(text).frame(false).truncate().min_size(size))
                .on_hover_text(cause);
            return;
        }
    };
    let name = if puzzle.title.is_empty() {
        name_of(&puzzle.rules)
    } else {
        quoting::excerpt(&puzzle.title, MAX_TITLE_SHOWN)
    };
    let size_text = text(&with_size(message!("size"), &puzzle.board));
    let text = format!("{}.  {name}, {size_text}", index + 1);
    let badge = Badge::of(
        pack.statuses.get(&index).unwrap_or(&Status::Searching),
        palette,
    );
    let status = (
        RichText::new(&badge.text).color(badge.colour),
        widgets::icon(badge.icon).color(badge.colour),
    );
    let button = ui
        .add(Button::new(&text).right_text(status).min_size(size))
        .accessible_name(format!("{text}, {}", badge.text));
    start_here(&button);
    if button.gained_focus() {
        ui.scroll_to_rect(button.rect.expand(2.0 * ROW_HEIGHT), None);
    }
    if button.clicked() {
        scene.queue(Action::File(FileAction::OpenFromPack(index)));
    }
}
