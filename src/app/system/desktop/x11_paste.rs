//! Cut, copy and paste keys on X11, in place of egui's own handling of them.
//!
//! egui waits only 10 ms for each part of a large picture, such as a shot of the whole screen. The
//! program that holds it is then left in the middle of its answer, and may never give another. So
//! egui is kept from asking, and a picture is pasted as empty text, which has it read patiently.

use std::time::{Duration, Instant};

use eframe::egui::{Event, Key};
use x11_clipboard::Context;
use x11rb::connection::Connection as _;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{Atom, AtomEnum, ConnectionExt as _};

/// The program that holds the clipboard may never answer.
const PATIENCE: Duration = Duration::from_secs(2);
const TEXT_TYPES: [&str; 6] = [
    "UTF8_STRING",
    "STRING",
    "TEXT",
    "text/plain",
    "text/plain;charset=utf-8",
    "text/plain;charset=UTF-8",
];

pub fn translate_keys(events: &mut [Event]) {
    for event in events {
        let Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } = *event
        else {
            continue;
        };
        match (key, modifiers.command_only()) {
            (Key::Cut, _) | (Key::X, true) => *event = Event::Cut,
            (Key::Copy, _) | (Key::C, true) => *event = Event::Copy,
            (Key::Paste, _) | (Key::V, true) => *event = paste(),
            _ => {}
        }
    }
}

pub fn paste() -> Event {
    let read_text = || arboard::Clipboard::new().ok()?.get_text().ok();
    let text = (offers_text() != Some(false)).then(read_text).flatten();
    Event::Paste(text.unwrap_or_default().replace("\r\n", "\n"))
}

/// `None` if the clipboard does not say what it holds.
fn offers_text() -> Option<bool> {
    let context = Context::new(None).ok()?;
    let offered = offered_types(&context)?;
    let is_offered = |name: &&str| {
        context
            .get_atom(name)
            .is_ok_and(|atom| offered.contains(&atom))
    };
    Some(TEXT_TYPES.iter().any(is_offered))
}

fn offered_types(context: &Context) -> Option<Vec<Atom>> {
    let Context {
        connection,
        window,
        atoms,
        ..
    } = context;
    let now = x11rb::CURRENT_TIME;
    let request =
        connection.convert_selection(*window, atoms.clipboard, atoms.targets, atoms.property, now);
    request.ok()?.check().ok()?;
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        match connection.poll_for_event().ok()? {
            Some(XEvent::SelectionNotify(_)) => {
                let types =
                    connection.get_property(true, *window, atoms.property, AtomEnum::ATOM, 0, 1024);
                return Some(types.ok()?.reply().ok()?.value32()?.collect());
            }
            Some(_) => {}
            None => std::thread::sleep(Duration::from_millis(1)),
        }
    }
    None
}
