//! Finds commands by a few letters of their names, in either language.

use super::table::Command;
use crate::wording::Language;

/// How well a typed word fits a name. The best is first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    StartOfName,
    StartOfWord,
    InName,
    InGroupOrTip,
    /// As `exg` is in "Export for a game".
    Scattered,
}

/// The best first. With nothing typed it is all of them, in the table's order.
pub fn find(typed: &str) -> Vec<Command> {
    let typed = typed.to_lowercase();
    let worst_fit = |command: Command, language| {
        let fits = typed
            .split_whitespace()
            .map(|word| fit(word, command, language));
        let fits: Vec<Fit> = fits.collect::<Option<_>>()?;
        Some(fits.into_iter().max())
    };
    let mut found: Vec<_> = Command::all()
        .filter_map(|command| {
            let languages = [Language::English, Language::Korean].into_iter();
            let best = languages
                .filter_map(|language| worst_fit(command, language))
                .min()?;
            Some((best, command))
        })
        .collect();
    found.sort_by_key(|&(fit, _)| fit);
    let has_close_fit = found
        .first()
        .is_some_and(|&(fit, _)| fit != Some(Fit::Scattered));
    found.retain(|&(fit, _)| fit != Some(Fit::Scattered) || !has_close_fit);
    found.into_iter().map(|(_, command)| command).collect()
}

fn fit(word: &str, command: Command, language: Language) -> Option<Fit> {
    let spec = command.spec();
    let name = spec.name.text(language).to_lowercase();
    let starts_word = |text: &str| text.split_whitespace().any(|own| own.starts_with(word));
    let mut others = spec.tip.iter().cloned().chain([command.group()]);
    let mut letters = name.chars();
    if name.starts_with(word) {
        Some(Fit::StartOfName)
    } else if starts_word(&name) {
        Some(Fit::StartOfWord)
    } else if name.contains(word) {
        Some(Fit::InName)
    } else if others.any(|other| starts_word(&other.text(language).to_lowercase())) {
        Some(Fit::InGroupOrTip)
    } else {
        let is_scattered = word.chars().all(|letter| letters.any(|own| own == letter));
        is_scattered.then_some(Fit::Scattered)
    }
}
