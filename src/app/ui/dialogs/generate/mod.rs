//! Generates new boards, or deals into the open one.

pub mod again;
mod choices;
mod fields;
mod preview;
mod settings;

use eframe::egui::{Button, Context, Ui};
use lucide_icons::Icon;

use super::form::{self, Form, cancel_button, default_button};
use crate::app::state::{Action, GenerateKind, State};
use crate::app::ui::controls::widgets;
use crate::app::ui::language::tr;
use crate::app::ui::scene::Scene;
use crate::design::Recipe;
use settings::Settings;

pub struct GenerateForm {
    offered: Vec<GenerateKind>,
    settings: Settings,
    opens_more: bool,
    /// The recipe whose preview was last asked for.
    previewed: Option<Recipe>,
}

impl GenerateForm {
    /// As it was last left. No setting that counts starts out of sight.
    pub fn new(ctx: &Context, asked: GenerateKind, state: &State) -> Self {
        let open = state.document().puzzle();
        let offered = choices::offered(state);
        let mut settings = form::remembered(ctx).unwrap_or_else(|| Settings::like(open));
        if asked == GenerateKind::Set {
            settings.make_room_for_a_set();
        }
        settings.start(choices::preselected(asked, &offered), state);
        Self {
            offered,
            opens_more: settings.uses_more_options(),
            settings,
            previewed: None,
        }
    }

    fn show_fields(&mut self, ui: &mut Ui, state: &State) {
        ui.set_width(fields::WIDTH);
        fields::show_usual(ui, &mut self.settings, state);
        if widgets::fold(
            ui,
            &tr!("deal-more"),
            "",
            std::mem::take(&mut self.opens_more),
        ) {
            fields::show_more(ui, &mut self.settings);
        }
    }

    fn show_preview(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let recipe = self.settings.recipe(scene.state);
        preview::show(
            ui,
            scene.state,
            &recipe,
            self.settings.levels().unwrap_or(1),
        );
        if self.previewed.as_ref() != Some(&recipe) {
            self.previewed = Some(recipe.clone());
            scene.queue(Action::PreviewGenerate(Box::new(recipe)));
        }
    }

    fn verb(&self, state: &State) -> String {
        let settings = &self.settings;
        let count = settings.levels().unwrap_or(1);
        if let Some(dealt) = state.levels_generated() {
            return match count {
                1 => tr!("dealing"),
                _ => tr!(
                    "dealing-levels",
                    number = count.min(dealt + 1),
                    count = count
                ),
            };
        }
        match settings.deal {
            GenerateKind::Set if settings.starts_new_set => tr!("generate-verb"),
            GenerateKind::New | GenerateKind::Set if state.adds_generated(count) => {
                tr!("add-to-set")
            }
            GenerateKind::New | GenerateKind::Set => tr!("generate-verb"),
            GenerateKind::Shape if settings.keeps_shape => tr!("add-to-set"),
            GenerateKind::Shape => tr!("deal"),
            GenerateKind::Fill => tr!("deal-fill"),
            GenerateKind::Reshuffle => tr!("deal-reshuffle"),
        }
    }
}

impl Form for GenerateForm {
    fn title(&self, _: &State) -> String {
        tr!("deal-title")
    }

    fn remember(&self, ctx: &Context) {
        form::remember(ctx, &self.settings);
    }

    fn width(&self) -> f32 {
        fields::WIDTH + preview::WIDTH
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        if choices::show(ui, &mut self.settings.deal, &self.offered) {
            self.settings.follow_deal(scene.state.document().puzzle());
            self.opens_more |= self.settings.uses_more_options();
        }
        ui.add_space(6.0);
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| self.show_fields(ui, scene.state));
            ui.add_space(12.0);
            ui.vertical(|ui| self.show_preview(ui, scene));
        });
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let is_busy = scene.state.levels_generated().is_some();
        if default_button(ui, &self.verb(scene.state), true) && !is_busy {
            scene.queue(Action::Generate(Box::new(self.settings.order(scene.state))));
        }
        cancel_button(ui);
        let name = tr!("another-seed");
        let another = Button::new((widgets::icon(Icon::Dices), &name));
        if ui.add(another).accessible_name(name).clicked() {
            self.settings.draw_seed();
            ui.request_repaint();
        }
    }
}
