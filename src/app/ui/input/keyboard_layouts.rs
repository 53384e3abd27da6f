//! Keys as they are meant under keyboard layouts other than the American one.

use eframe::egui::{Event, Key};

use crate::puzzle::Kind;

/// By key and not by text, so that letters can be placed under a layout with no Latin ones.
pub fn letter(key: Key) -> Option<Kind> {
    Some(key.name())
        .filter(|name| name.len() == 1)
        .and_then(Kind::from_label)
}

fn is_digit(key: Key) -> bool {
    key.name().parse::<u8>().is_ok()
}

/// egui goes by a key's place only where it does not know the sign on it. This does so for some
/// signs that it knows: those on AZERTY's digits, and on two letters under Greek and Hebrew.
pub fn by_place(mut event: Event) -> Event {
    if let Event::Key {
        key,
        physical_key: Some(place),
        modifiers,
        ..
    } = &mut event
    {
        let is_zoom = modifiers.command && matches!(key, Key::Plus | Key::Minus);
        let hides_digit = is_digit(*place) && !is_digit(*key) && !modifiers.shift && !is_zoom;
        let hides_letter = matches!(
            (*place, *key),
            (Key::Q, Key::Semicolon | Key::Colon | Key::Slash) | (Key::W, Key::Quote)
        );
        if hides_digit || hides_letter {
            *key = *place;
        }
    }
    event
}

/// The digit that was typed, under a layout that may need Shift for it.
pub fn typed_digit(text: &str) -> Option<Key> {
    Key::from_name(text).filter(|&key| is_digit(key))
}

/// For a field that takes Latin letters alone: the text that follows a letter's key becomes that letter.
pub fn make_latin(event: &Event, next: Option<&mut Event>) {
    if let (
        Event::Key {
            key, pressed: true, ..
        },
        Some(Event::Text(text)),
    ) = (event, next)
        && let Some(kind) = letter(*key)
    {
        *text = kind.to_string();
    }
}
