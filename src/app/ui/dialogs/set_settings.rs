//! A set's fields, its game's numbers, and where it is exported.

use std::collections::HashSet;

use eframe::egui::{ComboBox, TextEdit, Ui, vec2};
use lucide_icons::Icon;

use super::form::{Form, cancel_button, default_button};
use super::numbers::NumberFields;
use crate::app::state::{Action, Document, LevelAction, SettingsChange, State};
use crate::app::ui::controls::widgets;
use crate::app::ui::language::{name_of, sentence, tr};
use crate::app::ui::paint::theme::{CONTROL_HEIGHT, Palette};
use crate::app::ui::scene::Scene;
use crate::format::is_taken_in_export;
use crate::format::set::{Field, FieldType, SetSettings, propose_fields};
use crate::quoting;
use crate::wording::Worded as _;

const NAME_WIDTH: f32 = 160.0;
const TYPE_WIDTH: f32 = 110.0;

/// A field as it is typed.
struct Row {
    field: Field,
    default: String,
    old_name: Option<String>,
}

impl Row {
    fn of(field: &Field, old_name: Option<String>) -> Self {
        Self {
            default: field
                .default
                .as_deref()
                .map(Field::text_of)
                .unwrap_or_default(),
            field: field.clone(),
            old_name,
        }
    }

    fn is_blank(&self) -> bool {
        self.old_name.is_none() && self.field.name.trim().is_empty() && self.default.is_empty()
    }

    fn to_field(&self) -> Result<Field, String> {
        let mut field = self.field.clone();
        if self.old_name.as_ref() != Some(&field.name) {
            self.field.name.trim().clone_into(&mut field.name);
            if field.name.is_empty() {
                return Err(tr!("field-needs-name"));
            }
            if is_taken_in_export(&field.name) {
                return Err(tr!("field-name-taken", name = field.name));
            }
        }
        let typed = Some(&self.default).filter(|text| !text.trim().is_empty() && !field.is_id());
        let default = typed.map(|text| field.value_type.read(text)).transpose();
        let name = quoting::name(&field.name);
        field.default = default
            .map_err(|wrong| tr!("field-bad-default", name = name, cause = wrong.message()))?;
        Ok(field)
    }

    /// Says whether it is to be deleted.
    fn show(&mut self, ui: &mut Ui, number: usize, wants_focus: bool) -> bool {
        let name = TextEdit::singleline(&mut self.field.name).hint_text(tr!("field-name-hint"));
        let name = ui.allocate_ui(vec2(NAME_WIDTH, CONTROL_HEIGHT), |ui| {
            widgets::text_field(ui, &tr!("field-name", number = number), name)
        });
        if wants_focus {
            name.inner.request_focus();
        }
        self.show_type(ui, number);
        let usual = Field::text_of(Field::new("", self.field.value_type).fallback());
        let hint = if self.field.is_id() {
            tr!("automatic")
        } else {
            tr!("field-default-hint", value = usual)
        };
        let width = ui.available_width() - CONTROL_HEIGHT - ui.spacing().item_spacing.x;
        let default = TextEdit::singleline(&mut self.default).hint_text(hint);
        ui.allocate_ui(vec2(width, CONTROL_HEIGHT), |ui| {
            if self.field.value_type == FieldType::Id {
                ui.disable();
            }
            widgets::text_field(ui, &tr!("field-default", number = number), default)
        });
        widgets::small_icon_button(ui, Icon::Trash, &tr!("field-remove", number = number)).clicked()
    }

    fn show_type(&mut self, ui: &mut Ui, number: usize) {
        let chosen = &mut self.field.value_type;
        let combo = ComboBox::from_id_salt(("type", number)).width(TYPE_WIDTH);
        let combo = combo.selected_text(name_of(chosen)).show_ui(ui, |ui| {
            for value_type in FieldType::ALL {
                if ui
                    .selectable_value(chosen, value_type, name_of(&value_type))
                    .clicked()
                {
                    ui.close();
                }
            }
        });
        combo
            .response
            .accessible_name(tr!("field-type", number = number));
    }
}

pub struct SetSettingsForm {
    settings: SetSettings,
    rows: Vec<Row>,
    /// For the values that the levels have, and that are no field's.
    proposals: Vec<Field>,
    numbers: NumberFields,
    new_row: Option<usize>,
    /// Why the levels refused the last attempt.
    refusal: Option<String>,
}

impl SetSettingsForm {
    pub fn of(document: &Document) -> Self {
        let settings = document.settings().clone();
        let levels = document.levels().iter().map(|level| &**level.puzzle());
        let proposals = propose_fields(levels)
            .into_iter()
            .map(|proposal| proposal.field);
        let mut form = Self {
            rows: (settings.fields.iter())
                .map(|field| Row::of(field, Some(field.name.clone())))
                .collect(),
            proposals: proposals
                .filter(|field| settings.field(&field.name).is_none())
                .collect(),
            numbers: NumberFields::of(settings.numbers),
            new_row: None,
            refusal: None,
            settings,
        };
        if form.rows.is_empty() && form.proposals.is_empty() {
            form.add(&Field::new("", FieldType::Number));
        }
        form
    }

