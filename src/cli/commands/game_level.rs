//! A level of a set that has settings, as the window exports it, and what is wrong with it.

use crate::art;
use crate::cli::options::Options;
use crate::cli::output::ids::LevelId;
use crate::cli::place::Place;
use crate::design::{self, Dealer};
use crate::disk;
use crate::flaw::Flaw;
use crate::format::Quote;
use crate::format::set::SetSettings;
use crate::format::set::values::{self, Values};
use crate::puzzle::Puzzle;
use crate::solver;
use crate::wording::{Message, Worded as _, message};

/// With every field, and with its art named from where the set's export goes.
pub fn for_game(level: &Puzzle, settings: &SetSettings, place: &Place) -> Puzzle {
    let mut exported = values::with_every_field(level, &settings.fields);
    if let Some((name, path)) = level.art.as_ref().zip(settings.export_path.as_ref()) {
        let folder = place.art_folder(level);
        let target = art::anchored(path, &disk::real_folder_of(&place.file));
        exported.art = Some(art::renamed(
            name,
            &folder,
            &disk::real_folder_of(target.as_ref()),
        ));
    }
    exported
}

/// A notice for each flaw. Its ids are left with `place`, since only the whole run shows a repeat.
pub fn check(
    level: &Puzzle,
    settings: &SetSettings,
    options: &Options,
    place: &Place,
) -> Vec<Message> {
    let name = match level.title.trim() {
        "" => message!("cli-level", number = place.number),
        title => message!(
            "cli-titled-level",
            number = place.number,
            title = &Quote::new(title)
        ),
    };
    let values = Values::of(level);
    let id_of = |field| {
        Some(LevelId {
            id: values.id(field)?,
            field: field.name.clone(),
            level: name.clone(),
        })
    };
    place
        .ids
        .replace(settings.id_fields().filter_map(id_of).collect());

    let mut flaws = Vec::from_iter(flaw_of_board(level, options, place));
    flaws.extend(
        settings
            .fields
            .iter()
            .filter_map(|field| Flaw::of_value(&values, field)),
    );
    if place
        .pictures(level)
        .is_some_and(|pictures| pictures < design::pictures_needed(level))
    {
        flaws.push(Flaw::TooFewPictures);
    }
    flaws.sort_unstable();
    flaws.dedup();
    let worded = |flaw: Flaw| {
        let flaw = flaw.message().to_string().to_lowercase();
        message!("cli-flaw", level = name.clone(), flaw = flaw)
    };
    flaws.into_iter().map(worded).collect()
}

fn flaw_of_board(level: &Puzzle, options: &Options, place: &Place) -> Option<Flaw> {
    let budget = &mut options.budget_for(place);
    if level.board.is_shape() {
        let has_solvable_deal =
            Dealer::of(level).is_ok_and(|dealer| dealer.has_solvable_deal(design::DEALS, budget));
        return Flaw::of_shape(level, has_solvable_deal);
    }
    let Ok(answer) = solver::solve(level, budget) else {
        return Some(Flaw::Draft);
    };
    let is_failing = level
        .expect
        .as_ref()
        .is_some_and(|expect| answer.contradicts(expect));
    Flaw::of_verdict(answer.verdict(), !is_failing)
}
