//! The title, author and notes, and the level's values that are no field of its set.

use std::collections::HashSet;

use eframe::egui::{TextEdit, Ui, vec2};
use lucide_icons::Icon;

use super::form::{Form, confirm, start_here};
use crate::app::state::{Action, Document, Edit, MetaMember, State, meta_members};
use crate::app::ui::controls::widgets;
use crate::app::ui::language::tr;
use crate::app::ui::paint::theme::{CONTROL_HEIGHT, Palette};
use crate::app::ui::scene::Scene;
use crate::quoting;

const NAME_WIDTH: f32 = 150.0;

pub struct DetailsForm {
    title: String,
    author: String,
    notes: String,
    /// `None` where the file has something else in their place.
    members: Option<Vec<MetaMember>>,
    /// The values that the side panel edits, each with its place among all.
    values_of_set: Vec<(usize, MetaMember)>,
    /// The row that has just been added.
    new_member: Option<usize>,
}

impl DetailsForm {
    pub fn of(document: &Document) -> Self {
        let puzzle = document.puzzle();
        let mut members = meta_members::of(puzzle);
        let is_field =
            |(_, member): &(usize, MetaMember)| document.settings().field(&member.name).is_some();
        let values_of_set = members
            .iter()
            .flatten()
            .cloned()
            .enumerate()
            .filter(is_field)
            .collect();
        if let Some(members) = &mut members {
            members.retain(|member| document.settings().field(&member.name).is_none());
        }
        Self {
            title: puzzle.title.clone(),
            author: puzzle.author.clone(),
            notes: puzzle.notes.clone(),
            members,
            values_of_set,
            new_member: None,
        }
    }

    /// Without the rows that were left blank.
    fn filled_members(&self) -> Vec<MetaMember> {
        let all = self.members.iter().flatten();
        let mut members: Vec<_> = all
            .filter(|field| **field != MetaMember::default())
            .cloned()
            .collect();
        for (place, member) in &self.values_of_set {
            members.insert(members.len().min(*place), member.clone());
        }
        members
    }

    fn fault(&self) -> Option<String> {
        let mut names = HashSet::new();
        self.filled_members()
            .into_iter()
            .find_map(|MetaMember { name, .. }| {
                if name.trim().is_empty() {
                    return Some(tr!("field-needs-name"));
                }
                let shown = quoting::name(&name);
                (!names.insert(name)).then(|| tr!("field-repeated", name = shown))
            })
    }
}

fn show_members(ui: &mut Ui, members: &mut Vec<MetaMember>, new_row: Option<usize>) {
    let mut removed = None;

    for (index, field) in members.iter_mut().enumerate() {
        let number = index + 1;
        ui.horizontal(|ui| {
            let name = TextEdit::singleline(&mut field.name).hint_text(tr!("field-name-hint"));
            let name = ui.allocate_ui(vec2(NAME_WIDTH, CONTROL_HEIGHT), |ui| {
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
            if widgets::small_icon_button(ui, Icon::Trash, &tr!("field-remove", number = number))
                .clicked()
            {
                removed = Some(index);
            }
        });
    }
    if let Some(index) = removed {
        members.remove(index);
    }
}

impl Form for DetailsForm {
    fn title(&self, _: &State) -> String {
        tr!("details-title")
    }

    fn width(&self) -> f32 {
        440.0
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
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
        if let Some(members) = &mut self.members {
            ui.add_space(4.0);
            show_members(ui, members, self.new_member.take());
            // A set defines its fields once, for all its levels.
            if !scene.state.document().is_set()
                && ui
                    .button(tr!("field-add"))
                    .on_hover_text(tr!("field-add-tip"))
                    .clicked()
            {
                self.new_member = Some(members.len());
                members.push(MetaMember::default());
            }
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
                members: self.filled_members(),
            }));
        }
    }
}
