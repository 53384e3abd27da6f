//! A sentence and a few buttons.

use eframe::egui::Ui;

use super::{Dialog, start_here};
use crate::app::{App, widgets};

type Action = Box<dyn FnOnce(&mut App)>;

/// The first choice is the default. Escape chooses nothing.
pub struct Question {
    title: String,
    text: String,
    choices: Vec<(&'static str, Action)>,
    outlives_document: bool,
}

impl Question {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            text: text.into(),
            choices: Vec::new(),
            outlives_document: false,
        }
    }

    pub fn choice(mut self, name: &'static str, action: impl FnOnce(&mut App) + 'static) -> Self {
        self.choices.push((name, Box::new(action)));
        self
    }

    pub fn outliving_document(self) -> Self {
        Self {
            outlives_document: true,
            ..self
        }
    }

    pub fn or_cancel(self) -> Self {
        self.choice("Cancel", |_| {})
    }
}

impl Dialog for Question {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn outlives_document(&self) -> bool {
        self.outlives_document
    }

    fn width(&self) -> f32 {
        420.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut App) {
        widgets::paragraph(ui, &self.text);
    }

    fn buttons(&mut self, ui: &mut Ui, app: &mut App) {
        let mut chosen = None;
        for (index, (name, _)) in self.choices.iter().enumerate() {
            let button = if index == 0 {
                widgets::primary_button(ui, name)
            } else {
                ui.button(*name)
            };
            start_here(&button);
            chosen = chosen.or(button.clicked().then_some(index));
        }
        if let Some(index) = chosen {
            ui.close();
            (self.choices.swap_remove(index).1)(app);
        }
    }
}
