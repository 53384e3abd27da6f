//! A sentence and a few buttons. Escape chooses nothing.

use eframe::egui::Ui;

use super::form::{Form, start_here};
use crate::app::state::{Action, Choice, Question, State};
use crate::app::ui::controls::widgets;
use crate::app::ui::language::{name_of, sentence, text};
use crate::app::ui::scene::Scene;
use crate::app::wording::{question_lines, question_title};
use crate::wording::Message;

pub struct QuestionForm {
    title: Message,
    lines: Vec<Message>,
    choices: &'static [Choice],
}

impl QuestionForm {
    pub fn new(question: &Question, state: &State) -> Self {
        Self {
            title: question_title(question, state.document()),
            lines: question_lines(question, state),
            choices: question.choices(),
        }
    }
}

impl Form for QuestionForm {
    fn title(&self, _: &State) -> String {
        text(&self.title)
    }

    fn width(&self) -> f32 {
        // Room for the buttons in one row.
        (140.0 * self.choices.len() as f32).max(420.0)
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Scene) {
        for line in &self.lines {
            widgets::paragraph(ui, sentence(line));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        for (index, choice) in self.choices.iter().enumerate() {
            let name = name_of(choice);
            let button = if index == 0 {
                widgets::primary_button(ui, &name)
            } else {
                ui.button(name)
            };
            start_here(&button);
            if button.clicked() {
                scene.queue(Action::Answer(*choice));
            }
        }
    }
}
