//! Modal dialogs, drawn inside the window.

mod all_commands;
mod details;
mod export;
mod form;
mod gallery;
mod generate;
mod help;
mod import;
mod new;
mod numbers;
mod paste_case;
mod path_prompt;
mod preferences;
mod question;
mod rename;
mod screenshot;
mod set_settings;
mod test_program;

use std::collections::HashMap;

use eframe::egui::{Context, Frame, Id, Memory, Modal, PointerState, Popup, ScrollArea, Tooltip};

use super::command::Command;
use super::controls::widgets;
use super::scene::Scene;
use crate::app::state::{Action, Dialog, DialogId, State};
use form::Form;

/// What the window needs beside a dialog's body: for the margins, and for those with the title and
/// the buttons.
const SIDE_ROOM: f32 = 70.0;
const TOP_AND_BOTTOM_ROOM: f32 = 190.0;

/// A form for each dialog that is open.
#[derive(Default)]
pub struct Forms {
    open: HashMap<DialogId, Box<dyn Form>>,
    shown: Option<DialogId>,
    chosen_command: Option<Command>,
}

fn form_for(ctx: &Context, dialog: &Dialog, state: &State) -> Box<dyn Form> {
    let puzzle = state.document().puzzle();
    match dialog {
        Dialog::New => Box::new(new::NewForm::like(ctx, puzzle)),
        Dialog::PasteCase => Box::<paste_case::PasteCaseForm>::default(),
        Dialog::Details => Box::new(details::DetailsForm::of(state.document())),
        Dialog::SetSettings => Box::new(set_settings::SetSettingsForm::of(state.document())),
        Dialog::DealingAgain(count) => Box::new(generate::again::DealingAgainForm(*count)),
        Dialog::Rename => Box::new(rename::RenameForm::new(state)),
        Dialog::Generate { deal, .. } => Box::new(generate::GenerateForm::new(ctx, *deal, state)),
        Dialog::Export(_) => Box::new(export::picture::ExportForm::new(ctx, state)),
        Dialog::Exporting { .. } => Box::new(export::picture::ExportingForm),
        Dialog::Gallery(_) => Box::new(gallery::GalleryForm),
        Dialog::GameExport => Box::new(export::game::GameExportForm::new(state)),
        Dialog::ExportCheck(format) => Box::new(export::check::ExportCheckForm(*format)),
        Dialog::Import(import) => Box::new(import::ImportForm::of(import)),
        Dialog::Screenshot(shot) => Box::new(screenshot::ScreenshotForm::new(ctx, shot)),
        Dialog::TestProgram(offer) => Box::new(test_program::TestProgramForm::of(offer)),
        Dialog::Testing(_) => Box::new(test_program::TestingForm),
        Dialog::AwaitingPath(offer) => Box::new(path_prompt::AwaitingPathForm(offer.clone())),
        Dialog::PathPrompt(offer) => Box::new(path_prompt::PathPromptForm::new(offer)),
        Dialog::Preferences => Box::new(preferences::PreferencesForm),
        Dialog::AllCommands => Box::<all_commands::AllCommandsForm>::default(),
        Dialog::Shortcuts => Box::new(help::ShortcutsForm),
        Dialog::About => Box::new(help::AboutForm),
        Dialog::Question(question) => Box::new(question::QuestionForm::new(question, state)),
    }
}

/// egui keeps a tooltip open while the pointer is on its control, even over a dialog. So the
/// pointer is forgotten until it next moves.
fn close_tooltip(ctx: &Context) {
    if Tooltip::seconds_since_last_tooltip(ctx) <= 0.0 {
        ctx.input_mut(|input| input.pointer = PointerState::default());
    }
}

impl Forms {
    pub fn show(&mut self, ctx: &Context, scene: &mut Scene) {
        let state = scene.state;
        self.open.retain(|&id, _| state.dialogs().is_open(id));
        let top = state.dialogs().top();
        let shown = top.map(|(id, _)| id);
        if std::mem::replace(&mut self.shown, shown) != shown {
            ctx.memory_mut(Memory::stop_text_input);
            Popup::close_all(ctx);
            close_tooltip(ctx);
        }
        let Some((id, dialog)) = top else {
            // Only now can a command take the focus, or go on to paste.
            if let Some(command) = self.chosen_command.take() {
                command.run(scene);
            }
            return;
        };
        let form = self
            .open
            .entry(id)
            .or_insert_with(|| form_for(ctx, dialog, state));

        let room = ctx.content_rect().size();
        let frame = Frame::popup(&ctx.global_style()).inner_margin(20);
        let title = form.title(state);
        let modal_id = Id::unique(("dialog", id));
        let modal = Modal::new(modal_id)
            .area(Modal::default_area(modal_id).accessible_name(&title))
            .frame(frame)
            .show(ctx, |ui| {
                ui.set_width(form.width().min(room.x - SIDE_ROOM));
                widgets::heading(ui, title);
                ui.add_space(4.0);
                let height = room.y - TOP_AND_BOTTOM_ROOM;
                ScrollArea::vertical()
                    .max_height(height)
                    .min_scrolled_height(height)
                    .show(ui, |ui| form.body(ui, scene));
                form.footnote(ui, state);
                ui.add_space(10.0);
                widgets::from_right(ui, |ui| form.buttons(ui, scene));
            });
        form.remember(ctx);
        self.chosen_command = form.chosen_command();
        // A click beside a dialog is too easy an accident to lose what was typed into it.
        if modal.should_close() && !modal.backdrop_response.clicked() {
            scene.queue(Action::CloseDialog(id));
        }
    }
}