    /// It takes the place of a row that is blank.
    fn add(&mut self, field: &Field) {
        self.rows.retain(|row| !row.is_blank());
        self.new_row = Some(self.rows.len()).filter(|_| field.name.is_empty());
        self.rows.push(Row::of(field, None));
    }

    fn change(&self) -> Result<SettingsChange, String> {
        let rows = self.rows.iter().filter(|row| !row.is_blank());
        let fields: Vec<Field> = rows.clone().map(Row::to_field).collect::<Result<_, _>>()?;
        let mut names = HashSet::new();
        if let Some(repeated) = fields.iter().find(|field| !names.insert(&field.name)) {
            return Err(tr!("field-repeated", name = quoting::name(&repeated.name)));
        }
        let mut settings = self.settings.clone();
        settings.fields = fields;
        settings.numbers = self.numbers.numbers().unwrap_or(settings.numbers);
        settings
            .numbers
            .check()
            .map_err(|clash| sentence(&clash.message()))?;
        let old_names = rows.map(|row| row.old_name.clone()).collect();
        Ok(SettingsChange {
            settings,
            old_names,
        })
    }

    fn show_fields(&mut self, ui: &mut Ui) {
        widgets::section(ui, &tr!("fields"));
        widgets::paragraph(ui, tr!("fields-text"));
        let new_row = self.new_row.take();
        let mut index = 0;
        self.rows.retain_mut(|row| {
            index += 1;
            !ui.horizontal(|ui| row.show(ui, index, new_row == Some(index - 1)))
                .inner
        });
        let is_unused = |field: &Field| self.rows.iter().all(|row| row.field.name != field.name);
        let mut offers = vec![(tr!("field-add"), Field::new("", FieldType::Number))];
        let id = Field::new("id", FieldType::Id);
        let mut known = self
            .rows
            .iter()
            .map(|row| &row.field)
            .chain(&self.proposals);
        if !known.any(|field| field.is_id() || field.name == id.name) {
            offers.push((tr!("field-add-id"), id));
        }
        for field in self.proposals.iter().filter(|field| is_unused(field)) {
            offers.push((
                tr!("field-add-found", name = quoting::name(&field.name)),
                field.clone(),
            ));
        }
        ui.horizontal_wrapped(|ui| {
            for (words, field) in offers {
                if ui.button(words).clicked() {
                    self.add(&field);
                }
            }
        });
    }

    fn show_target(&mut self, ui: &mut Ui, document: &Document) {
        widgets::section(ui, &tr!("export-target"));
        let Some(name) = &self.settings.export_path else {
            widgets::paragraph(ui, tr!("export-target-none"));
            return;
        };
        let path = document
            .export_path()
            .map_or(name.clone(), |path| path.to_string_lossy().into_owned());
        widgets::paragraph(ui, quoting::printable(&path));
        if ui.button(tr!("export-target-forget")).clicked() {
            self.settings.export_path = None;
        }
    }
}

impl Form for SetSettingsForm {
    fn title(&self, _: &State) -> String {
        tr!("set-settings-title")
    }

    fn width(&self) -> f32 {
        470.0
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        self.show_fields(ui);
        widgets::section(ui, &tr!("game-numbers"));
        self.numbers.show(ui);
        self.show_target(ui, scene.state.document());
    }

    fn footnote(&mut self, ui: &mut Ui, _: &State) {
        let is_kept = |name: &String| {
            self.rows
                .iter()
                .any(|row| row.old_name.as_ref() == Some(name))
        };
        let deleted = self
            .settings
            .fields
            .iter()
            .filter(|field| !is_kept(&field.name));
        let warnings = deleted.map(|field| tr!("field-deleted", name = quoting::name(&field.name)));
        for words in self
            .change()
            .err()
            .or(self.refusal.clone())
            .into_iter()
            .chain(warnings)
        {
            widgets::remark(ui, Icon::CircleAlert, Palette::of(ui).caution, words);
        }
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let change = self
            .change()
            .ok()
            .filter(|_| self.numbers.numbers().is_some());
        if default_button(ui, &tr!("apply"), change.is_some())
            && let Some(change) = change
        {
            let refusal = scene.state.document().set_after(&change).err();
            self.refusal = refusal.map(|refusal| sentence(&refusal.message()));
            if self.refusal.is_none() {
                scene.queue(Action::Level(LevelAction::ChangeSettings(Box::new(change))));
                ui.close();
            }
        }
        cancel_button(ui);
    }
}
