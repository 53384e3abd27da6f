//! The values of the set's fields, for the levels that are selected.

use eframe::egui::{Button, Checkbox, Id, Key, Label, ScrollArea, TextEdit, Ui, vec2};
use lucide_icons::Icon;

use crate::app::state::{Action, Editable, LevelAction, State};
use crate::app::ui::command::Command;
use crate::app::ui::controls::command_buttons;
use crate::app::ui::controls::widgets::{self, FIELD_WIDTH};
use crate::app::ui::language::{sentence, tr};
use crate::app::ui::paint::theme::{CONTROL_HEIGHT, Palette};
use crate::app::ui::scene::Scene;
use crate::format::set::{Field, FieldType};
use crate::quoting;
use crate::wording::Worded as _;

/// Of the window. More fields than fit are scrolled to.
const MAX_HEIGHT_SHARE: f32 = 0.22;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let fields = &scene.state.document().settings().fields;
    if fields.is_empty() {
        return command_buttons::button(ui, scene, Command::SetSettings, &tr!("fields-add-first"));
    }
    ui.horizontal(|ui| {
        ui.vertical(|ui| widgets::section(ui, &tr!("fields")));
        let button = Button::new(widgets::icon(Icon::Settings2).weak()).frame_when_inactive(false);
        widgets::from_right(ui, |ui| {
            command_buttons::control(ui, scene, Command::SetSettings, |ui| {
                ui.add(button).accessible_name(Command::SetSettings.name())
            });
        });
    });
    let height = MAX_HEIGHT_SHARE * ui.content_rect().height();
    let area = ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height);
    area.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let are_several = scene.state.selected_levels().len() > 1;
        for field in fields
            .iter()
            .filter(|field| !(are_several && field.is_id()))
        {
            show_field(ui, scene, field);
        }
    });
}

/// `None` where the levels differ.
fn shared_value(state: &State, field: &Field) -> Option<String> {
    let value_of = |index: usize| state.document().levels()[index].values().or_default(field);
    let own = value_of(state.document().current());
    let is_shared = state
        .selected_levels()
        .iter()
        .all(|&index| value_of(index) == own);
    is_shared.then(|| Field::text_of(own))
}

fn show_field(ui: &mut Ui, scene: &mut Scene, field: &Field) {
    let name = quoting::name(&field.name);
    let value = shared_value(scene.state, field);
    let what = Editable::Field(field.name.clone());
    let row = ui.horizontal(|ui| {
        let width = ui.available_width() - FIELD_WIDTH - ui.spacing().item_spacing.x;
        ui.allocate_ui(vec2(width, CONTROL_HEIGHT), |ui| {
            ui.set_min_width(width);
            ui.add(Label::new(&name).truncate());
        });
        if field.value_type != FieldType::Flag {
            return show_text_field(ui, scene, &what, &name, value);
        }
        let mut is_on = value.as_deref() == Some("true");
        let checkbox = Checkbox::without_text(&mut is_on).indeterminate(value.is_none());
        if ui.add(checkbox).accessible_name(&name).changed() {
            let entries = scene.state.entries_for(&what, &is_on.to_string());
            scene.queue(Action::Level(LevelAction::Enter(entries)));
        }
        None
    });
    if let Some(reason) = row.inner {
        widgets::remark(ui, Icon::CircleAlert, Palette::of(ui).bad, reason);
    }
}

/// What is typed counts once the field is left. A value that is refused stays in the field, and
/// this gives the reason.
fn show_text_field(
    ui: &mut Ui,
    scene: &mut Scene,
    what: &Editable,
    name: &str,
    value: Option<String>,
) -> Option<String> {
    let state = scene.state;
    let id = Id::unique(("field", name));
    let draft_id = id.with(state.document().visit());
    let draft: Option<String> = ui.data_mut(|data| data.remove_temp(draft_id));
    let hint = if value.is_none() {
        tr!("values-differ")
    } else {
        String::new()
    };
    let mut typed = draft.clone().or(value).unwrap_or_default();
    let field = widgets::text_field(
        ui,
        name,
        TextEdit::singleline(&mut typed).id(id).hint_text(hint),
    );
    if field.gained_focus() || !field.has_focus() {
        widgets::select_text(ui, id, 0..typed.chars().count());
    }
    let is_abandoned = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape));
    if is_abandoned || (draft.is_none() && !field.changed()) {
        return None;
    }
    let mut refusal = None;
    if !field.has_focus() {
        let entries = state.entries_for(what, &typed);
        refusal = state.document().refusal_of(&entries);
        if refusal.is_none() {
            scene.queue_first(Action::Level(LevelAction::Enter(entries)));
            return None;
        }
    }
    ui.data_mut(|data| data.insert_temp(draft_id, typed));
    refusal.map(|refusal| sentence(&refusal.fault.message()))
}
