//! Asks which program to test, and shows the test until it passes or finds a board.

use eframe::egui::accesskit::Live;
use eframe::egui::{ScrollArea, TextEdit, TextStyle, Ui};
use lucide_icons::Icon;

use super::form::{Form, cancel_button, default_button, shown_dialog, start_here};
use crate::app::state::{
    Action, Dialog, JobKind, ProgramAction, ProgramOffer, ProgramSource, State, TestStage, Testing,
};
use crate::app::ui::controls::widgets;
use crate::app::ui::language::{name_of, sentence, tr};
use crate::app::ui::paint::theme::Palette;
use crate::app::ui::scene::Scene;
use crate::judge::TestError;
use crate::quoting;
use crate::wording::Worded as _;

const WIDTH: f32 = 560.0;
const SOURCE_HEIGHT: f32 = 200.0;

pub struct TestProgramForm {
    source: ProgramSource,
    has_boards: bool,
}

impl TestProgramForm {
    pub fn of(offer: &ProgramOffer) -> Self {
        Self {
            source: offer
                .source
                .clone()
                .unwrap_or(ProgramSource::Text(String::new())),
            has_boards: offer.boards.is_some(),
        }
    }
}

impl Form for TestProgramForm {
    fn title(&self, _: &State) -> String {
        tr!("test-program-title")
    }

    fn width(&self) -> f32 {
        WIDTH
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        widgets::paragraph(ui, tr!("test-program-tip"));
        match &mut self.source {
            ProgramSource::File(path) => {
                widgets::remark(
                    ui,
                    Icon::FileCode,
                    Palette::of(ui).faint(),
                    quoting::printable(&path.to_string_lossy()),
                );
            }
            ProgramSource::Text(text) => {
                let is_empty = text.is_empty();
                let field = TextEdit::multiline(text)
                    .font(TextStyle::Monospace)
                    .hint_text(tr!("program-source-hint"))
                    .desired_rows(9);
                let area = ScrollArea::vertical().max_height(SOURCE_HEIGHT);
                let field = area.show(ui, |ui| {
                    widgets::text_field(ui, &tr!("program-source"), field)
                });
                if is_empty {
                    start_here(&field.inner);
                }
            }
        }
        ui.horizontal(|ui| {
            let is_choosing = scene.state.is_running(JobKind::ChoosePath);
            if ui.button(tr!("program-choose-file")).clicked() && !is_choosing {
                scene.queue(Action::Program(ProgramAction::ChooseFile));
            }
            let is_file = matches!(self.source, ProgramSource::File(_));
            if is_file && !self.has_boards && ui.button(tr!("program-paste-source")).clicked() {
                self.source = ProgramSource::Text(String::new());
            }
            if self.has_boards && ui.button(tr!("program-open-boards")).clicked() {
                scene.queue(Action::Program(ProgramAction::OpenBoards));
            }
        });
    }

    fn footnote(&mut self, ui: &mut Ui, state: &State) {
        if !state.preferences().has_run_a_program {
            widgets::remark(
                ui,
                Icon::TriangleAlert,
                Palette::of(ui).caution,
                tr!("program-runs-with-your-rights"),
            );
        }
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let is_blank = matches!(&self.source, ProgramSource::Text(text) if text.trim().is_empty());
        if default_button(ui, &tr!("program-run-test"), !is_blank) {
            scene.queue(Action::Program(ProgramAction::Test(self.source.clone())));
        }
        cancel_button(ui);
    }
}

pub struct TestingForm;

fn shown_test(state: &State) -> Option<&Testing> {
    match shown_dialog(state)? {
        Dialog::Testing(testing) => Some(testing),
        _ => None,
    }
}

impl Form for TestingForm {
    fn title(&self, state: &State) -> String {
        match shown_test(state).map(|testing| &testing.source) {
            Some(ProgramSource::File(path)) => quoting::file_name(path),
            _ => tr!("test-program-title"),
        }
    }

    fn width(&self) -> f32 {
        WIDTH
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let Some(Testing { stage, .. }) = shown_test(scene.state) else {
            return;
        };
        let palette = Palette::of(ui);
        let result = match stage {
            TestStage::Running(progress) => {
                widgets::paragraph(ui, name_of(progress));
                return widgets::progress(ui, &tr!("test-program-title"), progress.share());
            }
            TestStage::Passed { cases } => widgets::remark(
                ui,
                Icon::CircleCheck,
                palette.good,
                tr!("program-passed", count = *cases),
            ),
            TestStage::NotTested(error) => {
                widgets::remark(ui, Icon::CircleX, palette.bad, sentence(&error.message()))
            }
        };
        ui.accesskit_node_builder(result.id, |node| node.set_live(Live::Polite));
        match stage {
            TestStage::NotTested(TestError::DoesNotCompile(words)) => {
                widgets::card(ui).show(ui, |ui| widgets::program_output(ui, words));
                widgets::scroll_by_keys(ui);
            }
            TestStage::NotTested(TestError::NoCompiler(_)) => {
                _ = widgets::paragraph(ui, tr!("program-without-compiler"));
            }
            _ => {}
        }
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        match shown_test(scene.state).map(|testing| &testing.stage) {
            Some(TestStage::NotTested(_)) => {
                if default_button(ui, &tr!("test-again"), true) {
                    scene.queue(Action::Program(ProgramAction::TestAgain));
                }
                if ui.button(tr!("close")).clicked() {
                    ui.close();
                }
            }
            Some(TestStage::Passed { .. }) => {
                if default_button(ui, &tr!("close"), true) {
                    ui.close();
                }
            }
            _ => start_here(&cancel_button(ui)),
        }
    }
}
