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

/// "Hard, 72 of 100".
pub fn score_text(score: Score) -> String {
    tr!(
        "score-out-of",
        difficulty = score.difficulty().message(),
        score = usize::from(score.get())
    )
}

/// With a capital and a full stop, which the messages that the command line shares do not have.
pub fn sentence(message: &Message) -> String {
    let text = text(message);
    let mut letters = text.chars();
    let mut sentence: String = letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect();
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
