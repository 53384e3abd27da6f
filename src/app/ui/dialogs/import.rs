//! Asks which member of a game's file holds the cells, and what its numbers mean.

use eframe::egui::Ui;
use lucide_icons::Icon;

use super::form::{Form, cancel_button, default_button, shown_dialog};
use super::numbers::NumberFields;
use crate::app::state::{Action, Dialog, FileAction, Import, JobKind, State};
use crate::app::ui::controls::widgets;
use crate::app::ui::language::{sentence, text, tr};
use crate::app::ui::paint::theme::Palette;
use crate::app::ui::paint::thumbnail;
use crate::app::ui::scene::Scene;
use crate::app::wording::with_size;
use crate::format::ReadOptions;
use crate::puzzle::Census;
use crate::quoting;
use crate::wording::{Argument, Worded as _, message};

/// More would not fit in a line or two.
const MAX_FILES_NAMED: usize = 6;
const PREVIEW_HEIGHT: f32 = 150.0;

/// Kept free, so that the dialog keeps still as remarks come and go.
const REMARKS_HEIGHT: f32 = 70.0;

pub struct ImportForm {
    key: Option<String>,
    numbers: NumberFields,
    /// A confirmation that came before the preview of what it confirms.
    is_confirmed: bool,
}

fn shown_import(state: &State) -> Option<&Import> {
    match shown_dialog(state)? {
        Dialog::Import(import) => Some(import),
        _ => None,
    }
}

impl ImportForm {
    pub fn of(import: &Import) -> Self {
        Self {
            key: import.options.key.clone(),
            numbers: NumberFields::of(import.options.numbers),
            is_confirmed: false,
        }
    }

    fn options(&self) -> Option<ReadOptions> {
        Some(ReadOptions {
            numbers: self.numbers.numbers()?,
            key: self.key.clone(),
        })
    }
}

/// The names of the files in doubt. Pasted text has none.
fn file_names(import: &Import) -> Vec<String> {
    let paths = import.in_doubt().filter_map(|file| file.path.as_deref());
    paths.map(quoting::file_name).collect()
}

fn show_preview(ui: &mut Ui, import: &Import) {
    let palette = Palette::of(ui);
    let levels = || {
        import
            .previews
            .iter()
            .flat_map(|contents| &contents.set.levels)
    };
    if let Some(level) = levels().find(|level| level.error().is_none()) {
        let board = &level.puzzle().board;
        let caption = text(&with_size(
            message!("import-preview", count = levels().count()),
            board,
        ));
        thumbnail::show(ui, PREVIEW_HEIGHT, Some(board), &caption);
        widgets::paragraph(ui, caption);
        if let Some(draft) = Census::of(board).draft().filter(|_| !board.is_shape()) {
            widgets::remark(
                ui,
                Icon::CircleAlert,
                palette.caution,
                sentence(&draft.message()),
            );
        }
    }
    let mut notices = import
        .previews
        .iter()
        .flat_map(|contents| &contents.notices);
    if let Some(doubt) = notices.find(|notice| notice.doubts_numbers()) {
        widgets::remark(ui, Icon::Info, palette.accent, sentence(&doubt.message()));
    }
    if let Some(cause) = first_error(import) {
        widgets::remark(ui, Icon::CircleAlert, palette.caution, cause);
    }
}

/// That of a file which gives no level comes first, since it holds the import back.
fn first_error(import: &Import) -> Option<String> {
    let previews = || import.previews.iter().enumerate();
    let failure = previews().find_map(|(index, contents)| Some((index, contents.failure()?)));
    let (index, error) = failure.or_else(|| {
        previews().find_map(|(index, contents)| Some((index, contents.errors().next()?)))
    })?;
    let cause = sentence(&error.message());
    if import.files.len() == 1 {
        return Some(cause);
    }
    let name = file_names(import).swap_remove(index);
    Some(tr!("import-file-error", name = name, cause = cause))
}

impl Form for ImportForm {
    fn title(&self, state: &State) -> String {
        let names = shown_import(state).map(file_names).unwrap_or_default();
        match &names[..] {
            [] => tr!("import-title-pasted"),
            [name] => tr!("import-title", name = name.clone()),
            _ => tr!("import-title-several", count = names.len()),
        }
    }

    fn width(&self) -> f32 {
        420.0
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let Some(import) = shown_import(scene.state) else {
            return;
        };
        let names = file_names(import);
        if names.len() > 1 {
            let names = Argument::list(names, MAX_FILES_NAMED);
            widgets::paragraph(ui, tr!("import-files", names = names));
        }
        if import.files.iter().any(|file| !file.is_in_doubt) {
            widgets::paragraph(ui, tr!("import-others"));
        }
        if !import.keys.is_empty() {
            widgets::section(ui, &tr!("import-key"));
            ui.horizontal_wrapped(|ui| {
                for key in &import.keys {
                    ui.radio_value(&mut self.key, Some(key.clone()), quoting::name(key));
                }
            });
        }
        widgets::section(ui, &tr!("import-numbers"));
        self.numbers.show(ui);
        if let Some(options) = self.options().filter(|options| *options != import.options) {
            scene.queue(Action::File(FileAction::PreviewImport(options)));
        }
        ui.add_space(6.0);
        ui.vertical(|ui| {
            ui.set_min_height(PREVIEW_HEIGHT + REMARKS_HEIGHT);
            show_preview(ui, import);
        });
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let Some(import) = shown_import(scene.state) else {
            return;
        };
        let is_current = !scene.state.is_running(JobKind::ImportPreview)
            && self.options().as_ref() == Some(&import.options);
        let is_ready = self.options().is_some() && (import.reads() || !is_current);
        self.is_confirmed |= default_button(ui, &tr!("import"), is_ready);
        if is_current && std::mem::take(&mut self.is_confirmed) {
            scene.queue(Action::File(FileAction::AcceptImport));
        }
        cancel_button(ui);
    }
}
