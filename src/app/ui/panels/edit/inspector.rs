//! The right-hand panel while editing: the verdict in words, above the settings.

use eframe::egui::{Frame, Label, Margin, Panel, RichText, ScrollArea, Ui};

use super::{expected_answer, fields, odds, rating, search, settings, why_impossible};
use crate::app::state::{Status, examples};
use crate::app::ui::command::Command;
use crate::app::ui::controls::{command_buttons, rules_and_size, widgets};
use crate::app::ui::language::{sentence, text, tr};
use crate::app::ui::paint::theme;
use crate::app::ui::scene::Scene;
use crate::puzzle::{Puzzle, Verdict};
use crate::quoting;
use crate::wording::{Message, Worded as _};

/// Longer notes are read in the details dialog.
const MAX_NOTES_SHOWN: usize = 600;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    if let Some(error) = scene.state.document().level().error() {
        widgets::heading(ui, tr!("level-unreadable-title"));
        widgets::paragraph(ui, sentence(&error.message()));
        return;
    }
    // The settings keep their place while the verdict above them grows and shrinks.
    let frame = Frame::new().inner_margin(Margin {
        top: 4,
        ..Margin::ZERO
    });
    Panel::bottom("settings").frame(frame).show(ui, |ui| {
        if scene.state.document().is_set() {
            fields::show(ui, scene);
        }
        settings::show(ui, scene);
    });
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.add_space(4.0);
        if scene.state.selected_levels().len() > 1 {
            return show_several(ui, scene);
        }
        show_verdict(ui, scene);
        expected_answer::show(ui, scene);
        if scene.state.document().has_floating_tiles() {
            widgets::section(ui, &tr!("floating-tiles"));
            widgets::paragraph(ui, tr!("floating-tiles-text"));
            command_buttons::button(ui, scene, Command::Settle, &tr!("settle"));
        }
        show_notes(ui, scene.state.document().puzzle());
    });
}

fn show_several(ui: &mut Ui, scene: &mut Scene) {
    widgets::heading(
        ui,
        tr!(
            "levels-selected",
            count = scene.state.selected_levels().len()
        ),
    );
    widgets::paragraph(ui, tr!("levels-selected-text"));
    for command in [
        Command::DealAgain,
        Command::ShareRules,
        Command::DuplicateLevel,
        Command::DeleteLevel,
    ] {
        command_buttons::button(
            ui,
            scene,
            command,
            &command_buttons::name_now(command, scene.state),
        );
    }
}

fn show_verdict(ui: &mut Ui, scene: &mut Scene) {
    match scene.shown_status(ui) {
        Status::Searching | Status::Decided(Verdict::Unknown) => search::show(ui, scene),
        Status::Decided(Verdict::Solvable) => rating::show(ui, scene),
        Status::Shape => odds::show(ui, scene),
        Status::Decided(Verdict::Impossible) => why_impossible::show_cause(ui, scene),
        Status::Draft(draft) if draft.odd.is_empty() => {
            widgets::heading(ui, tr!("empty-board"));
            widgets::paragraph(ui, tr!("empty-board-text"));
            let rules = scene.state.document().puzzle().rules;
            widgets::paragraph(ui, rules_and_size::path_rule(rules));
            command_buttons::button(ui, scene, Command::Generate, &Command::Generate.name());
        }
        Status::Draft(draft) => {
            widgets::heading(ui, tr!("unfinished"));
            widgets::paragraph(ui, sentence(&draft.message()));
        }
    }
}

fn show_notes(ui: &mut Ui, puzzle: &Puzzle) {
    if !(puzzle.notes.is_empty() && puzzle.author.is_empty()) {
        widgets::section(ui, &tr!("notes"));
    }
    let notes = match examples::with_text_of(puzzle) {
        Some(example) => text(&Message::new(example.notes_key)),
        None => quoting::shortened(&puzzle.notes, MAX_NOTES_SHOWN),
    };
    if !notes.is_empty() {
        ui.add(Label::new(notes).wrap());
    }
    if !puzzle.author.is_empty() {
        let author = RichText::new(quoting::name(&puzzle.author)).size(theme::SMALL_TEXT);
        ui.add(Label::new(author.weak()).wrap());
    }
}
