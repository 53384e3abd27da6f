//! The language that the window is drawn in.

use std::cell::Cell;

use eframe::egui::{Context, FontId};

use crate::design::Score;
use crate::wording::{Language, Message, Worded};

thread_local! {
    /// Set at the start of each frame. Only the UI thread draws, and each test has its own.
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

/// A message in the window's language: `tr!("tiles-left", count = 4)`.
macro_rules! tr {
    ($($message:tt)*) => {
        $crate::app::ui::language::text(&$crate::wording::message!($($message)*))
    };
}
pub(super) use tr;

pub fn language() -> Language {
    LANGUAGE.get()
}

pub fn set(language: Language) {
    LANGUAGE.set(language);
}

pub fn text(message: &Message) -> String {
    message.text(language())
}

pub fn name_of(thing: &impl Worded) -> String {
    text(&thing.message())
}

/// "Hard, 72/100", which fits a row of the narrowest level list.
pub fn score_text(score: Score) -> String {
    tr!(
        "score-out-of",
        difficulty = score.difficulty().message(),
        score = usize::from(score.get())
    )
}

/// With a capital and a full stop, which the messages that the command line shares do not have.
pub fn sentence(message: &Message) -> String {
    let mut sentence = text(message);
    // Korean has no capitals. A Latin letter at its start is the user's, as in a file's name.
    if language() == Language::English
        && let Some(first) = sentence.get_mut(..1)
    {
        first.make_ascii_uppercase();
    }
    if !sentence.ends_with(['.', '?', '!']) {
        sentence.push('.');
    }
    sentence
}

/// Whether some font on this machine has the language's letters.
pub fn can_draw(ctx: &Context, language: Language) -> bool {
    match language {
        Language::English => true,
        Language::Korean => ctx.fonts_mut(|fonts| fonts.has_glyph(&FontId::default(), '한')),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wording::message;

    #[test]
    fn a_sentence_gives_no_capital_to_the_name_of_a_file() {
        assert_eq!(
            sentence(&message!("answer", verdict = "unknown")),
            "Undecided."
        );
        set(Language::Korean);
        assert!(
            sentence(&message!("failed-save", name = "levels.json")).starts_with("levels.json")
        );
    }
}
