//! The title, author and notes, and the level's own fields.

use std::collections::HashSet;

use eframe::egui::{TextEdit, Ui, vec2};
use lucide_icons::Icon;

use super::form::{Form, confirm, start_here};
use crate::app::state::{Action, Edit, Field, State, fields};
use crate::app::ui::controls::widgets;
use crate::app::ui::language::tr;
use crate::app::ui::paint::theme::{CONTROL_HEIGHT, Palette};
use crate::app::ui::scene::Scene;
use crate::puzzle::Puzzle;
use crate::quoting;

const FIELD_NAME_WIDTH: f32 = 150.0;

pub struct DetailsForm {
    title: String,
    author: String,
    notes: String,
    /// `None` where the file has something else in their place.
    fields: Option<Vec<Field>>,
    /// The row that has just been added.
    new_field: Option<usize>,
}

impl DetailsForm {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            title: puzzle.title.clone(),
            author: puzzle.author.clone(),
            notes: puzzle.notes.clone(),
            fields: fields::of(puzzle),
            new_field: None,
        }
    }

    /// Without the rows that were left blank.
    fn filled_fields(&self) -> Vec<Field> {
        let all = self.fields.iter().flatten();
        all.filter(|field| **field != Field::default())
            .cloned()
            .collect()
    }

    fn fault(&self) -> Option<String> {
        let mut names = HashSet::new();
        self.filled_fields()
            .into_iter()
            .find_map(|Field { name, .. }| {
                if name.trim().is_empty() {
                    return Some(tr!("field-needs-name"));
                }
                let shown = quoting::name(&name);
                (!names.insert(name)).then(|| tr!("field-repeated", name = shown))
            })
    }
}

fn show_fields(ui: &mut Ui, fields: &mut Vec<Field>, wants_focus: &mut Option<usize>) {
    let mut removed = None;
    let new_row = wants_focus.take();
    for (index, field) in fields.iter_mut().enumerate() {
        let number = index + 1;
        ui.horizontal(|ui| {
            let name = TextEdit::singleline(&mut field.name).hint_text(tr!("field-name-hint"));
            let name = ui.allocate_ui(vec2(FIELD_NAME_WIDTH, CONTROL_HEIGHT), |ui| {
                widgets::text_field(ui, &tr!("field-name", number = number), name)
            });
            if new_row == Some(index) {
                name.inner.request_focus();
            }
            let width = ui.available_width() - CONTROL_HEIGHT - ui.spacing().item_spacing.x;
            let value = TextEdit::singleline(&mut field.value).hint_text(tr!("field-value-hint"));
            ui.allocate_ui(vec2(width, CONTROL_HEIGHT), |ui| {
                widgets::text_field(ui, &tr!("field-value", number = number), value)
            });
            if widgets::small_icon_button(ui, Icon::X, &tr!("field-remove", number = number))
                .clicked()
            {
                removed = Some(index);
            }
        });
    }
    if let Some(index) = removed {
        fields.remove(index);
    }
    if ui
        .button(tr!("field-add"))
        .on_hover_text(tr!("field-add-tip"))
        .clicked()
    {
        *wants_focus = Some(fields.len());
        fields.push(Field::default());
    }
}

impl Form for DetailsForm {
    fn title(&self, _: &State) -> String {
        tr!("details-title")
    }

    fn width(&self) -> f32 {
        440.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Scene) {
        for (name, field) in [
            (tr!("title"), TextEdit::singleline(&mut self.title)),
            (tr!("author"), TextEdit::singleline(&mut self.author)),
            (
                tr!("notes"),
                TextEdit::multiline(&mut self.notes).desired_rows(5),
            ),
        ] {
            widgets::section(ui, &name);
            start_here(&widgets::text_field(ui, &name, field));
        }
        if let Some(fields) = &mut self.fields {
            ui.add_space(4.0);
            show_fields(ui, fields, &mut self.new_field);
        }
    }

    fn footnote(&mut self, ui: &mut Ui, _: &State) {
        if let Some(fault) = self.fault() {
            widgets::remark(ui, Icon::CircleAlert, Palette::of(ui).caution, fault);
        }
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        if confirm(ui, &tr!("apply"), self.fault().is_none()) {
            scene.queue(Action::Edit(Edit::Details {
                title: self.title.clone(),
                author: self.author.clone(),
                notes: self.notes.clone(),
                fields: self.filled_fields(),
            }));
        }
    }
}
